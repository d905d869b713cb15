/** One trace, ready to be shown at any step. The mirror of `Recording` in ws_widget/tracing/recording.py. */

import { type Cell, type Mark, readScene, type Scene, type SceneData } from "../canvas/scene";
import { unpacked } from "../ui/files";
import type { BeamData } from "./diagrams/beam";
import type { GraphData } from "./diagrams/graph";
import type { MatrixData } from "./diagrams/matrix";

export type Kind = "try" | "place" | "clash" | "undo" | "found" | "note";
export type Outcome = "solved" | "failed" | "wrong" | "stopped" | "error";
export type TreeNode = readonly [parent: number, label: string, born: number, died: number];

export type Gesture = [cells: readonly Cell[], text: string];

export interface HandInput {
  target: "run" | "cell" | "vertex";
  prompt: string;
  texts: string[];
}

/** A plain value has no columns. `changed` tells of its heading, then of each row. */
export interface Variable {
  name: string;
  text: string;
  columns: string[];
  rows: string[][];
  changed: boolean[];
}

export interface Listing {
  source: string[];
  pseudocode: string[];
  places: [source: number, pseudocode: number][];
}

interface RecordingData {
  name: string;
  problem: string;
  outcome: Outcome;
  verdict: string;
  first: SceneData;
  checklist: string[];
  slots: number;
  texts: string[];
  marks: Mark[];
  changes: {
    kind: Kind[];
    caption: number[];
    depth: number[];
    cost: (number | null)[];
    place: number[];
    node: number[];
    writes: number[][];
    flash: number[][];
    data: number[][];
    gesture: number[];
  };
  listing: Listing;
  tree: TreeNode[];
  costName: string;
  lastPlace: number;
  variables: [name: string, slots: number[]][];
  lines: string[];
  hand: HandInput | null;
  gestures: Gesture[];
  diagram: GraphData | MatrixData | BeamData | null;
}

/** Everything that is on show at one step. Step 0 is the first scene, and has no kind. */
export interface Frame {
  step: number;
  kind: Kind | null;
  caption: string;
  scene: Scene;
  ticks: Int32Array;
  backtracks: number;
  depth: number;
  cost: number | null;
  place: number;
  node: number;
}

const KEYFRAME_GAP = 256;

/** A row of slots, and each step's writes to it. */
class SlotHistory {
  private readonly keyframes: Int32Array[] = [];
  private readonly gap: number;

  constructor(
    private readonly size: number,
    private readonly writes: number[][],
  ) {
    // A long row's keyframes lie further apart, so together they hold one number a step.
    this.gap = Math.max(KEYFRAME_GAP, size);
    const slots = new Int32Array(size);
    for (let done = 0; done <= writes.length; done++) {
      if (done % this.gap === 0) this.keyframes.push(slots.slice());
      this.apply(slots, done);
    }
  }

  at(step: number): Int32Array {
    const key = Math.floor(step / this.gap);
    const slots = this.keyframes[key]?.slice() ?? new Int32Array(this.size);
    for (let done = key * this.gap; done < step; done++) this.apply(slots, done);
    return slots;
  }

  private apply(slots: Int32Array, change: number): void {
    const writes = this.writes[change] ?? [];
    for (let at = 0; at < writes.length; at += 2) slots[writes[at] ?? 0] = writes[at + 1] ?? 0;
  }
}

export class Recording {
  readonly steps: number;
  readonly first: Scene;
  readonly hasCost: boolean;
  /** The steps that take something back, in order. */
  readonly backtracks: number[];
  private readonly picture: SlotHistory;
  private readonly panel: SlotHistory;

  constructor(readonly data: RecordingData) {
    const { kind, cost, writes } = data.changes;
    this.steps = kind.length;
    this.first = readScene(data.first);
    this.hasCost = cost.some((value) => value !== null);
    this.backtracks = kind.flatMap((each, at) => (each === "undo" ? at + 1 : []));
    this.picture = new SlotHistory(data.slots, writes);
    const lastSlots = data.variables.map(([, slots]) => slots.at(-1) ?? 0);
    this.panel = new SlotHistory(Math.max(0, ...lastSlots) + 1, data.changes.data);
  }

  /** Reads `Trace.packed`. */
  static async unpack(packed: string): Promise<Recording> {
    return new Recording((await unpacked(packed)) as RecordingData);
  }

  /** A trace that has ended stays on its last step while the others race on. */
  frame(clock: number): Frame {
    const { changes, texts, marks, checklist, lastPlace } = this.data;
    const step = Math.min(clock, this.steps);
    const slots = this.picture.at(step);
    const { grid, ruled } = this.first;
    const columns = this.data.first.columns;
    const cells = grid.length * columns;
    const kept = slots.subarray(cells + checklist.length).filter(Boolean);
    const drawn = [...kept, ...(changes.flash[step - 1] ?? [])].flatMap((id) => marks[id] ?? []);
    const tiles = grid.map((row, r) =>
      row.map((tile, c) => texts[slots[r * columns + c] ?? 0] || tile),
    );
    return {
      step,
      kind: changes.kind[step - 1] ?? null,
      caption: this.caption(step),
      scene: { grid: tiles, marks: [...this.first.marks, ...drawn], ruled },
      ticks: slots.subarray(cells, cells + checklist.length),
      backtracks: this.backtracksUpTo(step),
      depth: changes.depth[step - 1] ?? 0,
      cost: changes.cost[step - 1] ?? null,
      place: step === this.steps && lastPlace >= 0 ? lastPlace : (changes.place[step - 1] ?? -1),
      node: changes.node[step - 1] ?? 0,
    };
  }

  /** What a screen reader hears. */
  sentence(clock: number): string {
    const step = Math.min(clock, this.steps);
    return `${this.caption(step)} ${step === this.steps ? this.data.verdict : ""}`.trim();
  }

  variables(step: number): Variable[] {
    const [slots, before] = [this.panel.at(step), this.panel.at(Math.max(step - 1, 0))];
    return this.data.variables.flatMap(([name, all]) => {
      const own = all.filter((slot) => slots[slot]);
      const [head, ...rows] = own.map(
        (slot) => this.data.lines[slots[slot] ?? 0]?.split("\t") ?? [],
      );
      // A row that has only moved up or down is not news.
      const known = new Set(all.map((slot) => before[slot]));
      const changed = own.map((slot) => !known.has(slots[slot]));
      return head ? { name, text: head[0] ?? "", columns: head.slice(1), rows, changed } : [];
    });
  }

  /** The first step after `step` that a student could make by hand. */
  nextMove(step: number): number | undefined {
    const { kind, gesture } = this.data.changes;
    for (let at = step; at < this.steps; at++) {
      if (kind[at] === "undo" || gesture[at] !== -1) return at + 1;
    }
    return undefined;
  }

  /** None for a step that takes something back. */
  gesture(step: number): Gesture | null {
    return this.data.gestures[this.data.changes.gesture[step - 1] ?? -1] ?? null;
  }

  backtracksUpTo(step: number): number {
    let [low, high] = [0, this.backtracks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.backtracks[middle] ?? 0) <= step) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private caption(step: number): string {
    return this.data.texts[this.data.changes.caption[step - 1] ?? -1] ?? this.data.problem;
  }
}
