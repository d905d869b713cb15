/** The board's size, its light, and everything else that `generate` takes. */

import { CheckField, ChoiceField, plural, Section, TextField } from "../../../editor/fields";
import { Alphabet, SizeFields } from "../../../editor/letters";
import { Button } from "../../../ui/button";
import { Icon } from "../../../ui/icon";
import type { State } from "./state";

type Props = { state: State };

const OWN = "own";

export function Size({ state }: Props) {
  const { editor } = state;
  const { settings } = editor.saved.value;
  return (
    <div class="ws-row">
      <SizeFields store={editor.store} saved={editor.saved.value} max={25} />
      <Button
        label="Tiling"
        title="Put each cell in exactly one word, or in the light"
        pressed={settings.tiling}
        onClick={() => state.setter("tiling")(!settings.tiling)}
      />
    </div>
  );
}

/** The light, and how the letters add up against the cells. */
export function Light({ state }: Props) {
  const { editor } = state;
  const { light, settings, auto_columns, auto_rows } = editor.saved.value;
  const { cells, lightLetters } = editor.view.value;
  const words = state.words.value;
  const covered = new Set(words.flatMap((word) => word.cells.map(String))).size;
  const waiting = words.reduce((sum, w) => sum + (w.cells.length ? 0 : w.tiles.length), 0);
  const letters = covered + waiting + lightLetters;
  const isExact = light !== null || settings.tiling;
  // Letters to spare are no fault where words may share cells, or Generate picks the size.
  const isOpen =
    waiting > 0 && (auto_columns || auto_rows || (letters > cells && !settings.tiling));
  return (
    <div class="ws-tool-row">
      <TextField
        class="ws-light-field"
        label="Hidden message (light)"
        placeholder={settings.tiling ? "None: words fill the board" : "None: filler letters"}
        live
        value={light ?? ""}
        onChange={(text, burst) => state.setter("light")(text.trim() ? text : null, burst)}
      />
      <p class="ws-tally" role="status">
        <span>{plural(cells, "cell")} </span>
        <span>{plural(letters, "letter")} </span>
        {isExact && letters === cells && (
          <strong data-fits="true">
            <Icon shape="check" />
            fits
          </strong>
        )}
        {isExact && letters !== cells && !isOpen && (
          <strong data-fits="false">
            {letters > cells ? `drop ${letters - cells}` : `add ${cells - letters}`}
          </strong>
        )}
      </p>
      {!isExact && (
        <Button
          label="Fill"
          title="Put fresh filler letters in the free cells"
          enabled={covered > 0}
          onClick={() => editor.edit("fill", {})}
        />
      )}
    </div>
  );
}

export function SheetOptions({ state }: Props) {
  const { question, show_words } = state.editor.saved.value;
  return (
    <>
      <TextField
        label="Question"
        placeholder="The riddle that the light answers"
        live
        value={question}
        onChange={state.setter("question")}
      />
      <CheckField label="Show the list" value={show_words} onChange={state.setter("show_words")} />
    </>
  );
}

export function Options({ state }: Props) {
  const { neighbours, settings } = state.editor.saved.value;
  const bonus = settings.bonus_words;
  const own = Array.isArray(bonus) && bonus.length > 0;
  return (
    <>
      <Section title="Paths" open>
        <CheckField
          label="Diagonal steps"
          value={neighbours === 8}
          onChange={(diagonal) => state.setter("neighbours")(diagonal ? 8 : 4)}
        />
        <CheckField
          label="Fair: each word traces only one way"
          value={settings.fair}
          onChange={state.setter("fair")}
        />
        <CheckField
          label="Keep rude words out"
          value={settings.censor}
          onChange={state.setter("censor")}
        />
        <TextField
          label="Also ban"
          value={settings.banned.join(", ")}
          onChange={state.setter("banned")}
        />
        <ChoiceField
          label="Bonus words"
          choices={{
            full: "Full English",
            common: "Common English",
            "": "None",
            ...(own && { [OWN]: "My own" }),
          }}
          value={Array.isArray(bonus) ? (own ? OWN : "") : bonus}
          onChange={(tier) => tier !== OWN && state.setter("bonus_words")(tier || null)}
        />
      </Section>
      <Alphabet store={state.editor.store} saved={state.editor.saved.value} />
    </>
  );
}
