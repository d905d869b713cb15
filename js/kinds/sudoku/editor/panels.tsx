/** The controls around the grid, and the analysis in words. */

import { cellName } from "../../../canvas/scene";
import {
  CheckField,
  ChoiceField,
  capitalised,
  Findings,
  plural,
  TextField,
} from "../../../editor/fields";
import { Button } from "../../../ui/button";
import type { Analysis, State } from "./state";

type Props = { state: State };

export function SizeAndTool({ state }: Props) {
  const tool = (name: typeof state.tool.value) => (
    <Button
      label={capitalised(name)}
      pressed={state.tool.value === name}
      onClick={() => {
        state.tool.value = name;
        state.editor.say("");
      }}
    />
  );
  return (
    <div class="ws-row">
      <ChoiceField
        class="ws-inline"
        label="Size"
        value={String(state.editor.view.value.size)}
        choices={[9, 6, 4].map((size) => [String(size), `${size}×${size}`])}
        onChange={(size) => state.editor.edit("configure", { size: Number(size) })}
      />
      <div class="ws-joined">
        {tool("digits")}
        {tool("pattern")}
      </div>
    </div>
  );
}

export function Pad({ state }: Props) {
  const { editor } = state;
  const { size, locked, pattern, digits } = editor.view.value;
  const cell = state.cursor.value;
  if (state.tool.value === "pattern") {
    return (
      <div class="ws-tool-row">
        <div class="ws-row">
          <Button
            label="From givens"
            enabled={digits.some(Boolean)}
            onClick={() => editor.edit("set_pattern", { pattern: "givens" })}
          />
          <Button
            label="No pattern"
            enabled={pattern.length > 0}
            onClick={() => editor.edit("set_pattern", { pattern: null })}
          />
        </div>
        <span class="ws-muted">{plural(state.expected.value.pattern.size, "cell")} painted</span>
      </div>
    );
  }
  const isAllLocked = locked.length > 0 && locked.length === digits.filter(Boolean).length;
  return (
    <div class="ws-tool-row">
      <div class="ws-row">
        {Array.from({ length: size }, (_, at) => (
          <Button class="ws-square" label={String(at + 1)} onClick={() => state.write(at + 1)} />
        ))}
        <Button label="Erase" onClick={() => editor.edit("set_digit", { cell, digit: 0 })} />
      </div>
      <div class="ws-row">
        <Button
          label="Lock"
          icon="lock"
          pressed={locked.includes(state.index(cell))}
          onClick={() => state.toggleLock()}
        />
        <Button
          label={isAllLocked ? "Unlock all" : "Lock all"}
          enabled={digits.some(Boolean)}
          onClick={() => editor.edit(isAllLocked ? "unlock" : "lock", { cells: [] })}
        />
        <Button
          label="Clear"
          enabled={digits.some(Boolean)}
          onClick={() => editor.edit("clear", {})}
        />
      </div>
      <CheckField
        label="Advance after each digit"
        value={state.movesOn.value}
        onChange={(on) => {
          state.movesOn.value = on;
        }}
      />
    </div>
  );
}

function verdict(found: Analysis | null, clash: string): [string, string] {
  if (clash) return ["No solution", "bad"];
  if (!found || found.failure) return [found ? "Not settled" : "Counting…", "plain"];
  if (!found.solutions) return ["No solution", "bad"];
  if (found.solutions === 1) return ["One solution", "good"];
  return [`${found.isExact ? "" : "At least "}${plural(found.solutions, "solution")}`, "plain"];
}

function lines(state: State, found: Analysis): [string, string][] {
  const label = (index: number) =>
    state
      .cell(index)
      .map((n, at) => `${"rc"[at]}${n + 1}`)
      .join("");
  const [{ redundant, suspects, solutions, failure }, grade] = [found, state.grade.value];
  if (failure) return [["Analysis", failure]];
  if (!solutions) {
    const text = suspects.length
      ? `Without any one of the ringed givens there is a solution: ${suspects.map(label).join(", ")}.`
      : "More than one given is wrong.";
    return [["To mend it", text]];
  }
  if (solutions > 1) {
    const open = found.candidates.filter((options) => options.length > 1).length;
    const advice = found.suggestion?.enough ? "" : " No single given leaves one solution.";
    return [["Still open", `${plural(open, "cell")} can take more than one digit.${advice}`]];
  }
  const spare = redundant.length
    ? `Any one of the ${redundant.length} in dashed rings.`
    : "None: the puzzle is minimal.";
  if (!grade)
    return [
      ["Grade", "Working it out…"],
      ["Givens that could go", spare],
    ];
  return [
    [
      "Grade",
      `${capitalised(grade.difficulty)}, ${grade.rating.toFixed(1)}. Hardest step: ${grade.technique}.`,
    ],
    [
      "Steps",
      grade.techniques.map(([name, count]) => `${name}\u00a0×${count}`).join(", ") || "None",
    ],
    ["Givens that could go", spare],
  ];
}

export function Setting({ state }: Props) {
  const { editor } = state;
  const [view, found] = [editor.view.value, state.analysis.value];
  const [text, tone] = verdict(found, view.clash);
  const offer = found?.suggestion;
  const aims = Object.entries(view.levels).flatMap(([level, names]): [string, string][] => [
    [level, capitalised(level)],
    ...names.map((name): [string, string] => [name, `\u2003${name}`]),
  ]);
  return (
    <div class="ws-setting">
      <div class="ws-setting-head" role="status">
        <strong data-tone={tone}>{text}</strong>
        <span class="ws-muted">{plural(view.digits.filter(Boolean).length, "given")}</span>
      </div>
      <Findings
        lines={view.clash ? [["Clash", `${view.clash}.`]] : found ? lines(state, found) : []}
      />
      <div class="ws-section">
        {offer?.enough && (
          <Button
            label={`Add ${offer.digit} at ${cellName(state.cell(offer.cell))} for one solution`}
            onClick={() => state.takeSuggestion()}
          />
        )}
        <div class="ws-row ws-even">
          <Button
            label="Make unique"
            title="Add givens until one solution is left"
            enabled={!found || found.solutions > 1}
            onClick={() => editor.edit("make_unique", {})}
          />
          <Button
            label="Minimise"
            title="Erase the givens that can go, keeping the symmetry"
            enabled={!found || found.redundant.length > 0}
            onClick={() => editor.edit("minimise", {})}
          />
        </div>
        <CheckField
          label="Show what each cell can be"
          value={state.showsCandidates.value}
          onChange={(on) => {
            state.showsCandidates.value = on;
          }}
        />
        <ChoiceField
          label="Symmetry"
          value={view.symmetry}
          choices={view.symmetries.map((name) => [name, capitalised(name.replace("-", " "))])}
          onChange={(symmetry) => editor.edit("configure", { symmetry })}
        />
        <ChoiceField
          label="Aim for"
          value={view.technique ?? view.difficulty ?? ""}
          choices={[["", "No grade in particular"], ...aims]}
          onChange={(aim) =>
            editor.edit("configure", {
              difficulty: aim in view.levels ? aim : null,
              technique: aim in view.levels ? null : aim || null,
            })
          }
        />
      </div>
    </div>
  );
}

export function AsText({ state }: Props) {
  const { size, digits } = state.editor.view.value;
  const tiles = digits.map((digit) => digit || ".").join("");
  const rows = Array.from({ length: size }, (_, row) => tiles.slice(row * size, (row + 1) * size));
  return (
    <div class="ws-section">
      <TextField
        class="ws-givens"
        label="Givens as text"
        multiline
        value={rows.join("\n")}
        onChange={(givens) => state.editor.edit("set_givens", { givens })}
      />
      <p class="ws-muted">Copy from here, or paste a puzzle in any usual form. Enter takes it.</p>
    </div>
  );
}
