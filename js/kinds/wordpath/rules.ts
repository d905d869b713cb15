/** The bent-path referee. The mirror of ws_widget/wordpath/play.py. */

import { type Cell, cellName, type Grid, splitRows, tileAt } from "../../canvas/scene";
import type { Hint, Outcome, Rules } from "../../game/rules";
import {
  foundText,
  type GridKey,
  type GridWord,
  hintName,
  lowerGrid,
  lowerTiles,
  nameOf,
  unearnedHint,
} from "../../game/words";
import type { Wording } from "../../ui/wording";

export type Path = readonly Cell[];

export interface KeyWord extends GridWord {
  cells: Path;
  /** It touches two opposite sides, and has a colour of its own. */
  spangram?: boolean;
}

export interface Key extends GridKey<KeyWord> {
  neighbours: 4 | 8;
  tiling: boolean;
  /** The other words that score, parted by spaces. */
  bonus: string;
  /** By the number of letters; longer words score as the last. */
  points: number[];
}

export interface Trace {
  type: "trace";
  cells: Path;
}

/** Each word found, listed or bonus, and where the player traced it. */
export type Found = ReadonlyMap<string, Path>;

export function touching(a: Cell, b: Cell, neighbours: number): boolean {
  const [down, right] = [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])];
  return (neighbours === 8 ? Math.max(down, right) : down + right) === 1;
}

export function spell(grid: Grid, path: Path): string {
  return path.map((cell) => tileAt(grid, cell)).join("");
}

export function pointsFor({ points }: Key, word: string): number {
  return points[Math.min([...word].length, points.length - 1)] ?? 0;
}

export function bonusWords({ bonus }: Key): Set<string> {
  return new Set(bonus ? bonus.split(" ") : []);
}

export function lowercase(key: Key): Key {
  return { ...lowerGrid(key), bonus: lowerTiles(key, key.bonus) };
}

export function rules(key: Key, say: Wording): Rules<Found, Trace> {
  const grid = splitRows(key.rows, key.columns);
  const listed = new Map(key.words.map((word) => [word.word, word]));
  const bonus = bonusWords(key);
  const left = (found: Found) => key.words.filter(({ word }) => !found.has(word));
  const isPath = (cells: Path) =>
    new Set(cells.map(String)).size === cells.length &&
    cells.slice(1).every((cell, at) => touching(cells[at] ?? cell, cell, key.neighbours));

  function unknown(cells: Path): string {
    const letters = spell(grid, cells);
    if (listed.has(spell(grid, [...cells].reverse())))
      return say("Trace a word from its first letter.");
    return bonus.size && [...letters].length > 2
      ? say("{word} is neither a listed word nor a bonus word.", { word: letters })
      : say("{word} is not one of the words.", { word: letters });
  }

  function apply(found: Found, { cells }: Trace): Outcome<Found> {
    if (!isPath(cells)) return { refused: say("Go from cell to touching cell, using none twice.") };
    const letters = spell(grid, cells);
    const word = listed.get(letters);
    if (!word && !bonus.has(letters)) return { refused: unknown(cells) };
    const named = { word: word ? nameOf(word) : letters };
    if (found.has(letters)) return { refused: say("You have already found {word}.", named) };
    const state = new Map(found).set(letters, cells);
    if (word) {
      const text = foundText(nameOf(word), left(state).length, say);
      return { state, text: word.spangram ? `${say("The spangram!")} ${text}` : text };
    }
    const text = say.plural(
      "Bonus word: {word}, for {count} point.",
      "Bonus word: {word}, for {count} points.",
      pointsFor(key, letters),
      named,
    );
    return { state, text };
  }

  function hint(found: Found, stage: number): Hint<Trace> {
    const [word] = left(found);
    if (!word) return { text: say("You have found every word.") };
    const { cells } = word;
    if (stage > 1)
      return {
        text: say("Here is {word}.", { word: nameOf(word) }),
        move: { type: "trace", cells },
      };
    const points = cells.slice(0, stage ? Math.max(2, Math.ceil(cells.length / 2)) : 1);
    const name = hintName(key, word, say);
    const cell = points.map((point) => cellName(point, say)).join(say.rightToLeft ? " ← " : " → ");
    return {
      text: say("{word} starts at {cell}.", { word: name, cell }),
      marks: [
        { kind: "path", role: "hint", points },
        { kind: "ink", role: "hint", points },
      ],
    };
  }

  function hintRefusal(found: Found, taken: number): string | null {
    const earned = [...found.keys()].filter((word) => bonus.has(word)).length;
    return key.hidden ? unearnedHint(earned, bonus.size, taken, say) : null;
  }

  const solved = (found: Found) => left(found).length === 0;
  return { start: new Map(), solved, apply, hint, hintRefusal };
}
