/** A stepper in a notebook: Python's commands move the clock, and the clock reports back. */

import type { AnyModel } from "@anywidget/types";
import { effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../ui/button";
import { Channel } from "../ui/channel";
import { download, unpacked } from "../ui/files";
import { KernelBanner } from "../ui/messages";
import { useRoot } from "../ui/root";
import { Clock } from "./clock";
import { Recording } from "./recording";
import { Stepper } from "./view";

export interface PageData {
  recordings: string[];
  step: number;
  speed: number;
}

/** The `_commands` trait: the last value that Python gave each of its traits. */
type Commands = Record<"step" | "speed" | "playing", { number: number; value: number | boolean }>;

/** `applied` is the number of the last command that has been carried out. */
interface Report {
  step: number;
  speed: number;
  playing: boolean;
  applied: number;
}

/** See ws_widget/widgets/stepper.py. */
interface Requests {
  report(report: Report): void;
}

const REPORT_GAP_MS = 150;

export class NotebookStepper {
  readonly channel: Channel<Requests>;
  readonly clock = signal<Clock | Error | null>(null);
  views = 0;
  private readonly applied = signal(0);
  private stops: (() => void)[] | null = [];
  private timer = 0;

  constructor(private readonly model: AnyModel) {
    this.channel = new Channel(model);
    const packed: string[] = model.get("_recordings");
    Promise.all(packed.map(Recording.unpack)).then(
      (recordings) => this.start(new Clock(recordings)),
      (error) => {
        this.clock.value = error;
      },
    );
  }

  /** Puts the traces into the empty page that Python sent, so no kernel is needed. */
  async download({ step, speed }: Clock): Promise<void> {
    const { name, page } = this.model.get("_download");
    const html = new DOMParser().parseFromString((await unpacked(page)) as string, "text/html");
    const data: PageData = { recordings: this.model.get("_recordings"), step, speed };
    html.getElementById("data")?.replaceChildren(JSON.stringify(data));
    download(name, `<!doctype html>\n${html.documentElement.outerHTML}`);
  }

  close(): void {
    for (const stop of this.stops ?? []) stop();
    this.stops = null;
    clearTimeout(this.timer);
    this.channel.close();
  }

  private start(clock: Clock): void {
    if (!this.stops) return;
    // After a reload, the clock stands where it last reported.
    const before: Partial<Report> = this.model.get("_clock");
    clock.seek(before.step ?? 0);
    clock.setSpeed(before.speed);
    this.applied.value = before.applied ?? 0;
    let newest: Report;
    this.stops.push(
      this.channel
        .trait<Commands>("_commands")
        .subscribe((commands) => this.apply(clock, commands)),
      effect(() => {
        const { step, speed, playing } = clock;
        newest = { step, speed, playing, applied: this.applied.value };
        // Each report costs the kernel several messages, and a user's observers run on it.
        this.timer ||= setTimeout(() => {
          this.timer = 0;
          this.channel.report("report", newest);
        }, REPORT_GAP_MS);
      }),
      () => clock.setPlaying(false),
    );
    this.clock.value = clock;
  }

  private apply(clock: Clock, commands: Commands): void {
    const inTurn = Object.entries(commands).sort((a, b) => a[1].number - b[1].number);
    for (const [name, { number, value }] of inTurn) {
      if (number <= this.applied.value) continue;
      this.applied.value = number;
      if (name === "step") clock.seek(Number(value));
      else if (name === "speed") clock.setSpeed(Number(value));
      else clock.setPlaying(Boolean(value));
    }
  }
}

export function NotebookView({ notebook }: { notebook: NotebookStepper }) {
  const root = useRoot();
  const clock = notebook.clock.value;
  useLayoutEffect(() => {
    notebook.views++;
    return () => {
      const running = notebook.clock.peek();
      if (--notebook.views === 0 && running instanceof Clock) running.setPlaying(false);
    };
  }, [notebook]);
  if (!(clock instanceof Clock)) {
    return (
      <p class="ws-banner" role="status">
        {clock?.message ?? "Unpacking the steps…"}
      </p>
    );
  }
  const save = () => notebook.download(clock).catch((error) => root.showFault(error));
  const tools = <Button label="Download as a web page" icon="download" iconOnly onClick={save} />;
  return (
    <Stepper clock={clock} tools={tools}>
      <KernelBanner
        health={notebook.channel.health.value}
        meanwhile="You can step on."
        lasting={false}
      />
    </Stepper>
  );
}
