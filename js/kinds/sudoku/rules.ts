/** The Sudoku referee. The mirror of ws_widget/sudoku/play.py. */

import { cellName } from "../../canvas/scene";
import type { Outcome, Rules } from "../../game/rules";
import { sudokuHint } from "./hints";
import { type Candidate, type Key, Layout } from "./key";
import { blockers, has, type Masks, type Paper, type SudokuMove } from "./paper";

function marked(masks: Masks, candidates: readonly Candidate[], on: boolean): Masks {
  const next = [...masks];
  for (const [cell, digit] of candidates) {
    const mask = next[cell] ?? 0;
    next[cell] = on ? mask | (1 << digit) : mask & ~(1 << digit);
  }
  return next;
}

function replaced(values: readonly number[], cell: number, value: number): number[] {
  return values.map((old, index) => (index === cell ? value : old));
}

function plain(state: Paper, say: string): Outcome<Paper> {
  return { state, say, tone: "plain" };
}

export function sudokuRules(key: Key): Rules<Paper, SudokuMove> {
  const layout = new Layout(key);
  const name = (cell: number) => cellName(layout.cell(cell));
  const none = key.givens.map(() => 0);
  const unitHolding = ({ digits }: Paper, [cell, digit]: Candidate) =>
    layout.units(cell).find(({ cells }) => cells.some((c) => c !== cell && digits[c] === digit));

  function enter(paper: Paper, [cell, digit]: Candidate): Outcome<Paper> {
    if (paper.digits[cell] === digit) return { refused: `${digit} is there already.` };
    const digits = replaced(paper.digits, cell, digit);
    const history = [...paper.history.filter((other) => other !== cell), cell];
    const clash = unitHolding(paper, [cell, digit]);
    if (clash) {
      const say = `There is another ${digit} in ${clash.name}.`;
      return { state: { ...paper, digits, history }, say, tone: "bad" };
    }
    const seen = layout.peers(cell).map((peer): Candidate => [peer, digit]);
    const state = { ...paper, digits, history, notes: marked(paper.notes, seen, false) };
    if (!digits.includes(0) && !solved(state)) {
      return { state, say: "The grid is full, but some digits clash.", tone: "bad" };
    }
    const filled = layout
      .units(cell)
      .filter(({ cells }) => layout.digits.every((d) => cells.some((c) => digits[c] === d)))
      .map((unit) => unit.name);
    const say = `${digit} in ${name(cell)}.`;
    if (!filled.length) return plain(state, say);
    return { state, say: `${say} That fills ${new Intl.ListFormat("en-GB").format(filled)}.` };
  }

  function erase(paper: Paper, cell: number): Outcome<Paper> {
    const layer = paper.digits[cell] ? "digits" : paper.auto ? "struck" : "notes";
    if (!paper[layer][cell]) return { refused: "There is nothing to erase there." };
    const done = { digits: "Erased", notes: "Erased the notes in", struck: "Reset the notes in" };
    const state = { ...paper, [layer]: replaced(paper[layer], cell, 0) };
    return plain(state, `${done[layer]} ${name(cell)}.`);
  }

  function note(paper: Paper, candidate: Candidate): Outcome<Paper> {
    const [cell, digit] = candidate;
    if (paper.digits[cell]) return { refused: "Notes go in empty cells. Erase the digit first." };
    const adding = paper.auto ? has(paper.struck, candidate) : !has(paper.notes, candidate);
    const say = `${adding ? "Noted" : "Took back the note"} ${digit} in ${name(cell)}.`;
    if (!paper.auto) {
      const notes = marked(paper.notes, [candidate], adding);
      const rubbedOut = marked(paper.rubbedOut, [candidate], !adding);
      return plain({ ...paper, notes, rubbedOut }, say);
    }
    if (blockers(layout, paper, candidate).length) {
      return { refused: `${digit} is already in ${unitHolding(paper, candidate)?.name}.` };
    }
    return plain({ ...paper, struck: marked(paper.struck, [candidate], !adding) }, say);
  }

  function strike(paper: Paper, candidates: Candidate[]): Outcome<Paper> {
    const open = candidates.filter(([cell]) => !paper.digits[cell]);
    const [struck, notes] = [marked(paper.struck, open, true), marked(paper.notes, open, false)];
    return plain({ ...paper, struck, notes }, "Ruled out.");
  }

  function solved({ digits }: Paper): boolean {
    return digits.every((digit, cell) => digit === key.solution[cell]);
  }

  return {
    start: {
      digits: key.givens,
      notes: none,
      struck: none,
      auto: false,
      rubbedOut: none,
      history: [],
    },
    solved,
    hint: (paper, stage) => sudokuHint(layout, paper, stage),

    apply(paper, move) {
      if (move.type === "auto") {
        const say = move.on ? "Every possible digit is pencilled in." : "Your own notes are back.";
        return plain({ ...paper, auto: move.on }, say);
      }
      if (move.type === "strike") {
        return strike(
          paper,
          move.candidates.map(({ cell, digit }) => [layout.index(cell), digit]),
        );
      }
      const cell = layout.index(move.cell);
      if (key.givens[cell]) return { refused: `That ${key.givens[cell]} is given, so it stays.` };
      if (move.type === "erase") return erase(paper, cell);
      return (move.type === "note" ? note : enter)(paper, [cell, move.digit]);
    },
  };
}
