/** The word search on screen. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Canvas, useBoard } from "../../canvas/canvas";
import { cellsOf, type Run, RunPicker } from "../../canvas/runs";
import { type Mark, sameCell, splitRows, tileAt } from "../../canvas/scene";
import { Frame } from "../../game/frame";
import type { Position, ViewProps } from "../../game/rules";
import {
  HintOffer,
  lightMarks,
  MessageBlanks,
  RevealedMessage,
  WordList,
} from "../../game/wordlist";
import { BONUS_WORDS_PER_HINT, nameOf } from "../../game/words";
import { useRoot } from "../../ui/root";
import { useWording } from "../../ui/wording";
import type { Found, Key, KeyWord, Select } from "./rules";

function capsules(word: KeyWord, { state, ending }: Position<Found>): Mark[] {
  const swept = state.get(word);
  if (!swept) return ending ? [{ kind: "capsule", role: "revealed", points: word.run }] : [];
  const own: Mark = { kind: "capsule", role: "found", points: word.run, hue: word.hue };
  const elsewhere = !swept.every((end) => word.run.some((cell) => sameCell(cell, end)));
  // The light is read from the key, so a stray find must not sit on top of it at the end.
  return elsewhere && !ending ? [own, { ...own, points: swept }] : [own];
}

function marksOf(key: Key, position: Position<Found>): Mark[] {
  const covered = () => key.words.flatMap(({ run }) => cellsOf(run));
  return [
    ...key.words.flatMap((word) => capsules(word, position)),
    ...(position.ending ? lightMarks(key, covered()) : []),
    ...position.hint,
  ];
}

function Panel({ data, position }: Pick<ViewProps<Key, Found, Select>, "data" | "position">) {
  const say = useWording();
  const { state, ending } = position;
  const { words, hidden } = data.key;
  const wanted = words.filter((word) => !word.bonus);
  const count = { found: wanted.filter((word) => state.has(word)).length, all: wanted.length };
  const listed = words
    .filter((word) => !word.bonus || state.has(word) || ending)
    .map((word) => ({
      shown: nameOf(word),
      clue: word.bonus ? undefined : word.clue,
      note: word.bonus ? say("bonus") : undefined,
      found: state.has(word) ? { role: "found", hue: word.hue } : undefined,
    }));
  const earnsHints = hidden && words.length - wanted.length >= BONUS_WORDS_PER_HINT;
  return (
    <>
      <WordList
        data={data}
        heading={say("{found} of {all} found", count)}
        words={listed}
        ended={!!ending}
      />
      {!ending && <MessageBlanks data={data} />}
      {!ending && earnsHints && <HintOffer />}
    </>
  );
}

export function View({ data, position, play }: ViewProps<Key, Found, Select>) {
  const root = useRoot();
  const say = useWording();
  const { key } = data;
  const { state, ending } = position;
  const grid = useMemo(() => splitRows(key.rows, key.columns), [key]);
  const [run, setRun] = useState<Run | null>(null);

  const board = useBoard({
    label: say(
      "Word search grid. Arrow keys move; Enter marks a word's first letter, then its last; Escape cancels.",
    ),
    press: (cell) => ending || picker.press(cell),
    drag: (point) => picker.drag(board.cursor, point),
    release: (_, moved) => picker.release(moved),
    abort: () => picker.abort(),
    hover: (point) => picker.aim(point),
    cursor(cell) {
      picker.aim(cell);
      const letters =
        picker.run &&
        cellsOf(picker.run)
          .map((at) => tileAt(grid, at))
          .join(" ");
      if (letters) root.announce(say("Selecting {letters}", { letters }));
    },
    activate(cell) {
      if (ending) return;
      picker.activate(cell);
      const letter = tileAt(grid, cell);
      if (picker.waiting)
        root.announce(say("Started at {letter}. Move to the last letter.", { letter }));
    },
    key(event) {
      if (event.key === "Escape") picker.clear();
      return event.key === "Escape";
    },
    describe: (cell) =>
      [...state.keys()]
        .filter((word) => cellsOf(word.run).some((other) => sameCell(other, cell)))
        .map((word) => say("in {word}", { word: nameOf(word) }))
        .join(", "),
  });

  function picked([start, end]: Run): void {
    // Clicking the first cell again takes it back, unless that one tile is a word.
    if (sameCell(start, end) && !key.words.some(({ word }) => word === tileAt(grid, start))) return;
    play({ type: "select", start, end });
  }
  const picker: RunPicker = useMemo(
    () => new RunPicker(board, () => setRun(picker.run), picked),
    [],
  );

  useLayoutEffect(() => {
    if (ending) picker.clear();
    const hinted = position.hint[0]?.points[0];
    if (hinted) board.centre(hinted);
  }, [position]);

  // Kept from one step of a drag to the next: there may be thousands of words.
  const marks = useMemo(() => marksOf(key, position), [key, position]);
  const panel = useMemo(() => <Panel data={data} position={position} />, [data, position]);
  const selection: Mark[] = run
    ? [
        { kind: "capsule", role: "selected", points: run },
        { kind: "ink", role: "selected", points: cellsOf(run) },
      ]
    : [];
  const scene = {
    grid,
    marks: [...marks, ...selection],
    ruled: false,
    lowercase: !!data.lowercase,
  };
  return (
    <Frame
      board={<Canvas surface={board} scene={scene} />}
      panel={panel}
      finale={<RevealedMessage data={data} />}
    />
  );
}
