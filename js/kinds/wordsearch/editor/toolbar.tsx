/** The rows above the grid: its size and the tools; the light and its tally. */

import { BLANK } from "../../../canvas/scene";
import { plural, TextField } from "../../../editor/fields";
import { SizeFields } from "../../../editor/letters";
import { Button } from "../../../ui/button";
import { Icon } from "../../../ui/icon";
import type { State, Tool } from "./state";

const TOOLS: [Tool, label: string, path: string][] = [
  ["words", "Place and move words", "M3.5 2.5v10l3-2.5 2 4 2-1-2-3.8 4-.2z"],
  [
    "fit",
    "Find words that fit a run of cells",
    "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3 14 14",
  ],
  ["shape", "Paint the shape", "M8 13.5 2.9 8.3a3.2 3.2 0 0 1 5.1-3.8 3.2 3.2 0 0 1 5.1 3.8z"],
];

export function SizeAndTools({ state }: { state: State }) {
  return (
    <>
      <div class="ws-row">
        <SizeFields store={state.editor.store} saved={state.editor.saved.value} max={100} />
      </div>
      <div class="ws-joined">
        {TOOLS.map(([tool, label, path]) => (
          <Button
            label={label}
            icon={{ path }}
            iconOnly
            pressed={tool === state.tool.value}
            onClick={() => state.useTool(tool)}
          />
        ))}
      </div>
    </>
  );
}

export function Light({ state }: { state: State }) {
  const { free, lightLetters, lightFits, saved, rows } = state.draft.value;
  const spare = free - lightLetters;
  return (
    <div class="ws-tool-row">
      <TextField
        class="ws-light-field"
        label={saved.leftover ? "Leftover letters" : "Hidden message (light)"}
        placeholder={saved.light === "" ? "No free cells" : "None: filler letters"}
        live
        value={saved.light ?? ""}
        onChange={(text, burst) => state.setter("light")(text.trim() ? text : null, burst)}
      />
      <p class="ws-tally" role="status">
        <span>{plural(free, "free cell")} </span>
        <span>{plural(lightLetters, "letter")} </span>
        {saved.light !== null && (
          <strong data-fits={String(lightFits)}>
            {lightFits && <Icon shape="check" />}
            {lightFits
              ? "fits"
              : `${plural(Math.abs(spare), "cell")} ${spare > 0 ? "over" : "short"}`}
          </strong>
        )}
      </p>
      {(saved.light === null || saved.leftover || (lightFits && spare > 0)) && (
        <Button
          label={rows.some((row) => row.includes(BLANK)) ? "Fill" : "Refill"}
          title="Put fresh filler letters in the free cells"
          onClick={() => state.editor.edit("fill", {})}
        />
      )}
    </div>
  );
}
