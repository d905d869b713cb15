/** The channel with no types, for views that are built with dom.ts. */

import type { AnyModel } from "@anywidget/types";
import { Channel, type Health } from "./channel";

export class Kernel {
  private readonly channel: Channel<Record<string, (args: object) => object>>;

  constructor(model: AnyModel) {
    this.channel = new Channel(model);
  }

  get health(): Health {
    return this.channel.health.peek();
  }

  ask<Reply>(request: { op: string } & Record<string, unknown>, buffer?: ArrayBuffer) {
    return this.channel.ask(request.op, request, buffer) as Promise<Reply>;
  }

  watch(listener: () => void, signal: AbortSignal): void {
    signal.addEventListener("abort", this.channel.health.subscribe(listener));
  }

  close(): void {
    this.channel.close();
  }
}
