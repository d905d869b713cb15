/** The browser's copy of ws_widget/ladder/tools.py, and the row that the designer is at. */

import { computed, signal } from "@preact/signals";
import type { Editor } from "../../../editor/kind";
import type { Nothing } from "../../../editor/protocol";

/** Words are in capitals, and "" is a row with none. */
export interface View {
  rows: { word: string; locked: boolean; clue: string }[];
  letters: number;
  limits: [fewestSteps: number, mostSteps: number];
  freeLength: boolean;
  /** The size of the designer's own dictionary, if there is one. */
  ownWords: number | null;
  banned: string[];
  language: string | null;
}

export interface Offer {
  word: string;
  rare: boolean;
}

export interface Analysis {
  solutions: number;
  exact: boolean;
  shortest: string[];
  /** Words for each row; `fits` says whether one is on a ladder with all the words chosen. */
  map: (Offer & { fits: boolean })[][];
}

export type LadderEditor = Editor<{
  view: View;
  saved: unknown;
  edits: {
    set_word: { row: number; word: string };
    set_ladder: { words: string };
    set_clue: { word: number; clue: string };
    lock: { words: string[] };
    unlock: { words: string[] };
    clear: Nothing;
    reverse: Nothing;
    configure: {
      steps?: number | null;
      letters?: number | null;
      free_length?: boolean;
      language?: string | null;
      banned?: string[];
      words?: null;
    };
  };
  analyses: {
    findings(args: Nothing): Analysis;
    offers(args: { row: number }): { row: number; words: Offer[] };
  };
}>;

export class State {
  readonly picked = signal<number | null>(null);

  /** The row picked, or else the first that is open, the ends before the rungs. */
  readonly row = computed(() => {
    const [{ rows }, picked] = [this.editor.view.value, this.picked.value];
    const open = [0, rows.length - 1, ...rows.keys()].find((row) => !rows[row]?.word);
    return Math.min(picked ?? open ?? 1, rows.length - 1);
  });

  readonly findings;
  readonly offers;

  constructor(readonly editor: LadderEditor) {
    this.findings = editor.analysis("findings", () => ({}));
    this.offers = editor.analysis("offers", () => ({ row: this.row.value }));
  }

  rowName(row: number): string {
    if (row === this.editor.view.value.rows.length - 1) return "End";
    return row ? `Rung ${row}` : "Start";
  }

  /** Takes a word on offer, and goes on to the next open row. */
  async choose(row: number, word: string): Promise<void> {
    if (await this.editor.edit("set_word", { row, word })) this.picked.value = null;
  }
}
