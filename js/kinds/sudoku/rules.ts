/** The Sudoku referee. The mirror of ws_widget/sudoku/play.py. */

import type { Outcome, Rules } from "../../game/rules";
import { translatable, type Wording } from "../../ui/wording";
import { blockers, type Entries, has, type Masks, type SudokuMove, wrong } from "./entries";
import { sudokuHint } from "./hints";
import { type Candidate, Geometry, type Key } from "./key";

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

function plain(state: Entries, text: string): Outcome<Entries> {
  return { state, text, tone: "plain" };
}

export function rules(key: Key, say: Wording): Rules<Entries, SudokuMove> {
  const geometry = new Geometry(key, say);
  const none = key.givens.map(() => 0);
  const unitHolding = ({ digits }: Entries, [cell, digit]: Candidate) =>
    geometry.units(cell).find(({ cells }) => cells.some((c) => c !== cell && digits[c] === digit));

  function enter(entries: Entries, [cell, digit]: Candidate): Outcome<Entries> {
    if (entries.digits[cell] === digit)
      return { refused: say("{digit} is there already.", { digit }) };
    const digits = replaced(entries.digits, cell, digit);
    const history = [...entries.history.filter((other) => other !== cell), cell];
    const clash = unitHolding(entries, [cell, digit]);
    if (clash) {
      const text = say("There is another {digit} in {unit}.", { digit, unit: clash.name });
      return { state: { ...entries, digits, history }, text, tone: "bad" };
    }
    const seen = geometry.peers(cell).map((peer): Candidate => [peer, digit]);
    const state = { ...entries, digits, history, notes: marked(entries.notes, seen, false) };
    if (!digits.includes(0) && !solved(state)) {
      return { state, text: say("The grid is full, but some digits clash."), tone: "bad" };
    }
    const filled = geometry
      .units(cell)
      .filter(({ cells }) => geometry.digits.every((d) => cells.some((c) => digits[c] === d)))
      .map((unit) => unit.name);
    const text = say("{digit} in {cell}.", geometry.named([cell, digit]));
    if (!filled.length) return plain(state, text);
    return { state, text: `${text} ${say("That fills {units}.", { units: say.listed(filled) })}` };
  }

  function erase(entries: Entries, cell: number): Outcome<Entries> {
    const layer = entries.digits[cell] ? "digits" : entries.auto ? "struck" : "notes";
    if (!entries[layer][cell]) return { refused: say("There is nothing to erase there.") };
    const done = {
      digits: translatable("Erased {cell}."),
      notes: translatable("Erased the notes in {cell}."),
      struck: translatable("Reset the notes in {cell}."),
    };
    const state = { ...entries, [layer]: replaced(entries[layer], cell, 0) };
    return plain(state, say(done[layer], geometry.named([cell, 0])));
  }

  function note(entries: Entries, candidate: Candidate): Outcome<Entries> {
    const [cell, digit] = candidate;
    if (entries.digits[cell])
      return { refused: say("Notes go in empty cells. Erase the digit first.") };
    const adding = entries.auto ? has(entries.struck, candidate) : !has(entries.notes, candidate);
    const named = geometry.named(candidate);
    const text = adding
      ? say("Noted {digit} in {cell}.", named)
      : say("Took back the note {digit} in {cell}.", named);
    if (!entries.auto) {
      const notes = marked(entries.notes, [candidate], adding);
      const rubbedOut = marked(entries.rubbedOut, [candidate], !adding);
      return plain({ ...entries, notes, rubbedOut }, text);
    }
    if (blockers(geometry, entries, candidate).length) {
      const unit = unitHolding(entries, candidate)?.name ?? "";
      return { refused: say("{digit} is already in {unit}.", { digit, unit }) };
    }
    return plain({ ...entries, struck: marked(entries.struck, [candidate], !adding) }, text);
  }

  function strike(entries: Entries, candidates: Candidate[]): Outcome<Entries> {
    const open = candidates.filter(([cell]) => !entries.digits[cell]);
    const [struck, notes] = [
      marked(entries.struck, open, true),
      marked(entries.notes, open, false),
    ];
    return plain({ ...entries, struck, notes }, say("Ruled out."));
  }

  function solved({ digits }: Entries): boolean {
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
    recognises(entries) {
      const right = entries.history.filter((cell) => entries.digits[cell] === key.solution[cell]);
      return right.length >= 2 && right.length > wrong(geometry, entries).length;
    },
    hint: (entries, stage) => sudokuHint(geometry, entries, stage),

    apply(entries, move) {
      if (move.type === "auto") {
        const text = move.on
          ? say("Every possible digit is pencilled in.")
          : say("Your own notes are back.");
        return plain({ ...entries, auto: move.on }, text);
      }
      if (move.type === "strike") {
        return strike(
          entries,
          move.candidates.map(({ cell, digit }) => [geometry.index(cell), digit]),
        );
      }
      const cell = geometry.index(move.cell);
      const digit = key.givens[cell];
      if (digit) return { refused: say("That {digit} is given, so it stays.", { digit }) };
      if (move.type === "erase") return erase(entries, cell);
      return (move.type === "note" ? note : enter)(entries, [cell, move.digit]);
    },
  };
}
