/** The ladder's referee. The mirror of ws_widget/ladder/play.py. */

import type { Outcome, Rules } from "../../game/rules";
import { leftText } from "../../game/words";
import type { Wording } from "../../ui/wording";
import { changes, fold, type Ladder, type Letters, oneApart, shown, split } from "./words";

export const MOST_STEPS = 99;

export interface Key extends Letters {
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
  /** For each row, with the ends: its clue, and the word that it must take. */
  clues?: string[];
  fixed?: (string | null)[];
  rightToLeft?: boolean;
}

export interface Rungs {
  steps: number | null;
  /** The words typed between the ends. */
  rungs: Ladder;
}

export type LadderMove =
  | { type: "rung"; word: string }
  | { type: "back"; keep: number }
  | { type: "steps"; steps: number | null };

export function isSolved({ end }: Key, { steps, rungs }: Rungs): boolean {
  const last = rungs.at(-1);
  return !!last && (steps === null || steps === rungs.length + 1) && oneApart(last, end);
}

/** A clue for a rung holds the ladder to its own length. */
export function hasFixedRungs({ fixed = [] }: Key): boolean {
  return fixed.slice(1, -1).some(Boolean);
}

export function goal(key: Key, steps: number | null, say: Wording): string {
  const ends = { start: shown(key, key.start), end: shown(key, key.end) };
  if (!steps) return say("Turn {start} into {end} in as few steps as you can.", ends);
  return say.plural(
    "Turn {start} into {end} in exactly {count} step.",
    "Turn {start} into {end} in exactly {count} steps.",
    steps,
    ends,
  );
}

export function moveRules(key: Key, say: Wording): Omit<Rules<Rungs, LadderMove>, "hint"> {
  const accepted = new Set(split(key.familiar, key.rare, key.unspoken));
  const letters = [...key.start].length;
  const end = shown(key, key.end);
  const fixed = hasFixedRungs(key) ? (key.fixed ?? []) : [];

  function refusal({ steps, rungs }: Rungs, word: string): string | null {
    const above = rungs.at(-1) ?? key.start;
    const [typed, changed] = [[...word].length, changes(above, word).length];
    const named = { word: shown(key, word), above: shown(key, above), end };
    if (typed !== letters) {
      return say.plural(
        "A rung has {count} letter, not {typed}.",
        "A rung has {count} letters, not {typed}.",
        letters,
        { typed },
      );
    }
    if (word === key.start || rungs.includes(word)) return say("{word} is already used.", named);
    if (changed !== 1) {
      return say.plural(
        "{word} changes {count} letter of {above}. Change exactly one letter.",
        "{word} changes {count} letters of {above}. Change exactly one letter.",
        changed,
        named,
      );
    }
    if (word === key.end && !steps) {
      return say("It is too early for {end}: put at least one word between the ends.", named);
    }
    if (word === key.end) {
      return say.plural(
        "It is too early for {end}: that is {count} step, and you need {steps}.",
        "It is too early for {end}: that is {count} steps, and you need {steps}.",
        rungs.length + 1,
        { end, steps: steps ?? 0 },
      );
    }
    if (!accepted.has(word)) return say("{word} is not in the word list.", named);
    const wanted = fixed[rungs.length + 1];
    if (wanted && wanted !== word) return say("That is not the word for this clue.");
    if (fixed.includes(word, rungs.length + 2)) return say("That word belongs on a later rung.");
    if (rungs.length + 2 === (steps ?? MOST_STEPS) && !oneApart(word, key.end)) {
      return say("{word} is a word, but the last rung must be one letter from {end}.", named);
    }
    return null;
  }

  function addRung(state: Rungs, word: string): Outcome<Rungs> {
    const refused = refusal(state, word);
    if (refused) return { refused };
    const next = { ...state, rungs: [...state.rungs, word] };
    const named = { word: shown(key, word), end };
    if (isSolved(key, next)) return { state: next, text: say("{word}, and on to {end}!", named) };
    const left = next.steps ? leftText(next.steps - 1 - next.rungs.length, say) : "";
    return { state: next, text: `${say("{word} fits.", named)} ${left}`.trim() };
  }

  function goBack(state: Rungs, keep: number): Outcome<Rungs> {
    if (keep >= state.rungs.length) return { refused: say("There is no rung to take back.") };
    const rungs = state.rungs.slice(0, keep);
    const text = say("Back at {word}.", { word: shown(key, rungs.at(-1) ?? key.start) });
    return { state: { ...state, rungs }, text, tone: "plain" };
  }

  function resize(state: Rungs, steps: number | null): Outcome<Rungs> {
    if (steps === state.steps) return { refused: say("The ladder has that length already.") };
    if (fixed.length) return { refused: say("The clues set this ladder's length.") };
    const cut = (room: number) => ({ steps, rungs: state.rungs.slice(0, room) });
    const whole = cut((steps ?? MOST_STEPS) - 1);
    const next = steps === null || isSolved(key, whole) ? whole : cut(steps - 2);
    return { state: next, text: goal(key, steps, say), tone: "plain" };
  }

  return {
    start: { steps: key.steps, rungs: [] },
    solved: (state) => isSolved(key, state),
    recognises: ({ rungs }) => rungs.length > 0,
    apply(state, move) {
      if (isSolved(key, state)) return { refused: say("The ladder is finished.") };
      if (move.type === "rung") return addRung(state, fold(key, move.word));
      if (move.type === "back") return goBack(state, move.keep);
      if (move.type === "steps") return resize(state, move.steps ?? null);
      throw new Error(`A ladder has no move ${JSON.stringify(move)}.`);
    },
  };
}
