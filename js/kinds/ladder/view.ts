/** The word ladder on screen. */

import { Board } from "../../canvas/board";
import { withMarks } from "../../canvas/scene";
import type { GameView, Position, ViewContext } from "../../game/rules";
import { button, h, plural, setChildren, setEnabled } from "../../ui/dom";
import { finalLadder, foldedScene, ladderScene, rowsInView } from "./picture";
import { type Climb, goal, type Key, type LadderMove } from "./rules";
import { changes, fold, type Ladder, shown } from "./words";

const LABEL = "Word ladder, a word in each row. Arrow keys read it; type to write the next rung.";
const HELP =
  "Type a word and press Enter. Or pick a letter of the last word, and type its replacement.";

export function ladderView(key: Key, context: ViewContext<LadderMove>): GameView<Climb> {
  const { root, play } = context;
  const letters = [...key.start].length;
  let position: Position<Climb> = { state: { steps: null, rungs: [] }, ending: null, hint: [] };
  let rows: (number | null)[] = [];
  const above = () => position.state.rungs.at(-1) ?? key.start;

  const entry = h("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    oninput: () => draw(),
    onkeydown: root.guard((event: KeyboardEvent) => {
      if (event.isComposing || event.shiftKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "Enter") submit();
      else if (event.key === "Escape") write("");
      // A held key only clears the field; it takes a fresh press to lose a rung.
      else if (event.key === "Backspace" && !entry.value && !event.repeat) goBack();
      else return;
      event.preventDefault();
    }),
  });
  const back = button("Take back the last rung", root.guard(goBack), {
    icon: "arrow",
    iconOnly: true,
  });
  const add = button("Add", root.guard(submit), { primary: true });
  const form = h("div", { class: "ws-ladder-entry" }, back, entry, add);

  // Before the board's own listener, which paints what it is then shown.
  window.addEventListener("beforeprint", () => draw(true), { signal: root.signal });
  window.addEventListener("afterprint", () => draw(), { signal: root.signal });
  const board: Board = new Board(root, {
    label: LABEL,
    largestCell: 48,
    activate: pickLetter,
    key(event) {
      if (/^[\p{L}\p{N}]$/u.test(event.key) && !event.ctrlKey && !event.metaKey) entry.focus();
      return false;
    },
    describe([row]) {
      const word = [key.start, ...position.state.rungs][rows[row] ?? -1];
      return row === board.rows - 1
        ? `in ${key.end}`
        : word && !position.ending
          ? `in ${word}`
          : "";
    },
  });
  // Not on press or release: a tap moves the focus after both.
  board.frame.addEventListener("click", () => pickLetter(board.cursor));

  const lengths = key.routes.map((route) => route.length - 1);
  const stepsPicker = h(
    "select",
    {
      onchange: root.guard(() => play({ type: "steps", steps: Number(stepsPicker.value) || null })),
    },
    ...lengths.map((steps) => {
      const note = steps === key.shortest.length - 1 ? " (the fewest)" : "";
      return h("option", { value: steps }, `${steps}${note}`);
    }),
    h("option", { value: "" }, "Any number"),
  );
  const aim = h("p", { class: "ws-ladder-aim" });
  const controls = h(
    "div",
    { class: "ws-ladder-panel" },
    h("label", { class: "ws-row" }, h("span", { class: "ws-heading" }, "Steps"), stepsPicker),
    h("p", { class: "ws-muted" }, HELP),
  );
  const finale = h("div", { class: "ws-ladder-results" });

  function write(text: string): void {
    entry.value = text;
    draw();
  }

  function submit(): void {
    entry.focus();
    if (entry.value.trim() && !play({ type: "rung", word: fold(entry.value) })) entry.select();
  }

  function goBack(): void {
    const { length } = position.state.rungs;
    if (length) play({ type: "back", keep: length - 1 });
  }

  /** Copies the word above with one letter selected, so that a single key makes the next. */
  function pickLetter([row, column]: readonly [number, number]): void {
    if (position.ending) return;
    entry.focus();
    const [place, rung] = [column - 1, position.state.rungs.length];
    if (place < 0 || place >= letters || (rows[row] !== rung && rows[row] !== rung + 1)) return;
    const tiles = [...above()];
    const upTo = (count: number) => tiles.slice(0, count).join("").length;
    write(above());
    entry.setSelectionRange(upTo(place), upTo(place + 1));
  }

  function draw(whole = false): void {
    const { state, ending, hint } = position;
    const typed = fold(entry.value).replace(/[^\p{L}\p{N}]/gu, "");
    const scene = withMarks(ladderScene(key, state, ending, typed), hint);
    const folds = !whole && !ending;
    rows = folds ? rowsInView(scene.grid.length, state.rungs.length + 1) : [...scene.grid.keys()];
    board.show(foldedScene(scene, rows));
  }

  function showResults(): void {
    const ladder = finalLadder(key, position.state, position.ending);
    const whose = position.ending === "solved" ? "Yours" : "Answer";
    const shortest = ladder.length < key.shortest.length ? ladder : key.shortest;
    setChildren(finale, ladderList(whose, ladder), ladderList("Shortest", shortest));
  }

  return {
    board: h("div", { class: "ws-ladder" }, board.element, form),
    panel: h("div", { class: "ws-ladder-panel" }, aim, controls),
    finale,
    update(next) {
      if (next.state.rungs !== position.state.rungs) entry.value = "";
      position = next;
      const { state, ending } = next;
      form.hidden = ending !== null;
      controls.hidden = ending !== null;
      stepsPicker.value = String(state.steps ?? "");
      aim.textContent = goal(key, state.steps);
      entry.placeholder = `After ${shown(above())}`;
      entry.ariaLabel = `Step ${state.rungs.length + 1}: the word after ${above()}`;
      setEnabled(back, state.rungs.length > 0);
      if (ending) showResults();
      draw();
    },
  };
}

/** A ladder as text, with the letter that each step changes underlined. */
function ladderList(caption: string, ladder: Ladder): HTMLElement {
  const items = ladder.map((word, at) => {
    const [place] = changes(ladder[at - 1] ?? word, word);
    const tiles = [...shown(word)].map((tile, p) => (p === place ? h("u", {}, tile) : tile));
    return h("li", {}, ...tiles, " ");
  });
  const heading = `${caption}: ${plural(ladder.length - 1, "step")} `;
  return h("div", {}, h("p", { class: "ws-heading" }, heading), h("ol", {}, ...items));
}
