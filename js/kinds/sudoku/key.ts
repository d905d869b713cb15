/** The answer key from ws_widget/sudoku/play.py, where a cell is its index, row by row. */

import { type Cell, cellName, type Mark, type Point } from "../../canvas/scene";
import type { Wording } from "../../ui/wording";

export type Candidate = readonly [cell: number, digit: number];

/** Marks that differ only in their points, sent once. */
export type MarkGroup = Omit<Mark, "points"> & { each: Point[][] };

export interface Step {
  technique: string;
  look: string;
  why: string;
  place: Candidate | null;
  strike: Candidate[];
  /** The eliminations that it rests on, each with the number of the step that makes it. */
  needs: [step: number, ...Candidate][];
  area: MarkGroup[];
  marks: MarkGroup[];
}

export interface Key {
  size: number;
  boxColumns: number;
  givens: number[];
  solution: number[];
  units: { name: string; cells: number[] }[];
  rules: Mark[];
  digitSize: number;
  pencil: { size: number; offsets: Point[] };
  grade: { difficulty: string; rating: number; technique: string };
  /** The reasoned path, without the singles that the digits alone show. */
  steps: Step[];
}

/** The cells and units of a grid, with their names and marks. */
export class Geometry {
  readonly cells: number[];
  readonly digits: number[];
  private readonly peersOf: number[][];

  constructor(
    readonly key: Key,
    readonly say: Wording,
  ) {
    this.cells = [...key.givens.keys()];
    this.digits = this.cells.slice(1, key.size + 1);
    this.peersOf = this.cells.map((index) => {
      const shared = new Set(this.units(index).flatMap(({ cells }) => cells));
      return [...shared].filter((other) => other !== index);
    });
  }

  cell(index: number): Cell {
    return [Math.floor(index / this.key.size), index % this.key.size];
  }

  /** The values for a sentence about a digit in a cell. */
  named([index, digit]: Candidate): { cell: string; digit: number } {
    return { cell: cellName(this.cell(index), this.say), digit };
  }

  index([row, column]: Point): number {
    return Math.round(row) * this.key.size + Math.round(column);
  }

  /** A cell's box, row and column. */
  units(index: number): Key["units"] {
    return this.key.units.filter(({ cells }) => cells.includes(index));
  }

  peers(index: number): number[] {
    return this.peersOf[index] ?? [];
  }

  mark(kind: Mark["kind"], role: string, cells: readonly number[], size?: number): Mark {
    return { kind, role, points: cells.map((index) => this.cell(index)), size };
  }

  /** Where a hint says to look. */
  area(cells: readonly number[]): Mark {
    return this.mark("fill", "hint", cells, 0.45);
  }

  pencil([index, digit]: Candidate, role: string): Mark {
    const { size, offsets } = this.key.pencil;
    const [[row, column], [down, right]] = [this.cell(index), offsets[digit - 1] ?? [0, 0]];
    const points = [[row + down, column + right] as const];
    return { kind: "label", role, points, text: String(digit), size };
  }
}
