/**
 * How every widget talks to Python. Python alone writes traits, which `trait` follows; the
 * browser makes requests, which Python answers in order. The other side is widgets/base.py.
 */

import type { AnyModel } from "@anywidget/types";
import { type ReadonlySignal, signal } from "@preact/signals";
import { download } from "./files";

export type Health = "ready" | "silent" | "gone";

/** A widget lists its requests as methods: `{ rename(args: { word: string }): Reply }`. */
type Requests<R> = { [Op in keyof R]: (args: never) => unknown };
type Arguments<Method> = Method extends (args: infer A) => unknown ? A : never;
type Reply<Method> = Method extends (args: never) => infer Value ? Value : never;
/** The warnings that Python gave while it answered. */
export type Noted<Value> = (Value extends object ? Value : unknown) & { notes: string[] };

interface Job {
  request: { op: string };
  buffer?: ArrayBuffer;
  /** Nobody waits for it, so a busy kernel is no news. */
  quiet?: boolean;
  resolve(reply: never): void;
  reject(error: Error): void;
}

interface Replies {
  batch: string;
  replies: { error?: string; file?: string; buffer?: number }[];
}

/** JupyterLab's kernel connection, where the host has one. */
interface Connection {
  statusChanged: Record<"connect" | "disconnect", (slot: StatusSlot) => void>;
}
type StatusSlot = (sender: unknown, status: string) => void;

const PATIENCE_MS = 3000;
const GONE = "The kernel has stopped or restarted. Run the cell again.";

/** One for each model. Requests go in order, a batch at a time, so a flood of clicks is cheap. */
export class Channel<R extends Requests<R>> {
  readonly health = signal<Health>("ready");
  private readonly closing = new AbortController();
  /** Tells this page's replies from those meant for another tab. */
  private readonly name = Math.random().toString(36).slice(2);
  private batches = 0;
  private queued: Job[] = [];
  private sent: Job[] = [];
  private timer = 0;
  private readonly connection: Connection | undefined;

  constructor(private readonly model: AnyModel) {
    model.on("msg:custom", this.receive);
    model.on("comm:close", this.lose);
    this.connection = connectionOf(model);
    this.connection?.statusChanged.connect(this.statusChanged);
  }

  /** A trait's value, as Python last wrote it. */
  trait<T>(name: string): ReadonlySignal<T> {
    const value = signal<T>(this.model.get(name));
    const follow = () => {
      value.value = this.model.get(name);
    };
    this.model.on(`change:${name}`, follow);
    this.closing.signal.addEventListener("abort", () => this.model.off(`change:${name}`, follow));
    return value;
  }

  /** Resolves with Python's reply, or rejects with a message that is fit to show. */
  ask<Op extends keyof R & string>(
    op: Op,
    args: Arguments<R[Op]>,
    upload?: ArrayBuffer,
  ): Promise<Noted<Reply<R[Op]>>> {
    if (this.health.peek() === "gone") return Promise.reject(new Error(GONE));
    return new Promise((resolve, reject) => {
      this.queued.push({ request: { ...(args as object), op }, buffer: upload, resolve, reject });
      this.flush();
    });
  }

  /** Tells Python how things stand. A newer report replaces one that has not left yet. */
  report<Op extends keyof R & string>(op: Op, args: Arguments<R[Op]>): void {
    if (this.health.peek() === "gone") return;
    const ignore = () => {};
    const request = { ...(args as object), op };
    this.queued = this.queued.filter((job) => !job.quiet || job.request.op !== op);
    this.queued.push({ request, quiet: true, resolve: ignore, reject: ignore });
    this.flush();
  }

  close(): void {
    this.closing.abort();
    clearTimeout(this.timer);
    this.model.off("msg:custom", this.receive);
    this.model.off("comm:close", this.lose);
    this.connection?.statusChanged.disconnect(this.statusChanged);
  }

  private flush(): void {
    if ([...this.sent, ...this.queued].some((job) => !job.quiet)) {
      this.timer ||= setTimeout(() => {
        this.health.value = "silent";
      }, PATIENCE_MS);
    }
    if (this.sent.length || !this.queued.length) return;
    // An upload ends its batch, so that two never add up past the message limit.
    const upload = this.queued.findIndex((job) => job.buffer);
    this.sent = this.queued.splice(0, upload < 0 ? this.queued.length : upload + 1);
    const requests = this.sent.map((job) => job.request);
    const buffers = this.sent.flatMap((job) => (job.buffer ? [job.buffer] : []));
    try {
      this.model.send({ batch: `${this.name}:${++this.batches}`, requests }, undefined, buffers);
    } catch {
      this.lose();
    }
  }

  private readonly receive = ({ batch, replies }: Replies, buffers: DataView[]): void => {
    if (batch !== `${this.name}:${this.batches}`) return;
    clearTimeout(this.timer);
    this.timer = 0;
    this.sent.splice(0).forEach((job, index) => {
      const reply = replies[index] ?? {};
      if (reply.file) download(reply.file, buffers[reply.buffer ?? 0] as DataView<ArrayBuffer>);
      if (reply.error) job.reject(new Error(reply.error));
      else job.resolve(reply as never);
    });
    this.health.value = "ready";
    this.flush();
  };

  private readonly statusChanged: StatusSlot = (_, status) => {
    if (["restarting", "autorestarting", "terminating", "dead"].includes(status)) this.lose();
  };

  private readonly lose = (): void => {
    clearTimeout(this.timer);
    for (const job of [...this.sent.splice(0), ...this.queued.splice(0)]) {
      job.reject(new Error(GONE));
    }
    this.health.value = "gone";
  };
}

function connectionOf(model: AnyModel): Connection | undefined {
  try {
    const { kernel } = model.widget_manager as { kernel?: Connection };
    return kernel?.statusChanged ? kernel : undefined;
  } catch {
    // marimo throws on any use of the widget manager; silence is then the only sign.
    return undefined;
  }
}
