/** What can be done with the selected word or run, and the places or words on offer. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { DIRECTION_NAMES } from "../../../canvas/runs";
import { cellName, sameCell } from "../../../canvas/scene";
import { CheckField, plural, TextField } from "../../../editor/fields";
import { ListBox } from "../../../editor/listbox";
import { Button } from "../../../ui/button";
import { Icon } from "../../../ui/icon";
import type { Word } from "./draft";
import { PAGE, type State } from "./state";
import type { Offer } from "./types";
import { Arrow } from "./words";

type WordProps = { state: State; word: Word };

export function Inspector({ state }: { state: State }) {
  const [word, run] = [state.selected.value, state.run.value];
  if (!word && !run) return null;
  return (
    <div class="ws-inspector">
      {word && <Actions state={state} word={word} />}
      <OfferList key={word?.word ?? String(run)} state={state} />
    </div>
  );
}

function Actions({ state, word: selected }: WordProps) {
  const { editor } = state;
  const { word, locked = false, cells, hue } = selected;
  const [isEditing, setEditing] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.querySelector("input")?.focus(), [isEditing]);
  const isMovable = cells.length > 0 && !locked;
  return (
    <div ref={box} class="ws-actions">
      <div class="ws-row">
        <strong class="ws-word">{word}</strong>
        <Button
          label="Rename or add a clue"
          icon="pencil"
          iconOnly
          pressed={isEditing}
          onClick={() => setEditing(!isEditing)}
        />
        <Button
          label="Remove"
          icon="trash"
          iconOnly
          onClick={() => editor.edit("remove", { words: [word] })}
        />
      </div>
      {/* Keyed by its place in the list, so that what is being typed outlasts a rename. */}
      {isEditing && <Details key={hue} state={state} word={selected} />}
      <div class="ws-row ws-even">
        <Button
          label="Place"
          title="Place it at its best place"
          primary={!cells.length}
          enabled={!locked}
          onClick={() => editor.edit("place", { word })}
        />
        <Button
          label="Turn"
          title="Turn clockwise about the first letter (T)"
          enabled={isMovable}
          onClick={() => editor.edit("turn", { word })}
        />
        <Button
          label="Lock"
          title="Keep it here when generating (L)"
          pressed={locked}
          enabled={cells.length > 0}
          onClick={() => state.toggleLock(selected)}
        />
        <Button
          label="Lift"
          title="Send it back to the list (Delete)"
          enabled={isMovable}
          onClick={() => editor.edit("lift", { word })}
        />
      </div>
    </div>
  );
}

function Details({ state: { editor }, word: { word, text, clue, bonus } }: WordProps) {
  return (
    <div class="ws-details">
      <TextField
        label="Word"
        value={text}
        onChange={(to) => editor.edit("rename", { word, new: to })}
      />
      <TextField
        label="Clue"
        live
        value={clue ?? ""}
        onChange={(clue, burst) => editor.edit("set_clue", { word, clue }, burst)}
      />
      <CheckField
        label="Bonus: hidden, but not listed"
        value={!!bonus}
        onChange={(bonus) => editor.edit("set_bonus", { word, bonus })}
      />
    </div>
  );
}

function OfferList({ state }: { state: State }) {
  const [offers, word, run] = [state.offers.value, state.selected.value, state.run.value];
  const { total = 0, places = [], why } = offers ?? {};
  const { byWord } = state.draft.value;
  const [current, setCurrent] = useState(-1);
  const preview = (offer?: Offer) => {
    state.previewed.value = offer;
  };
  async function take(offer: Offer): Promise<void> {
    preview();
    if ((await state.place(offer)) && run) state.select(null);
  }

  function row({ word: name, tiles, start, direction, crossings }: Offer) {
    const isHere = word?.direction === direction && sameCell(word.start, start);
    return (
      <>
        <Arrow direction={direction} />
        <span class="ws-word">{run ? tiles.join("") : cellName(start)}</span>
        <span class="ws-speech">{`, ${DIRECTION_NAMES[direction]}, ${isHere ? "current, " : ""}`}</span>
        {isHere && <Icon shape="check" />}
        {run && byWord.has(name) && <small>yours</small>}
        <small>
          {crossings}
          <span class="ws-speech">{crossings === 1 ? " crossing" : " crossings"}</span>
        </small>
      </>
    );
  }

  const found = run ? plural(total, "word fits", "words fit") : plural(total, "place");
  return (
    <div class="ws-offers">
      {run && (
        <TextField
          label="Containing"
          placeholder="Any letters"
          live
          value={state.containing.value}
          onChange={(letters) => {
            state.containing.value = letters;
          }}
        />
      )}
      <div class="ws-row">
        <p class="ws-heading">{offers ? found : "Looking…"}</p>
        {places.length > 0 && (
          <small class="ws-muted" aria-hidden="true">
            crossings
          </small>
        )}
      </div>
      {why && <p class="ws-muted">{why}</p>}
      <ListBox
        label="On offer"
        items={places}
        current={current}
        row={row}
        onChoose={(offer, byKeys) => {
          setCurrent(places.indexOf(offer));
          (byKeys ? preview : take)(offer);
        }}
        onConfirm={take}
        onHover={preview}
      />
      {places.length < total && (
        <Button
          label="Show more"
          onClick={() => {
            state.count.value += 5 * PAGE;
          }}
        />
      )}
    </div>
  );
}
