/** The browser's copy of ws_widget/wordsearch/tools.py. */

import type { Direction, Run } from "../../../canvas/runs";
import type { Cell } from "../../../canvas/scene";
import type { Editor } from "../../../editor/kind";
import type { LetterGrid } from "../../../editor/letters";

export interface SavedWord {
  text: string;
  clue?: string;
  bonus?: boolean;
  picked?: boolean;
  start?: Cell;
  direction?: Direction;
  locked?: boolean;
}

export interface Settings {
  directions: Direction[];
  overlap: boolean;
  fair: boolean;
  pad: boolean;
  decoys: boolean;
  censor: boolean;
  pool: string | string[];
  banned: string[];
  difficulty?: string | null;
  density?: number | null;
  word_count?: number | null;
  min_length?: number | null;
}

export interface Saved extends LetterGrid {
  light: string | null;
  leftover: boolean;
  question?: string;
  words: SavedWord[];
  shape: string | null;
  show_clues: boolean;
  show_words?: boolean;
  settings: Settings;
}

export interface View {
  rows: string[];
  tiles: string[];
  free: number;
  lightLetters: number;
  lightFits: boolean;
  rightToLeft: boolean;
  shapes: string[];
  presets: Record<string, Direction[]>;
}

/** Tiles laid from a start, in the grid or only tried there. */
export interface Spot {
  word: string;
  tiles: readonly string[];
  start: Cell;
  direction: Direction;
}

/** Cells painted into the shape, or out of it. */
export interface Stroke {
  cells: Cell[];
  inside: boolean;
}

export type Offer = Spot & { crossings: number };

/** The places for the selected word, or the words for the selected run. */
export interface Offers {
  total: number;
  places: Offer[];
  /** A character a cell: "." where the word cannot start, else its crossings from there. */
  heat?: string;
  why?: string;
}

export interface Analysis {
  lines: [heading: string, text: string][];
  faults: string[];
  repeated: string[];
  flagged: Run[];
}

export type Options = Partial<
  Omit<Settings, "banned"> &
    Pick<Saved, "light" | "question" | "show_clues" | "show_words"> & { banned: string }
>;

type OfWord = { word: string };
type OfWords = { words: string[] };

export type WordSearchEditor = Editor<{
  view: View;
  saved: Saved;
  edits: {
    configure: Options;
    remove: OfWords;
    rename: OfWord & { new: string };
    set_clue: OfWord & { clue: string };
    set_bonus: OfWord & { bonus: boolean };
    place: OfWord & { start?: Cell; direction?: Direction };
    nudge: OfWord & { direction: Direction };
    turn: OfWord;
    lift: OfWord;
    lock: OfWords;
    unlock: OfWords;
    clear: object;
    fill: object;
    set_shape: { shape: string | null };
    paint: Stroke;
  };
  analyses: {
    offers(args: OfWord & { count: number }): Offers;
    fits(args: { start: Cell; end: Cell; containing: string; count: number }): Offers;
    findings(args: object): Analysis;
  };
}>;
