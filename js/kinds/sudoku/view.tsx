/** Sudoku on screen: pick a cell, then a digit, by pointer or by keys. */

import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Canvas, useBoard } from "../../canvas/canvas";
import type { Cell } from "../../canvas/scene";
import { Frame } from "../../game/frame";
import type { ViewProps } from "../../game/rules";
import { isTyping, keyName, typedDigit } from "../../ui/keys";
import { useListener, useRoot } from "../../ui/root";
import { useWording } from "../../ui/wording";
import { clashing, type Entries, pencilled, type SudokuMove, wrong } from "./entries";
import { Geometry, type Key } from "./key";
import { Pad, type PadActions } from "./pad";
import { sceneOf } from "./scene";

const LARGEST_GRID = 540;
const LARGEST_CELL = 84;

export function View({ data: { key }, position, play, tell }: ViewProps<Key, Entries, SudokuMove>) {
  const root = useRoot();
  const say = useWording();
  const geometry = useMemo(() => new Geometry(key, say), [key, say]);
  const { state, ending } = position;
  const selected = useSignal<number | null>(null);
  /** The digit that is lit while no cell is selected. */
  const lit = useSignal(0);
  const noting = useSignal(false);
  /** The entries at the last Check: a wrong digit stays ringed until it is changed. */
  const checked = useSignal<Entries | null>(null);
  const flagged = checked.value
    ? wrong(geometry, checked.value).filter((at) => state.digits[at] === checked.value?.digits[at])
    : [];

  function select(cell: Cell): void {
    selected.value = geometry.index(cell);
  }

  function deselect(digit = 0): void {
    [selected.value, lit.value] = [null, digit];
  }

  function onSelected(move: (cell: Cell) => SudokuMove): void {
    if (selected.value === null) tell(say("Pick a cell first."));
    else play(move(geometry.cell(selected.value)));
  }

  function write(digit: number, asNote: boolean): void {
    onSelected((cell) => ({ type: asNote ? "note" : "enter", cell, digit }));
  }

  const actions: PadActions = {
    digit(digit) {
      const cell = selected.value;
      if (cell === null || key.givens[cell]) {
        deselect(digit);
        tell(say("Showing every {digit}. To write one, pick an empty cell first.", { digit }));
      } else if (state.digits[cell] === digit) actions.erase();
      else write(digit, noting.value);
    },
    erase: () => onSelected((cell) => ({ type: "erase", cell })),
    toggleNotes() {
      noting.value = !noting.value;
      tell(noting.value ? say("Notes on: digits are pencilled in.") : say("Notes off."));
    },
    toggleAuto: () => play({ type: "auto", on: !state.auto }),
    check() {
      checked.value = state;
      const faults = wrong(geometry, state).length;
      const left = state.digits.filter((digit) => !digit).length;
      const text = faults
        ? say.plural("{count} wrong digit is ringed.", "{count} wrong digits are ringed.", faults)
        : say.plural(
            "All correct so far, with {count} cell to go.",
            "All correct so far, with {count} cells to go.",
            left,
          );
      tell(text, faults ? "bad" : "good");
    },
  };
  const shortcuts: Record<string, () => void> = {
    n: actions.toggleNotes,
    a: actions.toggleAuto,
    c: actions.check,
    backspace: actions.erase,
    delete: actions.erase,
    escape: () => deselect(),
  };

  /** Says whether the key was one of Sudoku's own. */
  function takeKey(event: KeyboardEvent): boolean {
    if (ending || event.ctrlKey || event.metaKey || event.altKey) return false;
    const [digit, asNote] = typedDigit(event) ?? [null, false];
    const shortcut = shortcuts[digit === 0 ? "delete" : keyName(event)];
    if (!shortcut && !digit) return false;
    if (event.target === board.frame && selected.value === null) select(board.cursor);
    if (shortcut) shortcut();
    else if (digit && digit <= key.size) write(digit, asNote || noting.value);
    return true;
  }

  const board = useBoard({
    label: say(
      "Sudoku grid. Arrow keys move; a digit fills the cell, or with Shift is a note; Backspace erases.",
    ),
    largestCell: Math.min(LARGEST_CELL, LARGEST_GRID / key.size),
    tapsOnly: true,
    press: select,
    cursor: select,
    key: takeKey,
    activate: (cell) => (selected.value === null ? select(cell) : actions.toggleNotes()),
    describe(at) {
      const cell = geometry.index(at);
      const digits = pencilled(geometry, state, cell).join(" ");
      return [
        key.givens[cell] && say("given"),
        clashing(geometry, state).includes(cell) && say("clashes"),
        flagged.includes(cell) && say("wrong"),
        digits && say("notes {digits}", { digits }),
      ]
        .filter(Boolean)
        .join(", ");
    },
  });

  // Keys work wherever the focus is in the game, so that a visit to Hint does not end typing.
  useListener(root.element, "keydown", (event: KeyboardEvent) => {
    if (event.defaultPrevented || event.target === board.frame || isTyping(event)) return;
    if (takeKey(event)) event.preventDefault();
    else if (event.key.startsWith("Arrow")) {
      board.focus();
      event.preventDefault();
    }
  });

  const cell = selected.value;
  const digit = cell === null ? lit.value : (state.digits[cell] ?? 0);
  const { difficulty, rating, technique } = key.grade;
  const grade = { difficulty, technique, rating: rating.toFixed(1) };
  return (
    <Frame
      board={
        <Canvas surface={board} scene={sceneOf(geometry, position, { cell, digit, flagged })} />
      }
      panel={
        !ending && (
          <Pad geometry={geometry} entries={state} noting={noting.value} actions={actions} />
        )
      }
      panelFirst
      finale={
        <p>
          {say("This one was {difficulty}. Its hardest step: {technique}, rated {rating}.", grade)}
        </p>
      }
    />
  );
}
