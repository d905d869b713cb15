/** An exact-cover matrix, which closes up as its rows and columns are deleted. */

import { figure } from "../words";

export interface MatrixData {
  type: "matrix";
  columns: string[];
  /** What sort of column each is. */
  groups: string[];
  /** The columns in which each row has a one. */
  rows: number[][];
  /** Step, row chosen, row taken back and column looked at, laid end to end; -1 is none. */
  events: number[];
}

function remaining({ columns, rows, events }: MatrixData, step: number) {
  const chosen = new Uint8Array(rows.length);
  let focus = -1;
  for (let at = 0; (events[at] ?? Infinity) <= step; at += 4) {
    chosen[events[at + 1] as number] = 1;
    chosen[events[at + 2] as number] = 0;
    focus = events[at + 3] as number;
  }
  const covered = new Set(rows.filter((_, row) => chosen[row]).flat());
  const open = [...columns.keys()].filter((column) => !covered.has(column));
  return { open, live: rows.filter((ones) => !ones.some((one) => covered.has(one))), focus };
}

export function Matrix({ matrix, step }: { matrix: MatrixData; step: number }) {
  const { open, live, focus } = remaining(matrix, step);
  const x = new Map(open.map((column, at) => [column, at + 0.5]));
  const ones = { open: "", current: "" };
  let lines = focus < 0 ? "" : `M${x.get(focus)} 0V${live.length}`;
  live.forEach((row, y) => {
    const isCurrent = row.includes(focus);
    if (isCurrent) lines += `M0 ${y + 0.5}H${open.length}`;
    for (const one of row) ones[isCurrent ? "current" : "open"] += `M${x.get(one)} ${y + 0.5}h.01`;
  });
  const widths = new Map<string | undefined, number>();
  for (const group of open.map((column) => matrix.groups[column]))
    widths.set(group, (widths.get(group) ?? 0) + 1);
  let left = 0;
  const blocks = [...widths.values()].map((width) => {
    left += width;
    return <rect x={left - width} width={width} height={live.length} />;
  });
  const size = `${figure(live.length)} rows × ${figure(open.length)} columns`;
  return (
    <div class="ws-diagram ws-matrix">
      <div class="ws-panel-head">
        <span class="ws-heading">Matrix</span>
        <span class="ws-grow">{size}</span>
        {focus >= 0 && <small data-state="current">{matrix.columns[focus]}</small>}
      </div>
      <div class="ws-drawing">
        <div class="ws-groups">
          {[...widths].map(([group, width]) => (
            <small style={{ width: `${(100 * width) / matrix.columns.length}%` }}>{group}</small>
          ))}
        </div>
        <svg
          role="img"
          aria-label={`The matrix has ${size} left.`}
          viewBox={`0 0 ${matrix.columns.length || 1} ${matrix.rows.length || 1}`}
          preserveAspectRatio="none"
          style={`--ws-dot:${matrix.rows.length > 70 ? 2.5 : 5}px`}
        >
          {blocks}
          <path class="ws-guides" d={lines} />
          <path d={ones.open} />
          <path data-state="current" d={ones.current} />
        </svg>
      </div>
    </div>
  );
}
