/** The editor's scene: the paths, what is wrong with them, and the one being drawn. */

import { type Cell, type Mark, type Scene, sameCell } from "../../../canvas/scene";
import type { Path } from "../rules";
import type { State, Word } from "./state";

/** How a word is coloured, on the board and in the list. */
export function styleFor({ spangram, locked, colour: hue }: Word): Pick<Mark, "role" | "hue"> {
  if (spangram) return { role: "spangram" };
  return locked ? { role: "locked" } : { role: "placed", hue };
}

export function editorScene(state: State, sketch: Path): Scene {
  const [words, selected, found] = [
    state.words.value,
    state.selected.value,
    state.freshFindings.value,
  ];
  const { lightCells } = state.editor.view.value;
  const grid = state.grid.value.map((row) => [...row]);
  const free = grid.flatMap((row, r) => row.map((_, c): Cell => [r, c]));
  const covered = new Set(words.flatMap(({ cells }) => cells.map(String)));
  const write = (tiles: readonly string[], path: Path) =>
    path.forEach(([row, column], at) => {
      grid[row]?.splice(column, 1, tiles[at] ?? "");
    });
  for (const { tiles, cells } of words) write(tiles, cells);

  const drawn = words.filter((word) => word.cells.length && !(word === selected && sketch[1]));
  const marks: Mark[] = [
    { kind: "ink", role: "muted", points: free.filter((cell) => !covered.has(String(cell))) },
    { kind: "fill", role: "light", points: lightCells },
    { kind: "ink", role: "light", points: lightCells },
    ...drawn.map((word): Mark => ({ kind: "path", points: word.cells, ...styleFor(word) })),
    { kind: "ink", role: "given", points: drawn.flatMap((w) => (w.locked ? w.cells : [])) },
  ];
  if (selected && sketch.length) {
    const blocked = sketch.filter((cell, at) =>
      state.wordsAt(cell).some((other) => {
        const tile = other.tiles[other.cells.findIndex((own) => sameCell(own, cell))];
        const isShared = !state.editor.saved.value.settings.tiling && tile === selected.tiles[at];
        return other !== selected && !isShared;
      }),
    );
    write(selected.tiles, sketch);
    marks.push(
      { kind: "path", role: "trying", points: sketch },
      { kind: "ink", role: "selected", points: sketch },
      { kind: "fill", role: "clash", points: blocked },
    );
  } else if (found) {
    // With a word selected its own second tracings show; otherwise one of each word's, or
    // else those of rude words.
    const own = selected && found.strays[selected.word];
    const strays = own ?? Object.values(found.strays).flatMap((paths) => paths.slice(0, 1));
    for (const points of strays.length || selected ? strays : found.rude) {
      marks.push({ kind: "link", role: "clash", points });
      marks.push({ kind: "ring", role: "clash", points: points.slice(0, 1) });
    }
  }
  if (selected?.cells.length && !sketch[1]) {
    marks.push({ kind: "fill", role: "selected", points: selected.cells });
  }
  return { grid, marks, ruled: true };
}
