/** The buttons and keys that drive the clock. */

import { Button } from "../ui/button";
import { type Clock, SPEEDS } from "./clock";
import { figure } from "./words";

const FIRST = { path: "M3.5 3v10M12.5 3 6.5 8l6 5z" };
const LAST = { path: "M12.5 3v10M3.5 3l6 5-6 5z" };
const BACK = { path: "M10 3 5 8l5 5" };
const FORWARD = { path: "m6 3 5 5-5 5" };
const PLAY = { path: "M4.5 2.5v11L13 8z" };
const PAUSE = { path: "M5 3v10M11 3v10" };

/** What a key does to the clock, if anything. */
export function clockAction(clock: Clock, event: KeyboardEvent): (() => void) | undefined {
  const by = (steps: number) => () => clock.stopAt(clock.step + steps);
  const stride = event.shiftKey ? 10 : 1;
  const tenth = Math.ceil(clock.last / 10);
  const faster = () => clock.setSpeed(SPEEDS.find((speed) => speed > clock.speed));
  const actions: Record<string, () => void> = {
    " ": () => clock.setPlaying(!clock.playing),
    arrowright: by(stride),
    arrowleft: by(-stride),
    arrowup: by(stride),
    arrowdown: by(-stride),
    pagedown: by(tenth),
    pageup: by(-tenth),
    home: () => clock.stopAt(0),
    end: () => clock.stopAt(clock.last),
    b: () => clock.stopAt(event.shiftKey ? clock.previousBacktrack() : clock.nextBacktrack()),
    "+": faster,
    "=": faster,
    "-": () => clock.setSpeed(SPEEDS.findLast((speed) => speed < clock.speed)),
  };
  return actions[event.key.toLowerCase()];
}

export function Controls({ clock }: { clock: Clock }) {
  const { step, last, playing, recordings } = clock;
  const jump = (label: string, key: string, icon: { path: string }, to: number) => (
    <Button
      label={label}
      icon={icon}
      iconOnly
      title={`${label} (${key})`}
      enabled={to !== step && to >= 0 && to <= last}
      onClick={() => clock.stopAt(to)}
    />
  );
  const backtrack = clock.nextBacktrack();
  const isCut = recordings.some(
    (recording) => recording.steps === last && recording.data.outcome === "stopped",
  );
  return (
    <div class="ws-controls">
      <div class="ws-row">
        {jump("First step", "Home", FIRST, 0)}
        {jump("Step back", "←", BACK, step - 1)}
        <Button
          label={playing ? "Pause" : "Play"}
          icon={playing ? PAUSE : PLAY}
          primary
          class="ws-play-button"
          title="Play or pause (Space)"
          onClick={() => clock.setPlaying(!clock.playing)}
        />
        {jump("Step forward", "→", FORWARD, step + 1)}
        {jump("Last step", "End", LAST, last)}
      </div>
      <div class="ws-row">
        <Speed clock={clock} />
        {recordings.some((recording) => recording.backtracks.length) && (
          <Button
            label="Next backtrack"
            icon="undo"
            title="Next backtrack (B)"
            enabled={backtrack !== undefined}
            onClick={() => clock.stopAt(backtrack)}
          />
        )}
      </div>
      <span class="ws-position">
        Step <b>{figure(step)}</b> of {figure(last)}
        {isCut && " (cut short)"}
      </span>
    </div>
  );
}

/** Apart from the rest, since drawing it on every step would disturb its open list. */
function Speed({ clock }: { clock: Clock }) {
  const speeds = [...new Set([...SPEEDS, clock.speed])].sort((a, b) => a - b);
  return (
    <select
      aria-label="Speed"
      title="Speed (+ and −)"
      value={clock.speed}
      onChange={({ currentTarget }) => clock.setSpeed(Number(currentTarget.value))}
    >
      {speeds.map((speed) => (
        <option value={speed}>{`${figure(speed)} step${speed === 1 ? "" : "s"}/s`}</option>
      ))}
    </select>
  );
}
