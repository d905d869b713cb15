/** The grid that a setter types and paints on. */

import { Canvas, useBoard } from "../../../canvas/canvas";
import { BLANK, type Cell, type Mark, type Scene, sameCell } from "../../../canvas/scene";
import { keyName } from "../../../ui/keys";
import { useListener } from "../../../ui/root";
import type { State } from "./state";

const LABEL =
  "Sudoku givens. Arrows move, a digit writes, Delete erases, L locks, P paints the pattern, " +
  "U adds the given on offer, and Control V pastes a puzzle.";
const SETTLED_SIZE = 0.46;

export function Grid({ state }: { state: State }) {
  const { editor, stroke, picked } = state;

  function key(event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const name = keyName(event);
    if (/^[\d.]$/.test(name)) {
      const digit = Number(name) || 0;
      if (digit <= editor.view.value.size) state.write(digit);
    } else if (name === "backspace" || name === "delete") {
      if (name === "backspace" && state.movesOn.value) state.step(-1);
      editor.edit("set_digit", { cell: state.cursor.value, digit: 0 });
    } else if (name === "l") state.toggleLock();
    else if (name === "p") state.togglePaint(state.cursor.value);
    else if (name === "u") state.takeSuggestion();
    else return false;
    board.cursor = state.cursor.value;
    return true;
  }

  const board = useBoard({
    label: LABEL,
    largestCell: 52,
    key,
    press(cell) {
      picked.value = cell;
      const given = !state.expected.value.pattern.has(state.index(cell));
      if (state.tool.value === "pattern") stroke.value = { cells: [cell], given };
    },
    drag(point) {
      const [cell, now] = [board.nearestCell(point), stroke.value];
      if (now && !now.cells.some((each) => sameCell(each, cell))) {
        stroke.value = { ...now, cells: [...now.cells, cell] };
      }
    },
    release() {
      if (stroke.value) editor.edit("paint", stroke.value);
      stroke.value = null;
    },
    abort() {
      stroke.value = null;
    },
    cursor(cell) {
      picked.value = cell;
    },
    activate: (cell) => state.togglePaint(cell),
    describe: (cell) => describe(state, cell),
  });
  board.cursor = state.cursor.value;

  // Browsers differ in where they send a paste that no text field takes.
  useListener(document, "paste", (event: ClipboardEvent) => {
    const givens = event.clipboardData?.getData("text");
    if (!givens || !board.frame.matches(":focus")) return;
    event.preventDefault();
    editor.edit("set_givens", { givens });
  });
  return <Canvas surface={board} scene={picture(state)} />;
}

function describe(state: State, cell: Cell): string {
  const [index, view, found] = [state.index(cell), state.editor.view.value, state.analysis.value];
  const options = found?.candidates[index] ?? [];
  return [
    view.locked.includes(index) && "locked",
    view.pattern.includes(index) && "in the pattern",
    view.clashes.includes(index) && "clashes",
    found?.suspects.includes(index) && "may be the wrong one",
    found?.redundant.includes(index) && "could go",
    options.length && `can be ${options.join(" or ")}`,
  ]
    .filter(Boolean)
    .join(", ");
}

function picture(state: State): Scene {
  const { size, rules, clashes, locked, pencil } = state.editor.view.value;
  const [{ digits, pattern }, found] = [state.expected.value, state.analysis.value];
  const on = (kind: Mark["kind"], role: string, cells: Iterable<number>, size?: number): Mark => ({
    kind,
    role,
    points: [...cells].map((index) => state.cell(index)),
    size,
  });
  const cursor = state.cursor.value;
  const marks: Mark[] = [
    on("fill", "light", pattern, 1.1),
    on("fill", "selected", [state.index(cursor)], 1.2),
    ...rules,
    on("ink", "given", digits.keys()),
    on("ink", "clash", clashes),
    on("ring", "clash", [...clashes, ...(found?.suspects ?? [])]),
    on("ring", "undone", found?.redundant ?? []),
    ...locked.flatMap((index) => padlock(state.cell(index))),
  ];
  const offer = found?.suggestion;
  const isShown = state.showsCandidates.value && digits.some(Boolean);
  if (offer?.enough) marks.push(on("ring", "hint", [offer.cell]));
  for (const [index, options] of isShown && found ? found.candidates.entries() : []) {
    const [row, column] = state.cell(index);
    for (const digit of options) {
      const role =
        offer?.enough && offer.cell === index && offer.digit === digit ? "hint" : "muted";
      const isSettled = options.length === 1;
      const [down = 0, right = 0] = isSettled ? [] : (pencil.offsets[digit - 1] ?? []);
      marks.push({
        kind: "label",
        role: isSettled ? "entered" : role,
        points: [[row + down, column + right]],
        text: String(digit),
        size: isSettled ? SETTLED_SIZE : pencil.size,
      });
    }
  }
  const tiles = digits.map((digit) => String(digit || BLANK));
  const grid = Array.from({ length: size }, (_, row) => tiles.slice(row * size, (row + 1) * size));
  return { grid, marks, ruled: true };
}

/** In the cell's corner: a shackle, and a body made of one thick stroke. */
function padlock([row, column]: Cell): Mark[] {
  const line = (size: number, ...offsets: [number, number][]): Mark => ({
    kind: "link",
    role: "locked",
    size,
    points: offsets.map(([down, right]) => [row - 0.3 + down, column + 0.33 + right]),
  });
  return [
    line(0.45, [0, -0.045], [-0.09, -0.045], [-0.12, 0], [-0.09, 0.045], [0, 0.045]),
    line(1.1, [0, -0.05], [0, 0.05], [0.05, 0.05], [0.05, -0.05], [0, -0.05]),
  ];
}
