/** The word search's referee. The mirror of ws_widget/wordsearch/play.py. */

import { cellsOf, DIRECTION_NAMES, directionOf, type Run } from "../../canvas/runs";
import { cellName, splitRows, tileAt } from "../../canvas/scene";
import type { Hint, Rules } from "../../game/rules";
import {
  foundText,
  type GridKey,
  type GridWord,
  hintName,
  leftText,
  nameOf,
  unearnedHint,
} from "../../game/words";
import type { Wording } from "../../ui/wording";

export interface KeyWord extends GridWord {
  run: Run;
  bonus?: boolean;
}

export type Key = GridKey<KeyWord>;

export interface Select {
  type: "select";
  start: Run[0];
  end: Run[1];
}

/** Each word found, and where the player found it. */
export type Found = ReadonlyMap<KeyWord, Run>;

export function rules(key: Key, say: Wording): Rules<Found, Select> {
  const grid = splitRows(key.rows, key.columns);
  const byLetters = new Map(key.words.map((word) => [word.word, word]));
  const left = (found: Found) => key.words.filter((word) => !word.bonus && !found.has(word));

  return {
    start: new Map(),
    solved: (found) => left(found).length === 0,

    apply(found, { start, end }) {
      const tiles = cellsOf([start, end]).map((cell) => tileAt(grid, cell));
      if (!tiles.length) return { refused: say("Words run in straight lines.") };
      const letters = tiles.join("");
      // A word may be swept from either end, but STAR is STAR even where RATS is listed too.
      const word = byLetters.get(letters) ?? byLetters.get(tiles.reverse().join(""));
      if (!word) return { refused: say("{word} is not one of the words.", { word: letters }) };
      const named = { word: nameOf(word) };
      if (found.has(word)) return { refused: say("You have already found {word}.", named) };
      const state = new Map(found).set(word, [start, end]);
      const remaining = left(state).length;
      if (!word.bonus) return { state, text: foundText(named.word, remaining, say) };
      return { state, text: `${say("Bonus word: {word}.", named)} ${leftText(remaining, say)}` };
    },

    hintRefusal(found, taken) {
      const bonus = key.words.filter((word) => word.bonus);
      const earned = bonus.filter((word) => found.has(word)).length;
      return key.hidden ? unearnedHint(earned, bonus.length, taken, say) : null;
    },

    hint(found, stage): Hint<Select> {
      const [word] = left(found);
      if (!word) return { text: say("You have found every word.") };
      const [start, end] = word.run;
      const name = hintName(key, word, say);
      const ring = { kind: "ring", role: "hint", points: [start] } as const;
      const spot = [ring, { ...ring, kind: "fill" } as const, { ...ring, kind: "ink" } as const];
      if (stage === 0) {
        const text = say("{word} starts at {cell}.", { word: name, cell: cellName(start, say) });
        return { text, marks: spot };
      }
      if (stage === 1) {
        const points = cellsOf(word.run).slice(0, 2);
        const direction = say(DIRECTION_NAMES[directionOf(start, end)]);
        const text = say("{word} runs {direction} from there.", { word: name, direction });
        return { text, marks: [...spot, { kind: "capsule", role: "hint", points }] };
      }
      const text = say("Here is {word}.", { word: nameOf(word) });
      return { text, move: { type: "select", start, end } };
    },
  };
}
