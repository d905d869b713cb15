/** The path that the player is tracing, by drag, by taps or by keys. */

import {
  BLANK,
  type Cell,
  type Grid,
  OUTSIDE,
  type Point,
  sameCell,
  tileAt,
} from "../../canvas/scene";
import { type Path, touching } from "./rules";

/** How near its centre a drag must come to take a cell. Corners stay free for diagonals. */
const REACH = { 8: 0.42, 4: 0.6 };
/** A quick drag reports few points, so the line between them is sampled at this spacing. */
const SAMPLE = 0.2;

export interface TracerEvents {
  changed(): void;
  finished(path: Path): void;
  /** Whether a path picked cell by cell needs no confirming. */
  isComplete(path: Path): boolean;
  /** Whether a word that is still to be found begins on the cell. */
  beginsWord?(cell: Cell): boolean;
}

export class Tracer {
  path: Path = [];
  private last: Point | null = null;
  /** Where in the path the pointer went down: -1 for a cell that was not in it. */
  private pressedAt = -1;
  private pressedEnd = false;
  private dragged = false;
  private beforePress: Path = [];
  /** The last cell of a word that entered itself, until the next press. */
  private entered: Cell | undefined;
  private confirming = false;

  constructor(
    private readonly grid: Grid,
    private readonly neighbours: 4 | 8,
    private readonly events: TracerEvents,
  ) {}

  press(cell: Cell): void {
    [this.last, this.dragged, this.beforePress] = [cell, false, this.path];
    this.confirming = sameCell(this.entered, cell) && !this.events.beginsWord?.(cell);
    this.entered = undefined;
    this.pressedAt = this.path.findIndex((other) => sameCell(other, cell));
    this.pressedEnd = sameCell(this.path.at(-1), cell);
    if (this.pressedAt >= 0) this.set(this.path.slice(0, this.pressedAt + 1));
    else if (this.leadsTo(cell)) this.set([...this.path, cell]);
    else this.set(this.hasTile(cell) ? [cell] : []);
  }

  drag(point: Point): void {
    const from = this.last;
    if (!from) return;
    const [down, right] = [point[0] - from[0], point[1] - from[1]];
    const samples = Math.ceil(Math.hypot(down, right) / SAMPLE);
    for (let at = 1; at <= samples; at++) {
      this.pass([from[0] + (down * at) / samples, from[1] + (right * at) / samples]);
    }
    this.last = point;
  }

  release(): void {
    if (!this.last) return;
    this.last = null;
    if (this.dragged || this.pressedEnd) this.finish();
    // A second tap on the last letter enters a word, and people give it before they look.
    else if (this.confirming) this.clear();
    else if (this.events.isComplete(this.path)) {
      this.entered = this.path.at(-1);
      this.finish();
    }
  }

  /** A touch that turned into a scroll keeps the earlier taps, so a word can span screens. */
  abort(): void {
    this.last = null;
    this.set(this.beforePress);
  }

  /** A click, as one step. */
  activate(cell: Cell): void {
    this.press(cell);
    this.release();
  }

  backUp(): void {
    this.set(this.path.slice(0, -1));
  }

  clear(): void {
    this.last = null;
    this.set([]);
  }

  finish(): void {
    const { path } = this;
    this.clear();
    if (path.length > 1 || this.events.isComplete(path)) this.events.finished(path);
  }

  private pass([row, column]: Point): void {
    const cell: Cell = [Math.round(row) || 0, Math.round(column) || 0];
    if (Math.hypot(row - cell[0], column - cell[1]) > REACH[this.neighbours]) return;
    if (sameCell(this.path.at(-1), cell)) return;
    // A drag from a new cell is a new word, whatever stray tap came before it.
    if (!this.dragged && this.pressedAt < 0) this.path = this.path.slice(-1);
    if (sameCell(this.path.at(-2), cell)) this.backUp();
    else if (this.leadsTo(cell)) this.set([...this.path, cell]);
    else return;
    this.dragged = true;
  }

  private leadsTo(cell: Cell): boolean {
    const end = this.path.at(-1);
    const isNew = !this.path.some((other) => sameCell(other, cell));
    return !!end && isNew && this.hasTile(cell) && touching(end, cell, this.neighbours);
  }

  private hasTile(cell: Cell): boolean {
    return ![BLANK, OUTSIDE].includes(tileAt(this.grid, cell));
  }

  private set(path: Path): void {
    this.path = path;
    this.events.changed();
  }
}
