/** What to draw. The mirror of ws_widget/core/scene.py, which describes each kind of mark. */

import { ENGLISH } from "../ui/wording";

export type Cell = readonly [row: number, column: number];
/** Like a cell, but fractional: whole numbers are cell centres. */
export type Point = Cell;
export type Grid = readonly (readonly string[])[];

export const BLANK = ".";
export const OUTSIDE = "#";

export interface Mark {
  kind: "fill" | "capsule" | "path" | "ring" | "rule" | "link" | "ink" | "label";
  role: string;
  points: readonly Point[];
  hue?: number;
  text?: string;
  size?: number;
}

export interface Scene {
  grid: Grid;
  marks: readonly Mark[];
  ruled: boolean;
  /** Its tiles are small letters, for early readers. */
  lowercase?: boolean;
}

/** A scene as Python sends it. */
export interface SceneData {
  columns: number;
  rows: string[];
  marks: Mark[];
  ruled: boolean;
}

export function splitRows(rows: readonly string[], columns: number): string[][] {
  return rows.map((row) => (row.includes(" ") || columns === 1 ? row.split(" ") : [...row]));
}

export function readScene({ columns, rows, marks, ruled }: SceneData): Scene {
  return { grid: splitRows(rows, columns), marks, ruled };
}

export function withMarks(scene: Scene, marks: readonly Mark[]): Scene {
  return { ...scene, marks: [...scene.marks, ...marks] };
}

export function tileAt(grid: Grid, [row, column]: Cell): string {
  return grid[row]?.[column] ?? OUTSIDE;
}

export function sameCell(a: Cell | null | undefined, b: Cell | null | undefined): boolean {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1];
}

/** A cell as people count it, from 1. */
export function cellName([row, column]: Cell, say = ENGLISH): string {
  return say("row {row}, column {column}", { row: row + 1, column: column + 1 });
}
