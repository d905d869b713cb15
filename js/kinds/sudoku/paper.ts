/** A player's digits and pencil marks, and what can be read off them. */

import type { Cell } from "../../canvas/scene";
import type { Candidate, Layout } from "./key";

export type SudokuMove =
  | { type: "enter" | "note"; cell: Cell; digit: number }
  | { type: "erase"; cell: Cell }
  | { type: "strike"; candidates: { cell: Cell; digit: number }[] }
  | { type: "auto"; on: boolean };

/** For each cell, a set of digits as bits. */
export type Masks = readonly number[];

/** ws_widget/sudoku/play.py describes the first four; the others serve the hints. */
export interface Paper {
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
export function blockers(layout: Layout, paper: Paper, [cell, digit]: Candidate): number[] {
  return layout.peers(cell).filter((peer) => paper.digits[peer] === digit);
}

export function isOpen(layout: Layout, paper: Paper, candidate: Candidate): boolean {
  return !paper.digits[candidate[0]] && blockers(layout, paper, candidate).length === 0;
}

/** The pencil marks on show in a cell. */
export function pencilled(layout: Layout, paper: Paper, cell: number): number[] {
  return layout.digits.filter((digit) =>
    paper.auto
      ? isOpen(layout, paper, [cell, digit]) && !has(paper.struck, [cell, digit])
      : !paper.digits[cell] && has(paper.notes, [cell, digit]),
  );
}

export function clashing(layout: Layout, paper: Paper): number[] {
  return layout.cells.filter((cell) => {
    const digit = paper.digits[cell];
    return digit && blockers(layout, paper, [cell, digit]).length > 0;
  });
}

/** The cells whose digits are not the solution's, oldest first. */
export function wrong({ key }: Layout, { digits, history }: Paper): number[] {
  return history.filter((cell) => digits[cell] && digits[cell] !== key.solution[cell]);
}
