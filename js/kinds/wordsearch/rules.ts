/** The word search's referee. The mirror of ws_widget/wordsearch/play.py. */

import { cellsOf, DIRECTION_NAMES, directionOf, type Run } from "../../canvas/runs";
import { cellName, splitRows, tileAt } from "../../canvas/scene";
import type { Hint, Rules } from "../../game/rules";
import { plural } from "../../ui/dom";

export interface KeyWord {
  word: string;
  run: Run;
  hue: number;
  /** The word with its spaces, where it has any. */
  text?: string;
  clue?: string;
  bonus?: boolean;
}

export interface Key {
  columns: number;
  rows: string[];
  words: KeyWord[];
  /** `letters` counts the free cells, from the first, that spell it. */
  light: { text: string; blanks: string; letters: number; leftover: boolean } | null;
}

export interface Select {
  type: "select";
  start: Run[0];
  end: Run[1];
}

/** Each word found, and where the player found it. */
export type Found = ReadonlyMap<KeyWord, Run>;

export function nameOf(word: KeyWord): string {
  return word.text ?? word.word;
}

export function wordSearchRules(key: Key): Rules<Found, Select> {
  const grid = splitRows(key.rows, key.columns);
  const byLetters = new Map(key.words.map((word) => [word.word, word]));
  const left = (found: Found) => key.words.filter((word) => !word.bonus && !found.has(word));

  return {
    start: new Map(),
    solved: (found) => left(found).length === 0,

    apply(found, { start, end }) {
      const tiles = cellsOf([start, end]).map((cell) => tileAt(grid, cell));
      if (!tiles.length) return { refused: "Words run in straight lines." };
      const letters = tiles.join("");
      // A word may be swept from either end, but STAR is STAR even where RATS is listed too.
      const word = byLetters.get(letters) ?? byLetters.get(tiles.reverse().join(""));
      if (!word) return { refused: `${letters} is not one of the words.` };
      if (found.has(word)) return { refused: `You have already found ${nameOf(word)}.` };
      const state = new Map(found).set(word, [start, end]);
      const remaining = left(state).length;
      const rest = remaining ? `${plural(remaining, "word")} to go.` : "That was the last one.";
      return { state, say: `${word.bonus ? "Bonus word:" : "Found"} ${nameOf(word)}. ${rest}` };
    },

    hint(found, stage): Hint<Select> {
      const [word] = left(found);
      if (!word) return { text: "You have found every word." };
      const [start, end] = word.run;
      const name = word.clue ? `“${word.clue}”` : nameOf(word);
      const ring = { kind: "ring", role: "hint", points: [start] } as const;
      const spot = [ring, { ...ring, kind: "fill" } as const, { ...ring, kind: "ink" } as const];
      if (stage === 0) return { text: `${name} starts at ${cellName(start)}.`, marks: spot };
      if (stage === 1) {
        const points = cellsOf(word.run).slice(0, 2);
        const text = `${name} runs ${DIRECTION_NAMES[directionOf(start, end)]} from there.`;
        return { text, marks: [...spot, { kind: "capsule", role: "hint", points }] };
      }
      return { text: `Here is ${nameOf(word)}.`, move: { type: "select", start, end } };
    },
  };
}
