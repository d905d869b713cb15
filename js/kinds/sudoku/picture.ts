/** The scene of a game in play. */

import { BLANK, type Mark, type Scene } from "../../canvas/scene";
import type { Position } from "../../game/rules";
import type { Layout } from "./key";
import { clashing, type Paper, pencilled } from "./paper";

/** What the player is looking at, which stays outside undo. */
export interface Focus {
  cell: number | null;
  /** The digit lit up wherever it stands, or 0. */
  digit: number;
  /** The digits that Check found wrong. */
  flagged: readonly number[];
}

export function sceneOf(layout: Layout, position: Position<Paper>, focus: Focus): Scene {
  const { key, cells } = layout;
  const { state: paper, ending, hint } = position;
  const digits = ending ? key.solution : paper.digits;
  const grid = layout.digits.map((row) =>
    digits.slice((row - 1) * key.size, row * key.size).map((digit) => String(digit || BLANK)),
  );
  const given = cells.filter((cell) => key.givens[cell]);
  const written = cells.filter((cell) => !key.givens[cell]);
  const inks = [layout.mark("ink", "given", given), layout.mark("ink", "entered", written)];
  const faulty = [...new Set([...clashing(layout, paper), ...focus.flagged])];
  const marks = ending
    ? finalMarks(layout, position, written)
    : [
        ...(hint.length ? [] : highlights(layout, paper, focus, faulty)),
        ...faults(layout, faulty),
        ...notes(layout, position, hint.length ? 0 : focus.digit),
        ...hint,
        ...(focus.cell === null ? [] : [outline(layout, focus.cell)]),
      ];
  return { grid, marks: [...key.rules, ...inks, ...marks], ruled: true };
}

function finalMarks(layout: Layout, { state, ending }: Position<Paper>, written: number[]): Mark[] {
  if (ending === "solved") return [layout.mark("fill", "found", layout.cells, 0.5)];
  const missed = written.filter((cell) => state.digits[cell] !== layout.key.solution[cell]);
  return [layout.mark("ink", "revealed", missed), layout.mark("fill", "revealed", missed, 0.5)];
}

/** The selected cell's peers and the digit in focus; red and blue would mix, so not `faulty`. */
function highlights(layout: Layout, paper: Paper, { cell, digit }: Focus, faulty: number[]) {
  const tint = (cells: number[], strength: number) => {
    const sound = cells.filter((other) => !faulty.includes(other));
    return layout.mark("fill", "selected", sound, strength);
  };
  const same = layout.cells.filter((other) => digit && paper.digits[other] === digit);
  if (cell === null) return [tint(same, 1.3)];
  return [tint([cell, ...layout.peers(cell)], 0.35), tint(same, 1.3), tint([cell], 0.5)];
}

function faults(layout: Layout, cells: number[]): Mark[] {
  const written = cells.filter((cell) => !layout.key.givens[cell]);
  return [
    layout.mark("fill", "clash", cells, 0.8),
    layout.mark("ink", "clash", cells),
    layout.mark("ring", "clash", written),
  ];
}

/** The player's pencil marks, but not in the cells where a hint writes its own. */
function notes(layout: Layout, { state, hint }: Position<Paper>, lit: number): Mark[] {
  const labels = hint.filter(({ kind, text }) => kind === "label" && text !== "×");
  const taken = new Set(labels.flatMap(({ points }) => points.map((at) => layout.index(at))));
  return layout.cells
    .filter((cell) => !taken.has(cell))
    .flatMap((cell) =>
      pencilled(layout, state, cell).map((digit) =>
        layout.pencil([cell, digit], digit === lit ? "selected" : "muted"),
      ),
    );
}

function outline(layout: Layout, cell: number): Mark {
  const [row, column] = layout.cell(cell);
  const [top, left, bottom, right] = [row - 0.5, column - 0.5, row + 0.5, column + 0.5];
  const corner = [top, left] as const;
  const points = [corner, [top, right], [bottom, right], [bottom, left], corner] as const;
  return { kind: "rule", role: "selected", points };
}
