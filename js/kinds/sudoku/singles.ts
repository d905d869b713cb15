/**
 * The singles that the digits in the grid show. They depend on the order of the player's own
 * moves, so no answer key can list them. The wording is that of ws_widget/sudoku/techniques/singles.py.
 */

import type { Mark } from "../../canvas/scene";
import { blockers, type Entries, isOpen } from "./entries";
import type { Candidate, Geometry, Key, MarkGroup, Step } from "./key";

type Unit = Key["units"][number];
type Single = Step & { rating: number; place: Candidate };
type Words = Pick<Single, "rating" | "technique" | "look" | "why">;

export function easiestSingle(geometry: Geometry, entries: Entries): Step | undefined {
  const singles = geometry.cells.flatMap((cell) => singlesAt(geometry, entries, cell));
  return singles.sort(
    (one, other) => one.rating - other.rating || one.place[1] - other.place[1],
  )[0];
}

function singlesAt(geometry: Geometry, entries: Entries, cell: number): Single[] {
  if (entries.digits[cell]) return [];
  const digit = geometry.key.solution[cell] ?? 0;
  const { say } = geometry;
  const named = geometry.named([cell, digit]);
  const ruledOut = (rivals: Candidate[]) =>
    !rivals.some((rival) => isOpen(geometry, entries, rival));
  const step = (words: Words, units: Unit[], rivals: Candidate[]) =>
    ruledOut(rivals) ? [drawn(geometry, entries, [cell, digit], words, units, rivals)] : [];

  const hidden = geometry.units(cell).flatMap((unit, order) => {
    const gaps = unit.cells.filter((other) => other !== cell && !entries.digits[other]);
    const values = { ...named, unit: unit.name };
    const words = gaps.length
      ? {
          rating: order === 0 ? 1.2 : 1.5,
          technique: say("Hidden single"),
          look: say("Look at {unit}: one digit has only one place left.", values),
          why: say("In {unit}, the only place left for {digit} is {cell}.", values),
        }
      : {
          rating: 1,
          technique: say("Full house"),
          look: say("Look at {unit}: it is nearly full.", values),
          why: say("Only {digit} is missing from {unit}, so it goes in {cell}.", values),
        };
    const rivals = gaps.map((gap): Candidate => [gap, digit]);
    return step(words, [unit], rivals);
  });
  const naked = {
    rating: 2.3,
    technique: say("Naked single"),
    look: say("Look at {cell}: which digits can still go there?", named),
    why: say("Every other digit is ruled out of {cell}, so it is {digit}.", named),
  };
  const others = geometry.digits.filter((d) => d !== digit).map((d): Candidate => [cell, d]);
  return [...hidden, ...step(naked, geometry.units(cell), others)];
}

/** Tints the units, rings the cell, and picks out a digit that blocks each of its `rivals`. */
function drawn(
  geometry: Geometry,
  entries: Entries,
  place: Candidate,
  words: Words,
  units: Unit[],
  rivals: Candidate[],
): Single {
  const witnesses: number[] = [];
  for (const holders of rivals.map((rival) => blockers(geometry, entries, rival))) {
    if (!holders.some((holder) => witnesses.includes(holder)))
      witnesses.push(...holders.slice(0, 1));
  }
  const [cell, digit] = place;
  const area = geometry.area([...new Set(units.flatMap(({ cells }) => cells))]);
  const marks = [
    area,
    geometry.mark("ring", "hint", [cell]),
    geometry.mark("ink", "hint", witnesses),
    geometry.mark("fill", "hint", witnesses),
    { ...geometry.mark("label", "hint", [cell], geometry.key.digitSize), text: String(digit) },
  ];
  return { ...words, place, strike: [], needs: [], area: [alone(area)], marks: marks.map(alone) };
}

function alone({ points, ...mark }: Mark): MarkGroup {
  return { ...mark, each: [[...points]] };
}
