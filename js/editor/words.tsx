/** Bringing words in, for the kinds with an `add_words` edit: a box to type in, and Import. */

import { Button, FileButton, Menu } from "../ui/button";
import { ChoiceField, plural } from "./fields";
import type { ImportOptions, ImportPreview } from "./protocol";
import type { Store } from "./store";

export function AddWords({ store }: { store: Store }) {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    store.addTyped();
  }
  return (
    <div class="ws-adder">
      <textarea
        rows={1}
        dir="auto"
        aria-label="Words to add"
        placeholder="Add words"
        value={store.typed.value}
        onInput={({ currentTarget }) => {
          store.typed.value = currentTarget.value;
        }}
        onKeyDown={onKeyDown}
      />
      <Button label="Add" icon="plus" iconOnly onClick={() => store.addTyped()} />
      <FileButton
        label="Import"
        title="Import words from a text file or spreadsheet"
        accept=".txt,.csv,.tsv,.xlsx,text/*"
        onFile={(file) => store.importFile(file, {})}
      />
    </div>
  );
}

interface WordCountProps {
  store: Store;
  words: { word: string; cells: readonly unknown[] }[];
  /** What a word is once it has cells: "placed" or "drawn". */
  done: string;
}

/** Heads a grid's word list, with the edits for all of it. */
export function WordCount({ store, words, done }: WordCountProps) {
  const item = (label: string, name: string, args: object) => ({
    label,
    choose: () => store.edit({ name, arguments: args }),
  });
  const items = [
    item(`Lock all ${done}`, "lock", { words: [] }),
    item("Unlock all", "unlock", { words: [] }),
    item("Lift all unlocked", "clear", {}),
    item("Remove all", "remove", { words: words.map(({ word }) => word) }),
  ];
  return (
    <div class="ws-row">
      <span class="ws-heading ws-grow">
        {words.filter(({ cells }) => cells.length).length} of {words.length} {done}
      </span>
      <Menu label="All words" icon="more" iconOnly enabled={words.length > 0} items={items} />
    </div>
  );
}

interface ImportProps {
  store: Store;
  file: File;
  preview: ImportPreview;
}

/** A list that reads two ways: its first rows, the choices that settle it, and what they give. */
export function ImportChoices({ store, file, preview }: ImportProps) {
  const { sheets, sheet, rows, header, column, clues, words, count } = preview;
  const picked = { sheet, header, column, clues };
  async function pick(options: ImportOptions): Promise<void> {
    const reply = await store.ask("preview-import", { name: file.name, options }, file);
    if (reply && store.importing.peek()) store.importing.value = { file, preview: reply.preview };
  }
  const numbers = Array.from(
    { length: Math.max(...rows.map((r) => r.cells.length), 1) },
    (_, i) => i + 1,
  );
  const names = rows.find(({ number }) => number === header)?.cells ?? [];
  const columns = numbers.map((n): [string, string] => [String(n), names[n - 1] || `Column ${n}`]);
  const pickWords = (next: number | "all") =>
    pick({ ...picked, column: next, clues: next === "all" || next === clues ? false : clues });
  const use = (n: number) => (column === "all" || n === column ? "words" : n === clues && "clues");

  return (
    <div class="ws-import">
      <div class="ws-row">
        {sheets.length > 1 && (
          <ChoiceField
            class="ws-inline"
            label="Sheet"
            value={sheet ?? ""}
            choices={sheets.map((name) => [name, name])}
            onChange={(name) => pick({ sheet: name })}
          />
        )}
        <ChoiceField
          class="ws-inline"
          label="Header"
          value={String(header || "")}
          choices={[
            ["", "None"],
            ...rows.map(({ number }): [string, string] => [`${number}`, `Row ${number}`]),
          ]}
          onChange={(row) => pick({ ...picked, header: Number(row) || false })}
        />
        <ChoiceField
          class="ws-inline"
          label="Words from"
          value={String(column)}
          choices={[...columns, ["all", "Every column"]]}
          onChange={(name) => pickWords(Number(name) || "all")}
        />
        <ChoiceField
          class="ws-inline"
          label="Clues from"
          value={String(clues || "")}
          choices={[
            ["", "None"],
            ...columns.filter(([n]) => column !== "all" && n !== `${column}`),
          ]}
          onChange={(name) => pick({ ...picked, clues: Number(name) || false })}
        />
      </div>
      <div class="ws-table">
        <table aria-label={`The first rows of ${file.name}`}>
          <thead>
            <tr>
              <th>Row</th>
              {numbers.map((n) => (
                <th>
                  <Button
                    label={use(n) === "clues" ? `${n}: clues` : use(n) ? `${n}: words` : `${n}`}
                    title={`Take the words from column ${n}`}
                    pressed={use(n) === "words"}
                    onClick={() => pickWords(n)}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ number, cells }) => (
              <tr>
                <th>{number}</th>
                {numbers.map((n) => (
                  <td dir="auto" data-use={(!header || number > header) && use(n)}>
                    {cells[n - 1]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="ws-row">
        <p class="ws-grow ws-muted">
          {preview.problem}
          {words.map(([word, clue]) => (clue ? `${word} (${clue})` : word)).join(", ")}
          {count > words.length && ", …"}
        </p>
        <Button
          label={`Add ${plural(count, "word")}`}
          primary
          enabled={count > 0}
          onClick={() => store.importFile(file, picked)}
        />
      </div>
    </div>
  );
}
