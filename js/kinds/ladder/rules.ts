/** The ladder's referee. The mirror of ws_widget/ladder/play.py. */

import type { Outcome, Rules } from "../../game/rules";
import { plural } from "../../ui/dom";
import { changes, fold, type Ladder, oneApart, shown, split } from "./words";

export const MOST_STEPS = 99;

export interface Key {
  start: string;
  end: string;
  /** Null where a ladder of any length wins. */
  steps: number | null;
  shortest: Ladder;
  /** One ladder for each length that the player may pick, shortest first. */
  routes: Ladder[];
  /** The accepted words, parted by spaces. Hints prefer the first and never use the last. */
  familiar: string;
  rare: string;
  unspoken: string;
}

export interface Climb {
  steps: number | null;
  /** The words typed between the ends. */
  rungs: Ladder;
}

export type LadderMove =
  | { type: "rung"; word: string }
  | { type: "back"; keep: number }
  | { type: "steps"; steps: number | null };

export function isSolved({ end }: Key, { steps, rungs }: Climb): boolean {
  const last = rungs.at(-1);
  return !!last && (steps === null || steps === rungs.length + 1) && oneApart(last, end);
}

export function goal(key: Key, steps: number | null): string {
  const length = steps ? `in exactly ${plural(steps, "step")}` : "in as few steps as you can";
  return `Turn ${shown(key.start)} into ${shown(key.end)} ${length}.`;
}

export function ladderRules(key: Key): Omit<Rules<Climb, LadderMove>, "hint"> {
  const accepted = new Set(split(key.familiar, key.rare, key.unspoken));
  const letters = [...key.start].length;
  const end = shown(key.end);

  function refusal({ steps, rungs }: Climb, word: string): string | null {
    const above = rungs.at(-1) ?? key.start;
    const [name, typed, changed] = [shown(word), [...word].length, changes(above, word).length];
    if (typed !== letters) return `A rung has ${plural(letters, "letter")}, not ${typed}.`;
    if (word === key.start || rungs.includes(word)) return `${name} is already used.`;
    if (changed !== 1) {
      return `${name} changes ${changed} letters of ${shown(above)}. Change exactly one letter.`;
    }
    if (word === key.end) {
      return steps
        ? `It is too early for ${end}: that is ${plural(rungs.length + 1, "step")}, and you need ${steps}.`
        : `It is too early for ${end}: put at least one word between the ends.`;
    }
    if (!accepted.has(word)) return `${name} is not in the word list.`;
    if (rungs.length + 2 === (steps ?? MOST_STEPS) && !oneApart(word, key.end)) {
      return `${name} is a word, but the last rung must be one letter from ${end}.`;
    }
    return null;
  }

  function climb(state: Climb, word: string): Outcome<Climb> {
    const refused = refusal(state, word);
    if (refused) return { refused };
    const next = { ...state, rungs: [...state.rungs, word] };
    if (isSolved(key, next)) return { state: next, say: `${shown(word)}, and on to ${end}!` };
    const left = next.steps && ` ${plural(next.steps - 1 - next.rungs.length, "word")} to go.`;
    return { state: next, say: `${shown(word)} fits.${left ?? ""}` };
  }

  function goBack(state: Climb, keep: number): Outcome<Climb> {
    if (keep >= state.rungs.length) return { refused: "There is no rung to take back." };
    const rungs = state.rungs.slice(0, keep);
    const say = `Back at ${shown(rungs.at(-1) ?? key.start)}.`;
    return { state: { ...state, rungs }, say, tone: "plain" };
  }

  function resize(state: Climb, steps: number | null): Outcome<Climb> {
    if (steps === state.steps) return { refused: "The ladder has that length already." };
    const cut = (room: number) => ({ steps, rungs: state.rungs.slice(0, room) });
    const whole = cut((steps ?? MOST_STEPS) - 1);
    const next = steps === null || isSolved(key, whole) ? whole : cut(steps - 2);
    return { state: next, say: goal(key, steps), tone: "plain" };
  }

  return {
    start: { steps: key.steps, rungs: [] },
    solved: (state) => isSolved(key, state),
    apply(state, move) {
      if (isSolved(key, state)) return { refused: "The ladder is finished." };
      if (move.type === "rung") return climb(state, fold(move.word));
      return move.type === "back" ? goBack(state, move.keep) : resize(state, move.steps ?? null);
    },
  };
}
