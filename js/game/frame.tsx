/** What surrounds every game's board: title, clock, undo, hint, give up, status and result. */

import type { ComponentChildren } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/button";
import { historyKey, isTyping } from "../ui/keys";
import { InView, type Notice, Status } from "../ui/messages";
import { useListener, useRoot } from "../ui/root";
import { useWording, type Wording } from "../ui/wording";
import { GameContext } from "./game";
import type { Session } from "./session";

export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  const two = (value: number) => String(value).padStart(2, "0");
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}

function Clock() {
  const { session } = useContext(GameContext).game;
  const say = useWording();
  const [, tick] = useState(0);
  const running = session.runningSince.value !== null;
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => tick(performance.now()), 1010 - (session.seconds % 1) * 1000);
    return () => clearTimeout(timer);
  });
  const pausedByHiding = useRef(false);
  useListener(document, "visibilitychange", () => {
    if (document.hidden) pausedByHiding.current = session.pause();
    else if (pausedByHiding.current) session.setRunning(true);
  });
  return (
    <span class="ws-clock" role="timer" aria-label={say("Time")}>
      {clockText(session.seconds)}
    </span>
  );
}

function verdict({ attempt, seconds, position }: Session, say: Wording): string {
  if (position.value.ending === "gave-up") return say("Here is the answer.");
  const time = clockText(seconds);
  if (attempt.sawAnswer) return say("Finished in {time}, after seeing the answer.", { time });
  if (!attempt.hints) return say("Solved in {time}, with no hints!", { time });
  return say.plural(
    "Solved in {time}, with {count} hint!",
    "Solved in {time}, with {count} hints!",
    attempt.hints,
    { time },
  );
}

function Result({ session, children }: { session: Session; children: ComponentChildren }) {
  const root = useRoot();
  const say = useWording();
  const box = useRef<HTMLDivElement>(null);
  const finale = useRef<HTMLDivElement>(null);
  const gaveUp = session.position.value.ending === "gave-up";
  const text = verdict(session, say);
  // A game that is restored has no notice, and must not move the page.
  const justNow = session.notice.peek() !== null;
  useEffect(() => {
    root.announce(`${text} ${finale.current?.textContent}`);
    if (justNow && !gaveUp) box.current?.scrollIntoView({ block: "nearest" });
  }, [gaveUp]);
  return (
    <div ref={box} class="ws-result">
      <InView news={justNow && gaveUp}>
        <div class="ws-row ws-outcome">
          <strong>{text}</strong>
          {gaveUp && (
            <Button
              label={say("Back to my game")}
              icon="undo"
              onClick={() => session.play({ type: "undo" })}
            />
          )}
        </div>
      </InView>
      <div ref={finale}>{children}</div>
      <Button label={say("Play again")} onClick={() => session.play({ type: "restart" })} />
    </div>
  );
}

export interface FrameProps {
  board: ComponentChildren;
  /** Go over the board, or with `controlsLast` under it; in a low window, beside it. */
  controls?: ComponentChildren;
  controlsLast?: boolean;
  /** Beside the board, or under it on a narrow screen. */
  panel?: ComponentChildren;
  /** Shown with the result, once the game is over. */
  finale?: ComponentChildren;
  /** For a panel of controls, which a long message must not push from under a finger. */
  panelFirst?: boolean;
  /** In place of the puzzle's own, where the player has changed the task. */
  instructions?: string;
  /** A sentence of the instructions that the panel shows, so the status line need not. */
  inPanel?: string;
}

export function Frame(props: FrameProps) {
  const { board, controls, controlsLast, panel, finale, panelFirst, instructions } = props;
  const { game, tools } = useContext(GameContext);
  const { data, say, session } = game;
  const root = useRoot();
  const { ending } = session.position.value;
  const notice = session.notice.value;
  const [question, setQuestion] = useState<Notice | null>(null);
  const send = (type: string) => root.guard(() => session.play({ type }));
  const wake = () => session.setRunning(true);
  const Title = root.standalone ? "h1" : "strong";
  const task = instructions ?? data.instructions;

  /** A finger slips easily, and the answer cannot be unseen. */
  function giveUp(event: MouseEvent): void {
    const byTouch = (event as PointerEvent).pointerType === "touch";
    if (!byTouch && !matchMedia("(pointer: coarse)").matches) send("give-up")();
    else {
      session.notice.value = { text: say("Give up and see the answer?"), tone: "plain" };
      setQuestion(session.notice.peek());
    }
  }

  useListener(root.element, "keydown", (event: KeyboardEvent) => {
    const type = historyKey(event);
    // A text field keeps its own undo while it holds something.
    if (!type || (isTyping(event) && (event.target as HTMLInputElement).value)) return;
    event.preventDefault();
    session.play({ type });
  });

  const messages = (
    <div class="ws-messages">
      {ending && <Result session={session}>{finale}</Result>}
      <Status
        notice={notice}
        otherwise={ending || session.canUndo ? "" : task.replace(props.inPanel ?? "", "")}
      >
        {notice && notice === question && (
          <span class="ws-row">
            <Button label={say("Show the answer")} onClick={send("give-up")} />
            <Button
              label={say("Keep playing")}
              primary
              onClick={() => {
                session.notice.value = null;
              }}
            />
          </span>
        )}
      </Status>
    </div>
  );
  return (
    <>
      <div class="ws-bar">
        <div class="ws-grow ws-name">
          <Title class="ws-title" dir="auto">
            {data.title}
          </Title>
          {data.author && (
            <span class="ws-muted"> {say("by {author}", { author: data.author })}</span>
          )}
        </div>
        <Clock />
        <div class="ws-row ws-tools">
          <Button label={say("Hint")} icon="hint" enabled={!ending} onClick={send("hint")} />
          <Button
            label={say("Undo")}
            icon="undo"
            iconOnly
            enabled={session.canUndo}
            onClick={send("undo")}
          />
          <Button
            label={say("Redo")}
            icon="redo"
            iconOnly
            enabled={session.canRedo}
            onClick={send("redo")}
          />
          <Button label={say("Give up")} icon="flag" enabled={!ending} onClick={giveUp} />
          {tools}
        </div>
      </div>
      {data.warning && <p class="ws-banner ws-warning">{data.warning}</p>}
      <p class="ws-print-only">{task}</p>
      <div class={panelFirst && !ending ? "ws-play ws-panel-first" : "ws-play"}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears the board inside it */}
        <div class="ws-playfield" onPointerDown={wake} onKeyDown={wake}>
          {!controlsLast && <div class="ws-board-controls">{controls}</div>}
          <div class="ws-board-area">{board}</div>
          {controlsLast && <div class="ws-board-controls">{controls}</div>}
        </div>
        {messages}
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears the controls inside it */}
        <div class="ws-side" onPointerDown={wake} onKeyDown={wake}>
          {panel}
        </div>
      </div>
    </>
  );
}
