/** The bent-path game on screen. */

import { Board } from "../../canvas/board";
import { type Cell, type Mark, sameCell, splitRows } from "../../canvas/scene";
import type { GameView, Position, ViewContext } from "../../game/rules";
import { type ListedWord, messageTeaser, revealedMessage, WordList } from "../../game/wordlist";
import { button, h, plural, setEnabled } from "../../ui/dom";
import {
  bonusWords,
  type Found,
  type Key,
  type KeyWord,
  type Path,
  pointsFor,
  spell,
  type Trace,
} from "./rules";
import { Tracer } from "./tracer";

const LABEL =
  "Letter grid. Arrow keys move; Enter or Space adds a cell to the path, and on its last cell ends the word; Backspace backs up; Escape clears.";

export function wordPathView(key: Key, context: ViewContext<Trace>): GameView<Found> {
  const { root } = context;
  const { light } = key;
  const grid = splitRows(key.rows, key.columns);
  const bonus = bonusWords(key);
  let position: Position<Found> = { state: new Map(), ending: null, hint: [] };
  let marks: Mark[] = [];

  const tracer = new Tracer(grid, key.neighbours, {
    changed: draw,
    finished: (cells) => context.play({ type: "trace", cells }),
    isComplete(path) {
      const letters = spell(grid, path);
      const open = key.words.filter(({ word }) => !position.state.has(word));
      const begun = open.filter(({ word }) => word.startsWith(letters));
      return begun.length === 1 && begun[0]?.word === letters;
    },
  });
  const sayPath = () => root.announce([...spell(grid, tracer.path)].join(" ") || "No path");

  const board: Board = new Board(root, {
    label: LABEL,
    largestCell: 60,
    press: (cell) => position.ending || tracer.press(cell),
    drag: (point) => tracer.drag(point),
    release: () => tracer.release(),
    abort: () => tracer.clear(),
    activate(cell) {
      if (position.ending) return;
      tracer.activate(cell);
      if (tracer.path.length) sayPath();
    },
    key(event) {
      if (event.key === "Escape") tracer.clear();
      else if (event.key === "Backspace") tracer.backUp();
      else return false;
      board.cursor = tracer.path.at(-1) ?? board.cursor;
      sayPath();
      return true;
    },
    describe(cell) {
      const holds = (path: Path | undefined) => path?.some((other) => sameCell(other, cell));
      const words = key.words.filter((word) => holds(drawnPath(word))).map(({ shown }) => shown);
      const places = [...(holds(tracer.path) ? ["the path"] : []), ...words];
      return places.map((place) => `in ${place}`).join(", ");
    },
  });

  const traced = h("span", { class: "ws-traced" });
  const clear = button("Clear the path", () => tracer.clear(), { icon: "close", iconOnly: true });
  const finish = root.guard(() => tracer.finish());
  const enter = button("Enter the word", finish, { icon: "check", iconOnly: true });
  const readout = h("div", { class: "ws-readout" }, clear, traced, enter);
  const list = new WordList(root);
  const teaser = light && messageTeaser(light.blanks);
  const bonusCount = h("p", { class: "ws-heading" });
  const bonusFound = h("p");
  const tally = h("p");

  function draw(): void {
    const points = tracer.path;
    const selection: Mark[] = [
      { kind: "path", role: "selected", points },
      { kind: "ink", role: "selected", points },
    ];
    traced.textContent = spell(grid, points);
    setEnabled(clear, points.length > 0);
    setEnabled(enter, points.length > 0);
    board.show({ grid, marks: [...marks, ...selection], ruled: false });
  }

  /** Where a found word is drawn: in its own place if a light or a tiling depends on that. */
  function drawnPath({ word, cells }: KeyWord): Path | undefined {
    const own = position.state.get(word);
    return own && (light || key.tiling ? cells : own);
  }

  function wordMarks(word: KeyWord): Mark[] {
    const points = drawnPath(word);
    if (points) return [{ kind: "path", role: "found", points, hue: word.hue }];
    return position.ending ? [{ kind: "path", role: "revealed", points: word.cells }] : [];
  }

  function lightMarks(points: Cell[]): Mark[] {
    return (["fill", "ink"] as const).map((kind) => ({ kind, role: "light", points }));
  }

  function listed({ word, label, shown, hue }: KeyWord): ListedWord {
    const found = position.state.has(word);
    const answered = label !== shown && (found || position.ending);
    return { label: answered ? `${label}: ${shown}` : label, foundHue: found ? hue : undefined };
  }

  function showScore(): void {
    const found = [...position.state.keys()];
    const extras = found.filter((word) => bonus.has(word)).reverse();
    const points = plural(
      found.reduce((sum, word) => sum + pointsFor(key, word), 0),
      "point",
    );
    const listedCount = `${found.length - extras.length} of ${key.words.length} found`;
    list.show(`${listedCount} · ${points}`, key.words.map(listed));
    bonusCount.textContent = `Bonus words: ${extras.length} of ${bonus.size.toLocaleString("en")}`;
    bonusFound.textContent = extras.join(", ") || "Any other word of three letters or more scores.";
    bonusFound.classList.toggle("ws-muted", !extras.length);
    tally.textContent = `${points}${extras.length ? `, with ${plural(extras.length, "bonus word")}` : ""}.`;
  }

  return {
    board: h("div", {}, readout, board.element),
    panel: h(
      "div",
      {},
      list.element,
      teaser,
      bonus.size > 0 && h("div", { class: "ws-bonus" }, bonusCount, bonusFound),
    ),
    finale: h("div", {}, tally, light && revealedMessage("The hidden message", light.text)),
    update(next) {
      if (next.state !== position.state || next.ending) tracer.clear();
      position = next;
      const revealed = next.ending && light ? lightMarks(light.cells) : [];
      marks = [...key.words.flatMap(wordMarks), ...revealed, ...next.hint];
      if (teaser) teaser.hidden = next.ending !== null;
      const hinted = next.hint[0]?.points[0];
      if (hinted) board.reveal(hinted);
      showScore();
      draw();
    },
  };
}
