/** One game in play: the move log, undo, hints and the clock. All views of it share this. */

import { batch, signal } from "@preact/signals";
import type { Notice, Tone } from "../ui/messages";
import type { Wording } from "../ui/wording";
import type { Hint, Move, Position, Progress, Rules } from "./rules";

/** Where a game is kept. */
export interface Keeper {
  save(progress: Progress): void;
  /** Brings the session up to date, where something else may have played since. */
  refresh?(): void;
}

/** One go at the puzzle, until Play again. Undo takes back none of this. */
class Attempt {
  hints = 0;
  sawAnswer = false;
  seconds = 0;
  /** The different hints that were begun, by their first text. */
  readonly taken = new Set<string>();
}

interface Turn<State> {
  state: State;
  attempt: Attempt;
  gaveUp?: boolean;
}

export class Session<State = unknown, M extends Move = Move> {
  readonly position;
  /** What came of the last thing that the player did. */
  readonly notice = signal<Notice | null>(null);
  /** When the clock was last started, or null while it stands. */
  readonly runningSince = signal<number | null>(null);
  private moves: Move[] = [];
  private now: Turn<State>;
  private past: Turn<State>[] = [];
  private future: Turn<State>[] = [];
  private hint: Hint<M> | null = null;
  private stage = 0;

  constructor(
    readonly rules: Rules<State, M>,
    private readonly say: Wording,
    private readonly keeper?: Keeper,
  ) {
    this.now = this.fresh();
    this.position = signal(this.currentPosition());
  }

  get attempt(): Readonly<Attempt> {
    return this.now.attempt;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  get seconds(): number {
    const since = this.runningSince.peek();
    return this.attempt.seconds + (since === null ? 0 : performance.now() - since) / 1000;
  }

  get progress(): Progress {
    return { moves: [...this.moves], seconds: Math.round(this.seconds * 10) / 10 };
  }

  /** Takes up a saved game, and says whether the rules accepted all of its moves. */
  restore({ moves, seconds }: Progress): boolean {
    return batch(() => {
      const running = this.runningSince.peek() !== null;
      if (JSON.stringify(moves) !== JSON.stringify(this.moves)) {
        this.runningSince.value = null;
        [this.moves, this.past, this.future, this.now] = [[], [], [], this.fresh()];
        [this.hint, this.stage] = [null, 0];
        for (const move of moves) this.perform(move);
        this.notice.value = null;
      }
      this.setRunning(false);
      this.now.attempt.seconds = Math.max(this.attempt.seconds, seconds);
      this.setRunning(running);
      this.position.value = this.currentPosition();
      return this.moves.length === moves.length;
    });
  }

  /** Makes a move of the game or of the session, and says whether it was accepted. */
  play(move: Move): boolean {
    this.keeper?.refresh?.();
    return batch(() => {
      const running = this.runningSince.peek() !== null;
      this.setRunning(false);
      const { seconds } = this.progress;
      const { accepted, notice } = this.perform(
        move.type === "restart" ? { ...move, seconds } : move,
      );
      const given = accepted && move.type === "hint" ? this.hint?.move : undefined;
      if (given) this.perform(given);
      this.setRunning(accepted ? move.type !== "restart" : running);
      this.position.value = this.currentPosition();
      // The result takes the place of the last move's news.
      const over = this.position.peek().ending !== null;
      this.notice.value = notice ? { ...notice, routine: notice.routine || over } : null;
      if (accepted) this.keeper?.save(this.progress);
      return accepted;
    });
  }

  /** The clock runs from the player's first touch, and not while the page is out of sight. */
  setRunning(wanted: boolean): void {
    const running = wanted && !this.currentPosition().ending;
    if (running === (this.runningSince.peek() !== null)) return;
    this.now.attempt.seconds = this.seconds;
    this.runningSince.value = running ? performance.now() : null;
  }

  /** Stops the clock and saves its time. Says whether it was running. */
  pause(): boolean {
    if (this.runningSince.peek() === null) return false;
    this.keeper?.refresh?.();
    this.setRunning(false);
    this.keeper?.save(this.progress);
    return true;
  }

  private fresh(): Turn<State> {
    return { state: this.rules.start, attempt: new Attempt() };
  }

  private currentPosition(): Position<State> {
    const { state, gaveUp } = this.now;
    const ending = gaveUp ? "gave-up" : this.rules.solved(state) ? "solved" : null;
    return { state, ending, hint: this.hint?.marks ?? [] };
  }

  private perform(move: Move & { seconds?: number }): { accepted: boolean; notice?: Notice } {
    const { rules, say } = this;
    const { state, attempt } = this.now;
    const accept = (text = "", tone: Tone = "plain") => {
      this.moves.push(move);
      if (move.type !== "hint") [this.hint, this.stage] = [null, 0];
      const routine = tone === "plain" && move.type !== "restart";
      return { accepted: true, notice: { text, tone, routine } };
    };
    const refuse = (text: string, tone: Tone) => ({ accepted: false, notice: { text, tone } });
    const advance = (turn: Turn<State>) => {
      this.past.push(this.now);
      [this.now, this.future] = [turn, []];
    };

    if (move.type === "restart") {
      attempt.seconds = move.seconds ?? 0;
      advance(this.fresh());
      return accept(say("A new game. Undo brings back the last one."));
    }
    if (move.type === "undo" || move.type === "redo") {
      const undoing = move.type === "undo";
      const turn = (undoing ? this.past : this.future).pop();
      if (!turn) return { accepted: false };
      (undoing ? this.future : this.past).push(this.now);
      this.now = turn;
      return accept(undoing ? say("Undone.") : say("Redone."));
    }
    if (this.currentPosition().ending) return { accepted: false };
    if (move.type === "give-up") {
      attempt.sawAnswer = true;
      advance({ state, attempt, gaveUp: true });
      return accept();
    }
    if (move.type === "hint") {
      const hint = rules.hint(state, this.stage);
      if (this.stage === 0 && !attempt.taken.has(hint.text)) {
        const refusal = rules.hintRefusal?.(state, attempt.taken.size);
        if (refusal) return refuse(refusal, "hint");
        attempt.taken.add(hint.text);
      }
      attempt.hints++;
      [this.hint, this.stage] = [hint, this.stage + 1];
      return accept(hint.text, "hint");
    }
    const outcome = rules.apply(state, move as M);
    if ("refused" in outcome) return refuse(outcome.refused, "bad");
    advance({ state: outcome.state, attempt });
    return accept(outcome.text, outcome.tone ?? "good");
  }
}
