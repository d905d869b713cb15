/** A hint says where to look, then why, and the third time makes the move. */

import { cellName, type Mark } from "../../canvas/scene";
import type { Hint } from "../../game/rules";
import type { Candidate, Layout, MarkGroup, Step } from "./key";
import { has, isOpen, type Paper, type SudokuMove, wrong } from "./paper";
import { easiestSingle } from "./singles";

type Stages = [where: Hint<SudokuMove>, why: Hint<SudokuMove>, done: Hint<SudokuMove>];

export function sudokuHint(layout: Layout, paper: Paper, stage: number): Hint<SudokuMove> {
  const stages = wrongDigit(layout, paper) ?? lostNote(layout, paper) ?? nextStep(layout, paper);
  return stages?.[Math.min(stage, 2)] ?? { text: "The grid is complete." };
}

function mistakeIn(layout: Layout, cell: number, what: string): Hint<SudokuMove> {
  const [box] = layout.units(cell);
  const marks = [layout.area(box?.cells ?? [])];
  return { text: `Something is wrong with ${what} in ${box?.name}.`, marks };
}

function wrongDigit(layout: Layout, paper: Paper): Stages | undefined {
  const [index] = wrong(layout, paper);
  if (index === undefined) return;
  const cell = layout.cell(index);
  const named = `${paper.digits[index]} in ${cellName(cell)}`;
  const marks = (["fill", "ring", "ink"] as const).map((k) => layout.mark(k, "clash", [index]));
  return [
    mistakeIn(layout, index, "a digit"),
    { text: `The ${named} leads to no solution. Hint again to erase it.`, marks },
    { text: `Erased the ${named}.`, move: { type: "erase", cell } },
  ];
}

/** Only automatic notes claim to be complete, so only they can lack the true digit. */
function lostNote(layout: Layout, paper: Paper): Stages | undefined {
  const lost = layout.key.solution.findIndex(
    (digit, cell) => paper.auto && !paper.digits[cell] && has(paper.struck, [cell, digit]),
  );
  const digit = layout.key.solution[lost];
  if (!digit) return;
  const cell = layout.cell(lost);
  return [
    mistakeIn(layout, lost, "the notes"),
    {
      text: `${digit} is still possible in ${cellName(cell)}. Hint again to put the note back.`,
      marks: [layout.mark("fill", "hint", [lost]), layout.pencil([lost, digit], "hint")],
    },
    { text: `${digit} is back in ${cellName(cell)}.`, move: { type: "note", cell, digit } },
  ];
}

/** The next digit that the player lacks on Python's path, or an elimination that it waits for. */
function onThePath(layout: Layout, paper: Paper): Step | undefined {
  const { steps } = layout.key;
  const stands = (candidate: Candidate) =>
    isOpen(layout, paper, candidate) &&
    !has(paper.struck, candidate) &&
    !has(paper.rubbedOut, candidate);
  const unmet = (step: Step) => step.needs.find(([, ...candidate]) => stands(candidate));

  let step = steps.find(({ place }) => place && !paper.digits[place[0]]);
  for (let need = step && unmet(step); need; need = step && unmet(step)) step = steps[need[0]];
  return step;
}

function nextStep(layout: Layout, paper: Paper): Stages | undefined {
  const step = easiestSingle(layout, paper) ?? onThePath(layout, paper);
  if (!step) return;

  const { reminder, crosses } = groundwork(layout, paper, step);
  const offer = step.place ? "fill it in" : "rule that out";
  return [
    { text: step.look, marks: unpacked(layout, paper, step.area) },
    {
      text: `${step.technique}: ${step.why}${reminder} Hint again to ${offer}.`,
      marks: [...unpacked(layout, paper, step.marks), ...crosses],
    },
    made(layout, step),
  ];
}

/** The earlier eliminations that a step rests on, for a player whose notes do not show them. */
function groundwork(layout: Layout, paper: Paper, { needs, place }: Step) {
  const earlier = needs
    .map(([, ...candidate]): Candidate => candidate)
    .filter((candidate) => isOpen(layout, paper, candidate));
  const here = earlier.filter(([cell]) => cell === place?.[0]).map(([, digit]) => digit);
  const crosses = earlier
    .filter(([cell]) => cell !== place?.[0])
    .map((candidate) => ({ ...layout.pencil(candidate, "muted"), text: "×" }));
  const reminders = [
    here.length ? ` Earlier steps ruled out ${here.sort().join(", ")} there.` : "",
    crosses.length ? " Each × was ruled out earlier." : "",
  ];
  return { reminder: reminders.join(""), crosses };
}

function made(layout: Layout, { place, strike }: Step): Hint<SudokuMove> {
  const named = ([index, digit]: Candidate) => ({ cell: layout.cell(index), digit });
  if (!place) {
    const move = { type: "strike", candidates: strike.map(named) } as const;
    return { text: "Ruled out. The next hint builds on that.", move };
  }
  const { cell, digit } = named(place);
  return { text: `${digit} in ${cellName(cell)}.`, move: { type: "enter", cell, digit } };
}

/** A step's marks, without pencil marks on cells that the player has filled since. */
function unpacked(layout: Layout, paper: Paper, groups: MarkGroup[]): Mark[] {
  return groups
    .flatMap(({ each, ...mark }) => each.map((points) => ({ ...mark, points })))
    .filter(({ kind, points: [at] }) => kind !== "label" || !at || !paper.digits[layout.index(at)]);
}
