/** A search on a graph, as a map: what it has visited, its frontier, and the way to each. */

import { useMemo, useState } from "preact/hooks";
import type { Hand } from "../hand";
import { type Size, useSize } from "../picture";
import { figure } from "../words";

export interface GraphData {
  type: "graph";
  /** The first two are the start and the end. */
  labels: string[];
  /** Steps from the start; below 0, they count back from the end. */
  layers: number[];
  edges: [number, number][];
  /** Step, vertex, parent, and 1 if it is visited or 0 if only reached, laid end to end. */
  events: number[];
}

const STATES = ["unseen", "frontier", "visited"] as const;
const [FRONTIER, VISITED] = [1, 2];
/** In the panel's font size. */
const LETTER_WIDTH = 0.72;
const TILE_HEIGHT = 1.4;
const MARGIN = 0.5;
const LABEL_SCALES = [1, 0.9, 0.8];

type Spot = [x: number, y: number];

function search({ labels, events }: GraphData, step: number) {
  const states = new Uint8Array(labels.length);
  const parents = new Int32Array(labels.length).fill(-1);
  let current = -1;
  for (let at = 0; (events[at] ?? Infinity) <= step; at += 4) {
    const vertex = events[at + 1] as number;
    if (events[at + 3]) current = vertex;
    else if (states[vertex] === VISITED) continue;
    states[vertex] = events[at + 3] ? VISITED : FRONTIER;
    parents[vertex] = events[at + 2] as number;
  }
  const route = new Set<number>();
  for (let at = current; at >= 0 && !route.has(at); at = parents[at] ?? -1) route.add(at);
  return { states, parents, current, route };
}

/** A band for each layer, from left to right, in which children lie level with their parents. */
function layOut({ labels, layers, events }: GraphData, { width, height, em }: Size) {
  const bands = new Map<number, number[]>(layers.map((layer) => [layer, []]));
  for (const [vertex, layer] of layers.entries()) bands.get(layer)?.push(vertex);
  const parents = new Map<number, number>();
  for (let at = 0; at < events.length; at += 4) {
    if (!parents.has(events[at + 1] as number))
      parents.set(events[at + 1] as number, events[at + 2] as number);
  }
  const labelWidth = ((labels[0]?.length ?? 0) * LETTER_WIDTH + 0.6) * em;
  const [across, down] = [width - 2 * MARGIN * em, height - 2 * MARGIN * em];
  const columnsOf = (band: number[], tall: number) =>
    Math.ceil(band.length / Math.max(1, Math.floor(down / tall)));
  const needed = (wide: number, tall: number) =>
    [...bands.values()].reduce((sum, band) => sum + (columnsOf(band, tall) + 0.4) * wide, 0);
  const scale = LABEL_SCALES.find((s) => needed(s * labelWidth, s * TILE_HEIGHT * em) <= across);
  let dot = em;
  while (dot > 1 && needed(dot, dot) > across) dot *= 0.92;
  const [wide, tall] = scale ? [scale * labelWidth, scale * TILE_HEIGHT * em] : [dot, dot];

  const lefts = new Map<number, number>();
  const taken = [...bands.values()].reduce((sum, band) => sum + columnsOf(band, tall) * wide, 0);
  const gap = (across - taken) / bands.size;
  let left = MARGIN * em + gap / 2;
  for (const layer of [...bands.keys()].sort((a, b) => Number(a < 0) - Number(b < 0) || a - b)) {
    lefts.set(layer, left);
    left += columnsOf(bands.get(layer) ?? [], tall) * wide + gap;
  }
  const spots: Spot[] = [];
  const level = (vertex: number) => spots[parents.get(vertex) ?? -1]?.[1] ?? height / 2;
  for (const [layer, band] of [...bands].sort((a, b) => Math.abs(a[0]) - Math.abs(b[0]))) {
    const columns = columnsOf(band, tall);
    const rows = Math.ceil(band.length / columns);
    const pitch = Math.min(down / rows, 2 * TILE_HEIGHT * em);
    band.sort((a, b) => level(a) - level(b));
    band.forEach((vertex, at) => {
      const x = (lefts.get(layer) ?? 0) + ((at % columns) + 0.5) * wide;
      const y = height / 2 + (Math.floor(at / columns) - (rows - 1) / 2) * pitch;
      spots[vertex] = [Math.round(10 * x) / 10, Math.round(10 * y) / 10];
    });
  }
  return { spots, scale, wide, tall, labelWidth };
}

/** Those whose labels do not cover the label of one before them. */
function apart(vertices: number[], spots: Spot[], width: number, height: number): number[] {
  const taken: Spot[] = [];
  return vertices.filter((vertex) => {
    const spot = spots[vertex];
    const covers = ([x, y]: Spot) =>
      !!spot && Math.abs(x - spot[0]) < width && Math.abs(y - spot[1]) < height;
    return spot && !taken.some(covers) && taken.push(spot);
  });
}

export function Graph({ graph, step, hand }: { graph: GraphData; step: number; hand?: Hand }) {
  const [box, size] = useSize();
  const [hovered, setHovered] = useState(-1);
  const { labels } = graph;
  const { spots, scale, wide, tall, labelWidth } = useMemo(
    () => layOut(graph, size),
    [graph, size],
  );
  const line = (a: number, b: number) => `M${spots[a]}L${spots[b]}`;
  const edges = useMemo(() => graph.edges.map(([a, b]) => line(a, b)).join(""), [spots]);
  const { states, parents, current, route } = useMemo(() => search(graph, step), [graph, step]);

  const tiles = STATES.map(() => "");
  const ways = { open: "", current: "" };
  const [w, h] = [wide - (scale ? 2 : 0.15 * wide), tall - (scale ? 2 : 0.15 * tall)];
  const outline = `m${(-w / 2).toFixed(1)} ${(-h / 2).toFixed(1)}h${w.toFixed(1)}v${h.toFixed(1)}h${(-w).toFixed(1)}z`;
  const counts = STATES.map(() => 0);
  states.forEach((state, vertex) => {
    const parent = parents[vertex] ?? -1;
    tiles[state] += `M${spots[vertex]}${outline}`;
    counts[state] = (counts[state] ?? 0) + 1;
    if (parent >= 0 && route.has(vertex)) ways.current += line(vertex, parent);
    else if (parent >= 0 && graph.edges.length) ways.open += line(vertex, parent);
  });
  const reached = (wanted: (state: number) => boolean) =>
    [...labels.keys()].filter((vertex) => wanted(states[vertex] ?? 0));
  // Where the tiles are too small for words, only a few are named, on top of the rest.
  const few = apart([hovered, current, 0, 1, ...route], spots, 0.9 * labelWidth, 1.2 * size.em);
  const named = new Set(scale ? [...reached(Boolean), 1] : few);

  const nearest = ({ clientX, clientY }: MouseEvent) => {
    const { left, top } = (box.current as HTMLElement).getBoundingClientRect();
    const isUnder = ([x, y]: Spot) =>
      Math.abs(left + x - clientX) <= wide / 2 && Math.abs(top + y - clientY) <= tall / 2;
    return spots.findIndex((spot, vertex) => (states[vertex] || vertex === 1) && isUnder(spot));
  };
  const pick = (label: string | undefined) => label && hand?.play([[], label]);
  const told = `${figure(counts[VISITED] ?? 0)} visited, ${figure(counts[FRONTIER] ?? 0)} on the frontier`;
  return (
    <div class="ws-diagram ws-graph">
      <div class="ws-panel-head">
        <span class="ws-heading ws-grow">Word graph</span>
        {hand && (
          <select
            aria-label="Next word"
            value=""
            onChange={({ currentTarget }) => {
              pick(currentTarget.value);
              currentTarget.value = "";
            }}
          >
            <option value="">Pick a word…</option>
            {reached(Boolean)
              .map((vertex) => labels[vertex])
              .sort()
              .map((label) => (
                <option>{label}</option>
              ))}
          </select>
        )}
        <small data-state="visited">{figure(counts[VISITED] ?? 0)} visited</small>
        <small data-state="frontier">{figure(counts[FRONTIER] ?? 0)} frontier</small>
      </div>
      <div ref={box} class="ws-drawing" data-picking={!!hand}>
        {size.width > 0 && (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the list above does the same by keys
          <svg
            role="img"
            aria-label={`The word graph: ${told}.`}
            style={{ fontSize: `${scale ?? 0.9}em` }}
            onPointerMove={(event) => scale || setHovered(nearest(event))}
            onPointerLeave={() => setHovered(-1)}
            onClick={(event) => pick(labels[nearest(event)])}
          >
            <path class="ws-links" d={edges} />
            <path class="ws-links" data-state="visited" d={ways.open} />
            {STATES.map((state, at) => (
              <path class="ws-tiles" data-state={state} d={tiles[at]} />
            ))}
            <path class="ws-links" data-state="current" d={ways.current} />
            {[...named].map((vertex) => {
              const [x, y] = spots[vertex] as Spot;
              const half = scale ? w / 2 : 0.45 * labelWidth;
              const [inside, high] = [
                Math.max(half, Math.min(size.width - half, x)),
                scale ? h : 1.2 * size.em,
              ];
              const state = route.has(vertex) ? "current" : STATES[states[vertex] ?? 0];
              return (
                <g data-state={state} data-newest={vertex === current} data-end={vertex < 2}>
                  <rect x={inside - half} y={y - high / 2} width={2 * half} height={high} rx={3} />
                  <text x={inside} y={y}>
                    {labels[vertex]}
                  </text>
                </g>
              );
            })}
          </svg>
        )}
      </div>
    </div>
  );
}
