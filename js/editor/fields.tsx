/** Form controls that show a value of the draft and send changes to it. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keyName } from "../ui/keys";
import { useListener } from "../ui/root";

/** Its result is awaited; then the control shows the draft's value again, taken or not. */
type Send<Value> = (value: Value, burst: string) => unknown;

const TYPING_PAUSE_MS = 120;
const tidy = (text: string) => text.trim().replace(/\s+/g, " ").normalize();

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : many}`;
}

/** The value to show: the user's own until Python has answered, then the draft's. */
function useSent<Value>(value: Value, send: (value: Value) => unknown) {
  const [own, setOwn] = useState<{ value: Value } | null>(null);
  async function change(next: Value): Promise<void> {
    const sent = { value: next };
    setOwn(sent);
    await send(next);
    setOwn((now) => (now === sent ? null : now));
  }
  return [own ? own.value : value, change] as const;
}

interface TextFieldProps {
  label: string;
  value: string;
  onChange: Send<string>;
  /** Sends while the user types. Otherwise on Enter, on leaving, and when the notebook is saved. */
  live?: boolean;
  multiline?: boolean;
  type?: "number";
  min?: number;
  max?: number;
  step?: number;
  placeholder?: string;
  title?: string;
  class?: string;
}

export function TextField(props: TextFieldProps) {
  const { label, value, onChange, live, multiline, class: kind = "ws-field", ...rest } = props;
  const control = useRef<HTMLInputElement>(null);
  const state = useRef({ unsent: null as string | null, sending: 0, timer: 0, burst: "" }).current;
  const newest = useRef(props);
  newest.current = props;

  function show(): void {
    const [input, text] = [control.current, newest.current.value];
    const isIdle = state.unsent === null && !state.sending;
    if (input && isIdle && tidy(input.value) !== tidy(text)) input.value = text;
  }
  async function commit(): Promise<void> {
    clearTimeout(state.timer);
    const text = state.unsent;
    if (text === null) return;
    state.unsent = null;
    state.sending++;
    await newest.current.onChange(text, state.burst);
    // By then the draft's new value has been drawn.
    await new Promise((resolve) => setTimeout(resolve));
    state.sending--;
    show();
  }
  useLayoutEffect(show);
  useLayoutEffect(() => () => void commit(), []);
  useListener(window, "beforeunload", commit);

  const Control = (multiline ? "textarea" : "input") as "input";
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Control is one
    <label class={kind}>
      <span>{label}</span>
      <Control
        ref={control}
        dir="auto"
        autocomplete="off"
        {...(rest as object)}
        onFocus={() => {
          state.burst = Math.random().toString(36);
        }}
        onInput={({ currentTarget }) => {
          state.unsent = currentTarget.value;
          clearTimeout(state.timer);
          if (live) state.timer = setTimeout(commit, TYPING_PAUSE_MS);
        }}
        onKeyDown={(event) => {
          const isSave = (event.ctrlKey || event.metaKey) && keyName(event) === "s";
          if (isSave || event.key === "Enter") commit();
        }}
        onChange={commit}
        onBlur={commit}
      />
    </label>
  );
}

interface NumberFieldProps extends Omit<TextFieldProps, "value" | "onChange"> {
  /** Null while the field is empty. */
  value: number | null;
  onChange: Send<number | null>;
}

export function NumberField({ value, onChange, ...rest }: NumberFieldProps) {
  const send = (text: string, burst: string) => onChange(text ? Number(text) : null, burst);
  return <TextField {...rest} type="number" value={String(value ?? "")} onChange={send} />;
}

interface ChoiceProps {
  label: string;
  value: string;
  /** The text for each value. */
  choices: Record<string, string> | [value: string, text: string][];
  onChange(value: string): unknown;
  class?: string;
}

export function ChoiceField({ label, value, choices, onChange, ...rest }: ChoiceProps) {
  const [shown, change] = useSent(value, onChange);
  return (
    <label class={rest.class ?? "ws-field"}>
      <span>{label}</span>
      <select value={shown} onChange={({ currentTarget }) => change(currentTarget.value)}>
        {(Array.isArray(choices) ? choices : Object.entries(choices)).map(([choice, text]) => (
          <option value={choice}>{text}</option>
        ))}
      </select>
    </label>
  );
}

interface CheckProps {
  label: string;
  value: boolean;
  onChange(value: boolean): unknown;
}

export function CheckField({ label, value, onChange }: CheckProps) {
  const [shown, change] = useSent(value, onChange);
  return (
    <label class="ws-check">
      <input type="checkbox" checked={shown} onChange={(e) => change(e.currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}

/** A group of fields in the Options tab, which folds. */
export function Section(props: { title: string; open?: boolean; children: ComponentChildren }) {
  return (
    <details open={props.open}>
      <summary>{props.title}</summary>
      <div class="ws-section">{props.children}</div>
    </details>
  );
}

/** Findings about the draft, under their headings. */
export function Findings({ lines }: { lines: readonly (readonly [string, string])[] }) {
  return (
    <dl class="ws-report">
      {lines.map(([heading, text]) => (
        <>
          <dt>{heading}</dt>
          <dd>{text}</dd>
        </>
      ))}
    </dl>
  );
}
