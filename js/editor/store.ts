/** The editor's state in the browser, shared by its views. Python decides; this asks and waits. */

import type { AnyModel } from "@anywidget/types";
import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import { Channel } from "../ui/channel";
import { download, readUpload } from "../ui/files";
import type { Notice, Tone } from "../ui/messages";
import type {
  ArgumentsOf,
  EditRequest,
  ImportOptions,
  ImportPreview,
  Op,
  PageOptions,
  Progress,
  ReplyOf,
  Requests,
  Snapshot,
} from "./protocol";

/** A request that Python has not shown yet; `revision` is where it will appear. */
interface Waiting {
  edit?: EditRequest;
  isUndo?: boolean;
  revision: number;
}

/** What stands in the place of the design. */
export type Mode = "design" | "play" | "pages" | "versions";

/** The picture for the saved notebook is slow to draw, so it waits for a pause. */
const PICTURE_DELAY_MS = 2000;
const MOST_REMEMBERED = 500_000;

/** Gives the function that cancels it. */
export function later(ms: number, act: () => void): () => void {
  const timer = setTimeout(act, ms);
  return () => clearTimeout(timer);
}

export class Store {
  readonly channel: Channel<Requests>;
  readonly snapshot: Signal<Snapshot>;
  readonly progress;
  readonly notice = signal<Notice | null>(null);
  readonly waiting = signal<Waiting[]>([]);
  readonly selected = signal<string | null>(null);
  readonly mode = signal<Mode>("design");
  readonly tab = signal("");
  readonly importing = signal<{ file: File; preview: ImportPreview } | null>(null);
  readonly pageOptions = signal<PageOptions>({});
  /** What stands in the box for new words, and the generator's controls. */
  readonly typed: Signal<string>;
  readonly seed: Signal<string>;
  readonly seconds: Signal<string>;
  /** When the pointer or a key last moved in any view. */
  lastInput = 0;
  private selecting = 0;
  private isWorking = false;
  /** A reply may overtake its snapshot, whose notice would then wipe the reply's notes. */
  private lateNotes: { revision: number; notes: string[] } | null = null;
  private cancelPicture = () => {};
  private readonly stops: (() => void)[] = [];

  constructor(model: AnyModel) {
    const channel = new Channel<Requests>(model);
    const text = channel.trait<string>("_snapshot");
    const behind = channel.trait<boolean>("_behind");
    const progress = channel.trait<Progress | object>("_progress");
    this.channel = channel;
    this.snapshot = signal(JSON.parse(text.value));
    this.progress = computed(() =>
      "seconds" in progress.value && channel.health.value !== "gone" ? progress.value : null,
    );
    this.notice.value = this.snapshot.value.notice;
    this.typed = this.remembered("typed", "");
    this.seed = this.remembered("seed", "");
    this.seconds = this.remembered("seconds", "30");
    this.watch(() => {
      const snapshot = JSON.parse(text.value);
      untracked(() => this.receive(snapshot));
    });
    this.carryOverRestart();
    this.watch(() => behind.value && this.look("sync", {}));
    this.watch(() => this.progress.value && !this.progress.value.inCell && this.work());
  }

  /** Runs `follow` now and whenever a signal that it read changes, for as long as the widget lasts. */
  watch(follow: () => unknown): void {
    this.stops.push(
      effect(() => {
        const cleanUp = follow();
        return typeof cleanUp === "function" ? () => cleanUp() : undefined;
      }),
    );
  }

  /** Like `later`, but it also waits until the pointer and the keys have been still that long. */
  whenIdle(ms: number, act: () => void): () => void {
    const check = () => {
      const left = this.lastInput + ms - performance.now();
      if (left > 0) cancel = later(left, check);
      else act();
    };
    let cancel = later(ms, check);
    return () => cancel();
  }

  /** Text that is no part of the draft, and still outlasts a reload of the page. */
  remembered(key: string, first: string): Signal<string> {
    const slot = () => `ws_widget:${this.snapshot.peek().name}:${key}`;
    const text = signal(first);
    try {
      text.value = sessionStorage.getItem(slot()) ?? first;
      this.watch(() => {
        if (text.value === first) sessionStorage.removeItem(slot());
        else if (text.value.length < MOST_REMEMBERED) sessionStorage.setItem(slot(), text.value);
      });
    } catch {
      // Storage is off: the text lasts as long as the page.
    }
    return text;
  }

  say(text: string, tone: Tone = "plain"): void {
    this.notice.value = { text, tone };
  }

  /** Makes a request that the user waits for. A refusal is shown, and gives null. */
  async ask<O extends Op>(op: O, args: ArgumentsOf<O>, file?: File): Promise<ReplyOf<O> | null> {
    const wait: Waiting = { revision: Infinity };
    if (op === "edit" && !file) wait.edit = args as EditRequest;
    if (op === "step") wait.isUndo = (args as ArgumentsOf<"step">).back;
    this.waiting.value = [...this.waiting.peek(), wait];
    try {
      const reply = await this.send(op, args, file && (await readUpload(file)));
      wait.revision = reply.revision;
      if (reply.notes.length) this.showNotes(reply);
      return reply;
    } catch (error) {
      // An edit that a lost kernel never answered still belongs in the rescued file.
      if (!wait.edit || this.channel.health.peek() !== "gone") wait.revision = 0;
      this.say((error as Error).message, "bad");
      return null;
    } finally {
      this.settle();
    }
  }

  /** A question about the draft. An answer about an older one is of no use. */
  async look<O extends Op>(op: O, args: ArgumentsOf<O>): Promise<ReplyOf<O> | null> {
    const reply = await this.send(op, args).catch(() => null);
    return reply && reply.revision >= this.snapshot.peek().revision ? reply : null;
  }

  async edit(edit: EditRequest & { burst?: string; file?: string }, file?: File): Promise<boolean> {
    const { revision } = this.snapshot.peek();
    return !!(await this.ask("edit", { ...edit, revision }, file));
  }

  /** Shows at once, whatever the kernel is doing. */
  select(name: string | null): void {
    if (name === this.selected.peek()) return;
    this.selected.value = name;
    this.notice.value = null;
    this.selecting++;
    this.look("select", { name }).then(() => this.selecting--);
  }

  /** Adds what stands in the box. Whatever Python refuses comes back, to be corrected. */
  async addTyped(): Promise<boolean> {
    const words = this.typed.peek();
    if (!words.trim()) return true;
    this.typed.value = "";
    const added = await this.edit({ name: "add_words", arguments: { words } });
    if (!added) this.typed.value = [words, this.typed.peek()].join("\n").trim();
    return added;
  }

  /** With no options, a file that holds a whole puzzle is opened. */
  async importFile(file: File, options?: ImportOptions): Promise<void> {
    const { name } = file;
    const reply = await (options
      ? this.ask("import", { name, options }, file)
      : this.ask("drop", { name }, file));
    if (reply) this.importing.value = reply.preview ? { file, preview: reply.preview } : null;
  }

  async generate(count: number, withTyped: boolean): Promise<void> {
    if (withTyped && !(await this.addTyped())) return;
    this.select(null);
    this.mode.value = "design";
    const seed = this.seed.peek() ? Number(this.seed.peek()) : null;
    await this.ask("generate", { count, seed, time_limit: Number(this.seconds.peek()) });
  }

  downloadDraft(): void {
    download(this.snapshot.peek().fileName, this.lastState());
  }

  close(): void {
    this.cancelPicture();
    for (const stop of this.stops) stop();
    this.channel.close();
  }

  /** Needs no kernel: the snapshot holds the file, and loading makes the edits that still wait. */
  private lastState(): string {
    const { file } = this.snapshot.peek();
    const waiting: EditRequest[] = [];
    for (const { edit, isUndo } of this.waiting.peek()) {
      if (edit) waiting.push({ name: edit.name, arguments: edit.arguments });
      else if (isUndo) waiting.pop();
    }
    return `${JSON.stringify(waiting.length ? { ...file, waiting } : file, null, 1)}\n`;
  }

  /** Work that a lost kernel had not saved goes to the editor that the cell makes next. */
  private carryOverRestart(): void {
    const unsaved = this.remembered("unsaved", "");
    if (unsaved.peek()) this.ask("recover", {}, new File([unsaved.peek()], "unsaved.json"));
    this.watch(() => {
      const isAtRisk = this.waiting.value.some(({ edit }) => edit) || this.snapshot.value.isUnsaved;
      unsaved.value = this.channel.health.value === "gone" && isAtRisk ? this.lastState() : "";
    });
  }

  private send<O extends Op>(op: O, args: ArgumentsOf<O>, upload?: ArrayBuffer) {
    const reply: Promise<unknown> = this.channel.ask(op, args as never, upload);
    return reply as Promise<ReplyOf<O> & { notes: string[] }>;
  }

  private showNotes(reply: { revision: number; notes: string[] }): void {
    this.lateNotes = reply.revision > this.snapshot.peek().revision ? reply : null;
    this.say(reply.notes.join(" "), "bad");
  }

  private receive(snapshot: Snapshot): void {
    const before = this.snapshot.peek();
    batch(() => {
      this.snapshot.value = snapshot;
      if (!this.selecting) this.selected.value = snapshot.selected;
      if (snapshot.notice.number !== before.notice.number) this.notice.value = snapshot.notice;
      if (this.lateNotes) this.showNotes(this.lateNotes);
      this.settle();
    });
    if (snapshot.revision === before.revision) return;
    this.cancelPicture();
    this.cancelPicture = this.whenIdle(PICTURE_DELAY_MS, () => this.channel.report("picture", {}));
  }

  private settle(): void {
    const shown = this.snapshot.peek().revision;
    const left = this.waiting.peek().filter(({ revision }) => revision > shown);
    if (left.length < this.waiting.peek().length) this.waiting.value = left;
  }

  /** The browser drives the generator a slice at a time, so Cancel gets its turn in any host. */
  private async work(): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    try {
      while ((await this.send("work", {})).more);
    } catch (error) {
      this.say((error as Error).message, "bad");
    }
    this.isWorking = false;
  }
}
