/** The bent-path tools. */

import { Findings, plural } from "../../../editor/fields";
import type { Parts } from "../../../editor/kind";
import { DrawingBoard } from "./gestures";
import { Light, Options, SheetOptions, Size } from "./options";
import { type PathEditor, State } from "./state";
import { Words } from "./words";

export function setUp(editor: PathEditor): Parts {
  const state = new State(editor);
  return {
    Board: () => <DrawingBoard state={state} />,
    Toolbar: () => <Size state={state} />,
    ToolRow: () => <Light state={state} />,
    pages: {
      Words: () => <Words state={state} />,
      Report: () => <Findings lines={state.findings.answer.value?.lines ?? []} />,
    },
    SheetOptions: () => <SheetOptions state={state} />,
    Options: () => <Options state={state} />,
    guidance: () => guidance(state),
    takesWords: true,
  };
}

function guidance(state: State): string {
  const [word, found] = [state.selected.value, state.freshFindings.value];
  if (!state.words.value.length) return "Add some words, then draw them by hand or press Generate.";
  if (word && found?.strays[word.word]) {
    return `${word.word} can also be traced along the dashed line.`;
  }
  if (word?.locked) return `${word.word} is locked: Generate will keep its path.`;
  if (word?.cells.length)
    return `Lock ${word.word} to keep its path, or drag from it to redraw it.`;
  if (word) {
    return `Drag over ${plural(word.tiles.length, "touching cell")} to draw ${word.word}, or click them one by one.`;
  }
  if (found?.faults.length) return found.faults.join(" ");
  const next = state.nextUndrawn();
  if (next) return `Drag on the board to draw ${next.word}, or press Generate to set the rest.`;
  return state.editor.view.value.missing;
}
