/** The word search's tools. */

import { Findings } from "../../../editor/fields";
import type { Parts } from "../../../editor/kind";
import { Grid } from "./gestures";
import { Inspector } from "./inspector";
import { Options, SheetOptions } from "./options";
import { State } from "./state";
import { Light, SizeAndTools } from "./toolbar";
import type { WordSearchEditor } from "./types";
import { WordList } from "./words";

export function setUp(editor: WordSearchEditor): Parts {
  const state = new State(editor);
  const kept = {
    pool: editor.store.remembered("pool", ""),
    light: editor.store.remembered("light", ""),
  };
  return {
    Board: () => <Grid state={state} />,
    Toolbar: () => <SizeAndTools state={state} />,
    ToolRow: () => <Light state={state} />,
    pages: {
      Words: () => (
        <div class="ws-words-page">
          <WordList state={state} />
          <Inspector state={state} />
        </div>
      ),
      Report: () => <Findings lines={state.findings.answer.value?.lines ?? []} />,
    },
    SheetOptions: () => <SheetOptions state={state} />,
    Options: () => <Options state={state} kept={kept} />,
    guidance: () => guidance(state),
    drop(file) {
      const isPicture = file.type.startsWith("image/");
      if (isPicture) editor.upload("set_shape", "shape", file);
      return isPicture;
    },
    takesWords: true,
    exports: [["For puzzle apps", ".ipuz"]],
  };
}

function guidance(state: State): string {
  const [tool, selected, { words }] = [state.tool.value, state.selected.value, state.draft.value];
  if (tool === "shape") return "Drag over cells to cut them away, or over gaps to bring them back.";
  if (state.run.value) return "Pick a word from the list to put it there.";
  if (tool === "fit") return "Drag over a run of cells to see the words that fit there.";
  if (selected?.locked) return `${selected.word} is locked: Generate will keep it where it is.`;
  if (selected?.cells.length) {
    return `Drag ${selected.word} to move it, or its ringed letter to turn it. It can also start on any shaded cell.`;
  }
  if (selected) {
    return `Drag from where ${selected.word} should start, or click its start and end. The stronger the shade, the more crossings from there.`;
  }
  if (!words.length) return "Add some words, then place them by hand or press Generate.";
  if (words.some(({ cells }) => !cells.length)) {
    return "Select a word to place it, or press Generate to set them all.";
  }
  return state.findings.answer.value?.faults.join(" ") ?? "";
}
