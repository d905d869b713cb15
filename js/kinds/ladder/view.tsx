/** The word ladder on screen. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Canvas, useBoard } from "../../canvas/canvas";
import { type Cell, withMarks } from "../../canvas/scene";
import type { Surface } from "../../canvas/surface";
import { Frame } from "../../game/frame";
import type { Position, ViewProps } from "../../game/rules";
import { Button } from "../../ui/button";
import { useWording } from "../../ui/wording";
import { goal, hasFixedRungs, type Key, type LadderMove, type Rungs } from "./rules";
import { finalLadder, foldedScene, ladderScene, mirrored, rowsInView } from "./scene";
import { changes, fold, type Ladder, shown, tiles } from "./words";

const LARGEST_CELL = 48;

interface CluesProps {
  clues: readonly string[];
  /** The ladder's rows that are on show; null is a gap. */
  rows: readonly (number | null)[];
  current: number | null;
  surface: Surface;
}

function Clues({ clues, rows, current, surface }: CluesProps) {
  return (
    <ol class="ws-ladder-clues" style={{ "--ws-row": `${surface.cellSize.value}px` }}>
      {rows.map((row) => (
        <li aria-current={row !== null && row === current} title={clues[row ?? -1]}>
          <bdi>{clues[row ?? -1]}</bdi>
        </li>
      ))}
    </ol>
  );
}

/** A ladder as text, with the letter that each step changes underlined. */
function LadderList(props: { caption: string; ladder: Ladder; letters: Key }) {
  const { caption, ladder, letters } = props;
  const say = useWording();
  const steps = say.plural("{count} step", "{count} steps", ladder.length - 1);
  return (
    <div>
      <p class="ws-heading">{`${caption}: ${steps} `}</p>
      <ol>
        {ladder.map((word, at) => {
          const [changed] = changes(ladder[at - 1] ?? word, word);
          const parts = tiles(letters, word).map((tile, place) =>
            place === changed ? <u>{tile}</u> : tile,
          );
          return <li>{parts} </li>;
        })}
      </ol>
    </div>
  );
}

function Finale({ answers, position }: { answers: Key; position: Position<Rungs> }) {
  const say = useWording();
  const ladder = finalLadder(answers, position.state, position.ending);
  const whose = position.ending === "solved" ? say("Yours") : say("Answer");
  const shortest = ladder.length < answers.shortest.length ? ladder : answers.shortest;
  return (
    <div class="ws-ladder-results">
      <LadderList caption={whose} ladder={ladder} letters={answers} />
      <LadderList caption={say("Shortest")} ladder={shortest} letters={answers} />
    </div>
  );
}

function Panel({ data: { key }, position, play }: ViewProps<Key, Rungs, LadderMove>) {
  const say = useWording();
  const { state, ending } = position;
  const fewest = key.shortest.length - 1;
  return (
    <div class="ws-ladder-panel">
      <p class="ws-ladder-aim">{goal(key, state.steps, say)}</p>
      <label class="ws-row" hidden={!!ending || hasFixedRungs(key)}>
        <span class="ws-heading">{say("Steps")}</span>
        <select
          dir={say.rightToLeft ? "rtl" : "ltr"}
          value={state.steps ?? ""}
          onChange={({ currentTarget }) =>
            play({ type: "steps", steps: Number(currentTarget.value) || null })
          }
        >
          {key.routes.map(({ length }) => (
            <option value={length - 1}>
              {length - 1 === fewest ? say("{count} (the fewest)", { count: fewest }) : length - 1}
            </option>
          ))}
          <option value="">{say("Any number")}</option>
        </select>
      </label>
      <p class="ws-muted" hidden={!!ending}>
        {say(
          "Type a word and press Enter. Or pick a letter of the last word, and type its replacement.",
        )}
      </p>
    </div>
  );
}

export function View(props: ViewProps<Key, Rungs, LadderMove>) {
  const { data, position, play } = props;
  const say = useWording();
  const { key } = data;
  const { state, ending, hint } = position;
  const { clues = [] } = key;
  const letters = [...key.start];
  const above = state.rungs.at(-1) ?? key.start;
  const step = state.rungs.length + 1;
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");

  /** The field holds its own text, so that a letter in it can be selected at once. */
  function write(text: string): void {
    if (field.current) field.current.value = text;
    setTyped(text);
  }
  useLayoutEffect(() => write(""), [state.rungs]);

  function submit(): void {
    const word = fold(key, field.current?.value ?? "");
    field.current?.focus();
    if (word && !play({ type: "rung", word })) field.current?.select();
  }

  function goBack(): void {
    if (state.rungs.length) play({ type: "back", keep: state.rungs.length - 1 });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || event.shiftKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter") submit();
    else if (event.key === "Escape") write("");
    // A held key only clears the field; it takes a fresh press to lose a rung.
    else if (event.key === "Backspace" && !field.current?.value && !event.repeat) goBack();
    else return;
    event.preventDefault();
  }

  /** Copies the word above with one letter selected, so that a single key makes the next. */
  function pickLetter([row, column]: Cell): void {
    if (ending) return;
    field.current?.focus();
    const place = key.rightToLeft ? letters.length - column : column - 1;
    if (!letters[place] || (rows[row] !== step - 1 && rows[row] !== step)) return;
    const upTo = (count: number) => [...above].slice(0, count).join("").length;
    write(above);
    field.current?.setSelectionRange(upTo(place), upTo(place + 1));
  }

  const board = useBoard({
    label: say("Word ladder, a word in each row. Arrow keys read it; type to write the next rung."),
    largestCell: LARGEST_CELL,
    tapsOnly: true,
    activate: pickLetter,
    click: pickLetter,
    key({ key: typing, ctrlKey, metaKey }) {
      if (/^[\p{L}\p{N}]$/u.test(typing) && !ctrlKey && !metaKey) field.current?.focus();
      return false;
    },
    describe([at]) {
      const row = rows[at] ?? -1;
      const word = at === rows.length - 1 ? key.end : !ending && [key.start, ...state.rungs][row];
      return [word && say("in {word}", { word }), clues[row]].filter(Boolean).join(", ");
    },
  });

  const written = fold(key, typed).replace(/[^\p{L}\p{N}]/gu, "");
  const upright = withMarks(ladderScene(key, state, ending, written), hint);
  const whole = key.rightToLeft ? mirrored(upright) : upright;
  const every = [...whole.grid.keys()];
  const rows = ending ? every : rowsInView(every.length, step);
  const canvas = <Canvas surface={board} scene={foldedScene(whole, rows)} printed={whole} />;
  // Only the ends can have clues on a ladder whose length may change.
  const rowClues = hasFixedRungs(key)
    ? clues
    : every.map((row) => (row === 0 ? clues[0] : row === every.length - 1 && clues.at(-1)) || "");
  const width = { "--ws-width": `${(letters.length + 2) * LARGEST_CELL + 8}px` };
  const ladder = clues.some(Boolean) ? (
    <div class="ws-ladder-clued" style={width} dir={key.rightToLeft ? "rtl" : "ltr"}>
      {canvas}
      <Clues clues={rowClues} rows={rows} current={ending ? null : step} surface={board} />
    </div>
  ) : (
    canvas
  );
  const entry = (
    <div class="ws-ladder" hidden={!!ending}>
      {hasFixedRungs(key) && (
        <p class="ws-ladder-clue" dir="auto">
          {clues[step]}
        </p>
      )}
      <div class="ws-ladder-entry">
        <Button
          label={say("Take back the last rung")}
          icon="arrow"
          iconOnly
          enabled={step > 1}
          onClick={goBack}
        />
        <input
          ref={field}
          type="text"
          dir="auto"
          lang={data.language}
          autocomplete="off"
          autocapitalize={key.lowercase ? "none" : "characters"}
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="go"
          placeholder={say("After {word}", { word: shown(key, above) })}
          aria-label={say("Step {step}: the word after {word}", { step, word: above })}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <Button label={say("Add")} primary onClick={submit} />
      </div>
    </div>
  );
  return (
    <Frame
      board={ladder}
      controls={entry}
      controlsLast
      inPanel={goal(key, state.steps, say)}
      panel={<Panel {...props} />}
      finale={<Finale answers={key} position={position} />}
      instructions={
        state.steps === key.steps
          ? undefined
          : `${goal(key, state.steps, say)} ${say("Each step changes one letter and makes a word, and no word comes twice.")}`
      }
    />
  );
}
