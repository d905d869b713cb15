/** A surface that takes mouse, touch and keys, and reports them as cells. */

import type { Root } from "../ui/root";
import { ENGLISH } from "../ui/wording";
import { BLANK, type Cell, cellName, OUTSIDE, type Point, sameCell, tileAt } from "./scene";
import { Surface } from "./surface";

export interface Gestures {
  press?(cell: Cell, event: PointerEvent): void;
  /** The pointer moved while down. `point` is exact and may lie off the grid. */
  drag?(point: Point): void;
  /** `moved` is false for a plain click or tap. */
  release?(cell: Cell, moved: boolean): void;
  /** The browser took the pointer over, to scroll. */
  abort?(): void;
  hover?(point: Point | null): void;
  /** The arrow keys moved the cursor. */
  cursor?(cell: Cell): void;
  /** Enter or Space on the cursor's cell. */
  activate?(cell: Cell): void;
  /** Sees each key first; returns true where it used it. */
  key?(event: KeyboardEvent): boolean;
  /** What a screen reader hears after a cell's tile and position. */
  describe?(cell: Cell): string;
}

export interface BoardOptions extends Gestures {
  /** The accessible name, which should say how the keys work. */
  label: string;
  largestCell?: number;
  /** Nothing is dragged on it, so a finger on the grid may scroll the page. */
  tapsOnly?: boolean;
  /** After a click or tap has moved the focus. */
  click?(cell: Cell): void;
}

const ARROWS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

export class Board extends Surface {
  cursor: Cell = [0, 0];
  private usingKeys = false;
  private pressed: { cell: Cell; moved: boolean } | null = null;

  constructor(
    root: Root,
    public gestures: BoardOptions,
    private readonly say = ENGLISH,
  ) {
    super(root, gestures.label, gestures.largestCell, say);
    const { frame } = this;
    frame.tabIndex = 0;
    frame.setAttribute("role", "application");
    frame.classList.add("ws-board");
    frame.classList.toggle("ws-taps-only", !!gestures.tapsOnly);
    const on = <K extends keyof HTMLElementEventMap>(
      type: K,
      handle: (event: HTMLElementEventMap[K]) => void,
    ) => frame.addEventListener(type, root.guard(handle));

    on("pointerdown", (event) => this.pointerDown(event));
    on("pointermove", (event) => this.pointerMove(event));
    on("pointerup", (event) => {
      const pressed = this.pressed;
      if (!pressed || !event.isPrimary) return;
      this.pressed = null;
      this.gestures.release?.(this.nearestCell(this.pointAt(event)), pressed.moved);
    });
    on("pointercancel", () => {
      this.pressed = null;
      this.gestures.abort?.();
    });
    on("click", () => this.gestures.click?.(this.cursor));
    on("pointerleave", () => this.gestures.hover?.(null));
    on("keydown", (event) => {
      frame.classList.remove("ws-pointed");
      if (this.keyDown(event)) event.preventDefault();
    });
    on("focus", () => {
      this.usingKeys = frame.matches(":focus-visible:not(.ws-pointed)");
      if (this.usingKeys) this.moveCursor(this.cursor);
    });
    on("blur", () => {
      frame.classList.remove("ws-pointed");
      this.usingKeys = false;
      this.redraw();
    });
  }

  focus(): void {
    this.frame.focus({ preventScroll: true });
  }

  nearestCell([row, column]: Point): Cell {
    const within = (value: number, count: number) =>
      Math.max(0, Math.min(count - 1, Math.round(value)));
    return [within(row, this.rows), within(column, this.columns)];
  }

  /** Moves the keyboard cursor and tells a screen reader what is there. */
  moveCursor(to: Cell): void {
    this.cursor = this.nearestCell(to);
    const tile = tileAt(this.scene.grid, this.cursor);
    const { say } = this;
    const spoken = { [BLANK]: say("Empty"), [OUTSIDE]: say("Outside the shape") }[tile] ?? tile;
    const parts = [spoken, cellName(this.cursor, say), this.gestures.describe?.(this.cursor)];
    this.root.announce(parts.filter(Boolean).join(", "));
    this.reveal(this.cursor);
    this.redraw();
  }

  protected override visibleCursor(): Cell | null {
    return this.usingKeys ? this.nearestCell(this.cursor) : null;
  }

  private pointerDown(event: PointerEvent): void {
    // A press on the frame itself is a press on its scroll bar.
    if (event.button !== 0 || !event.isPrimary || event.target === this.frame) return;
    this.cursor = this.nearestCell(this.pointAt(event));
    this.pressed = { cell: this.cursor, moved: false };
    this.usingKeys = false;
    this.frame.setPointerCapture(event.pointerId);
    this.frame.classList.add("ws-pointed");
    this.focus();
    this.gestures.press?.(this.cursor, event);
    this.redraw();
  }

  private pointerMove(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const point = this.pointAt(event);
    if (!this.pressed) {
      this.gestures.hover?.(point);
      return;
    }
    const cell = this.nearestCell(point);
    this.pressed.moved ||= !sameCell(cell, this.pressed.cell);
    if (this.pressed.moved) this.reveal(cell);
    this.gestures.drag?.(point);
  }

  private keyDown(event: KeyboardEvent): boolean {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (event.key === "Enter" && (modified || event.shiftKey)) return false;
    if (this.gestures.key?.(event)) return true;
    const step = ARROWS[event.key];
    if (modified || !(step || event.key === "Enter" || event.key === " ")) return false;
    this.usingKeys = true;
    if (step) {
      this.moveCursor([this.cursor[0] + step[0], this.cursor[1] + step[1]]);
      this.gestures.cursor?.(this.cursor);
    } else {
      this.gestures.activate?.(this.nearestCell(this.cursor));
      this.redraw();
    }
    return true;
  }
}
