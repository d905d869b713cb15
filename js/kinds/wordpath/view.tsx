/** The bent-path game on screen. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Canvas, useBoard } from "../../canvas/canvas";
import { type Mark, sameCell, splitRows } from "../../canvas/scene";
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
import { Button } from "../../ui/button";
import { useRoot } from "../../ui/root";
import { useWording, type Wording } from "../../ui/wording";
import {
  bonusWords,
  type Found,
  type Key,
  type KeyWord,
  type Path,
  pointsFor,
  spell,
  type Trace,
} from "./rules";
import { Tracer } from "./tracer";

type Props = ViewProps<Key, Found, Trace>;

/** Where a found word is drawn: in its own place if a light or a tiling depends on that. */
function drawnPath(key: Key, found: Found, { word, cells }: KeyWord): Path | undefined {
  const own = found.get(word);
  return own && (key.light || key.tiling ? cells : own);
}

function colourOf({ spangram, hue }: KeyWord): Pick<Mark, "role" | "hue"> {
  return spangram ? { role: "spangram" } : { role: "found", hue };
}

function marksOf(key: Key, { state, ending, hint }: Position<Found>): Mark[] {
  const paths = key.words.flatMap((word): Mark[] => {
    const points = drawnPath(key, state, word);
    const ink: Mark[] = points && word.spangram ? [{ kind: "ink", role: "spangram", points }] : [];
    if (points) return [{ kind: "path", points, ...colourOf(word) }, ...ink];
    return ending ? [{ kind: "path", role: "revealed", points: word.cells }] : [];
  });
  const covered = key.words.flatMap(({ cells }) => cells);
  return [...paths, ...(ending ? lightMarks(key, covered) : []), ...hint];
}

function score(key: Key, found: Found, say: Wording) {
  const words = [...found.keys()];
  const points = words.reduce((sum, word) => sum + pointsFor(key, word), 0);
  const extras = words.filter((each) => !key.words.some(({ word }) => word === each)).reverse();
  return { points: say.plural("{count} point", "{count} points", points), extras };
}

function Panel({ data, position: { state, ending } }: Pick<Props, "data" | "position">) {
  const say = useWording();
  const { key } = data;
  const all = useMemo(() => bonusWords(key).size, [key]);
  const { points, extras } = score(key, state, say);
  const count = { found: state.size - extras.length, all: key.words.length };
  const listed = key.words.map((word) => ({
    shown: nameOf(word),
    clue: word.clue,
    note: word.spangram && (state.has(word.word) || ending) ? say("spangram") : undefined,
    found: state.has(word.word) ? colourOf(word) : undefined,
  }));
  const heading = `${say("{found} of {all} found", count)} · ${points}`;
  return (
    <>
      <WordList data={data} heading={heading} words={listed} ended={!!ending} />
      {!ending && <MessageBlanks data={data} />}
      {all > 0 && (
        <div class="ws-bonus">
          <p class="ws-heading">
            {say("Bonus words: {found} of {all}", { found: extras.length, all })}
          </p>
          <p class={extras.length ? "" : "ws-muted"} dir="auto">
            {extras.join(", ") || say("Any other word of three letters or more scores.")}
          </p>
          {!ending && key.hidden && all >= BONUS_WORDS_PER_HINT && <HintOffer />}
        </div>
      )}
    </>
  );
}

function Finale({ data, position }: Pick<Props, "data" | "position">) {
  const say = useWording();
  const { points, extras } = score(data.key, position.state, say);
  const withExtras = say.plural(
    "{points}, with {count} bonus word.",
    "{points}, with {count} bonus words.",
    extras.length,
    { points },
  );
  return (
    <>
      <p>{extras.length ? withExtras : `${points}.`}</p>
      <RevealedMessage data={data} />
    </>
  );
}

export function View({ data, position, play }: Props) {
  const root = useRoot();
  const say = useWording();
  const { key } = data;
  const { state, ending } = position;
  const grid = useMemo(() => splitRows(key.rows, key.columns), [key]);
  const [path, setPath] = useState<Path>([]);
  const unfound = useRef<KeyWord[]>([]);
  unfound.current = key.words.filter(({ word }) => !state.has(word));

  const tracer: Tracer = useMemo(
    () =>
      new Tracer(grid, key.neighbours, {
        changed: () => setPath(tracer.path),
        finished: (cells) => play({ type: "trace", cells }),
        beginsWord: (cell) => unfound.current.some(({ cells }) => sameCell(cells[0], cell)),
        isComplete(cells) {
          const letters = spell(grid, cells);
          const begun = unfound.current.filter(({ word }) => word.startsWith(letters));
          return begun.length === 1 && begun[0]?.word === letters;
        },
      }),
    [],
  );
  const sayPath = () => root.announce([...spell(grid, tracer.path)].join(" ") || say("No path"));

  const board = useBoard({
    label: say(
      "Letter grid. Arrow keys move; Enter or Space adds a cell to the path, and on its last cell ends the word; Backspace backs up; Escape clears.",
    ),
    largestCell: 60,
    press: (cell) => ending || tracer.press(cell),
    drag: (point) => tracer.drag(point),
    release: () => tracer.release(),
    abort: () => ending || tracer.abort(),
    activate(cell) {
      if (ending) return;
      tracer.activate(cell);
      if (tracer.path.length) sayPath();
    },
    key(event) {
      if (event.key === "Escape") tracer.clear();
      else if (event.key === "Backspace") tracer.backUp();
      else return false;
      board.cursor = tracer.path.at(-1) ?? board.cursor;
      sayPath();
      return true;
    },
    describe(cell) {
      const holds = (cells: Path | undefined) => cells?.some((other) => sameCell(other, cell));
      const words = key.words.filter((word) => holds(drawnPath(key, state, word)));
      const places = words.map((word) => say("in {word}", { word: nameOf(word) }));
      return [...(holds(path) ? [say("in the path")] : []), ...places].join(", ");
    },
  });

  useLayoutEffect(() => tracer.clear(), [state, ending]);
  useLayoutEffect(() => {
    const hinted = position.hint[0]?.points[0];
    if (hinted) board.reveal(hinted);
  }, [position]);

  const marks = useMemo(() => marksOf(key, position), [key, position]);
  const panel = useMemo(() => <Panel data={data} position={position} />, [data, position]);
  const selection = (["path", "ink"] as const).map((kind) => ({
    kind,
    role: "selected",
    points: path,
  }));
  const scene = {
    grid,
    marks: [...marks, ...selection],
    ruled: false,
    lowercase: !!data.lowercase,
  };
  const begun = path.length > 0;
  const readout = (
    <div class="ws-readout">
      <Button
        label={say("Clear the path")}
        icon="close"
        iconOnly
        enabled={begun}
        onClick={() => tracer.clear()}
      />
      <span class="ws-traced" dir="auto" data-prompt={say("Drag or tap the letters")}>
        {begun && spell(grid, path)}
      </span>
      <Button
        label={say("Enter the word")}
        icon="check"
        iconOnly
        enabled={begun}
        onClick={() => tracer.finish()}
      />
    </div>
  );
  return (
    <Frame
      board={<Canvas surface={board} scene={scene} />}
      controls={readout}
      panel={panel}
      finale={<Finale data={data} position={position} />}
    />
  );
}
