/** What the pointer and the keys do on the editor's grid. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Board } from "../../../canvas/board";
import { Canvas } from "../../../canvas/canvas";
import { DIRECTION_NAMES, type Direction, directionOf, RunPicker } from "../../../canvas/runs";
import {
  type Cell,
  OUTSIDE,
  type Point,
  type Scene,
  sameCell,
  tileAt,
} from "../../../canvas/scene";
import { plural } from "../../../editor/fields";
import { keyName } from "../../../ui/keys";
import { type Root, useRoot } from "../../../ui/root";
import type { Word } from "./draft";
import { editorScene, judge, type Sketch } from "./picture";
import type { State } from "./state";
import type { Spot, Stroke } from "./types";

const LABEL =
  "Grid. Arrow keys move; Enter acts as a click. With a placed word selected: " +
  "Shift and an arrow moves it, T turns, L locks, Delete lifts. Escape lets go.";

const NUDGES: Record<string, Direction> = {
  ArrowUp: "N",
  ArrowRight: "E",
  ArrowDown: "S",
  ArrowLeft: "W",
};

type Gesture =
  /** A word pivots about `start`. `waiting` is true between a first click and a second. */
  | { kind: "aim"; word: Word; start: Cell; direction?: Direction; waiting: boolean }
  | { kind: "move"; word: Word; grip: Cell; spot?: Spot; wasSelected: boolean }
  | ({ kind: "paint" } & Stroke);

export function Grid({ state }: { state: State }) {
  const root = useRoot();
  const gestures = useMemo(() => new GridGestures(root, state), [root, state]);
  const { board } = gestures;
  const [selected, previewed] = [state.selected.value, state.previewed.value];
  const start = (previewed ?? selected)?.start;
  useLayoutEffect(() => () => board.close(), [board]);
  useLayoutEffect(() => {
    if (start && !board.frame.matches(":focus")) board.centre(start);
  }, [selected?.word, String(start)]);
  return <Canvas surface={board} scene={gestures.scene()} />;
}

class GridGestures {
  readonly board: Board;
  private gesture: Gesture | null = null;
  private readonly changes = signal(0);
  private hovered: Cell | null = null;
  private readonly picker: RunPicker;

  constructor(
    private readonly root: Root,
    private readonly state: State,
  ) {
    this.board = new Board(root, {
      label: LABEL,
      press: (cell) => this.press(cell),
      drag: (point) => this.drag(point),
      release: (_, moved) => this.release(moved),
      abort: () => this.abort(),
      hover: (point) => this.hover(point),
      cursor: (cell) => {
        this.hover(cell);
        this.speak();
      },
      activate: (cell) => {
        this.press(cell);
        this.release(false);
      },
      key: (event) => this.key(event),
      describe: (cell) =>
        state.draft.value
          .wordsAt(cell)
          .map(({ word }) => `in ${word}`)
          .join(", "),
    });
    this.picker = new RunPicker(
      this.board,
      () => this.draw(),
      (run) => state.select(null, sameCell(...run) ? null : run),
    );
  }

  /** A component that calls this is drawn again at each step of a gesture. */
  scene(): Scene {
    const { board, picker, state } = this;
    const { columns, rows } = state.draft.value.saved;
    const resized = columns !== board.columns || rows !== board.rows;
    if (this.changes.value && (resized || this.isOvertaken())) this.gesture = null;
    if (picker.run && (resized || state.selected.value || state.tool.value === "shape")) {
      picker.clear();
    }
    return editorScene(state, this.sketch());
  }

  private draw(): void {
    this.changes.value = this.changes.peek() + 1;
  }

  /** Whether an undo, a cell or another view has taken the word from under the gesture. */
  private isOvertaken(): boolean {
    const { gesture } = this;
    const selected = this.state.selected.value;
    if (!gesture || gesture.kind === "paint") return false;
    if (gesture.word.word !== selected?.word) return true;
    return gesture.kind === "move" && String(gesture.word.cells) !== String(selected.cells);
  }

  private sketch(): Sketch {
    const { gesture, hovered } = this;
    if (gesture?.kind === "paint") return { stroke: gesture };
    if (gesture?.kind === "move") return { spot: gesture.spot };
    if (gesture) {
      const { word, start, direction } = gesture;
      return { anchor: start, spot: direction && { ...word, start, direction } };
    }
    const selected = this.state.selected.value;
    const anchor = hovered && selected && !selected.cells.length ? hovered : undefined;
    return { spot: this.state.previewed.value, run: this.picker.run, anchor };
  }

  private press(cell: Cell): void {
    const { state, gesture, picker } = this;
    const [selected, tool] = [state.selected.value, state.tool.value];
    const here = state.draft.value.wordsAt(cell);
    state.previewed.value = undefined;
    if (state.editor.isGenerating.value) return;
    if (gesture?.kind === "aim") this.aim(cell);
    else if (tool === "shape") {
      const inside = tileAt(editorScene(state, {}).grid, cell) === OUTSIDE;
      this.gesture = { kind: "paint", cells: [cell], inside };
    } else if (tool === "fit" || picker.waiting) picker.press(cell);
    else if (selected && !selected.locked && this.mayStart(selected, cell)) {
      this.gesture = { kind: "aim", word: selected, start: cell, waiting: false };
    } else if (here[0]) {
      const word = selected && here.includes(selected) ? selected : here[0];
      state.select(word.word);
      this.gesture = { kind: "move", word, grip: cell, wasSelected: word === selected };
    } else {
      state.select(null);
      picker.press(cell);
    }
    this.draw();
  }

  /** On another word, a placed one starts only where that is on offer: else the other is meant. */
  private mayStart(word: Word, cell: Cell): boolean {
    const draft = this.state.draft.value;
    const here = draft.wordsAt(cell);
    if (!word.cells.length || !here.length) return true;
    if (here.includes(word)) return false;
    return draft.saved.settings.directions.some(
      (direction) =>
        draft.saved.settings.overlap &&
        !judge(draft, { ...word, start: cell, direction }).clashes.length,
    );
  }

  private drag(point: Point): void {
    const { gesture, board } = this;
    const cell = board.nearestCell(point);
    if (gesture?.kind === "aim") {
      // A drag from elsewhere overrides an earlier first click.
      if (gesture.waiting && !sameCell(cell, board.cursor)) {
        Object.assign(gesture, { start: board.cursor, waiting: false });
      }
      this.aim(point);
    } else if (gesture?.kind === "move") gesture.spot = this.dragged(gesture, point);
    else if (gesture) this.extend(gesture.cells, cell);
    else this.picker.drag(board.cursor, point);
    this.draw();
  }

  /** The last letter turns a word about its first; any other carries it. */
  private dragged({ word, grip }: { word: Word; grip: Cell }, point: Point): Spot | undefined {
    const { start, direction, cells } = word;
    const cell = this.board.nearestCell(point);
    if (!start || !direction || word.locked || sameCell(cell, grip)) return undefined;
    if (cells.length > 1 && sameCell(grip, cells.at(-1))) {
      return { ...word, start, direction: directionOf(start, point) };
    }
    const carried: Point = [start[0] + cell[0] - grip[0], start[1] + cell[1] - grip[1]];
    return { ...word, start: this.board.nearestCell(carried), direction };
  }

  /** A quick stroke skips cells between two pointer events; this fills them in. */
  private extend(cells: Cell[], [row, column]: Cell): void {
    const [fromRow, fromColumn] = cells.at(-1) ?? [row, column];
    const steps = Math.max(Math.abs(row - fromRow), Math.abs(column - fromColumn));
    for (let step = 1; step <= steps; step++) {
      const between = (from: number, to: number) => Math.round(from + ((to - from) * step) / steps);
      cells.push([between(fromRow, row), between(fromColumn, column)]);
    }
  }

  private release(moved: boolean): void {
    const { gesture, state } = this;
    this.gesture = null;
    if (gesture?.kind === "aim") {
      const { word, start } = gesture;
      const direction = word.tiles.length === 1 ? "E" : gesture.direction;
      if (direction) state.place({ ...word, start, direction });
      else if (!moved && !gesture.waiting) {
        this.gesture = { ...gesture, waiting: true };
        state.editor.say(`Now click where ${word.word} ends, or any cell in that direction.`);
      }
    } else if (gesture?.kind === "move") {
      const { word, grip, spot } = gesture;
      const here = state.draft.value.wordsAt(grip);
      if (spot) state.place(spot);
      else if (moved && word.locked)
        state.editor.say(`${word.word} is locked. Unlock it first.`, "bad");
      else if (!moved && gesture.wasSelected) {
        // Another click on a crossing moves on to the next word there, and then lets go.
        state.select(here[here.indexOf(word) + 1]?.word ?? null);
      }
    } else if (gesture) {
      state.editor.edit("paint", { cells: gesture.cells, inside: gesture.inside });
    } else this.picker.release(moved);
    this.draw();
  }

  private abort(): void {
    if (!(this.gesture?.kind === "aim" && this.gesture.waiting)) this.gesture = null;
    this.picker.abort();
    this.draw();
  }

  private hover(point: Point | null): void {
    const cell = point && this.board.nearestCell(point);
    const before = JSON.stringify(this.sketch());
    this.hovered = cell;
    if (point) this.aim(point);
    this.picker.aim(point);
    if (JSON.stringify(this.sketch()) !== before) this.draw();
  }

  private aim(point: Point): void {
    const { gesture } = this;
    if (gesture?.kind !== "aim") return;
    const onStart = Math.hypot(point[0] - gesture.start[0], point[1] - gesture.start[1]) < 0.6;
    gesture.direction = onStart ? undefined : directionOf(gesture.start, point);
  }

  private speak(): void {
    const { spot } = this.sketch();
    if (!spot) return;
    const { crossings, clashes } = judge(this.state.draft.value, spot);
    const counts = `${plural(crossings.length, "crossing")}, ${plural(clashes.length, "clash", "clashes")}`;
    this.root.announce(`${spot.word} running ${DIRECTION_NAMES[spot.direction]}: ${counts}`);
  }

  private key(event: KeyboardEvent): boolean {
    const { state } = this;
    const word = state.selected.value;
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    if (event.key === "Escape") {
      if (!this.gesture && !this.picker.run) state.useTool("words");
      this.gesture = null;
      state.editor.say("");
      this.picker.clear();
      return true;
    }
    if (!word?.cells.length) return false;
    const nudge = event.shiftKey && NUDGES[event.key];
    const key = keyName(event);
    if (nudge) state.editor.edit("nudge", { word: word.word, direction: nudge });
    else if (key === "t") state.editor.edit("turn", { word: word.word });
    else if (key === "l") state.toggleLock(word);
    else if (key === "delete" || key === "backspace")
      state.editor.edit("lift", { word: word.word });
    else return false;
    return true;
  }
}
