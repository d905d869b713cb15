/** Sudoku on screen: pick a cell, then a digit, by pointer or by keys. */

import { Board } from "../../canvas/board";
import type { Cell } from "../../canvas/scene";
import type { GameView, Position, ViewContext } from "../../game/rules";
import { h, isTyping, plural } from "../../ui/dom";
import { type Key, Layout } from "./key";
import { Pad, type PadActions } from "./pad";
import { clashing, type Paper, pencilled, type SudokuMove, wrong } from "./paper";
import { type Focus, sceneOf } from "./picture";

const LABEL =
  "Sudoku grid. Arrow keys move; a digit fills the cell, or with Shift is a note; Backspace erases.";
const LARGEST_GRID = 540;
const LARGEST_CELL = 84;

/** The key's digit and whether it is meant as a note. Some layouts need Shift for any digit. */
function typedDigit({ key, code, shiftKey }: KeyboardEvent): [number, boolean] | null {
  if (/^\d$/.test(key)) return [Number(key), false];
  return /^Digit\d$/.test(code) ? [Number(code.slice(-1)), shiftKey] : null;
}

export function sudokuView(key: Key, context: ViewContext<SudokuMove>): GameView<Paper> {
  const { root } = context;
  const layout = new Layout(key);
  const focus: Focus = { cell: null, digit: 0, flagged: [] };
  let position: Position<Paper>;
  let noting = false;

  const board = new Board(root, {
    label: LABEL,
    largestCell: Math.min(LARGEST_CELL, LARGEST_GRID / key.size),
    press: select,
    cursor: select,
    activate(cell) {
      if (focus.cell === null) select(cell);
      else actions.toggleNotes();
    },
    describe(at) {
      const cell = layout.index(at);
      const notes = pencilled(layout, position.state, cell).join(" ");
      const clashes = clashing(layout, position.state).includes(cell);
      const flagged = focus.flagged.includes(cell);
      const parts = [key.givens[cell] && "given", clashes && "clashes", flagged && "wrong"];
      return [...parts, notes && `notes ${notes}`].filter(Boolean).join(", ");
    },
  });

  board.frame.classList.add("ws-sudoku-grid");

  const actions: PadActions = {
    digit(digit) {
      if (focus.cell !== null && !key.givens[focus.cell]) {
        const again = position.state.digits[focus.cell] === digit;
        if (again) actions.erase();
        else write(digit, noting);
        return;
      }
      Object.assign(focus, { cell: null, digit });
      context.say(`Showing every ${digit}. To write one, pick an empty cell first.`);
      draw();
    },
    erase: () => onSelected((cell) => ({ type: "erase", cell })),
    toggleNotes() {
      noting = !noting;
      context.say(noting ? "Notes on: digits are pencilled in." : "Notes off.");
      draw();
    },
    toggleAuto: () => context.play({ type: "auto", on: !position.state.auto }),
    check() {
      const { state } = position;
      focus.flagged = wrong(layout, state);
      const left = plural(state.digits.filter((digit) => !digit).length, "cell");
      const found = plural(focus.flagged.length, "wrong digit is", "wrong digits are");
      if (focus.flagged.length) context.say(`${found} ringed.`, "bad");
      else context.say(`All correct so far, with ${left} to go.`, "good");
      draw();
    },
  };
  const pad = new Pad(layout, actions);
  const shortcuts: Record<string, () => void> = {
    n: actions.toggleNotes,
    a: actions.toggleAuto,
    c: actions.check,
    backspace: actions.erase,
    delete: actions.erase,
    escape() {
      Object.assign(focus, { cell: null, digit: 0 });
      draw();
    },
  };

  function select(cell: Cell): void {
    focus.cell = layout.index(cell);
    draw();
  }

  function onSelected(move: (cell: Cell) => SudokuMove): void {
    if (focus.cell === null) context.say("Pick a cell first.");
    else context.play(move(layout.cell(focus.cell)));
  }

  function write(digit: number, asNote: boolean): void {
    onSelected((cell) => ({ type: asNote ? "note" : "enter", cell, digit }));
  }

  /** Keys work wherever the focus is in the game, so that a click on Hint does not end typing. */
  function keyDown(event: KeyboardEvent): void {
    if (position.ending || event.ctrlKey || event.metaKey || event.altKey || isTyping(event))
      return;
    const onBoard = event.target === board.frame;
    if (onBoard && event.key !== "Tab" && focus.cell === null) select(board.cursor);
    if (!onBoard && event.key.startsWith("Arrow") && !event.defaultPrevented) board.focus();
    const [digit, asNote] = typedDigit(event) ?? [null, false];
    const shortcut = shortcuts[digit === 0 ? "delete" : event.key.toLowerCase()];
    if (shortcut) shortcut();
    else if (digit && digit <= key.size) write(digit, asNote || noting);
    else if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
  }
  root.element.addEventListener("keydown", root.guard(keyDown));

  function draw(): void {
    if (focus.cell !== null) focus.digit = position.state.digits[focus.cell] ?? 0;
    board.show(sceneOf(layout, position, focus));
    pad.show(position.state, noting, position.ending !== null);
  }

  const { difficulty, rating, technique } = key.grade;
  const hardest = `This one was ${difficulty}. Its hardest step: ${technique}, rated ${rating.toFixed(1)}.`;
  return {
    board: board.element,
    panel: pad.element,
    finale: h("p", {}, hardest),
    update(next) {
      const before = position?.state.digits;
      focus.flagged = focus.flagged.filter((cell) => next.state.digits[cell] === before?.[cell]);
      position = next;
      draw();
    },
  };
}
