/**
 * The singles that the digits on the paper show. They depend on the order of the player's own
 * moves, so no answer key can list them. The wording is that of ws_widget/sudoku/techniques/singles.py.
 */

import { cellName, type Mark } from "../../canvas/scene";
import type { Candidate, Key, Layout, MarkGroup, Step } from "./key";
import { blockers, isOpen, type Paper } from "./paper";

type Unit = Key["units"][number];
type Single = Step & { rating: number; place: Candidate };
type Words = Pick<Single, "rating" | "technique" | "look" | "why">;

export function easiestSingle(layout: Layout, paper: Paper): Step | undefined {
  const singles = layout.cells.flatMap((cell) => singlesAt(layout, paper, cell));
  return singles.sort(
    (one, other) => one.rating - other.rating || one.place[1] - other.place[1],
  )[0];
}

function singlesAt(layout: Layout, paper: Paper, cell: number): Single[] {
  if (paper.digits[cell]) return [];
  const digit = layout.key.solution[cell] ?? 0;
  const name = cellName(layout.cell(cell));
  const ruledOut = (rivals: Candidate[]) => !rivals.some((rival) => isOpen(layout, paper, rival));
  const step = (words: Words, units: Unit[], rivals: Candidate[]) =>
    ruledOut(rivals) ? [drawn(layout, paper, [cell, digit], words, units, rivals)] : [];

  const hidden = layout.units(cell).flatMap((unit, order) => {
    const gaps = unit.cells.filter((other) => other !== cell && !paper.digits[other]);
    const words = gaps.length
      ? {
          rating: order === 0 ? 1.2 : 1.5,
          technique: "Hidden single",
          look: `Look at ${unit.name}: one digit has only one place left.`,
          why: `In ${unit.name}, the only place left for ${digit} is ${name}.`,
        }
      : {
          rating: 1,
          technique: "Full house",
          look: `Look at ${unit.name}: it is nearly full.`,
          why: `Only ${digit} is missing from ${unit.name}, so it goes in ${name}.`,
        };
    const rivals = gaps.map((gap): Candidate => [gap, digit]);
    return step(words, [unit], rivals);
  });
  const naked = {
    rating: 2.3,
    technique: "Naked single",
    look: `Look at ${name}: which digits can still go there?`,
    why: `Every other digit is ruled out of ${name}, so it is ${digit}.`,
  };
  const others = layout.digits.filter((d) => d !== digit).map((d): Candidate => [cell, d]);
  return [...hidden, ...step(naked, layout.units(cell), others)];
}

/** Tints the units, rings the cell, and picks out a digit that blocks each of its `rivals`. */
function drawn(
  layout: Layout,
  paper: Paper,
  place: Candidate,
  words: Words,
  units: Unit[],
  rivals: Candidate[],
): Single {
  const witnesses: number[] = [];
  for (const holders of rivals.map((rival) => blockers(layout, paper, rival))) {
    if (!holders.some((holder) => witnesses.includes(holder)))
      witnesses.push(...holders.slice(0, 1));
  }
  const [cell, digit] = place;
  const area = layout.area([...new Set(units.flatMap(({ cells }) => cells))]);
  const marks = [
    area,
    layout.mark("ring", "hint", [cell]),
    layout.mark("ink", "hint", witnesses),
    layout.mark("fill", "hint", witnesses),
    { ...layout.mark("label", "hint", [cell], layout.key.digitSize), text: String(digit) },
  ];
  return { ...words, place, strike: [], needs: [], area: [alone(area)], marks: marks.map(alone) };
}

function alone({ points, ...mark }: Mark): MarkGroup {
  return { ...mark, each: [[...points]] };
}
