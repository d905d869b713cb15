/** The one clock that every trace of a stepper, and every view of it, follows. */

import { signal } from "@preact/signals";
import type { Recording } from "./recording";

export const SPEEDS = [0.5, 1, 2, 5, 10, 30, 100, 300, 1000, 10_000];
/** After a hidden tab or a stall, playing goes on where it was. */
const LONGEST_TICK_MS = 250;

export class Clock {
  readonly last: number;
  private readonly state = { step: signal(0), speed: signal(5), playing: signal(false) };
  private waitingFrame = 0;
  private tickedAt = 0;
  /** The part of a step that has been played but not yet shown. */
  private owed = 0;

  constructor(readonly recordings: readonly Recording[]) {
    this.last = Math.max(...recordings.map((recording) => recording.steps));
  }

  /** A component that reads this, `speed` or `playing` is drawn again when it changes. */
  get step(): number {
    return this.state.step.value;
  }

  /** The step, for a component that does not follow it. */
  get stepNow(): number {
    return this.state.step.peek();
  }

  get speed(): number {
    return this.state.speed.value;
  }

  get playing(): boolean {
    return this.state.playing.value;
  }

  seek(step: number): void {
    this.state.step.value = Math.max(0, Math.min(this.last, Math.round(step)));
  }

  /** Pauses at `step`, or stays as it is where there is none. */
  stopAt(step: number | undefined): void {
    if (step === undefined) return;
    this.seek(step);
    this.setPlaying(false);
  }

  setPlaying(playing: boolean): void {
    cancelAnimationFrame(this.waitingFrame);
    this.state.playing.value = playing;
    if (!playing) return;
    if (this.step === this.last) this.seek(0);
    // The first step comes at once, so that a slow speed does not look like a dead button.
    [this.owed, this.tickedAt] = [1, performance.now()];
    this.waitingFrame = requestAnimationFrame(this.tick);
  }

  setSpeed(speed: number | undefined): void {
    if (speed) this.state.speed.value = speed;
  }

  nextBacktrack(): number | undefined {
    return this.backtracks((recording) => recording.backtracksUpTo(this.step))[0];
  }

  previousBacktrack(): number | undefined {
    return this.backtracks((recording) => recording.backtracksUpTo(this.step - 1) - 1).at(-1);
  }

  private backtracks(pick: (recording: Recording) => number): number[] {
    return this.recordings
      .flatMap((recording) => recording.backtracks[pick(recording)] ?? [])
      .sort((a, b) => a - b);
  }

  private readonly tick = (): void => {
    const now = performance.now();
    this.owed += (Math.min(now - this.tickedAt, LONGEST_TICK_MS) / 1000) * this.speed;
    this.tickedAt = now;
    const due = Math.floor(this.owed);
    this.owed -= due;
    this.seek(this.step + due);
    if (this.step < this.last) this.waitingFrame = requestAnimationFrame(this.tick);
    else this.setPlaying(false);
  };
}
