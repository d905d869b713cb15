/** The word search on screen. */

import { Board } from "../../canvas/board";
import { cellsOf, type Run, RunPicker } from "../../canvas/runs";
import { type Cell, type Mark, OUTSIDE, sameCell, splitRows, tileAt } from "../../canvas/scene";
import type { GameView, Position, ViewContext } from "../../game/rules";
import { type ListedWord, messageTeaser, revealedMessage, WordList } from "../../game/wordlist";
import { h } from "../../ui/dom";
import { type Found, type Key, type KeyWord, nameOf, type Select } from "./rules";

const LABEL =
  "Word search grid. Arrow keys move; Enter marks a word's first letter, then its last; Escape cancels.";

export function wordSearchView(key: Key, context: ViewContext<Select>): GameView<Found> {
  const { root } = context;
  const grid = splitRows(key.rows, key.columns);
  const { light } = key;
  const list = new WordList(root);
  const teaser = light && !light.leftover ? messageTeaser(light.blanks) : null;
  const spell = (run: Run) => cellsOf(run).map((cell) => tileAt(grid, cell));
  let position: Position<Found> = { state: new Map(), ending: null, hint: [] };
  let marks: Mark[] = [];

  const board: Board = new Board(root, {
    label: LABEL,
    press: (cell) => position.ending || picker.press(cell),
    drag: (point) => picker.drag(board.cursor, point),
    release: (_, moved) => picker.release(moved),
    abort: () => picker.abort(),
    hover: (point) => picker.aim(point),
    cursor(cell) {
      picker.aim(cell);
      if (picker.run) root.announce(`Selecting ${spell(picker.run).join(" ")}`);
    },
    activate(cell) {
      if (position.ending) return;
      picker.activate(cell);
      if (picker.waiting)
        root.announce(`Started at ${tileAt(grid, cell)}. Move to the last letter.`);
    },
    key(event) {
      if (event.key === "Escape") picker.clear();
      return event.key === "Escape";
    },
    describe: (cell) =>
      [...position.state.keys()]
        .filter((word) => cellsOf(word.run).some((other) => sameCell(other, cell)))
        .map((word) => `in ${nameOf(word)}`)
        .join(", "),
  });

  const picker = new RunPicker(board, draw, ([start, end]) => {
    // Clicking the first cell again takes it back, unless that one tile is a word.
    if (sameCell(start, end) && !key.words.some(({ word }) => word === tileAt(grid, start))) return;
    context.play({ type: "select", start, end });
  });

  function draw(): void {
    const { run } = picker;
    const selection: Mark[] = run
      ? [
          { kind: "capsule", role: "selected", points: run },
          { kind: "ink", role: "selected", points: cellsOf(run) },
        ]
      : [];
    board.show({ grid, marks: [...marks, ...selection], ruled: false });
  }

  function capsules(word: KeyWord): Mark[] {
    const swept = position.state.get(word);
    if (!swept)
      return position.ending ? [{ kind: "capsule", role: "revealed", points: word.run }] : [];
    const own: Mark = { kind: "capsule", role: "found", points: word.run, hue: word.hue };
    const elsewhere = !swept.every((end) => word.run.some((cell) => sameCell(cell, end)));
    // The light is read from the key, so a stray find must not sit on top of it at the end.
    return elsewhere && !position.ending ? [own, { ...own, points: swept }] : [own];
  }

  function lightMarks(): Mark[] {
    if (!light || !position.ending) return [];
    const covered = new Set(key.words.flatMap(({ run }) => cellsOf(run).map(String)));
    const points = grid
      .flatMap((row, r) => row.map((_, c): Cell => [r, c]))
      .filter((cell) => tileAt(grid, cell) !== OUTSIDE && !covered.has(String(cell)))
      .slice(0, light.letters);
    return [
      { kind: "fill", role: "light", points },
      { kind: "ink", role: "light", points },
    ];
  }

  function listed(word: KeyWord): ListedWord[] {
    const found = position.state.has(word);
    const known = found || position.ending;
    if (word.bonus && !known) return [];
    const name = word.bonus ? `${nameOf(word)} (bonus)` : nameOf(word);
    const label = word.clue && !word.bonus ? `${word.clue}${known ? `: ${name}` : ""}` : name;
    return [{ label, foundHue: found ? word.hue : undefined }];
  }

  return {
    board: board.element,
    panel: h("div", {}, list.element, teaser),
    finale: light
      ? revealedMessage(light.leftover ? "The leftover letters" : "The hidden message", light.text)
      : undefined,
    update(next) {
      position = next;
      if (position.ending) picker.clear();
      marks = [...key.words.flatMap(capsules), ...lightMarks(), ...position.hint];
      const wanted = key.words.filter((word) => !word.bonus);
      const found = wanted.filter((word) => position.state.has(word));
      list.show(`${found.length} of ${wanted.length} found`, key.words.flatMap(listed));
      if (teaser) teaser.hidden = position.ending !== null;
      const hinted = position.hint[0]?.points[0];
      if (hinted) board.centre(hinted);
      draw();
    },
  };
}
