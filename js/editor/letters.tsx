/** Controls for any grid of letters: its size and its alphabet. */

import { Button } from "../ui/button";
import { ChoiceField, NumberField, Section, TextField } from "./fields";
import type { Store } from "./store";

/** What such a grid's JSON says of both. */
export interface LetterGrid {
  columns: number;
  rows: number;
  auto_columns?: boolean;
  auto_rows?: boolean;
  spelling: { accents: string; digraphs: string[]; language: string | null };
}

type Props = { store: Store; saved: LetterGrid };
type Options = Partial<
  Record<"columns" | "rows", number | null> &
    Record<"accents" | "digraphs" | "language", string | null>
>;

const configure = (store: Store, options: Options, burst?: string) =>
  store.edit({ name: "configure", arguments: options, burst });

export function SizeFields({ store, saved, max }: Props & { max: number }) {
  const { columns, rows, auto_columns, auto_rows } = saved;
  const isAuto = !!auto_columns && !!auto_rows;
  // Steps in a row, on either side, are one resize.
  const resize = (options: Options) => configure(store, options, "size");
  const side = (label: string, name: "columns" | "rows") => (
    <NumberField
      class="ws-size"
      label={label}
      min={1}
      max={max}
      value={saved[name]}
      data-auto={saved[`auto_${name}`]}
      title={saved[`auto_${name}`] ? "Generate chooses this, until you set it" : undefined}
      onChange={(value) => resize({ [name]: value })}
    />
  );
  return (
    <>
      {side("Columns", "columns")}
      {side("Rows", "rows")}
      <Button
        label="Auto"
        title="Let Generate choose the size"
        pressed={isAuto}
        onClick={() => configure(store, isAuto ? { columns, rows } : { columns: null, rows: null })}
      />
    </>
  );
}

export function Alphabet({ store, saved: { spelling } }: Props) {
  return (
    <Section title="Alphabet">
      <ChoiceField
        label="Accents"
        choices={{ keep: "Keep (É stays É)", strip: "Strip (É becomes E)" }}
        value={spelling.accents}
        onChange={(accents) => configure(store, { accents })}
      />
      <TextField
        label="One tile"
        placeholder="CH, IJ, QU"
        value={spelling.digraphs.join(", ")}
        onChange={(digraphs) => configure(store, { digraphs })}
      />
      <TextField
        label="Language"
        placeholder="cs, de, el, tr…"
        value={spelling.language ?? ""}
        onChange={(code) => configure(store, { language: code.trim() || null })}
      />
    </Section>
  );
}
