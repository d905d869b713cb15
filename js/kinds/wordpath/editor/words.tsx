/** The word list, and what can be done with the selected word. */

import { styleOf } from "../../../canvas/painter";
import { CheckField, TextField } from "../../../editor/fields";
import { ListBox } from "../../../editor/listbox";
import { AddWords, WordCount } from "../../../editor/words";
import { Button } from "../../../ui/button";
import { Icon } from "../../../ui/icon";
import { useRoot } from "../../../ui/root";
import { styleFor } from "./picture";
import type { State, Word } from "./state";

export function Words({ state }: { state: State }) {
  const { element, theme } = useRoot();
  const { editor } = state;
  const [words, selected] = [state.words.value, state.selected.value];
  const strays = state.findings.answer.value?.strays ?? {};

  function row(word: Word) {
    const { shown, cells, locked, spangram, clue, tiles } = word;
    const colour = { "--ws-hue": styleOf(styleFor(word))[theme] };
    return (
      <>
        <span class="ws-word-mark" data-placed={cells.length > 0} style={colour}>
          {(spangram || cells.length > 0) && <Icon shape={spangram ? "spark" : "check"} />}
        </span>
        <span class="ws-word">{shown}</span>
        <span class="ws-speech">{`, ${cells.length ? "" : "not "}drawn, ${spangram ? "spangram, " : ""}${locked ? "locked, " : ""}`}</span>
        {word.word in strays && (
          <small class="ws-repeated" title="It can be traced a second way">
            <Icon shape="warning" />
            twice
          </small>
        )}
        {clue && <small>clue</small>}
        {locked && <Icon shape="lock" />}
        <small class="ws-length">{tiles.length}</small>
      </>
    );
  }

  return (
    <div class="ws-words-page">
      <div class="ws-word-list">
        <AddWords store={editor.store} />
        <WordCount store={editor.store} words={words} done="drawn" />
        <ListBox
          label="Words"
          items={words}
          current={selected?.index ?? -1}
          row={row}
          onChoose={({ word }) => editor.select(word)}
          onConfirm={() => element.querySelector<HTMLElement>(".ws-board")?.focus()}
          onRemove={({ word }) => editor.edit("remove", { words: [word] })}
        />
        {!words.length && <p class="ws-empty">No words yet. Type or paste some above.</p>}
      </div>
      {/* Keyed by its place in the list, so that what is being typed outlasts a rename. */}
      {selected && <Inspector key={selected.index} state={state} selected={selected} />}
    </div>
  );
}

function Inspector({ state, selected }: { state: State; selected: Word }) {
  const { editor } = state;
  const { word, text, clue, cells, locked = false, spangram = false } = selected;
  return (
    <div class="ws-inspector">
      <div class="ws-actions">
        <div class="ws-row ws-even">
          <Button
            label="Lock"
            title="Keep this path when generating (L)"
            pressed={locked}
            enabled={cells.length > 0}
            onClick={() => state.toggleLock(selected)}
          />
          <Button
            label="Lift"
            title="Send it back to the list (Delete)"
            enabled={cells.length > 0 && !locked}
            onClick={() => editor.edit("lift", { word })}
          />
          <Button
            label="Remove"
            icon="trash"
            iconOnly
            onClick={() => editor.edit("remove", { words: [word] })}
          />
        </div>
        <div class="ws-details">
          <TextField
            label="Word"
            value={text}
            onChange={(to) => editor.edit("rename", { word, new: to })}
          />
          <TextField
            label="Clue"
            live
            value={clue ?? ""}
            onChange={(to, burst) => editor.edit("set_clue", { word, clue: to }, burst)}
          />
          <CheckField
            label="Spangram: touches two opposite sides"
            value={spangram}
            onChange={() => state.toggleSpangram(selected)}
          />
        </div>
      </div>
    </div>
  );
}
