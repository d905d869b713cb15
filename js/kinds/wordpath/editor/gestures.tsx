/** What the pointer and the keys do on the editor's board. */

import { useMemo, useRef, useState } from "preact/hooks";
import { Canvas, useBoard } from "../../../canvas/canvas";
import { type Cell, OUTSIDE } from "../../../canvas/scene";
import { plural } from "../../../editor/fields";
import { keyName } from "../../../ui/keys";
import type { Path } from "../rules";
import { Tracer } from "../tracer";
import { editorScene } from "./picture";
import type { State, Word } from "./state";

const LABEL =
  "Board. Arrow keys move; Enter adds a cell to the word being drawn, or selects the word there. " +
  "Backspace backs up, N takes the next word, L locks, S makes it the spangram, Delete lifts.";

export function DrawingBoard({ state }: { state: State }) {
  const { editor } = state;
  const [, redraw] = useState({});
  const tracer = useTracer(state, () => redraw({}));
  const isTracing = useRef(false);

  /** The word that a press means: the one being drawn, the one there, or the next to draw. */
  function wordFor(cell: Cell): Word | undefined {
    const [selected, here] = [state.selected.value, state.wordsAt(cell)];
    if (selected && (tracer.path.length || !selected.cells.length || here.includes(selected))) {
      return selected;
    }
    return here[0] ?? state.nextUndrawn() ?? selected;
  }
  function press(cell: Cell): void {
    const word = wordFor(cell);
    editor.select(word?.word ?? null);
    isTracing.current = !!word && !word.locked;
    if (isTracing.current) tracer.press(cell);
  }
  function release(cell: Cell, moved: boolean): void {
    const word = state.selected.value;
    if (word?.locked && moved) editor.say(`${word.word} is locked. Unlock it to redraw it.`, "bad");
    if (!isTracing.current) return;
    // A click on a word that is drawn only selects it, and one beside it lets it go.
    const isClick = !moved && tracer.path.length === 1 && word?.cells.length;
    if (!isClick) tracer.release();
    else tracer.clear();
    if (isClick && !state.wordsAt(cell).length) editor.select(null);
  }
  function key(event: KeyboardEvent): boolean {
    const [word, name] = [state.selected.value, keyName(event)];
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    if (tracer.path.length && name === "backspace") tracer.backUp();
    else if (tracer.path.length && name === "escape") tracer.clear();
    else if (name === "escape") editor.select(null);
    else if (name === "n") editor.select(state.nextUndrawn()?.word ?? null);
    else if (word && name === "s") state.toggleSpangram(word);
    else if (!word?.cells.length) return false;
    else if (name === "l") state.toggleLock(word);
    else if (name === "delete" || name === "backspace") editor.edit("lift", { word: word.word });
    else return false;
    return true;
  }

  const board = useBoard({
    label: LABEL,
    press,
    drag: (point) => isTracing.current && tracer.drag(point),
    release,
    abort: () => tracer.abort(),
    activate(cell) {
      press(cell);
      release(cell, false);
    },
    key,
    describe: (cell) =>
      state
        .wordsAt(cell)
        .map(({ word }) => `in ${word}`)
        .join(", "),
  });
  return <Canvas surface={board} scene={editorScene(state, tracer.path)} />;
}

/** A half-drawn path is dropped when another word is selected, or its own gets a path. */
const sketchKey = (word?: Word) => `${word?.word} ${word?.cells}`;

/** The game's tracer, on blank cells too, and for as many cells as the selected word has. */
function useTracer(state: State, redraw: () => void): Tracer {
  const { editor } = state;
  const { neighbours } = editor.saved.value;
  const open = state.grid.value.map((row) => row.map((tile) => (tile === OUTSIDE ? tile : "A")));
  const drawing = useRef("");
  const tracer = useMemo(() => {
    const length = () => state.selected.peek()?.tiles.length ?? 0;
    const made: Tracer = new Tracer(open, neighbours, {
      changed() {
        drawing.current = sketchKey(state.selected.peek());
        made.path = made.path.slice(0, length());
        redraw();
      },
      isComplete: (path) => path.length === length(),
      finished(cells: Path) {
        const word = state.selected.peek()?.word;
        if (!word) return;
        if (cells.length === length()) editor.edit("place", { word, cells });
        else {
          made.path = cells;
          editor.say(
            `${word} needs ${plural(length() - cells.length, "more cell")}. Go on from there.`,
          );
        }
      },
    });
    return made;
  }, [JSON.stringify(open), neighbours]);
  if (drawing.current !== sketchKey(state.selected.value)) tracer.path = [];
  return tracer;
}
