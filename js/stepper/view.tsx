/** The whole stepper, in a notebook or on a page of its own. */

import { useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../ui/button";
import { Root, useListener, useRoot } from "../ui/root";
import { Chart } from "./chart";
import type { Clock } from "./clock";
import { Controls, clockAction } from "./controls";
import diagrams from "./diagrams/diagrams.css";
import { Hand } from "./hand";
import { Lane, type Panels } from "./lane";
import lanes from "./lanes.css";
import type { Recording } from "./recording";
import stepper from "./stepper.css";

const EXPAND = { path: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10" };
const DIAGRAM_NAMES = { graph: "Graph", matrix: "Matrix", beam: "Layouts" };

export function makeRoot(host: HTMLElement, standalone: boolean): Root {
  const root = new Root(host, "Algorithm stepper", [stepper, lanes, diagrams], standalone);
  root.element.classList.add("ws-stepper");
  return root;
}

interface StepperProps {
  clock: Clock;
  /** The host's own buttons. */
  tools?: ComponentChildren;
  /** The host's banners. */
  children?: ComponentChildren;
}

export function Stepper({ clock, tools, children }: StepperProps) {
  const root = useRoot();
  const { recordings } = clock;
  const racing = recordings.length > 1;
  const hand = useMemo(() => Hand.of(clock), [clock]);
  const [panels, setPanels] = useState(() => usualPanels(recordings));
  useKeys(clock);
  useNarrator(clock);

  const toggle = (panel: keyof Panels, label: string | false | undefined) =>
    label && (
      <Button
        label={label}
        pressed={panels[panel]}
        onClick={() => setPanels({ ...panels, [panel]: !panels[panel] })}
      />
    );
  const [diagram, ...others] = new Set(recordings.flatMap(({ data }) => data.diagram?.type ?? []));
  const problems = new Set(recordings.map((recording) => recording.data.problem));
  const Title = root.standalone ? "h1" : "strong";
  return (
    <div class={racing ? "ws-race" : "ws-solo"} style={{ "--ws-lanes": String(recordings.length) }}>
      <div class="ws-bar">
        <div class="ws-grow ws-about">
          <Title>{racing ? "Race" : recordings[0]?.data.name}</Title>
          {problems.size === 1 && <span class="ws-muted">{[...problems]}</span>}
        </div>
        <div class="ws-row">
          {hand && (
            <Button
              label="My turn"
              icon="pencil"
              title="Make the next move yourself"
              pressed={hand.isOn.value}
              onClick={() => hand.toggle()}
            />
          )}
          {toggle("diagram", others.length ? "Diagram" : diagram && DIAGRAM_NAMES[diagram])}
          {toggle("data", recordings.some(({ data }) => data.variables.length) && "Data")}
          {toggle("code", recordings.some(({ data }) => data.listing.places.length) && "Code")}
          {toggle("tree", recordings.some(({ data }) => data.tree.length) && "Tree")}
          {document.fullscreenEnabled && (
            <Button label="Full screen" icon={EXPAND} iconOnly onClick={() => fullScreen(root)} />
          )}
          {tools}
        </div>
      </div>
      {children}
      <div class="ws-deck">
        <Controls clock={clock} />
        <Chart clock={clock} />
      </div>
      <div class="ws-lanes" data-crowded={recordings.length > 4}>
        {recordings.map((recording) => (
          <Lane clock={clock} recording={recording} panels={panels} hand={hand} />
        ))}
      </div>
    </div>
  );
}

/** A race starts with no more than fits a laptop's screen. */
function usualPanels(recordings: readonly Recording[]): Panels {
  const alone = recordings.length === 1;
  const diagrams = recordings.map(({ data }) => data.diagram?.type);
  const diagram = alone || diagrams.includes("graph");
  return { diagram, data: alone, code: alone, tree: alone && !diagrams[0] };
}

function fullScreen({ element }: Root): void {
  if (element.matches(":fullscreen")) document.exitFullscreen();
  else element.requestFullscreen();
}

/** Speaks each step that the clock rests on. While it plays, speech could not keep up. */
function useNarrator(clock: Clock): void {
  const root = useRoot();
  const told = useRef<number | null>(null);
  told.current ??= clock.stepNow;
  useSignalEffect(() => {
    const { playing, step, recordings } = clock;
    if (playing || step === told.current) return;
    told.current = step;
    const name = (recording: Recording) =>
      recordings.length > 1 ? `${recording.data.name}: ` : "";
    root.announce(
      recordings.map((recording) => name(recording) + recording.sentence(step)).join(" "),
    );
  });
}

/** The keys that a focused control uses itself. */
function belongsToTarget({ target, key, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented || !(target instanceof Element) || target.matches("select")) return true;
  if (key === " ") return target.matches("button");
  return (key === "ArrowUp" || key === "ArrowDown") && !target.matches("[role=slider]");
}

function useKeys(clock: Clock): void {
  const root = useRoot();
  const onKey = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || belongsToTarget(event)) return;
    const isFullScreen = event.key.toLowerCase() === "f" && document.fullscreenEnabled;
    const action = isFullScreen ? () => fullScreen(root) : clockAction(clock, event);
    if (!action) return;
    event.preventDefault();
    action();
  };
  useListener(root.element, "keydown", onKey);
  // The root keeps its keys to itself, so on a page this hears only those pressed outside it.
  useListener(document, "keydown", (event: KeyboardEvent) => root.standalone && onKey(event));
}
