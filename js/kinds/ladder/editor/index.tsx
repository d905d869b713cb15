/** The ladder designer's tools. */

import { useState } from "preact/hooks";
import { CheckField, NumberField, plural, Section, TextField } from "../../../editor/fields";
import type { Parts } from "../../../editor/kind";
import { ListBox } from "../../../editor/listbox";
import { AddWords } from "../../../editor/words";
import { Button } from "../../../ui/button";
import styles from "./editor.css";
import { Ladder } from "./routes";
import { type LadderEditor, State } from "./state";

type Props = { state: State };

export function setUp(editor: LadderEditor): Parts {
  const state = new State(editor);
  return {
    Board: () => <Ladder state={state} />,
    Toolbar: () => <Length state={state} />,
    ToolRow: () => <Solutions state={state} />,
    pages: { Words: () => <Offers state={state} /> },
    SheetOptions: () => (
      <>
        <TextField
          label="Language"
          placeholder="From the words"
          value={editor.view.value.language ?? ""}
          onChange={(code) => editor.edit("configure", { language: code.trim() || null })}
        />
        <CheckField
          label="A ladder of any length wins"
          value={editor.view.value.freeLength}
          onChange={(free_length) => editor.edit("configure", { free_length })}
        />
      </>
    ),
    Options: () => <Dictionary state={state} />,
    guidance() {
      const { rows } = editor.view.value;
      if (!rows[0]?.word || !rows.at(-1)?.word) return "Type the two ends, or press Generate.";
      const isOpen = rows.some(({ word }) => !word);
      return isOpen ? "Pick each rung from the graph or the list, or let Generate finish." : "";
    },
    takesWords: true,
    styles,
  };
}

function Length({ state: { editor } }: Props) {
  const { rows, limits, letters } = editor.view.value;
  return (
    <div class="ws-row">
      <NumberField
        class="ws-size"
        label="Steps"
        min={limits[0]}
        max={limits[1]}
        value={rows.length - 1}
        onChange={(steps) => editor.edit("configure", { steps })}
      />
      {!rows.some(({ word }) => word) && (
        <NumberField
          class="ws-size"
          label="Letters"
          min={1}
          value={letters}
          onChange={(letters) => editor.edit("configure", { letters })}
        />
      )}
      <Button label="Reverse" onClick={() => editor.edit("reverse", {})} />
      <Button label="Clear" title="Empty the rungs" onClick={() => editor.edit("clear", {})} />
    </div>
  );
}

function Solutions({ state }: Props) {
  const { rows } = state.editor.view.value;
  const found = state.findings.answer.value;
  let [count, shorter] = ["Choose both ends to count the solutions.", ""];
  if (found?.map.length === rows.length && rows[0]?.word && rows.at(-1)?.word) {
    const isWhole = rows.every(({ word }) => word);
    const number = found.solutions - Number(isWhole && found.solutions > 0);
    const noun = isWhole ? "other solution" : "solution";
    count = `${found.exact ? "" : "At least "}${plural(number, noun)}`;
    if (!number) count = found.exact ? `No ${noun}` : "Too slow to count";
    const steps = found.shortest.length - 1;
    if (steps > 0 && steps !== rows.length - 1) {
      const lead = steps < rows.length - 1 ? "A shorter ladder exists" : "The shortest is longer";
      shorter = `${lead}, of ${plural(steps, "step")}: ${found.shortest.join(" ")}`;
    } else shorter = steps > 0 ? "No shorter ladder exists." : "No ladder joins these ends.";
  }
  return (
    <div class="ws-tool-row ws-solutions" role="status" aria-busy={!state.findings.isFresh.value}>
      <strong>{count}</strong>
      <span class="ws-muted">{shorter}</span>
    </div>
  );
}

function Offers({ state }: Props) {
  const [row, answer] = [state.row.value, state.offers.answer.value];
  const [marked, mark] = useState("");
  // The old list stays until the new one comes, so that it does not lose the focus.
  const [words, name] = [answer?.words ?? [], state.rowName(answer?.row ?? row).toLowerCase()];
  const choose = (word: string) => answer && state.choose(answer.row, word);
  const chosen = state.editor.view.value.rows[row]?.word;
  const place = (wanted?: string) => words.findIndex(({ word }) => word === wanted);
  return (
    <div class="ws-words-page">
      <div class="ws-word-list" aria-busy={!state.offers.isFresh.value}>
        <p class="ws-heading">{answer && `${plural(words.length, "word")} for ${name}`}</p>
        <ListBox
          label="Words that can finish"
          items={words}
          current={place(marked) < 0 ? place(chosen) : place(marked)}
          row={({ word, rare }) => (
            <>
              <span class="ws-word">{word}</span>
              {rare && <small>rare</small>}
            </>
          )}
          onChoose={({ word }, byKeys) => (byKeys ? mark(word) : choose(word))}
          onConfirm={({ word }) => {
            mark("");
            choose(word);
          }}
        />
        {answer && !words.length && (
          <p class="ws-empty">No word fits here. Empty another row, or change the steps.</p>
        )}
      </div>
    </div>
  );
}

function Dictionary({ state: { editor } }: Props) {
  const { ownWords, banned } = editor.view.value;
  return (
    <Section title="Dictionary" open>
      <p class="ws-muted">
        {ownWords === null
          ? "English. Words that you add here take its place."
          : `Your own, of ${plural(ownWords, "word")}.`}
      </p>
      <AddWords store={editor.store} />
      {ownWords !== null && (
        <Button label="Back to English" onClick={() => editor.edit("configure", { words: null })} />
      )}
      <TextField
        label="Banned"
        placeholder="Words, with commas"
        value={banned.join(", ")}
        onChange={(text) => editor.edit("configure", { banned: text.split(/[\s,;]+/) })}
      />
    </Section>
  );
}
