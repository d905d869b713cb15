/** The browser's copy of ws_widget/sudoku/tools.py, and what the setter has picked. */

import { computed, signal } from "@preact/signals";
import type { Cell, Mark, Point } from "../../../canvas/scene";
import type { Editor } from "../../../editor/kind";
import type { Nothing } from "../../../editor/protocol";

/** A cell is its index, row by row. */
export interface View {
  size: number;
  digits: number[];
  clashes: number[];
  clash: string;
  pattern: number[];
  patternFault: string;
  locked: number[];
  /** For each cell, those that the symmetry paints with it. */
  twins: number[][];
  symmetry: string;
  difficulty: string | null;
  technique: string | null;
  language: string | null;
  banned: string[];
  symmetries: string[];
  /** The techniques of each difficulty. */
  levels: Record<string, string[]>;
  rules: Mark[];
  pencil: { size: number; offsets: Point[] };
}

export interface Analysis {
  /** The givens that it is about. */
  digits: number[];
  /** Why there is nothing else to show, if there is not. */
  failure: string;
  solutions: number;
  isExact: boolean;
  candidates: number[][];
  suspects: number[];
  redundant: number[];
  suggestion: { cell: number; digit: number; enough: boolean } | null;
}

export interface Grade {
  rating: number;
  difficulty: string;
  technique: string;
  techniques: [string, number][];
}

export type SudokuEditor = Editor<{
  view: View;
  saved: unknown;
  edits: {
    set_digit: { cell: Cell; digit: number };
    set_givens: { givens: string };
    clear: Nothing;
    lock: { cells: Cell[] };
    unlock: { cells: Cell[] };
    paint: { cells: Cell[]; given: boolean };
    set_pattern: { pattern: "givens" | null };
    make_unique: Nothing;
    minimise: Nothing;
    configure: Partial<
      Pick<View, "size" | "symmetry" | "difficulty" | "technique" | "language" | "banned">
    >;
  };
  analyses: {
    findings(args: Nothing): Analysis;
    grading(args: Nothing): { digits: number[]; grade: Grade };
  };
}>;

export class State {
  readonly tool = signal<"digits" | "pattern">("digits");
  readonly picked = signal<Cell>([0, 0]);
  readonly movesOn = signal(false);
  readonly showsCandidates = signal(true);
  /** The cells under a drag that has not ended. */
  readonly stroke = signal<{ cells: Cell[]; given: boolean } | null>(null);

  /** The draft as it will be once Python has taken the edits that wait. */
  readonly expected = computed(() => {
    const view = this.editor.view.value;
    const [digits, pattern] = [[...view.digits], new Set(view.pattern)];
    const paint = ({ cells, given }: { cells: Cell[]; given: boolean }) => {
      for (const twin of cells.flatMap((cell) => view.twins[this.index(cell)] ?? [])) {
        if (given) pattern.add(twin);
        else pattern.delete(twin);
      }
    };
    for (const edit of this.editor.waiting.value) {
      if (edit.name === "paint") paint(edit.arguments);
      if (edit.name !== "set_digit") continue;
      const index = this.index(edit.arguments.cell);
      if (index < digits.length && !view.locked.includes(index))
        digits[index] = edit.arguments.digit;
    }
    if (this.stroke.value) paint(this.stroke.value);
    return { digits, pattern };
  });

  /** Null while it is about other givens than those on show. */
  readonly analysis = computed(() => this.ifCurrent(this.findings.answer.value));
  readonly grade = computed(() => this.ifCurrent(this.grading.answer.value)?.grade ?? null);

  readonly cursor = computed((): Cell => {
    const [[row, column], last] = [this.picked.value, this.editor.view.value.size - 1];
    return [Math.min(row, last), Math.min(column, last)];
  });

  private readonly findings;
  private readonly grading;

  constructor(readonly editor: SudokuEditor) {
    this.findings = editor.analysis("findings", () => ({}));
    const question = () => (this.analysis.value?.solutions === 1 ? {} : null);
    this.grading = editor.analysis("grading", question, 0);
  }

  private ifCurrent<Answer extends { digits: number[] }>(answer: Answer | null): Answer | null {
    return answer && `${answer.digits}` === `${this.expected.value.digits}` ? answer : null;
  }

  index([row, column]: Cell): number {
    return row * this.editor.view.value.size + column;
  }

  cell(index: number): Cell {
    const { size } = this.editor.view.value;
    return [Math.floor(index / size), index % size];
  }

  /** Moves along the rows, as text runs. */
  step(by: number): void {
    const cells = this.editor.view.value.digits.length;
    this.picked.value = this.cell((this.index(this.cursor.value) + by + cells) % cells);
  }

  write(digit: number): void {
    const cell = this.cursor.value;
    if (digit !== this.expected.value.digits[this.index(cell)]) {
      this.editor.edit("set_digit", { cell, digit });
    }
    if (this.movesOn.value) this.step(1);
  }

  toggleLock(): void {
    const cell = this.cursor.value;
    const isLocked = this.editor.view.value.locked.includes(this.index(cell));
    this.editor.edit(isLocked ? "unlock" : "lock", { cells: [cell] });
  }

  togglePaint(cell: Cell): void {
    const given = !this.expected.value.pattern.has(this.index(cell));
    this.editor.edit("paint", { cells: [cell], given });
  }

  takeSuggestion(): void {
    const offer = this.analysis.value?.suggestion;
    if (offer) this.editor.edit("set_digit", { cell: this.cell(offer.cell), digit: offer.digit });
  }
}
