/** Python's draft, with each word's cells worked out. */

import { advance } from "../../../canvas/runs";
import { type Cell, type Grid, splitRows } from "../../../canvas/scene";
import type { Saved, SavedWord, Spot, View } from "./types";

export interface Word extends SavedWord {
  /** As it stands in the grid. */
  word: string;
  tiles: string[];
  /** Its index in the list, which chooses its colour. */
  hue: number;
  /** Empty while it is not placed. */
  cells: Cell[];
}

export interface Draft extends View {
  saved: Saved;
  grid: Grid;
  words: Word[];
  byWord: Map<string, Word>;
  wordsAt(cell: Cell): Word[];
}

export function cellsOfSpot({ tiles, start, direction }: Omit<Spot, "word">): Cell[] {
  return tiles.map((_, steps) => advance(start, direction, steps));
}

export function readDraft(view: View, saved: Saved): Draft {
  const covering: Word[][] = [];
  const words = saved.words.map((entry, hue): Word => {
    const tiles = view.tiles[hue]?.split(" ") ?? [];
    const { start, direction } = entry;
    const cells = start && direction ? cellsOfSpot({ tiles, start, direction }) : [];
    const word = { ...entry, word: tiles.join(""), tiles, hue, cells };
    for (const [row, column] of cells) {
      const index = row * saved.columns + column;
      covering[index] = [...(covering[index] ?? []), word];
    }
    return word;
  });
  return {
    ...view,
    saved,
    grid: splitRows(view.rows, saved.columns),
    words,
    byWord: new Map(words.map((word) => [word.word, word])),
    wordsAt: ([row, column]) =>
      (column >= 0 && column < saved.columns && covering[row * saved.columns + column]) || [],
  };
}
