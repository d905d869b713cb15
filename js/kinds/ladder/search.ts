/** Ways on from where the player stands. Python cannot list them all beforehand. */

import type { Ladder } from "./words";

const MOST_TRIES = 60_000;

/** The words between two others; "none" is proved, and "unknown" is not. */
export type Way = Ladder | "none" | "unknown";

export class WordGraph {
  private readonly families = new Map<string, string[]>();
  private readonly links = new Map<string, string[]>();

  constructor(words: readonly string[]) {
    for (const word of words) {
      for (const pattern of patterns(word)) {
        const family = this.families.get(pattern) ?? [];
        this.families.set(pattern, family);
        family.push(word);
      }
    }
  }

  /** The fewest words, at least one, that lead from `from` to `to` and are not `used`. */
  bridge(from: string, to: string, used: ReadonlySet<string>, most: number): Ladder | null {
    const landings = new Set(this.neighbours(to));
    const reached = new Map<string, Ladder>([[from, []]]);
    for (const [word, way] of reached) {
      if (way.length >= most) break;
      for (const next of this.neighbours(word)) {
        if (next === to || used.has(next) || reached.has(next)) continue;
        if (landings.has(next)) return [...way, next];
        reached.set(next, [...way, next]);
      }
    }
    return null;
  }

  /** Exactly `count` words that lead from `from` to `to`. `used` holds both of those. */
  exact(from: string, to: string, used: ReadonlySet<string>, count: number): Way {
    const direct = this.bridge(from, to, used, count);
    if (!direct) return "none";
    return this.stretch([from, ...direct, to], used, count) ?? this.exhaust(from, to, used, count);
  }

  /** Turns single steps into detours until the route is long enough, or none is left. */
  private stretch(route: string[], used: ReadonlySet<string>, count: number): Ladder | null {
    const taken = new Set([...used, ...route]);
    // From the far end, so that the next rung stays a step in the right direction.
    for (let at = route.length - 1; at > 0 && route.length - 2 < count; at--) {
      const [above = "", below = ""] = route.slice(at - 1);
      const detour = this.bridge(above, below, taken, count + 2 - route.length) ?? [];
      for (const word of detour) taken.add(word);
      route.splice(at, 0, ...detour);
      if (detour.length) at += detour.length + 1;
    }
    return route.length - 2 === count ? route.slice(1, -1) : null;
  }

  private exhaust(from: string, to: string, used: ReadonlySet<string>, count: number): Way {
    const toGo = new Map([[to, 0]]);
    for (const [word, steps] of toGo) {
      for (const next of this.neighbours(word)) {
        if (!used.has(next) && !toGo.has(next)) toGo.set(next, steps + 1);
      }
    }
    toGo.delete(to);
    if (toGo.size < count) return "none";
    const pending: Ladder[] = [[]];
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const way = pending.pop();
      if (!way) return "none";
      if (way.length === count) return way;
      for (const next of this.neighbours(way.at(-1) ?? from)) {
        const inReach = (toGo.get(next) ?? Infinity) <= count - way.length;
        if (inReach && !way.includes(next)) pending.push([...way, next]);
      }
    }
    return "unknown";
  }

  private neighbours(word: string): string[] {
    const found =
      this.links.get(word) ??
      patterns(word)
        .flatMap((pattern) => this.families.get(pattern) ?? [])
        .filter((other) => other !== word);
    this.links.set(word, found);
    return found;
  }
}

/** C_LD and the like: two words are neighbours where they share one. */
function patterns(word: string): string[] {
  const letters = [...word];
  return letters.map((_, gap) => letters.map((letter, at) => (at === gap ? "_" : letter)).join(""));
}
