/** The number pad and the switches beside the grid. */

import { Button } from "../../ui/button";
import type { Entries } from "./entries";
import type { Geometry } from "./key";

export interface PadActions {
  digit(digit: number): void;
  erase(): void;
  toggleNotes(): void;
  toggleAuto(): void;
  check(): void;
}

interface PadProps {
  geometry: Geometry;
  entries: Entries;
  noting: boolean;
  actions: PadActions;
}

const ERASER = { path: "M5.5 3.5H14v9H5.5L1.5 8zM7.8 6l4 4M11.8 6l-4 4" };

export function Pad({ geometry, entries, noting, actions }: PadProps) {
  const { say } = geometry;
  const { size, boxColumns, grade } = geometry.key;
  const style = { "--ws-wide": boxColumns, "--ws-narrow": size === 9 ? 5 : size + 1 };
  const keys = geometry.digits.map((digit) => {
    const used = entries.digits.filter((each) => each === digit).length;
    const count = Math.max(0, size - used);
    return (
      <button
        type="button"
        class={`ws-button ws-sudoku-digit${count ? "" : " ws-sudoku-used"}`}
        onClick={() => actions.digit(digit)}
      >
        <span>{digit}</span>
        <small>{count ? say("{count} left", { count }) : say("done")}</small>
      </button>
    );
  });
  return (
    <div class={noting ? "ws-sudoku-panel ws-sudoku-noting" : "ws-sudoku-panel"}>
      <p class="ws-heading">{`${grade.difficulty} · ${size}×${size}`}</p>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a grid everywhere */}
      <div class="ws-sudoku-pad" role="group" aria-label={say("Number pad")} style={style}>
        {keys}
        <Button
          label={say("Erase")}
          icon={ERASER}
          class="ws-sudoku-erase"
          title={say("Erase (Backspace)")}
          onClick={actions.erase}
        />
      </div>
      <div class="ws-row ws-sudoku-switches">
        <Button
          label={say("Notes")}
          icon="pencil"
          title={say("Write pencil marks (N), or hold Shift for one")}
          pressed={noting}
          onClick={actions.toggleNotes}
        />
        <Button
          label={say("Auto notes")}
          icon="spark"
          title={say("Pencil in every possible digit (A)")}
          pressed={entries.auto}
          onClick={actions.toggleAuto}
        />
        <Button
          label={say("Check")}
          icon="check"
          title={say("Show wrong digits (C)")}
          onClick={actions.check}
        />
      </div>
    </div>
  );
}
