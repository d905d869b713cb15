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

