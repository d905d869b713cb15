/** One trace at one step: its picture, sentence and counters, and the panels that are open. */

import { useMemo } from "preact/hooks";
import { Canvas, useSurface } from "../canvas/canvas";
import type { Scene } from "../canvas/scene";
import { Icon } from "../ui/icon";
import type { Clock } from "./clock";
import { Code } from "./code";
import { Data } from "./data";
import { Beam } from "./diagrams/beam";
import { Graph } from "./diagrams/graph";
import { Matrix } from "./diagrams/matrix";
import type { Film, Frame } from "./film";
import { type Hand, HandBar, HandBoard } from "./hand";
import { LARGEST_CELL, Thumbnail } from "./picture";
import { Tree } from "./tree";
import { type Badge, figure, KINDS, OUTCOMES, ordinal, START } from "./words";

export type Panels = Record<"diagram" | "data" | "code" | "tree", boolean>;

interface LaneProps {
  clock: Clock;
  film: Film;
  panels: Panels;
  hand: Hand | undefined;
}

export function Lane({ clock, film, panels, hand }: LaneProps) {
  const step = Math.min(clock.step, film.steps);
  const frame = useMemo(() => film.frame(step), [film, step]);
  const { name, verdict, listing, tree, variables } = film.data;
  const racing = clock.films.length > 1;
  const turn = hand?.isOn.value ? hand : undefined;
  const needsDiagram = turn?.input.target === "vertex";
  const hasDiagram = !!film.data.diagram && (panels.diagram || needsDiagram);
  const outcome = outcomeOf(film, clock.films);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a subgrid everywhere
    <div class="ws-lane" role="group" aria-label={name} data-diagram={hasDiagram}>
      {racing && <strong class="ws-lane-name">{name}</strong>}
      <div class="ws-stage">
        {!racing && <Picture film={film} frame={frame} hand={needsDiagram ? undefined : turn} />}
        {racing && !hasDiagram && <Thumbnail scene={frame.scene} label={`The grid of ${name}`} />}
        {hasDiagram && <Diagram film={film} step={step} hand={turn} />}
      </div>
      <div class="ws-story">
        {turn && <HandBar hand={turn} />}
        <Counters film={film} frame={frame} />
        <div class="ws-told" data-ended={step === film.steps}>
          <p class="ws-caption">
            <BadgeView {...(frame.kind ? KINDS[frame.kind] : START)} />
            <span>{frame.caption}</span>
          </p>
          <p class="ws-verdict" data-tone={outcome.tone} hidden={step < film.steps}>
            <BadgeView {...outcome} />
            <span>{verdict}</span>
          </p>
        </div>
        <div class="ws-panels">
          <Code listing={listing} name={name} place={frame.place} whole={panels.code} />
          {panels.data && variables.length > 0 && <Data film={film} step={step} />}
          {panels.tree && tree.length > 0 && <Tree nodes={tree} frame={frame} clock={clock} />}
        </div>
      </div>
    </div>
  );
}

function Picture({ film, frame, hand }: { film: Film; frame: Frame; hand: Hand | undefined }) {
  const { name, first, checklist } = film.data;
  return (
    <div class="ws-scene">
      <div
        class="ws-picture"
        style={`--ws-columns:${first.columns};--ws-rows:${first.rows.length}`}
      >
        {hand ? (
          <HandBoard hand={hand} scene={frame.scene} />
        ) : (
          <Still scene={frame.scene} label={`The grid of ${name}`} />
        )}
      </div>
      {checklist.length > 0 && (
        <ul class="ws-checklist">
          {checklist.map((item, at) => (
            <li class={frame.ticks[at] ? "ws-ticked" : ""}>{item}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

function Still({ scene, label }: { scene: Scene; label: string }) {
  return <Canvas surface={useSurface(label, LARGEST_CELL)} scene={scene} />;
}

function Diagram({ film, step, hand }: { film: Film; step: number; hand: Hand | undefined }) {
  const { diagram } = film.data;
  if (diagram?.type === "graph") return <Graph graph={diagram} step={step} hand={hand} />;
  if (diagram?.type === "matrix") return <Matrix matrix={diagram} step={step} />;
  return diagram && <Beam beam={diagram} step={step} />;
}

function Counters({ film, frame }: { film: Film; frame: Frame }) {
  const { step, backtracks, depth, cost } = frame;
  const counters = {
    steps: step,
    backtracks,
    depth,
    ...(film.hasCost && { [film.data.costName]: cost }),
  };
  return (
    <div class="ws-counters">
      {Object.entries(counters).map(([name, value]) => (
        <div>
          <b data-counter={name}>{value === null ? "–" : figure(value)}</b>
          <small>{name}</small>
        </div>
      ))}
    </div>
  );
}

function BadgeView({ label, icon, tone }: Badge) {
  return (
    <span class="ws-badge" data-tone={tone}>
      <Icon shape={icon} />
      {label}
    </span>
  );
}

/** In a race, a solved trace's badge gives its place. */
function outcomeOf(film: Film, films: readonly Film[]): Badge {
  const outcome = OUTCOMES[film.data.outcome];
  if (films.length === 1 || film.data.outcome !== "solved") return outcome;
  const ahead = films.filter((each) => each.data.outcome === "solved" && each.steps < film.steps);
  return { ...outcome, label: `Solved ${ordinal(ahead.length + 1)}` };
}
