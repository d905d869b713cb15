/** A player's digits and pencil marks, and what can be read off them. */

import type { Cell } from "../../canvas/scene";
import type { Candidate, Geometry } from "./key";

export type SudokuMove =
  | { type: "enter" | "note"; cell: Cell; digit: number }
  | { type: "erase"; cell: Cell }
  | { type: "strike"; candidates: { cell: Cell; digit: number }[] }
  | { type: "auto"; on: boolean };

/** For each cell, a set of digits as bits. */
export type Masks = readonly number[];

/** ws_widget/sudoku/play.py describes the first four; the others serve the hints. */
export interface Entries {
  digits: readonly number[];
  notes: Masks;
  struck: Masks;
  auto: boolean;
  /** Notes that were written by hand and then taken back. */
  rubbedOut: Masks;
  /** The cells written in, oldest first. */
  history: readonly number[];
}

export function has(masks: Masks, [cell, digit]: Candidate): boolean {
  return ((masks[cell] ?? 0) & (1 << digit)) !== 0;
}

/** The peers of the cell that hold the digit. */
export function blockers(geometry: Geometry, entries: Entries, [cell, digit]: Candidate): number[] {
  return geometry.peers(cell).filter((peer) => entries.digits[peer] === digit);
}

export function isOpen(geometry: Geometry, entries: Entries, candidate: Candidate): boolean {
  return !entries.digits[candidate[0]] && blockers(geometry, entries, candidate).length === 0;
}

/** The pencil marks on show in a cell. */
export function pencilled(geometry: Geometry, entries: Entries, cell: number): number[] {
  return geometry.digits.filter((digit) =>
    entries.auto
      ? isOpen(geometry, entries, [cell, digit]) && !has(entries.struck, [cell, digit])
      : !entries.digits[cell] && has(entries.notes, [cell, digit]),
  );
}

export function clashing(geometry: Geometry, entries: Entries): number[] {
  return geometry.cells.filter((cell) => {
    const digit = entries.digits[cell];
    return digit && blockers(geometry, entries, [cell, digit]).length > 0;
  });
}

/** The cells whose digits are not the solution's, oldest first. */
export function wrong({ key }: Geometry, { digits, history }: Entries): number[] {
  return history.filter((cell) => digits[cell] && digits[cell] !== key.solution[cell]);
}
