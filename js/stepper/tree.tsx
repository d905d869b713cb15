/** The search tree as it stands at a step. It spreads out while small, and packs as it grows. */

import type { JSX } from "preact";
import type { Clock } from "./clock";
import { type Size, useSize } from "./picture";
import type { Frame, TreeNode } from "./recording";

/** In the panel's font size. */
const MARGIN = 1;
const LETTER_WIDTH = 0.62;
const WIDEST_LEAF = 9;
const TALLEST_LEVEL = 3.4;
const REACH = 1.5;

type State = "open" | "dead" | "current";
type Spot = { x: number; y: number; room: number };

interface TreeProps {
  nodes: readonly TreeNode[];
  frame: Frame;
  clock: Clock;
}

export function Tree({ nodes: all, frame, clock }: TreeProps) {
  const [box, size] = useSize();
  const { width, em } = size;
  const nodes = all.filter(([, , born]) => born <= frame.step);
  const { spots, level } = layOut(nodes, size);
  const path = new Set<number>();
  for (let at = frame.node; at >= 0; at = nodes[at]?.[0] ?? -1) path.add(at);

  const edges = { dead: "", open: "", current: "" };
  const dots = { ...edges };
  const labels: JSX.Element[] = [];
  const legible = level >= 1.05 * em;
  // A label on the current path may overhang its column, so its neighbours give way.
  const leading = new Map([...path].map((at) => [spots[at]?.y, spots[at]?.x]));
  nodes.forEach(([parent, label, , died], at) => {
    const { x, y, room } = spots[at] as Spot;
    const state: State = path.has(at) ? "current" : died && died <= frame.step ? "dead" : "open";
    const from = spots[parent];
    if (from) edges[state] += `M${from.x} ${from.y}L${x} ${y}`;
    const half = ((label.length + 1) * LETTER_WIDTH * em) / 2;
    const clear = Math.min(room, Math.abs(x - (leading.get(y) ?? Infinity))) >= 2 * half;
    const named = at === frame.node || (legible && (state === "current" || clear));
    if (!label || !named) dots[state] += `M${x} ${y}h0`;
    else {
      const inside = Math.max(half, Math.min(width - half, x));
      const text = (
        <text x={inside} y={y} data-state={state}>
          {label}
        </text>
      );
      labels[state === "current" ? "push" : "unshift"](text);
    }
  });

  const goTo = ({ clientX, clientY }: MouseEvent) => {
    const { left, top } = (box.current as HTMLElement).getBoundingClientRect();
    const gaps = spots.map(({ x, y }) => Math.hypot(left + x - clientX, top + y - clientY));
    const nearest = Math.min(...gaps);
    if (nearest < REACH * em) clock.stopAt(nodes[gaps.indexOf(nearest)]?.[2]);
  };
  const route = [...path].reverse().flatMap((at) => nodes[at]?.[1] || []);
  return (
    <div class="ws-tree">
      <div class="ws-panel-head">
        <span class="ws-heading ws-grow">Search tree</span>
        <small data-state="current">current</small>
        {all.some((node) => node[3]) && <small data-state="dead">undone</small>}
      </div>
      <div ref={box} class="ws-tree-box">
        {width > 0 && (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the keys reach every step by the clock
          <svg
            role="img"
            aria-label={`Search tree of ${nodes.length - 1} choices. Current: ${route.join(", ") || "none"}`}
            class={nodes.length > width / 3 ? "ws-crowded" : ""}
            onClick={goTo}
          >
            {(["dead", "open", "current"] as const).flatMap((state) => [
              <path class="ws-edges" data-state={state} d={edges[state]} />,
              <path class="ws-dots" data-state={state} d={dots[state]} />,
            ])}
            {labels}
          </svg>
        )}
      </div>
    </div>
  );
}

/** Each leaf gets an equal column, and each node stands over the middle of its leaves. */
function layOut(nodes: readonly TreeNode[], { width, height, em }: Size) {
  const depths: number[] = [];
  for (const [parent] of nodes) depths.push((depths[parent] ?? -1) + 1);
  const level = Math.min((height - 2 * MARGIN * em) / Math.max(...depths, 1), TALLEST_LEVEL * em);
  // Index 0 of both lists stands for the parent of the roots.
  const leaves = new Array<number>(nodes.length + 1).fill(0);
  for (let at = nodes.length; at > 0; at--) {
    const parent = (nodes[at - 1]?.[0] ?? -1) + 1;
    leaves[at] ||= 1;
    leaves[parent] = (leaves[parent] ?? 0) + (leaves[at] ?? 0);
  }
  const all = leaves[0] ?? 1;
  const column = Math.min((width - 2 * MARGIN * em) / all, WIDEST_LEAF * em);
  const nextLeft = [(width - all * column) / 2];
  const spots = nodes.map(([parent], at): Spot => {
    const [left, room] = [nextLeft[parent + 1] ?? 0, (leaves[at + 1] ?? 1) * column];
    [nextLeft[parent + 1], nextLeft[at + 1]] = [left + room, left];
    const y = MARGIN * em + (depths[at] ?? 0) * level;
    return { x: Math.round(10 * (left + room / 2)) / 10, y: Math.round(y), room };
  });
  return { spots, level };
}
