/** The browser's copy of wordpath/tools.py, and the draft as the tools read it. */

import { computed } from "@preact/signals";
import { type Cell, sameCell, splitRows } from "../../../canvas/scene";
import type { Editor } from "../../../editor/kind";
import type { Path } from "../rules";

interface SavedWord {
  text: string;
  cells?: Path;
  clue?: string;
  locked?: boolean;
  spangram?: boolean;
}

interface Settings {
  tiling: boolean;
  fair: boolean;
  censor: boolean;
  banned: string[];
  bonus_words: string | string[];
}

interface Saved {
  columns: number;
  rows: number;
  auto_columns: boolean;
  auto_rows: boolean;
  neighbours: 4 | 8;
  light: string | null;
  question: string;
  show_words: boolean;
  words: SavedWord[];
  settings: Settings;
  spelling: { accents: string; digraphs: string[]; language: string | null };
}

interface View {
  rows: string[];
  /** For each word. */
  tiles: string[][];
  shown: string[];
  hues: number[];
  lightLetters: number;
  lightCells: Cell[];
  /** How many are inside the shape. */
  cells: number;
  missing: string;
}

interface Analysis {
  strays: Record<string, Path[]>;
  rude: Path[];
  faults: string[];
  lines: [heading: string, text: string][];
}

type Options = Partial<
  Omit<Settings, "banned" | "bonus_words"> &
    Pick<Saved, "light" | "question" | "show_words" | "neighbours"> &
    Record<"columns" | "rows", number | null> &
    Record<"language" | "bonus_words", string | null> &
    Record<"banned" | "accents" | "digraphs", string>
>;

export type PathEditor = Editor<{
  view: View;
  saved: Saved;
  edits: {
    configure: Options;
    remove: { words: string[] };
    rename: { word: string; new: string };
    set_clue: { word: string; clue: string };
    set_spangram: { word: string | null };
    place: { word: string; cells: Path };
    lift: { word: string };
    lock: { words: string[] };
    unlock: { words: string[] };
    clear: object;
    fill: object;
  };
  analyses: { findings(args: object): Analysis };
}>;

export interface Word extends SavedWord {
  /** As it stands in the grid. */
  word: string;
  shown: string;
  tiles: string[];
  index: number;
  colour: number;
  /** Empty while it is not drawn. */
  cells: Path;
}

export class State {
  readonly grid;
  /** A path that waits for Python counts as drawn, so that the next word can follow at once. */
  readonly words;
  readonly selected;
  readonly findings;
  /** Null while it is about an older draft. */
  readonly freshFindings;

  constructor(readonly editor: PathEditor) {
    this.grid = computed(() => splitRows(editor.view.value.rows, editor.saved.value.columns));
    this.words = computed(() => {
      const { tiles, shown, hues } = editor.view.value;
      const waiting = new Map(
        editor.waiting.value.flatMap((edit) =>
          edit.name === "place" ? [[edit.arguments.word, edit.arguments.cells] as const] : [],
        ),
      );
      return editor.saved.value.words.map((saved, index): Word => {
        const word = tiles[index]?.join("") ?? "";
        const cells = waiting.get(word) ?? saved.cells ?? [];
        const names = { word, shown: shown[index] ?? word, tiles: tiles[index] ?? [] };
        return { ...saved, ...names, index, colour: hues[index] ?? 0, cells };
      });
    });
    this.selected = computed(() => this.words.value.find((w) => w.word === editor.selected.value));
    this.findings = editor.analysis("findings", () => ({}), 0);
    this.freshFindings = computed(() =>
      this.findings.isFresh.value ? this.findings.answer.value : null,
    );
  }

  wordsAt(cell: Cell): Word[] {
    return this.words.value.filter(({ cells }) => cells.some((own) => sameCell(own, cell)));
  }

  /** The first word without a path after the selected one, going round the list. */
  nextUndrawn(): Word | undefined {
    const undrawn = this.words.value.filter(({ cells }) => !cells.length);
    return undrawn.find(({ index }) => index > (this.selected.value?.index ?? -1)) ?? undrawn[0];
  }

  toggleLock({ word, locked }: Word): void {
    this.editor.edit(locked ? "unlock" : "lock", { words: [word] });
  }

  toggleSpangram({ word, spangram }: Word): Promise<boolean> {
    return this.editor.edit("set_spangram", { word: spangram ? null : word });
  }

  setter<Name extends keyof Options>(name: Name) {
    return (value: Options[Name], burst?: string) =>
      this.editor.edit("configure", { [name]: value }, burst);
  }
}
