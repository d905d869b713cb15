/** The bent-path referee. The mirror of ws_widget/wordpath/play.py. */

import { type Cell, cellName, type Grid, splitRows, tileAt } from "../../canvas/scene";
import type { Hint, Outcome, Rules } from "../../game/rules";
import { plural } from "../../ui/dom";

export type Path = readonly Cell[];

export interface KeyWord {
  word: string;
  /** What the list shows until the word is found: its clue, or the word. */
  label: string;
  /** The word with its spaces. */
  shown: string;
  hue: number;
  cells: Path;
}

export interface Key {
  columns: number;
  rows: string[];
  neighbours: 4 | 8;
  tiling: boolean;
  words: KeyWord[];
  /** The other words that score, parted by spaces. */
  bonus: string;
  /** By the number of letters; longer words score as the last. */
  points: number[];
  light: { text: string; blanks: string; cells: Cell[] } | null;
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

export function wordPathRules(key: Key): Rules<Found, Trace> {
  const grid = splitRows(key.rows, key.columns);
  const listed = new Map(key.words.map((word) => [word.word, word]));
  const bonus = bonusWords(key);
  const left = (found: Found) => key.words.filter(({ word }) => !found.has(word));
  const isPath = (cells: Path) =>
    new Set(cells.map(String)).size === cells.length &&
    cells.slice(1).every((cell, at) => touching(cells[at] ?? cell, cell, key.neighbours));

  function unknown(cells: Path): string {
    const letters = spell(grid, cells);
    if (listed.has(spell(grid, [...cells].reverse()))) return "Trace a word from its first letter.";
    return bonus.size && [...letters].length > 2
      ? `${letters} is neither a listed word nor a bonus word.`
      : `${letters} is not one of the words.`;
  }

  function apply(found: Found, { cells }: Trace): Outcome<Found> {
    if (!isPath(cells)) return { refused: "Go from cell to touching cell, using none twice." };
    const letters = spell(grid, cells);
    const word = listed.get(letters);
    if (!word && !bonus.has(letters)) return { refused: unknown(cells) };
    if (found.has(letters)) return { refused: `You have already found ${word?.shown ?? letters}.` };
    const state = new Map(found).set(letters, cells);
    const points = plural(pointsFor(key, letters), "point");
    if (!word) return { state, say: `Bonus word: ${letters}, for ${points}.` };
    const { length } = left(state);
    const rest = length ? `${plural(length, "word")} to go.` : "That was the last one.";
    return { state, say: `Found ${word.shown}. ${rest}` };
  }

  function hint(found: Found, stage: number): Hint<Trace> {
    const [word] = left(found);
    if (!word) return { text: "You have found every word." };
    const { cells } = word;
    if (stage > 1) return { text: `Here is ${word.shown}.`, move: { type: "trace", cells } };
    const points = cells.slice(0, stage ? Math.max(2, Math.ceil(cells.length / 2)) : 1);
    const name = word.label === word.shown ? word.shown : `“${word.label}”`;
    return {
      text: `${name} starts at ${points.map(cellName).join("; then ")}.`,
      marks: [
        { kind: "path", role: "hint", points },
        { kind: "ink", role: "hint", points },
      ],
    };
  }

  return { start: new Map(), solved: (found) => left(found).length === 0, apply, hint };
}
