/** A hint says where to look, then why, and the third time makes the move. */

import type { Mark } from "../../canvas/scene";
import type { Hint } from "../../game/rules";
import { translatable } from "../../ui/wording";
import { type Entries, has, isOpen, type SudokuMove, wrong } from "./entries";
import type { Candidate, Geometry, MarkGroup, Step } from "./key";
import { easiestSingle } from "./singles";

type Stages = [where: Hint<SudokuMove>, why: Hint<SudokuMove>, done: Hint<SudokuMove>];

export function sudokuHint(geometry: Geometry, entries: Entries, stage: number): Hint<SudokuMove> {
  const stages =
    wrongDigit(geometry, entries) ?? lostNote(geometry, entries) ?? nextStep(geometry, entries);
  return stages?.[Math.min(stage, 2)] ?? { text: geometry.say("The grid is complete.") };
}

function mistakeIn(geometry: Geometry, cell: number, text: string): Hint<SudokuMove> {
  const [box] = geometry.units(cell);
  const marks = [geometry.area(box?.cells ?? [])];
  return { text: geometry.say(text, { unit: box?.name ?? "" }), marks };
}

function wrongDigit(geometry: Geometry, entries: Entries): Stages | undefined {
  const [index] = wrong(geometry, entries);
  if (index === undefined) return;
  const cell = geometry.cell(index);
  const { say } = geometry;
  const named = geometry.named([index, entries.digits[index] ?? 0]);
  const marks = (["fill", "ring", "ink"] as const).map((k) => geometry.mark(k, "clash", [index]));
  return [
    mistakeIn(geometry, index, translatable("Something is wrong with a digit in {unit}.")),
    {
      text: say("The {digit} in {cell} leads to no solution. Hint again to erase it.", named),
      marks,
    },
    { text: say("Erased the {digit} in {cell}.", named), move: { type: "erase", cell } },
  ];
}

/** Only automatic notes claim to be complete, so only they can lack the true digit. */
function lostNote(geometry: Geometry, entries: Entries): Stages | undefined {
  const lost = geometry.key.solution.findIndex(
    (digit, cell) => entries.auto && !entries.digits[cell] && has(entries.struck, [cell, digit]),
  );
  const digit = geometry.key.solution[lost];
  if (!digit) return;
  const cell = geometry.cell(lost);
  const { say } = geometry;
  const named = geometry.named([lost, digit]);
  return [
    mistakeIn(geometry, lost, translatable("Something is wrong with the notes in {unit}.")),
    {
      text: say("{digit} is still possible in {cell}. Hint again to put the note back.", named),
      marks: [geometry.mark("fill", "hint", [lost]), geometry.pencil([lost, digit], "hint")],
    },
    { text: say("{digit} is back in {cell}.", named), move: { type: "note", cell, digit } },
  ];
}

/** The next digit that the player lacks on Python's path, or an elimination that it waits for. */
function onThePath(geometry: Geometry, entries: Entries): Step | undefined {
  const { steps } = geometry.key;
  const stands = (candidate: Candidate) =>
    isOpen(geometry, entries, candidate) &&
    !has(entries.struck, candidate) &&
    !has(entries.rubbedOut, candidate);
  const unmet = (step: Step) => step.needs.find(([, ...candidate]) => stands(candidate));

  let step = steps.find(({ place }) => place && !entries.digits[place[0]]);
  for (let need = step && unmet(step); need; need = step && unmet(step)) step = steps[need[0]];
  return step;
}

function nextStep(geometry: Geometry, entries: Entries): Stages | undefined {
  const step = easiestSingle(geometry, entries) ?? onThePath(geometry, entries);
  if (!step) return;

  const { reminder, crosses } = groundwork(geometry, entries, step);
  const { say } = geometry;
  const offer = step.place ? say("Hint again to fill it in.") : say("Hint again to rule that out.");
  return [
    { text: step.look, marks: unpacked(geometry, entries, step.area) },
    {
      text: `${step.technique}: ${step.why}${reminder} ${offer}`,
      marks: [...unpacked(geometry, entries, step.marks), ...crosses],
    },
    made(geometry, step),
  ];
}

/** The earlier eliminations that a step rests on, for a player whose notes do not show them. */
function groundwork(geometry: Geometry, entries: Entries, { needs, place }: Step) {
  const earlier = needs
    .map(([, ...candidate]): Candidate => candidate)
    .filter((candidate) => isOpen(geometry, entries, candidate));
  const here = earlier.filter(([cell]) => cell === place?.[0]).map(([, digit]) => digit);
  const crosses = earlier
    .filter(([cell]) => cell !== place?.[0])
    .map((candidate) => ({ ...geometry.pencil(candidate, "muted"), text: "×" }));
  const { say } = geometry;
  const digits = here.sort().join(", ");
  const reminders = [
    here.length ? ` ${say("Earlier steps ruled out {digits} there.", { digits })}` : "",
    crosses.length ? ` ${say("Each × was ruled out earlier.")}` : "",
  ];
  return { reminder: reminders.join(""), crosses };
}

function made(geometry: Geometry, { place, strike }: Step): Hint<SudokuMove> {
  const { say } = geometry;
  const located = ([index, digit]: Candidate) => ({ cell: geometry.cell(index), digit });
  if (!place) {
    const move = { type: "strike", candidates: strike.map(located) } as const;
    return { text: say("Ruled out. The next hint builds on that."), move };
  }
  const text = say("{digit} in {cell}.", geometry.named(place));
  return { text, move: { type: "enter", ...located(place) } };
}

/** A step's marks, without pencil marks on cells that the player has filled since. */
function unpacked(geometry: Geometry, entries: Entries, groups: MarkGroup[]): Mark[] {
  return groups
    .flatMap(({ each, ...mark }) => each.map((points) => ({ ...mark, points })))
    .filter(
      ({ kind, points: [at] }) => kind !== "label" || !at || !entries.digits[geometry.index(at)],
    );
}
