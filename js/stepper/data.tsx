/** The algorithm's variables: plain values in a line, and each collection as a table. */

import type { Recording, Variable } from "./recording";

/** ws_widget/tracing/variables.py records all of this one, from the bottom. */
const STACK = "stack of choices";
const TOP_OF_THE_STACK = 12;

export function Data({ recording, step }: { recording: Recording; step: number }) {
  const variables = recording.variables(step);
  const plain = variables.filter(({ columns }) => !columns.length);
  const tables = variables.filter(({ columns }) => columns.length);
  return (
    <div class="ws-data">
      <div class="ws-panel-head">
        <span class="ws-heading">Data</span>
      </div>
      {/* biome-ignore lint/a11y/useSemanticElements: a section would be a landmark in each stepper */}
      <div
        class="ws-values"
        role="group"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        tabIndex={0}
        aria-label={`The data of ${recording.data.name}`}
      >
        {!variables.length && <p class="ws-muted">Nothing yet.</p>}
        {plain.map(({ name, text, changed }) => (
          <p key={name} data-variable={name} data-changed={changed[0]}>
            <b>{name}</b> = {text}
          </p>
        ))}
        <div class="ws-tables">
          {tables.map((table) => (
            <Table key={table.name} {...table} />
          ))}
        </div>
      </div>
    </div>
  );
}

function Table({ name, text, columns, rows, changed }: Variable) {
  let lines = rows.map((cells, at) => ({ cells, isNew: changed[at + 1] }));
  if (name === STACK) lines = lines.slice(-TOP_OF_THE_STACK).reverse();
  if (name === STACK && lines.length < rows.length) lines.push({ cells: ["⋮"], isNew: false });
  return (
    <table data-variable={name}>
      <caption>
        <b>{name}</b> <small>({text})</small>
      </caption>
      {columns.some(Boolean) && (
        <thead>
          <tr>{columns.map((column) => (column ? <th>{column}</th> : <td />))}</tr>
        </thead>
      )}
      <tbody>
        {lines.map(({ cells, isNew }) => (
          <tr data-changed={isNew}>
            {cells.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
