/** The editor's scene: the draft, then what is selected, on offer, waiting and being tried. */

import { cellsOf, type Run } from "../../../canvas/runs";
import { BLANK, type Cell, type Mark, OUTSIDE, type Scene, tileAt } from "../../../canvas/scene";
import { cellsOfSpot, type Draft } from "./draft";
import type { State } from "./state";
import type { Spot, Stroke } from "./types";

/** What one view's pointer or keys are in the middle of. */
export interface Sketch {
  spot?: Spot;
  anchor?: Cell;
  run?: Run | null;
  stroke?: Stroke;
}

/** Where a spot shares a letter with other words, and where it cannot lie. */
export function judge(draft: Draft, spot: Spot): Record<"crossings" | "clashes", Cell[]> {
  const verdict = { crossings: [] as Cell[], clashes: [] as Cell[] };
  cellsOfSpot(spot).forEach((cell, index) => {
    const tile = tileAt(draft.grid, cell);
    const taken = draft.wordsAt(cell).some(({ word }) => word !== spot.word);
    if (tile === OUTSIDE || (taken && tile !== spot.tiles[index])) verdict.clashes.push(cell);
    else if (taken) verdict.crossings.push(cell);
  });
  return verdict;
}

const draftMarks = new WeakMap<Draft, Mark[]>();

function marksOfDraft(draft: Draft): Mark[] {
  const known = draftMarks.get(draft);
  if (known) return known;
  const free: Cell[] = [];
  draft.grid.forEach((row, r) => {
    row.forEach((_, step) => {
      const c = draft.rightToLeft ? row.length - 1 - step : step;
      if (row[c] !== OUTSIDE && row[c] !== BLANK && !draft.wordsAt([r, c]).length)
        free.push([r, c]);
    });
  });
  const light = free.splice(0, draft.lightFits ? draft.lightLetters : 0);
  const placed = draft.words.filter(({ cells }) => cells.length);
  const marks: Mark[] = [
    { kind: "fill", role: "light", points: light },
    { kind: "ink", role: "light", points: light },
    { kind: "ink", role: "muted", points: free },
    {
      kind: "ink",
      role: "given",
      points: placed.flatMap((word) => (word.locked ? word.cells : [])),
    },
    ...placed.map(
      ({ cells, hue, locked }): Mark =>
        locked
          ? { kind: "capsule", role: "locked", points: cells }
          : { kind: "capsule", role: "placed", points: cells, hue },
    ),
  ];
  draftMarks.set(draft, marks);
  return marks;
}

function heatMarks(heat: string, columns: number): Mark[] {
  const levels: Cell[][] = [];
  [...heat].forEach((level, index) => {
    if (level === ".") return;
    const cells = levels[Number(level)] ?? [];
    cells.push([Math.floor(index / columns), index % columns]);
    levels[Number(level)] = cells;
  });
  return levels.flatMap((points, crossings): Mark[] => {
    const size = crossings ? 1.2 + (1.4 * crossings) / levels.length : 0.45;
    return [{ kind: "fill", role: "candidate", points, size }];
  });
}

export function editorScene(state: State, sketch: Sketch): Scene {
  const [draft, selected, offers] = [state.draft.value, state.selected.value, state.offers.value];
  const waiting = state.editor.waiting.value;
  const grid = [...draft.grid];
  const marks = [...marksOfDraft(draft)];
  const write = ([row, column]: Cell, tile: string) => {
    const old = grid[row];
    if (old && column >= 0 && column < old.length) grid[row] = old.with(column, tile);
  };

  function lay(spot: Spot): void {
    const cells = cellsOfSpot(spot);
    const { crossings, clashes } = judge(draft, spot);
    cells.forEach((cell, index) => {
      const clashing = clashes.some((other) => String(other) === String(cell));
      if (!clashing) write(cell, spot.tiles[index] ?? BLANK);
    });
    marks.push(
      { kind: "capsule", role: clashes.length ? "clash" : "trying", points: cells },
      { kind: "ink", role: "trying", points: cells },
      { kind: "ink", role: "crossing", points: crossings },
      { kind: "ring", role: "crossing", points: crossings },
      { kind: "ink", role: "clash", points: clashes },
      { kind: "fill", role: "clash", points: clashes, size: 1.5 },
      ...clashes.map(([row, column]): Mark => {
        const points: Cell[] = [
          [row + 0.36, column - 0.36],
          [row - 0.36, column + 0.36],
        ];
        return { kind: "rule", role: "clash", points };
      }),
    );
  }

  if (
    selected &&
    !selected.locked &&
    offers?.heat?.length === draft.saved.columns * draft.saved.rows
  ) {
    // It replaces the light's tint, with which it would blend to grey.
    const tint = marks.findIndex(({ kind, role }) => kind === "fill" && role === "light");
    marks.splice(tint, 1, ...heatMarks(offers.heat, draft.saved.columns));
  }
  for (const points of (state.findings.isFresh.value && state.findings.answer.value?.flagged) ||
    []) {
    marks.push({ kind: "capsule", role: "clash", points });
  }
  const run = sketch.run ?? state.run.value;
  const chosen = run ? cellsOf(run) : (selected?.cells ?? []);
  marks.push(
    { kind: "capsule", role: "selected", points: chosen },
    { kind: "ink", role: "selected", points: chosen },
  );
  // The ring is the handle by which a word is turned.
  if (!run && !selected?.locked) {
    marks.push({ kind: "ring", role: "selected", points: chosen.slice(1).slice(-1) });
  }
  for (const edit of waiting) {
    if (edit.name !== "place") continue;
    const { word, start, direction } = edit.arguments;
    const tiles = (draft.byWord.get(word) ?? offers?.places.find((p) => p.word === word))?.tiles;
    if (tiles && start && direction) lay({ word, tiles, start, direction });
  }
  if (sketch.anchor) marks.push({ kind: "ring", role: "selected", points: [sketch.anchor] });
  if (sketch.spot) lay(sketch.spot);
  const strokes = waiting.map((edit) => (edit.name === "paint" ? edit.arguments : undefined));
  for (const stroke of [...strokes, sketch.stroke]) {
    for (const cell of stroke?.cells ?? []) {
      if (!stroke?.inside) write(cell, OUTSIDE);
      else if (tileAt(grid, cell) === OUTSIDE) write(cell, BLANK);
    }
  }
  return { grid, marks, ruled: true };
}
