/** The word search's options: everything that `generate` takes. */

import type { Signal } from "@preact/signals";
import { DIRECTION_NAMES, DIRECTIONS, type Direction } from "../../../canvas/runs";
import { OUTSIDE } from "../../../canvas/scene";
import {
  CheckField,
  ChoiceField,
  capitalised,
  NumberField,
  Section,
  TextField,
} from "../../../editor/fields";
import { Alphabet } from "../../../editor/letters";
import { FileButton } from "../../../ui/button";
import type { State } from "./state";
import { Arrow } from "./words";

const CUSTOM = "custom";
const LEVELS = ["easy", "medium", "hard", "expert"];
const choicesOf = (names: string[]) => Object.fromEntries(names.map((n) => [n, capitalised(n)]));
const items = (text: string) => text.split(/[,;\t\n]/).filter((word) => word.trim());

export function SheetOptions({ state }: { state: State }) {
  const { editor } = state;
  const { saved, shapes, rows } = state.draft.value;
  const isCut = state.tool.value === "shape" || rows.some((row) => row.includes(OUTSIDE));
  return (
    <>
      <TextField
        label="Question"
        placeholder="The riddle that the light answers"
        live
        value={saved.question ?? ""}
        onChange={state.setter("question")}
      />
      <ChoiceField
        label="Shape"
        choices={{ "": "Rectangle", ...choicesOf(shapes), [CUSTOM]: "Painted by hand" }}
        value={saved.shape ?? (isCut ? CUSTOM : "")}
        onChange={(name) =>
          name === CUSTOM
            ? state.useTool("shape")
            : editor.edit("set_shape", { shape: name || null })
        }
      />
      <FileButton
        label="Shape from a picture or text art"
        icon="upload"
        accept="image/*,.txt"
        onFile={(file) => editor.upload("set_shape", "shape", file)}
      />
      <CheckField
        label="Show the list"
        value={saved.show_words ?? true}
        onChange={state.setter("show_words")}
      />
      <CheckField
        label="Show clues in place of words"
        value={saved.show_clues}
        onChange={state.setter("show_clues")}
      />
    </>
  );
}

function Compass({ state }: { state: State }) {
  const allowed = state.draft.value.saved.settings.directions;
  function toggle(way: Direction): void {
    const directions = DIRECTIONS.filter((other) => allowed.includes(other) !== (other === way));
    if (directions.length) state.editor.edit("configure", { directions });
    else state.editor.say("Keep at least one direction.", "bad");
  }
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a grid everywhere
    <div class="ws-compass" role="group" aria-label="Allowed directions">
      {DIRECTIONS.map((way) => (
        <button
          type="button"
          class="ws-button ws-square"
          title={capitalised(DIRECTION_NAMES[way])}
          aria-label={capitalised(DIRECTION_NAMES[way])}
          aria-pressed={allowed.includes(way)}
          onClick={() => toggle(way)}
        >
          <Arrow direction={way} />
        </button>
      ))}
    </div>
  );
}

interface OptionsProps {
  state: State;
  /** The user's own pool and light, while a control has put them aside. */
  kept: Record<"pool" | "light", Signal<string>>;
}

export function Options({ state, kept }: OptionsProps) {
  const { saved, presets } = state.draft.value;
  const { settings, light } = saved;
  const { pool } = settings;
  const ownPool = Array.isArray(pool) ? pool.join(", ") : kept.pool.value;
  const preset = Object.keys(presets).find(
    (name) => `${presets[name]}` === `${settings.directions}`,
  );
  const flag = (label: string, name: "overlap" | "fair" | "pad" | "decoys" | "censor") => (
    <CheckField label={label} value={settings[name]} onChange={state.setter(name)} />
  );
  const amount = (label: string, name: "density" | "word_count" | "min_length", step = 1) => (
    <NumberField
      label={label}
      placeholder="Any"
      min={1}
      step={step}
      value={settings[name] ?? null}
      onChange={state.setter(name)}
    />
  );
  return (
    <>
      <Section title="Placing" open>
        <ChoiceField
          label="Difficulty"
          choices={{ "": "Any", ...choicesOf(LEVELS) }}
          value={settings.difficulty ?? ""}
          onChange={(level) => state.setter("difficulty")(level || null)}
        />
        <ChoiceField
          label="Directions"
          choices={{ ...choicesOf(Object.keys(presets)), [CUSTOM]: "Custom" }}
          value={preset ?? CUSTOM}
          onChange={(name) => presets[name] && state.setter("directions")(presets[name])}
        />
        <Compass state={state} />
        {flag("Words may cross", "overlap")}
        {flag("Fair: each word appears only once", "fair")}
      </Section>
      <Section title="Free cells">
        {flag("Pad a short light with filler", "pad")}
        {flag("Decoys: near misses in the filler", "decoys")}
        <CheckField
          label="Leave no free cell at all"
          value={light === ""}
          onChange={(none) => {
            if (none) kept.light.value = light ?? "";
            return state.setter("light")(none ? "" : kept.light.value || null);
          }}
        />
        {flag("Keep rude words out", "censor")}
        <TextField
          label="Also ban"
          value={settings.banned.join(", ")}
          onChange={state.setter("banned")}
        />
      </Section>
      <Section title="Spare words">
        <ChoiceField
          label="Pool"
          choices={{ "": "None, or my own", common: "Common English", full: "Full English" }}
          value={Array.isArray(pool) ? "" : pool}
          onChange={(tier) => {
            if (!state.editor.waiting.value.length) kept.pool.value = ownPool;
            return state.setter("pool")(tier || items(kept.pool.value));
          }}
        />
        <TextField
          label="My pool"
          multiline
          placeholder="Words that may be added"
          value={ownPool}
          onChange={(text) => {
            kept.pool.value = text;
            return state.setter("pool")(items(text));
          }}
        />
        {amount("Density", "density", 0.05)}
        {amount("Word count", "word_count")}
        {amount("Shortest", "min_length")}
      </Section>
      <Alphabet store={state.editor.store} saved={saved} />
    </>
  );
}
