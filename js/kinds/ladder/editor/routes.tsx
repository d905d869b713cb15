/** The rows of the ladder, and beside them the graph of its routes. */

import { useState } from "preact/hooks";
import { TextField } from "../../../editor/fields";
import { Button } from "../../../ui/button";
import type { State } from "./state";

type Props = { state: State };

const ARROWS: Record<string, [rows: number, places: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function Ladder({ state }: Props) {
  const { rows, letters } = state.editor.view.value;
  return (
    <div class="ws-design" style={{ "--ws-letters": letters }}>
      <div>
        {rows.map((_, row) => (
          <Row key={row === rows.length - 1 ? "end" : row} state={state} row={row} />
        ))}
      </div>
      <Graph state={state} />
    </div>
  );
}

function Row({ state, row }: Props & { row: number }) {
  const { editor } = state;
  const { word = "", locked, clue = "" } = editor.view.value.rows[row] ?? {};
  const name = state.rowName(row);
  const enter = (text: string) =>
    /\S[\s,;]+\S/.test(text)
      ? editor.edit("set_ladder", { words: text })
      : editor.edit("set_word", { row, word: text.trim() });
  return (
    <div
      class="ws-design-row"
      data-current={row === state.row.value}
      onFocusIn={() => {
        state.picked.value = row;
      }}
    >
      <TextField
        class="ws-design-word"
        label={name}
        placeholder={name}
        value={word}
        onChange={enter}
      />
      <Button
        label={`Lock ${name.toLowerCase()}`}
        icon="lock"
        iconOnly
        enabled={!!word}
        pressed={locked}
        onClick={() => editor.edit(locked ? "unlock" : "lock", { words: [word] })}
      />
      {word && (
        <TextField
          class="ws-design-clue"
          label={`Clue for ${name.toLowerCase()}`}
          placeholder="Clue"
          title={clue}
          live
          value={clue}
          onChange={(text, burst) => editor.edit("set_clue", { word: row, clue: text }, burst)}
        />
      )}
    </div>
  );
}

function Graph({ state }: Props) {
  const { rows } = state.editor.view.value;
  const found = state.findings.answer.value;
  const [focused, setFocused] = useState("");
  const map = found?.map.length === rows.length ? found.map : [];
  const nodes = map.map((words, row) =>
    words.map((node, place) => ({
      ...node,
      row,
      id: `${row} ${node.word}`,
      across: (place + 0.5) / words.length,
      chosen: node.word === rows[row]?.word,
    })),
  );
  const all = nodes.flat();
  if (!all.length) return <p class="ws-empty">The routes show here once an end is chosen.</p>;
  const links = all.flatMap((above) =>
    (nodes[above.row + 1] ?? [])
      .filter((below) => oneApart(above.word, below.word))
      .map((below) => [above, below] as const),
  );
  // The chosen links are drawn last, over the others.
  links.sort((a, b) => Number(a[0].chosen && a[1].chosen) - Number(b[0].chosen && b[1].chosen));
  const current = all.find(({ id }) => id === focused) ?? all[0];

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const step = ARROWS[event.key];
    if (!step || !current) return;
    event.preventDefault();
    const words = nodes[current.row + step[0]] ?? [];
    const next = words[Math.floor(current.across * words.length) + step[1]];
    if (next) event.currentTarget.querySelectorAll("button")[all.indexOf(next)]?.focus();
  }

  return (
    <fieldset
      class="ws-routes"
      aria-label="Routes. Arrows move, and Enter picks a word."
      aria-busy={!state.findings.isFresh.value}
      style={{ "--ws-widest": Math.max(...map.map((words) => words.length)) }}
      onKeyDown={onKeyDown}
    >
      <svg viewBox={`0 0 1 ${rows.length}`} preserveAspectRatio="none" aria-hidden="true">
        {links.map(([above, below]) => (
          <line
            x1={above.across}
            y1={above.row + 0.68}
            x2={below.across}
            y2={below.row + 0.32}
            data-fits={above.fits && below.fits}
            data-chosen={above.chosen && below.chosen}
          />
        ))}
      </svg>
      {all.map(({ id, word, row, across, fits, rare, chosen }) => (
        <button
          key={id}
          type="button"
          aria-label={`${word} as ${state.rowName(row).toLowerCase()}`}
          aria-pressed={chosen}
          data-fits={fits}
          data-rare={rare}
          tabIndex={id === current?.id ? 0 : -1}
          style={{ left: `${100 * across}%`, top: `${(100 * (row + 0.5)) / rows.length}%` }}
          onFocus={() => setFocused(id)}
          onClick={() => state.choose(row, word)}
        >
          {word}
        </button>
      ))}
    </fieldset>
  );
}

function oneApart(a: string, b: string): boolean {
  const other = [...b];
  return [...a].filter((letter, place) => letter !== other[place]).length === 1;
}
