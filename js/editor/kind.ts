/**
 * What a kind's tools are given, and what they give back. js/kinds/<kind>/editor/index exports
 * `setUp(editor: Editor<Types>): Parts`, which is called once for each widget.
 */

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Tone } from "../ui/messages";
import type { Snapshot } from "./protocol";
import { later, type Store } from "./store";

/** The browser's copy of a kind's `tools.py`. */
export interface KindTypes {
  /** What its `view` returns. */
  view: unknown;
  /** The "puzzle" of its JSON file. */
  saved: unknown;
  /** The arguments of each edit, by name: `{ lift: { word: string } }`. */
  edits: object;
  /** Each analysis as a method: `{ offers(args: { word: string }): Offers }`. */
  analyses: object;
}

export interface Parts {
  /** The grid, or whatever is drawn on. */
  Board: ComponentType;
  /** At the start of the toolbar. */
  Toolbar?: ComponentType;
  /** A row under the toolbar. */
  ToolRow?: ComponentType;
  /** The tabs beside the board, by name. Options comes after the first. */
  pages: Record<string, ComponentType>;
  /** Fields to follow Title and Author. */
  SheetOptions?: ComponentType;
  /** More `Section`s for the Options tab. */
  Options?: ComponentType;
  /** What to do next, for when there is no news. Empty leaves it to the frame. */
  guidance?(): string;
  /** Sees a dropped file first, and returns true if it took it. */
  drop?(file: File): boolean;
  /** Whether it shows `AddWords`, whose text Generate then adds first. */
  takesWords?: boolean;
  /** Its own formats, for the Download menu. */
  exports?: Export[];
  styles?: string;
}

export type Export = [label: string, suffix: string, solution?: boolean];

type Name<Methods> = keyof Methods & string;
type Question<Method> = Method extends (args: infer A) => unknown ? A : never;
type Answer<Method> = Method extends (args: never) => infer Value ? Value : never;
export type WaitingEdit<Edits> = {
  [N in Name<Edits>]: { name: N; arguments: Edits[N] };
}[Name<Edits>];

/** Long enough for a run of edits to go first: the kernel answers one thing at a time. */
const ANALYSIS_DELAY_MS = 40;
/** An edit would be felt to wait behind one that is this slow, so that waits for a pause. */
const SLOW_MS = 100;
const SLOW_DELAY_MS = 600;

export class Editor<K extends KindTypes> {
  readonly view: ReadonlySignal<K["view"]>;
  readonly saved: ReadonlySignal<K["saved"]>;
  /** The edits that Python has not shown yet, for the board to draw as waiting. */
  readonly waiting: ReadonlySignal<WaitingEdit<K["edits"]>[]>;
  /** The name of what is selected. It is `editor.selected` in Python. */
  readonly selected: ReadonlySignal<string | null>;
  readonly isGenerating: ReadonlySignal<boolean>;
  /** The name of the tab on show. */
  readonly tab: Signal<string>;
  private readonly isCurrent: ReadonlySignal<boolean>;
  private readonly revision: ReadonlySignal<number>;

  constructor(
    readonly store: Store,
    kind: string,
  ) {
    // While another kind is being edited, this one's tools keep their last draft.
    let own: Snapshot = store.snapshot.peek();
    const snapshot = computed(() => {
      if (store.snapshot.value.kind === kind) own = store.snapshot.value;
      return own;
    });
    this.isCurrent = computed(() => store.snapshot.value.kind === kind);
    this.revision = computed(() => snapshot.value.revision);
    const draft = computed(() => this.revision.value && snapshot.peek());
    this.view = computed(() => (draft.value as Snapshot).view);
    this.saved = computed(() => (draft.value as Snapshot).file.puzzle);
    this.waiting = computed(() =>
      store.waiting.value.flatMap(({ edit }) => (edit ? [edit as WaitingEdit<K["edits"]>] : [])),
    );
    this.selected = store.selected;
    this.isGenerating = computed(() => !!store.progress.value);
    this.tab = store.tab;
  }

  /** Resolves with whether Python took it. Edits in a row with one `burst` undo together. */
  edit<N extends Name<K["edits"]>>(name: N, args: K["edits"][N], burst?: string): Promise<boolean> {
    return this.store.edit({ name, arguments: args as object, burst });
  }

  /** An edit whose one argument is a file's bytes. */
  upload<N extends Name<K["edits"]>>(name: N, argument: Name<K["edits"][N]>, file: File) {
    return this.store.edit({ name, arguments: {}, file: argument }, file);
  }

  /**
   * An analysis that is asked again after each edit, and when a signal that `question` reads
   * changes. `isFresh` is false while `answer` is about an older draft or question.
   * Call it in `setUp`, not in a component.
   */
  analysis<N extends Name<K["analyses"]>>(
    name: N,
    question: () => Question<K["analyses"][N]> | null,
    delay = ANALYSIS_DELAY_MS,
  ) {
    const asked = computed(() => JSON.stringify(this.isCurrent.value ? question() : null));
    const wanted = computed(() => `${this.revision.value} ${asked.value}`);
    const isBusy = computed(() => this.store.waiting.value.length > 0 || this.isGenerating.value);
    const known = signal<{
      key: string;
      question: Question<K["analyses"][N]>;
      answer: Answer<K["analyses"][N]>;
    } | null>(null);
    let isSlow = false;
    this.store.watch(() => {
      const [key, args] = [wanted.value, JSON.parse(asked.value)];
      if (!args || isBusy.value || key === known.peek()?.key) return undefined;
      let isWanted = true;
      const ask = async () => {
        let slowest = 0;
        // Python answers null at each pause in a long analysis, and goes on when it is asked again.
        while (isWanted) {
          const began = performance.now();
          const reply = await this.store.look("analyse", { name, arguments: args });
          slowest = Math.max(slowest, performance.now() - began);
          isSlow = slowest > SLOW_MS;
          if (!reply || !isWanted) return;
          if (!reply.answer) continue;
          known.value = { key, question: args, answer: reply.answer as Answer<K["analyses"][N]> };
          return;
        }
      };
      const cancel = isSlow ? this.store.whenIdle(SLOW_DELAY_MS, ask) : later(delay, ask);
      return () => {
        isWanted = false;
        cancel();
      };
    });
    return {
      answer: computed(() => (asked.value === "null" ? null : (known.value?.answer ?? null))),
      /** The question that `answer` is about. */
      question: computed(() => known.value?.question ?? null),
      isFresh: computed(() => known.value?.key === wanted.value),
    };
  }

  select(name: string | null): void {
    this.store.select(name);
  }

  say(text: string, tone?: Tone): void {
    this.store.say(text, tone);
  }
}
