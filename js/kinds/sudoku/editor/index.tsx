/** The Sudoku setter's tools. */

import { TextField } from "../../../editor/fields";
import type { Parts } from "../../../editor/kind";
import styles from "./editor.css";
import { Grid } from "./grid";
import { AsText, Pad, Setting, SizeAndTool } from "./panels";
import { State, type SudokuEditor } from "./state";

export function setUp(editor: SudokuEditor): Parts {
  const state = new State(editor);
  return {
    Board: () => <Grid state={state} />,
    Toolbar: () => <SizeAndTool state={state} />,
    ToolRow: () => <Pad state={state} />,
    pages: { Setting: () => <Setting state={state} />, Text: () => <AsText state={state} /> },
    SheetOptions: () => (
      <>
        <TextField
          label="Language"
          placeholder="en"
          value={editor.view.value.language ?? ""}
          onChange={(code) => editor.edit("configure", { language: code.trim() || null })}
        />
        <TextField
          label="Banned"
          placeholder="Numbers that no line may spell"
          value={editor.view.value.banned.join(", ")}
          onChange={(text) => editor.edit("configure", { banned: text.split(/[\s,;]+/) })}
        />
      </>
    ),
    guidance: () => guidance(state),
    styles,
  };
}

function guidance(state: State): string {
  const { digits, pattern, patternFault } = state.editor.view.value;
  if (state.tool.value === "pattern") {
    return patternFault || "Click or drag over the cells to give. Generate finds their digits.";
  }
  if (digits.some(Boolean)) return "";
  if (pattern.length) return patternFault || "Press Generate to fill the pattern.";
  return "Click a cell and type a digit, paste a puzzle, paint a pattern, or press Generate.";
}
