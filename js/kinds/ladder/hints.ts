/** Hints from the player's own position: which letter to change, then the word. */

import type { Hint } from "../../game/rules";
import type { Wording } from "../../ui/wording";
import { hasFixedRungs, type Key, type LadderMove, MOST_STEPS, type Rungs } from "./rules";
import { rowCells, tileCell } from "./scene";
import { type Way, WordGraph } from "./search";
import { changes, type Ladder, oneApart, shown, split } from "./words";

export function ladderHints(
  key: Key,
  say: Wording,
): (state: Rungs, stage: number) => Hint<LadderMove> {
  const lists = [key.familiar, key.rare, key.unspoken];
  const graphs: WordGraph[] = [];
  // Ladders already found are kept, so that one hint follows on from the last.
  const plans = [...key.routes];

  /** The graph of the first `tiers` of the word lists. */
  function graphOf(tiers: number): WordGraph {
    graphs[tiers] ??= new WordGraph(split(...lists.slice(0, tiers)));
    return graphs[tiers];
  }

  function search({ steps, rungs }: Rungs, tiers: number): Way {
    const [from, used] = [rungs.at(-1) ?? key.start, new Set([key.start, ...rungs, key.end])];
    const count = (steps ?? MOST_STEPS) - 1 - rungs.length;
    if (steps) return graphOf(tiers).exact(from, key.end, used, count);
    return graphOf(tiers).bridge(from, key.end, used, count) ?? "none";
  }

  /** The way from the player's last rung to the next clued one, and the solution from there. */
  function throughClues({ rungs }: Rungs): Ladder | null {
    const [solution = []] = key.routes;
    const next = solution.findIndex(
      (word, row) => row > rungs.length && (key.fixed?.[row] || word === key.end),
    );
    const rest = solution.slice(next);
    const [from, to = key.end, count] = [
      rungs.at(-1) ?? key.start,
      rest[0],
      next - rungs.length - 1,
    ];
    if (rest.some((word) => rungs.includes(word))) return null;
    if (!count) return oneApart(from, to) ? rest.slice(0, -1) : null;
    const used = new Set([key.start, ...rungs, ...rest]);
    const ways = [1, 2].map((tiers) => graphOf(tiers).exact(from, to, used, count));
    const way = ways.find((each) => typeof each !== "string");
    return way ? [...way, ...rest.slice(0, -1)] : null;
  }

  /** The rungs still to come, or null where no ladder fit to show is known. */
  function wayOn(state: Rungs): Ladder | null {
    const { steps, rungs } = state;
    const follows = (plan: Ladder) =>
      plan.length - 1 === steps && rungs.every((word, at) => word === plan[at + 1]);
    const plan = plans.find(follows);
    if (plan) return plan.slice(rungs.length + 1, -1);
    if (hasFixedRungs(key)) return throughClues(state);
    const familiar = search(state, 1);
    const tried = steps && typeof familiar !== "string" ? [familiar] : [familiar, search(state, 2)];
    const [way] = tried
      .filter((way) => typeof way !== "string")
      .sort((a, b) => a.length - b.length);
    if (way) plans.push([key.start, ...rungs, ...way, key.end]);
    return way ?? null;
  }

  function onwards({ rungs }: Rungs, word: string, stage: number): Hint<LadderMove> {
    const above = rungs.at(-1) ?? key.start;
    const move = { type: "rung", word } as const;
    const named = { above: shown(key, above), word: shown(key, word) };
    if (stage > 0) return { text: say("{above} becomes {word}.", named), move };
    const [place = 0] = changes(above, word);
    const points = [tileCell(rungs.length + 1, place)];
    return {
      text: say("Change letter {place} of {above}.", { ...named, place: place + 1 }),
      marks: [
        { kind: "fill", role: "hint", points },
        { kind: "ring", role: "hint", points },
      ],
    };
  }

  function backwards(state: Rungs, stage: number): Hint<LadderMove> {
    const { steps, rungs } = state;
    const upTo = (keep: number) => ({ steps, rungs: rungs.slice(0, keep) });
    let keep = rungs.length - 1;
    while (keep >= 0 && !wayOn(upTo(keep))) keep--;
    const wrong = rungs[keep];
    if (!wrong) return { text: say("No ladder of this length is known. Pick another length.") };
    const safe = { word: shown(key, rungs[keep - 1] ?? key.start) };
    if (stage > 0) return { text: say("Back to {word}.", safe), move: { type: "back", keep } };
    const ends = { word: shown(key, wrong), end: shown(key, key.end) };
    const verdict =
      search(upTo(keep + 1), lists.length) === "none"
        ? say("There is no way from {word} to {end}.", ends)
        : say("The hints know no way from {word} to {end}.", ends);
    const limit =
      steps &&
      say.plural(
        "It must take exactly {count} more step.",
        "It must take exactly {count} more steps.",
        steps - keep - 1,
      );
    return {
      text: [verdict, limit, say("Go back to {word}.", safe)].filter(Boolean).join(" "),
      marks: [{ kind: "capsule", role: "clash", points: rowCells(keep + 1, wrong) }],
    };
  }

  return (state, stage) => {
    const word = wayOn(state)?.[0];
    return word ? onwards(state, word, stage) : backwards(state, stage);
  };
}
