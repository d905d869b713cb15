/** Straight runs of cells, and the gestures that pick one: drag, two clicks, or keys. */

import { translatable } from "../ui/wording";
import { type Cell, type Point, sameCell } from "./scene";

export type Run = readonly [start: Cell, end: Cell];

/** Clockwise from north. */
export const STEPS = {
  N: [-1, 0],
  NE: [-1, 1],
  E: [0, 1],
  SE: [1, 1],
  S: [1, 0],
  SW: [1, -1],
  W: [0, -1],
  NW: [-1, -1],
} as const satisfies Record<string, Cell>;
export type Direction = keyof typeof STEPS;
export const DIRECTIONS = Object.keys(STEPS) as Direction[];

export const DIRECTION_NAMES: Record<Direction, string> = {
  N: translatable("up"),
  NE: translatable("up and right"),
  E: translatable("right"),
  SE: translatable("down and right"),
  S: translatable("down"),
  SW: translatable("down and left"),
  W: translatable("left"),
  NW: translatable("up and left"),
};

export function advance([row, column]: Cell, direction: Direction, steps: number): Cell {
  const [down, right] = STEPS[direction];
  return [row + down * steps, column + right * steps];
}

/** The nearest of the eight directions. */
export function directionOf(start: Point, end: Point): Direction {
  if (sameCell(start, end)) return "E";
  const eighths = Math.round(Math.atan2(end[1] - start[1], start[0] - end[0]) / (Math.PI / 4));
  return DIRECTIONS.at(eighths) ?? "E";
}

/** The cells from start to end; none where the two share no row, column or diagonal. */
export function cellsOf([start, end]: Run): Cell[] {
  const direction = directionOf(start, end);
  const span = Math.max(Math.abs(end[0] - start[0]), Math.abs(end[1] - start[1]));
  if (!sameCell(advance(start, direction, span), end)) return [];
  return Array.from({ length: span + 1 }, (_, steps) => advance(start, direction, steps));
}

interface Bounds {
  nearestCell(point: Point): Cell;
}

/** The end of the straight run from `start` that comes closest to `point`, on the grid. */
function snap(start: Cell, point: Point, bounds: Bounds): Cell {
  const direction = directionOf(start, point);
  const [down, right] = STEPS[direction];
  const along = (point[0] - start[0]) * down + (point[1] - start[1]) * right;
  for (let steps = Math.round(along / (down * down + right * right)); steps > 0; steps--) {
    const end = advance(start, direction, steps);
    if (sameCell(end, bounds.nearestCell(end))) return end;
  }
  return start;
}

/** Feed it a board's gestures; `run` is the selection so far. */
export class RunPicker {
  run: Run | null = null;
  /** True between a first click and a second. */
  private anchored = false;
  /** The first click, while the press after it may still turn into a scroll. */
  private anchor: Cell | null = null;

  constructor(
    private readonly bounds: Bounds,
    private readonly changed: () => void,
    private readonly picked: (run: Run) => void,
  ) {}

  get waiting(): boolean {
    return this.anchored;
  }

  press(cell: Cell): void {
    this.anchor = this.anchored ? (this.run?.[0] ?? null) : null;
    if (this.anchored) this.aim(cell);
    else this.set([cell, cell]);
  }

  /** `from` is where a drag began: a fresh drag overrides an earlier first click. */
  drag(from: Cell, point: Point): void {
    if (this.anchored && !sameCell(from, this.bounds.nearestCell(point))) {
      this.anchored = false;
      this.run = [from, from];
    }
    this.aim(point);
  }

  release(moved: boolean): void {
    const run = this.run;
    if (!run) return;
    if (!moved && !this.anchored) {
      this.anchored = true;
      this.changed();
      return;
    }
    this.clear();
    this.picked(run);
  }

  /** Enter or Space, which act as a click. */
  activate(cell: Cell): void {
    this.press(cell);
    this.release(false);
  }

  aim(point: Point | null): void {
    if (this.run && point) this.set([this.run[0], snap(this.run[0], point, this.bounds)]);
  }

  /** A touch that turned into a scroll keeps the first tap, so a word can span screens. */
  abort(): void {
    const { anchor } = this;
    this.anchored = anchor !== null;
    this.run = anchor && [anchor, anchor];
    this.changed();
  }

  clear(): void {
    this.anchor = null;
    this.anchored = false;
    this.run = null;
    this.changed();
  }

  private set(run: Run): void {
    if (sameCell(run[0], this.run?.[0]) && sameCell(run[1], this.run?.[1])) return;
    this.run = run;
    this.changed();
  }
}
