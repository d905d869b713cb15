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
import { type Hand, HandBar, HandBoard } from "./hand";
import { LARGEST_CELL, Thumbnail } from "./picture";
import type { Frame, Recording } from "./recording";
import { Tree } from "./tree";
import { type Badge, figure, KINDS, OUTCOMES, ordinal, START } from "./words";

export type Panels = Record<"diagram" | "data" | "code" | "tree", boolean>;

interface LaneProps {
  clock: Clock;
  recording: Recording;
  panels: Panels;
  hand: Hand | undefined;
}

export function Lane({ clock, recording, panels, hand }: LaneProps) {
  const step = Math.min(clock.step, recording.steps);
  const frame = useMemo(() => recording.frame(step), [recording, step]);
  const { name, verdict, listing, tree, variables } = recording.data;
  const racing = clock.recordings.length > 1;
  const turn = hand?.isOn.value ? hand : undefined;
  const needsDiagram = turn?.input.target === "vertex";
  const hasDiagram = !!recording.data.diagram && (panels.diagram || needsDiagram);
  const outcome = outcomeOf(recording, clock.recordings);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a subgrid everywhere
    <div class="ws-lane" role="group" aria-label={name} data-diagram={hasDiagram}>
      {racing && <strong class="ws-lane-name">{name}</strong>}
      <div class="ws-stage">
        {!racing && (
          <Picture recording={recording} frame={frame} hand={needsDiagram ? undefined : turn} />
        )}
        {racing && !hasDiagram && <Thumbnail scene={frame.scene} label={`The grid of ${name}`} />}
        {hasDiagram && <Diagram recording={recording} step={step} hand={turn} />}
      </div>
      <div class="ws-story">
        {turn && <HandBar hand={turn} />}
        <Counters recording={recording} frame={frame} />
        <div
          class="ws-told"
          data-ended={step === recording.steps}
          data-outcome={recording.data.outcome}
        >
          <p class="ws-caption">
            <BadgeView {...(frame.kind ? KINDS[frame.kind] : START)} />
            <span>{frame.caption}</span>
          </p>
          <p class="ws-verdict" data-tone={outcome.tone} hidden={step < recording.steps}>
            <BadgeView {...outcome} />
            <span>{verdict}</span>
          </p>
        </div>
        <div class="ws-panels">
          <Code listing={listing} name={name} place={frame.place} whole={panels.code} />
          {panels.data && variables.length > 0 && <Data recording={recording} step={step} />}
          {panels.tree && tree.length > 0 && <Tree nodes={tree} frame={frame} clock={clock} />}
        </div>
      </div>
    </div>
  );
}

function Picture({
  recording,
  frame,
  hand,
}: {
  recording: Recording;
  frame: Frame;
  hand: Hand | undefined;
}) {
  const { name, first, checklist } = recording.data;
  return (
    <div class="ws-scene">
      <div
        class="ws-picture"
        style={`--ws-columns:${first.columns};--ws-rows:${first.rows.length}`}
      >
        {hand ? (
          <HandBoard hand={hand} scene={frame.scene} />
        ) : (
          <PlainBoard scene={frame.scene} label={`The grid of ${name}`} />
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

function PlainBoard({ scene, label }: { scene: Scene; label: string }) {
  return <Canvas surface={useSurface(label, LARGEST_CELL)} scene={scene} />;
}

function Diagram({
  recording,
  step,
  hand,
}: {
  recording: Recording;
  step: number;
  hand: Hand | undefined;
}) {
  const { diagram } = recording.data;
  if (diagram?.type === "graph") return <Graph graph={diagram} step={step} hand={hand} />;
  if (diagram?.type === "matrix") return <Matrix matrix={diagram} step={step} />;
  return diagram && <Beam beam={diagram} step={step} />;
}

function Counters({ recording, frame }: { recording: Recording; frame: Frame }) {
  const { step, backtracks, depth, cost } = frame;
  const counters = {
    steps: step,
    backtracks,
    depth,
    ...(recording.hasCost && { [recording.data.costName]: cost }),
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
function outcomeOf(recording: Recording, recordings: readonly Recording[]): Badge {
  const outcome = OUTCOMES[recording.data.outcome];
  if (recordings.length === 1 || recording.data.outcome !== "solved") return outcome;
  const ahead = recordings.filter(
    (each) => each.data.outcome === "solved" && each.steps < recording.steps,
  );
  return { ...outcome, label: `Solved ${ordinal(ahead.length + 1)}` };
}
