/** "My turn": the student makes the next move, and hears whether the algorithm does the same. */

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { Canvas, useBoard } from "../canvas/canvas";
import { type Cell, type Mark, type Scene, sameCell, withMarks } from "../canvas/scene";
import { Button } from "../ui/button";
import { typedDigit } from "../ui/keys";
import { type Notice, Status } from "../ui/messages";
import type { Clock } from "./clock";
import { LARGEST_CELL } from "./picture";
import type { Gesture, HandInput, Recording } from "./recording";

const sameCells = (a: readonly Cell[], b: readonly Cell[]) =>
  a.length === b.length && a.every((cell, at) => sameCell(cell, b[at]));

/** How `made` differs from `wanted`, without giving it away; null is a step back. */
function difference(made: Gesture | null, wanted: Gesture | null): string {
  if (!made) return wanted ? "It does not take anything back yet." : "";
  if (!wanted) return "It does not go on from here.";
  if (!sameCells(made[0], wanted[0])) {
    const isReversed = sameCells(made[0].toReversed(), wanted[0]);
    return isReversed ? "It runs the other way." : "It goes elsewhere.";
  }
  if (made[1] === wanted[1]) return "";
  return made[0].length
    ? `It takes that cell, but not for ${made[1]}.`
    : `It does not pick ${made[1]}.`;
}

export class Hand {
  readonly isOn = signal(false);
  /** What belongs to one step, and goes when the clock moves on. */
  private readonly state = signal<{ step: number; cell?: Cell; notice?: Notice }>({ step: -1 });
  /** Whether the first try at each move was the algorithm's. */
  private readonly firstTries = new Map<number, boolean>();

  private constructor(
    private readonly clock: Clock,
    readonly recording: Recording,
    readonly input: HandInput,
  ) {}

  /** A race has none, nor has a trace without a move. */
  static of(clock: Clock): Hand | undefined {
    const [recording, rival] = clock.recordings;
    if (!recording?.data.hand || rival || !recording.nextMove(0)) return undefined;
    return new Hand(clock, recording, recording.data.hand);
  }

  get current(): { cell?: Cell; notice?: Notice } {
    return this.state.value.step === this.clock.step ? this.state.value : {};
  }

  get next(): number | undefined {
    return this.recording.nextMove(this.clock.step);
  }

  get score(): string {
    const tries = [...this.firstTries.values()];
    return tries.length ? `${tries.filter(Boolean).length} of ${tries.length} at first try` : "";
  }

  toggle(): void {
    this.isOn.value = !this.isOn.value;
    this.clock.setPlaying(false);
  }

  /** A cell is a whole move, or its first half. */
  pick(cell: Cell): void {
    const { target, texts } = this.input;
    const first = this.current.cell;
    if (target === "run" && first) this.play([[first, cell], ""]);
    else if (target === "cell" && !texts.length) this.play([[cell], ""]);
    else this.state.value = { step: this.clock.step, cell };
  }

  write(text: string): void {
    const { cell } = this.current;
    if (cell) this.play([[cell], text]);
    else this.tell("Pick a cell first.", "plain");
  }

  play(made: Gesture | null): void {
    const { next, recording, clock, firstTries } = this;
    if (next === undefined) return;
    const fault = difference(made, recording.gesture(next));
    if (!firstTries.has(next)) firstTries.set(next, !fault);
    clock.stopAt(fault ? clock.step : next);
    if (fault) this.tell(`Not the algorithm's move. ${fault}`, "bad");
    else this.tell("The algorithm does the same.", "good");
  }

  reveal(): void {
    this.clock.stopAt(this.next);
  }

  private tell(text: string, tone: Notice["tone"]): void {
    this.state.value = { step: this.clock.step, notice: { text, tone } };
  }
}

export function HandBar({ hand }: { hand: Hand }) {
  const { input, recording, current } = hand;
  const enabled = hand.next !== undefined;
  return (
    <div class="ws-hand">
      <Status
        notice={current.notice ?? null}
        otherwise={enabled ? input.prompt : "The algorithm makes no further move."}
      />
      <div class="ws-row">
        {input.texts.map((text) => (
          <Button
            label={text}
            class="ws-square"
            enabled={enabled}
            onClick={() => hand.write(text)}
          />
        ))}
        {recording.backtracks.length > 0 && (
          <Button label="Take back" icon="undo" enabled={enabled} onClick={() => hand.play(null)} />
        )}
        <Button label="Show its move" enabled={enabled} onClick={() => hand.reveal()} />
        <small>{hand.score}</small>
      </div>
    </div>
  );
}

export function HandBoard({ hand, scene }: { hand: Hand; scene: Scene }) {
  const [dragged, setDragged] = useState<[Cell, Cell] | null>(null);
  const { target, texts, prompt } = hand.input;
  const board = useBoard({
    label: `${prompt} The arrow keys move, and Enter picks a cell.`,
    largestCell: LARGEST_CELL,
    tapsOnly: target !== "run",
    press: (cell) => setDragged(target === "run" ? [cell, cell] : null),
    drag: (point) => setDragged(dragged && [dragged[0], board.nearestCell(point)]),
    abort: () => setDragged(null),
    release(cell, moved) {
      setDragged(null);
      if (moved && dragged) hand.play([[dragged[0], cell], ""]);
      else hand.pick(cell);
    },
    activate: (cell) => hand.pick(cell),
    key(event) {
      const text = String(typedDigit(event)?.[0]);
      if (texts.includes(text)) hand.play([[board.cursor], text]);
      return texts.includes(text);
    },
  });
  const { cell } = hand.current;
  const marks: Mark[] = [];
  if (cell) marks.push({ kind: "ring", role: "hint", points: [cell] });
  if (dragged) marks.push({ kind: "capsule", role: "hint", points: dragged });
  return <Canvas surface={board} scene={withMarks(scene, marks)} />;
}
