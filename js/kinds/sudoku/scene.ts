/** The scene of a game in play. */

import { BLANK, type Mark, type Scene } from "../../canvas/scene";
import type { Position } from "../../game/rules";
import { clashing, type Entries, pencilled } from "./entries";
import type { Geometry } from "./key";

/** What the player is looking at, which stays outside undo. */
export interface Selection {
  cell: number | null;
  /** The digit lit up wherever it stands, or 0. */
  digit: number;
  /** The digits that Check found wrong. */
  flagged: readonly number[];
}

export function sceneOf(
  geometry: Geometry,
  position: Position<Entries>,
  selection: Selection,
): Scene {
  const { key, cells } = geometry;
  const { state: entries, ending, hint } = position;
  const digits = ending ? key.solution : entries.digits;
  const grid = geometry.digits.map((row) =>
    digits.slice((row - 1) * key.size, row * key.size).map((digit) => String(digit || BLANK)),
  );
  const given = cells.filter((cell) => key.givens[cell]);
  const written = cells.filter((cell) => !key.givens[cell]);
  const inks = [geometry.mark("ink", "given", given), geometry.mark("ink", "entered", written)];
  const faulty = [...new Set([...clashing(geometry, entries), ...selection.flagged])];
  const marks = ending
    ? finalMarks(geometry, position, written)
    : [
        ...(hint.length ? [] : highlights(geometry, entries, selection, faulty)),
        ...faults(geometry, faulty),
        ...notes(geometry, position, hint.length ? 0 : selection.digit),
        ...hint,
        ...(selection.cell === null ? [] : [outline(geometry, selection.cell)]),
      ];
  return { grid, marks: [...key.rules, ...inks, ...marks], ruled: true };
}

function finalMarks(
  geometry: Geometry,
  { state, ending }: Position<Entries>,
  written: number[],
): Mark[] {
  if (ending === "solved") return [geometry.mark("fill", "found", geometry.cells, 0.5)];
  const missed = written.filter((cell) => state.digits[cell] !== geometry.key.solution[cell]);
  return [geometry.mark("ink", "revealed", missed), geometry.mark("fill", "revealed", missed, 0.5)];
}

/** The selected cell's peers and the digit that is lit; red and blue would mix, so not `faulty`. */
function highlights(
  geometry: Geometry,
  entries: Entries,
  { cell, digit }: Selection,
  faulty: number[],
) {
  const tint = (cells: number[], strength: number) => {
    const sound = cells.filter((other) => !faulty.includes(other));
    return geometry.mark("fill", "selected", sound, strength);
  };
  const same = geometry.cells.filter((other) => digit && entries.digits[other] === digit);
  if (cell === null) return [tint(same, 1.3)];
  return [tint([cell, ...geometry.peers(cell)], 0.35), tint(same, 1.3), tint([cell], 0.5)];
}

function faults(geometry: Geometry, cells: number[]): Mark[] {
  const written = cells.filter((cell) => !geometry.key.givens[cell]);
  return [
    geometry.mark("fill", "clash", cells, 0.8),
    geometry.mark("ink", "clash", cells),
    geometry.mark("ring", "clash", written),
  ];
}

/** The player's pencil marks, but not in the cells where a hint writes its own. */
function notes(geometry: Geometry, { state, hint }: Position<Entries>, lit: number): Mark[] {
  const labels = hint.filter(({ kind, text }) => kind === "label" && text !== "×");
  const taken = new Set(labels.flatMap(({ points }) => points.map((at) => geometry.index(at))));
  return geometry.cells
    .filter((cell) => !taken.has(cell))
    .flatMap((cell) =>
      pencilled(geometry, state, cell).map((digit) =>
        geometry.pencil([cell, digit], digit === lit ? "selected" : "muted"),
      ),
    );
}

function outline(geometry: Geometry, cell: number): Mark {
  const [row, column] = geometry.cell(cell);
  const [top, left, bottom, right] = [row - 0.5, column - 0.5, row + 0.5, column + 0.5];
  const corner = [top, left] as const;
  const points = [corner, [top, right], [bottom, right], [bottom, left], corner] as const;
  return { kind: "rule", role: "selected", points };
}
