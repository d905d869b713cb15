/** Hints from the player's own position: which letter to change, then the word. */

import type { Hint } from "../../game/rules";
import { plural } from "../../ui/dom";
import { rowCells, tileCell } from "./picture";
import { type Climb, type Key, type LadderMove, MOST_STEPS } from "./rules";
import { Network, type Way } from "./search";
import { changes, type Ladder, shown, split } from "./words";

const PLACES = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

export function ladderHints(key: Key): (state: Climb, stage: number) => Hint<LadderMove> {
  const lists = [key.familiar, key.rare, key.unspoken];
  const networks: Network[] = [];
  // Ladders already found are kept, so that one hint follows on from the last.
  const plans = [...key.routes];

  /** Searches the first `tiers` of the word lists. */
  function search({ steps, rungs }: Climb, tiers: number): Way {
    networks[tiers] ??= new Network(split(...lists.slice(0, tiers)));
    const [from, used] = [rungs.at(-1) ?? key.start, new Set([key.start, ...rungs, key.end])];
    const count = (steps ?? MOST_STEPS) - 1 - rungs.length;
    if (steps) return networks[tiers].exact(from, key.end, used, count);
    return networks[tiers].bridge(from, key.end, used, count) ?? "none";
  }

  /** The rungs still to come, or null where no ladder fit to show is known. */
  function wayOn(state: Climb): Ladder | null {
    const { steps, rungs } = state;
    const follows = (plan: Ladder) =>
      plan.length - 1 === steps && rungs.every((word, at) => word === plan[at + 1]);
    const plan = plans.find(follows);
    if (plan) return plan.slice(rungs.length + 1, -1);
    const familiar = search(state, 1);
    const tried = steps && typeof familiar !== "string" ? [familiar] : [familiar, search(state, 2)];
    const [way] = tried
      .filter((way) => typeof way !== "string")
      .sort((a, b) => a.length - b.length);
    if (way) plans.push([key.start, ...rungs, ...way, key.end]);
    return way ?? null;
  }

  function onwards({ rungs }: Climb, word: string, stage: number): Hint<LadderMove> {
    const above = rungs.at(-1) ?? key.start;
    const move = { type: "rung", word } as const;
    if (stage > 0) return { text: `${shown(above)} becomes ${shown(word)}.`, move };
    const [place = 0] = changes(above, word);
    const letter = PLACES[place] ? `the ${PLACES[place]} letter` : `letter ${place + 1}`;
    const points = [tileCell(rungs.length + 1, place)];
    return {
      text: `Change ${letter} of ${shown(above)}.`,
      marks: [
        { kind: "fill", role: "hint", points },
        { kind: "ring", role: "hint", points },
      ],
    };
  }

  function backwards(state: Climb, stage: number): Hint<LadderMove> {
    const { steps, rungs } = state;
    const upTo = (keep: number) => ({ steps, rungs: rungs.slice(0, keep) });
    let keep = rungs.length - 1;
    while (keep >= 0 && !wayOn(upTo(keep))) keep--;
    const wrong = rungs[keep];
    if (!wrong) return { text: "No ladder of this length is known. Pick another length." };
    const safe = shown(rungs[keep - 1] ?? key.start);
    if (stage > 0) return { text: `Back to ${safe}.`, move: { type: "back", keep } };
    const target = `${shown(key.end)}${steps ? ` in exactly ${plural(steps - keep - 1, "more step")}` : ""}`;
    const proved = search(upTo(keep + 1), lists.length) === "none";
    const verdict = proved ? "There is no way" : "The hints know no way";
    return {
      text: `${verdict} from ${shown(wrong)} to ${target}. Go back to ${safe}.`,
      marks: [{ kind: "capsule", role: "clash", points: rowCells(keep + 1, wrong) }],
    };
  }

  return (state, stage) => {
    const word = wayOn(state)?.[0];
    return word ? onwards(state, word, stage) : backwards(state, stage);
  };
}
