/** The ladder as a scene: a word a row, between two margins that hold the step numbers. */

import { BLANK, type Cell, type Mark, OUTSIDE, type Scene } from "../../canvas/scene";
import type { Ending } from "../../game/rules";
import type { Key, Rungs } from "./rules";
import { changes, type Ladder, tiles } from "./words";

const MOST_ROWS = 9;
const RUNGS_BEHIND = 6;

export function tileCell(row: number, place: number): Cell {
  return [row, place + 1];
}

export function rowCells(row: number, word: string): Cell[] {
  return [...word].map((_, place) => tileCell(row, place));
}

/** The whole ladder that an ended game shows: the player's, or one of the length they chose. */
export function finalLadder(key: Key, { steps, rungs }: Rungs, ending: Ending): Ladder {
  if (ending === "solved") return [key.start, ...rungs, key.end];
  return key.routes.find((route) => route.length - 1 === steps) ?? key.shortest;
}

/** `typed` is shown in the first empty row. */
export function ladderScene(key: Key, state: Rungs, ending: Ending, typed: string): Scene {
  const written = ending ? finalLadder(key, state, ending) : [key.start, ...state.rungs];
  const blanks = Math.max((state.steps ?? key.shortest.length - 1) - written.length - 1, 0);
  const words = ending ? written : [...written, typed, ...Array<string>(blanks).fill(""), key.end];
  const places = [...key.start];
  const grid = words
    .map((word) => tiles(key, word))
    .map((row) => [OUTSIDE, ...places.map((_, place) => row[place] ?? BLANK), OUTSIDE]);

  const ends = [...rowCells(0, key.start), ...rowCells(words.length - 1, key.end)];
  const changed = written
    .slice(1)
    .flatMap((word, at) => changes(written[at] ?? "", word).map((p) => tileCell(at + 1, p)));
  const numbered = state.steps || ending ? words.length - 1 : written.length;
  const marks: Mark[] = [
    { kind: "fill", role: "muted", points: ends },
    { kind: "ink", role: "given", points: ends },
    { kind: "ring", role: ending === "gave-up" ? "revealed" : "found", points: changed },
    ...Array.from({ length: numbered }, (_, at): Mark => {
      return {
        kind: "label",
        role: "muted",
        points: [[at + 1, 0.1]],
        text: `${at + 1}`,
        size: 0.3,
      };
    }),
  ];
  if (!ending) {
    const points = rowCells(written.length, key.start);
    marks.push({ kind: "fill", role: "selected", points, size: 0.6 });
    marks.push({ kind: "ink", role: "selected", points });
  }
  return { grid, marks, ruled: true, lowercase: key.lowercase };
}

/** The rows on show: all of a short ladder, else its ends and those near `current`. Null is a gap. */
export function rowsInView(count: number, current: number): (number | null)[] {
  const all = Array.from({ length: count }, (_, row) => row);
  const first = Math.max(0, Math.min(current - RUNGS_BEHIND, count - MOST_ROWS));
  const isNear = (row: number) => row >= first && row <= first + MOST_ROWS - 1;
  const rows = all.map((row) => (isNear(row) || row === 0 || row === count - 1 ? row : null));
  return rows.filter((row, at) => row !== null || rows[at - 1] !== null);
}

/** The scene with only `rows`, and a mark in each gap. */
export function foldedScene(scene: Scene, rows: readonly (number | null)[]): Scene {
  const gap = scene.grid[0]?.map(() => OUTSIDE) ?? [];
  const moved = scene.marks.map((mark) => ({
    ...mark,
    points: mark.points.map(([r, c]): Cell => [rows.indexOf(r), c]).filter(([r]) => r >= 0),
  }));
  const dots = rows.flatMap((row, at): Mark[] => {
    const points = [[at, (gap.length - 1) / 2]] as const;
    return row === null ? [{ kind: "label", role: "muted", points, text: "⋮", size: 0.6 }] : [];
  });
  const grid = rows.map((row) => (row === null ? gap : (scene.grid[row] ?? gap)));
  return { ...scene, grid, marks: [...moved, ...dots] };
}

/** For words that run from the right. */
export function mirrored(scene: Scene): Scene {
  const last = (scene.grid[0]?.length ?? 0) - 1;
  const marks = scene.marks.map((mark) => ({
    ...mark,
    points: mark.points.map(([row, column]): Cell => [row, last - column]),
  }));
  return { ...scene, grid: scene.grid.map((row) => row.toReversed()), marks };
}
