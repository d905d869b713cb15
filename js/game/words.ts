/** The rules that the word search and bent paths share. */

import { splitRows } from "../canvas/scene";
import type { Wording } from "../ui/wording";

export const BONUS_WORDS_PER_HINT = 3;

export interface Light {
  text: string;
  /** With "_" for each letter. */
  blanks: string;
  /** How many free cells spell it, from the first in reading order. */
  letters: number;
  /** Whether it is only what is left over, and no message. */
  leftover?: boolean;
}

export interface GridWord {
  word: string;
  /** The word with its spaces, where it has any. */
  text?: string;
  clue?: string;
  hue: number;
}

/** See ws_widget/wordgrid/play.py. */
export interface GridKey<Word extends GridWord = GridWord> {
  columns: number;
  rows: string[];
  words: Word[];
  light: Light | null;
  /** Whether the player is told only how many words there are. */
  hidden?: boolean;
  rightToLeft?: boolean;
  /** The letters whose lower case is particular to the language. */
  lower?: Record<string, string>;
}

export function nameOf({ text, word }: GridWord): string {
  return text ?? word;
}

/** Letter by letter, so that a word is still what its tiles spell. */
export function lowerTiles({ lower = {} }: GridKey, text: string): string {
  return [...text].map((letter) => lower[letter] ?? letter.toLowerCase()).join("");
}

/** As it is read: Greek ends a word with another sigma. */
function lowerText(key: GridKey, text: string): string {
  return lowerTiles(key, text).replace(/(?<=\p{L})σ(?!\p{L})/gu, "ς");
}

export function lowerGrid<Key extends GridKey>(key: Key): Key {
  const rows = splitRows(key.rows, key.columns).map((row) => lowerTiles(key, row.join(" ")));
  return {
    ...key,
    rows,
    words: key.words.map((word) => ({
      ...word,
      word: lowerTiles(key, word.word),
      text: lowerText(key, nameOf(word)),
    })),
    light: key.light && { ...key.light, text: lowerText(key, key.light.text) },
  };
}

export function foundText(word: string, left: number, say: Wording): string {
  return `${say("Found {word}.", { word })} ${leftText(left, say)}`;
}

export function leftText(left: number, say: Wording): string {
  if (!left) return say("That was the last one.");
  return say.plural("{count} word to go.", "{count} words to go.", left);
}

/** Why a game with no list gives no hint yet. Once too few bonus words remain, hints are free. */
export function unearnedHint(found: number, all: number, taken: number, say: Wording) {
  const needed = (taken + 1) * BONUS_WORDS_PER_HINT;
  if (found >= needed || all < needed) return null;
  return say.plural(
    "Find {count} more bonus word to earn a hint.",
    "Find {count} more bonus words to earn a hint.",
    needed - found,
  );
}

/** What a hint calls a word that the player has not found. */
export function hintName(key: GridKey, word: GridWord, say: Wording): string {
  if (word.clue) return say("“{clue}”", { clue: word.clue });
  return key.hidden ? say("A word") : nameOf(word);
}
