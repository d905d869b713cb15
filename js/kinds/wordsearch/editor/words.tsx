/** The word list. */

import { styleOf } from "../../../canvas/painter";
import { DIRECTIONS, type Direction } from "../../../canvas/runs";
import { ListBox } from "../../../editor/listbox";
import { AddWords, WordCount } from "../../../editor/words";
import { Icon } from "../../../ui/icon";
import { useRoot } from "../../../ui/root";
import type { Word } from "./draft";
import type { State } from "./state";

export function Arrow({ direction }: { direction: Direction }) {
  return (
    <span class="ws-arrow" style={{ rotate: `${DIRECTIONS.indexOf(direction) * 45}deg` }}>
      <Icon shape="arrow" />
    </span>
  );
}

/** The word with the spaces and hyphens that it was typed with. */
function spaced({ text, word }: Word): string {
  const typed = text.toUpperCase();
  return typed.replace(/[^\p{L}\p{M}\p{N}]/gu, "") === word ? typed : word;
}

export function WordList({ state }: { state: State }) {
  const root = useRoot();
  const { editor } = state;
  const { words } = state.draft.value;
  const repeated = new Set(state.findings.answer.value?.repeated);
  const { theme } = root;

  function choose({ word }: Word, byKeys: boolean): void {
    state.select(word);
    // The first click opens the inspector, so the second of a double click may land on anything.
    const second = (event: MouseEvent) => {
      if (event.detail < 2) return;
      event.stopPropagation();
      editor.edit("place", { word });
    };
    if (!byKeys) root.element.addEventListener("click", second, { capture: true, once: true });
  }

  function row(word: Word) {
    const { text, direction, locked, bonus, picked, clue, hue } = word;
    const colour = styleOf(locked ? { role: "locked" } : { role: "placed", hue })[theme];
    const tags = [bonus && "bonus", picked && "pool", clue && "clue"].filter(Boolean).join(", ");
    return (
      <>
        <span class="ws-word-mark" data-placed={!!direction} style={{ "--ws-hue": colour }}>
          {direction && <Arrow direction={direction} />}
        </span>
        <span class="ws-word" title={text}>
          {spaced(word)}
        </span>
        <span class="ws-speech">{`, ${direction ? "placed" : "not placed"}, ${locked ? "locked, " : ""}`}</span>
        {repeated.has(word.word) && (
          <small class="ws-repeated">
            <Icon shape="warning" />
            repeated
          </small>
        )}
        {tags && <small>{tags}</small>}
        {locked && <Icon shape="lock" />}
        <small class="ws-length">{word.tiles.length}</small>
      </>
    );
  }

  return (
    <div class="ws-word-list">
      <AddWords store={editor.store} />
      <WordCount store={editor.store} words={words} done="placed" />
      <ListBox
        label="Words"
        items={words}
        current={state.selected.value?.hue ?? -1}
        row={row}
        onChoose={choose}
        onConfirm={({ word }) => editor.edit("place", { word })}
        onRemove={({ word }) => editor.edit("remove", { words: [word] })}
      />
      {!words.length && (
        <p class="ws-empty">No words yet. Type or paste some above, or drop a file here.</p>
      )}
    </div>
  );
}
