/** What the word search's tools share: the draft, the tool in hand, and Python's analyses. */

import { batch, computed, signal } from "@preact/signals";
import type { Run } from "../../../canvas/runs";
import { readDraft, type Word } from "./draft";
import type { Options, Spot, WordSearchEditor } from "./types";

export type Tool = "words" | "fit" | "shape";

export const PAGE = 40;
const FINDINGS_DELAY_MS = 250;

export class State {
  readonly draft;
  readonly selected;
  readonly tool = signal<Tool>("words");
  /** The run of cells under the magnifier, and the letters that its words must hold. */
  readonly run = signal<Run | null>(null);
  readonly containing = signal("");
  /** How many offers are wanted, and the one that the pointer or the keys are on. */
  readonly count = signal(PAGE);
  readonly previewed = signal<Spot | undefined>(undefined);
  readonly offers;
  readonly findings;

  constructor(readonly editor: WordSearchEditor) {
    const { run, count, containing } = this;
    this.draft = computed(() => readDraft(editor.view.value, editor.saved.value));
    this.selected = computed(() => this.draft.value.byWord.get(editor.selected.value ?? ""));
    const places = editor.analysis("offers", () => {
      const word = editor.selected.value;
      return word ? { word, count: count.value } : null;
    });
    const fits = editor.analysis("fits", () => {
      if (!run.value) return null;
      const [start, end] = run.value;
      return { start, end, containing: containing.value, count: count.value };
    });
    this.offers = computed(() => {
      const [forRun, forWord] = [fits.question.value, places.question.value];
      if (!run.value) return forWord?.word === editor.selected.value ? places.answer.value : null;
      return String(run.value) === String([forRun?.start, forRun?.end]) ? fits.answer.value : null;
    });
    this.findings = editor.analysis("findings", () => ({}), FINDINGS_DELAY_MS);

    const size = computed(() => `${editor.saved.value.columns}×${editor.saved.value.rows}`);
    editor.store.watch(() => {
      if (size.value) run.value = null;
    });
    editor.store.watch(() => {
      const isWord = !!editor.selected.value;
      if (isWord) [this.tool.value, run.value] = ["words", null];
      if (isWord || run.value) editor.tab.value = "Words";
      [count.value, this.previewed.value] = [PAGE, undefined];
    });
  }

  select(word: string | null, run: Run | null = null): void {
    batch(() => {
      this.editor.select(word);
      this.run.value = run;
    });
  }

  useTool(tool: Tool): void {
    this.select(null);
    this.tool.value = tool;
    this.editor.say("");
  }

  place({ word, start, direction }: Spot): Promise<boolean> {
    return this.editor.edit("place", { word, start, direction });
  }

  toggleLock({ word, locked }: Word): void {
    this.editor.edit(locked ? "unlock" : "lock", { words: [word] });
  }

  /** A field's `onChange` that sets one option. */
  setter<Name extends keyof Options>(name: Name) {
    return (value: Options[Name], burst?: string) =>
      this.editor.edit("configure", { [name]: value }, burst);
  }
}
