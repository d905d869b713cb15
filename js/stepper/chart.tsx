/** Depth or cost over time, a strip for each trace. It is also the scrubber. */

import { useMemo } from "preact/hooks";
import { Icon } from "../ui/icon";
import type { Clock } from "./clock";
import type { Recording } from "./recording";
import { figure, OUTCOMES } from "./words";

/** The chart's width in its own units, and so the most points that a strip has. */
const WIDTH = 600;
const HEIGHT = 100;
/** Past this ratio of lengths, the shortest run would be a sliver on an even axis. */
const UNEVEN = 12;

/** Between steps and shares of the width. */
interface Axis {
  logarithmic: boolean;
  share(step: number): number;
  step(share: number): number;
}

function makeAxis({ recordings, last }: Clock): Axis {
  const span = Math.max(last, 1);
  const logarithmic = recordings.some(
    (recording) => recording.steps && recording.steps * UNEVEN < last,
  );
  return logarithmic
    ? {
        logarithmic,
        share: (step) => Math.log1p(step) / Math.log1p(span),
        step: (share) => Math.expm1(share * Math.log1p(span)),
      }
    : { logarithmic, share: (step) => step / span, step: (share) => share * span };
}

function ticks(axis: Axis, last: number): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(last / 5, 1)));
  const gap = ([1, 2, 5].find((n) => n * power * 6 > last) ?? 10) * power;
  const steps = Array.from({ length: 7 }, (_, n) => (axis.logarithmic ? 10 ** n : (n + 1) * gap));
  return steps.filter((step) => axis.share(step) < 0.95);
}

const percent = (share: number) => `${(100 * share).toFixed(3)}%`;

/** The area under the values, and the band from the least to the most where steps crowd. */
function outlines(recording: Recording, axis: Axis): { area: string; band: string; top: number } {
  const values = recording.hasCost ? recording.data.changes.cost : recording.data.changes.depth;
  const bins: { from: number; to: number; least: number; most: number }[] = [];
  let [floor, top] = [0, 0];
  values.forEach((value, at) => {
    if (value === null) return;
    const [from, to] = [WIDTH * axis.share(at), WIDTH * axis.share(at + 1)];
    const bin = bins.at(-1);
    if (bin && bin.to - bin.from < 1) {
      [bin.to, bin.least, bin.most] = [to, Math.min(bin.least, value), Math.max(bin.most, value)];
    } else bins.push({ from, to, least: value, most: value });
    [floor, top] = [Math.min(floor, value), Math.max(top, value)];
  });
  const y = (value: number) =>
    (HEIGHT * (1 - (0.9 * (value - floor)) / (top - floor || 1))).toFixed(1);
  const upper = bins.map((bin) => `V${y(bin.most)}H${bin.to.toFixed(1)}`).join("");
  const lower = bins.toReversed().map((bin) => `V${y(bin.least)}H${bin.from.toFixed(1)}`);
  const [first] = bins;
  if (!first) return { area: "", band: "", top };
  return {
    area: `M${first.from} ${HEIGHT}${upper}V${HEIGHT}z`,
    band: `M${first.from} ${y(first.most)}${upper}${lower.join("")}z`,
    top,
  };
}

function strip(recording: Recording, axis: Axis, racing: boolean) {
  const { area, band, top } = outlines(recording, axis);
  const drawing = () => (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
      <path class="ws-area" d={area} />
      <path class="ws-band" d={band} />
    </svg>
  );
  const outcome = OUTCOMES[recording.data.outcome];
  const measure = recording.hasCost ? recording.data.costName : "depth";
  const label = (
    <div class="ws-strip-name">
      <b>{racing ? recording.data.name : measure}</b>
      <small>{`${racing ? `${measure} ` : ""}up to ${figure(top)}`}</small>
    </div>
  );
  const plot = (
    <div class="ws-strip">
      <div class="ws-plots">
        {drawing()}
        <div class="ws-behind">
          <div>{drawing()}</div>
        </div>
      </div>
      <span
        class="ws-end"
        data-tone={outcome.tone}
        style={{ left: percent(axis.share(recording.steps)) }}
      >
        <Icon shape={outcome.icon} />
      </span>
    </div>
  );
  return { label, plot };
}

export function Chart({ clock }: { clock: Clock }) {
  const { step, last, recordings } = clock;
  const axis = useMemo(() => makeAxis(clock), [clock]);
  const strips = useMemo(
    () => recordings.map((recording) => strip(recording, axis, recordings.length > 1)),
    [axis],
  );
  const scrub = (slider: HTMLElement, { clientX }: PointerEvent) => {
    const { left, width } = slider.getBoundingClientRect();
    clock.stopAt(axis.step((clientX - left) / width));
  };
  return (
    <div class="ws-chart">
      <div aria-hidden="true">
        {strips.map(({ label }) => label)}
        <small class="ws-unit">{axis.logarithmic ? "step (log scale)" : "step"}</small>
      </div>
      <div
        class="ws-scrubber"
        role="slider"
        tabIndex={0}
        aria-label="Step"
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={step}
        aria-valuetext={`Step ${figure(step)} of ${figure(last)}`}
        style={{ "--ws-at": percent(axis.share(step)) }}
        onPointerDown={(event) => {
          if (event.button) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          scrub(event.currentTarget, event);
        }}
        onPointerMove={(event) => {
          const slider = event.currentTarget;
          if (slider.hasPointerCapture(event.pointerId)) scrub(slider, event);
        }}
      >
        {strips.map(({ plot }) => plot)}
        <div class="ws-ticks">
          {ticks(axis, last).map((tick) => (
            <span style={{ left: percent(axis.share(tick)) }}>{figure(tick)}</span>
          ))}
        </div>
        <div class="ws-playhead" />
      </div>
    </div>
  );
}
