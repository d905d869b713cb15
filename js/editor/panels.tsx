/** What takes the design's place for a while: a trial game, its pages, layouts, earlier versions. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Canvas, useSurface } from "../canvas/canvas";
import { readScene } from "../canvas/scene";
import { Trial } from "../game/trial";
import { Button } from "../ui/button";
import { CheckField, ChoiceField } from "./fields";
import { ListBox } from "./listbox";
import type { ArgumentsOf, Op, PageOptions, ReplyOf, Thumbnail, Version } from "./protocol";
import type { Store } from "./store";

const THUMBNAIL_CELL = 26;

/** Python's reply, asked for again whenever the draft or the arguments change. */
function useReply<O extends Op>(store: Store, op: O, args: ArgumentsOf<O> | null) {
  const [reply, setReply] = useState<ReplyOf<O> | null>(null);
  useEffect(() => {
    let isWanted = true;
    if (args) store.ask(op, args).then((answer) => isWanted && setReply(answer));
    return () => {
      isWanted = false;
    };
  }, [store.snapshot.value.revision, JSON.stringify(args)]);
  return reply;
}

interface PanelProps {
  title: string;
  close: string;
  onClose(): void;
  children: ComponentChildren;
}

export function Panel({ title, close, onClose, children }: PanelProps) {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (box.current?.closest(".ws-root:focus-within")) box.current.focus({ preventScroll: true });
  }, []);
  return (
    <section ref={box} class="ws-aside" aria-label={title} tabIndex={-1}>
      <div class="ws-row">
        <strong class="ws-grow">{title}</strong>
        <Button label={close} icon="close" onClick={onClose} />
      </div>
      {children}
    </section>
  );
}

export function Play({ store }: { store: Store }) {
  const reply = useReply(store, "play", {});
  return reply && <Trial data={reply.game} />;
}

const THEMES = { "": "Classroom", magazine: "Magazine", "large-print": "Large print" };
const PAPERS = { "": "A4", letter: "Letter" };

export function Pages({ store }: { store: Store }) {
  const options = store.pageOptions.value;
  const [isLarge, setLarge] = useState(false);
  const pages = useReply(store, "pages", { options })?.pages;
  const set = (name: string) => (value: PageOptions[string]) => {
    const others = Object.entries(options).filter(([other]) => other !== name);
    store.pageOptions.value = Object.fromEntries(value ? [...others, [name, value]] : others);
  };
  const choice = (label: string, name: string, choices: Record<string, string>) => (
    <ChoiceField
      class="ws-inline"
      label={label}
      value={String(options[name] ?? "")}
      choices={choices}
      onChange={set(name)}
    />
  );
  const save = (suffix: string) => () => store.ask("download", { suffix, options });
  return (
    <>
      <div class="ws-row">
        {choice("Look", "theme", THEMES)}
        {choice("Paper", "paper", PAPERS)}
        <CheckField label="Lower case" value={!!options.lowercase} onChange={set("lowercase")} />
        <span class="ws-grow" />
        <Button label="PDF" icon="download" onClick={save(".pdf")} />
      </div>
      <div class="ws-pages">
        {pages?.map((page, index) => (
          <button
            type="button"
            title="Zoom"
            aria-pressed={isLarge}
            onClick={() => setLarge(!isLarge)}
          >
            <img alt={`Page ${index + 1}`} src={`data:image/svg+xml;base64,${page}`} />
          </button>
        ))}
      </div>
    </>
  );
}

function Picture({ thumbnail, children }: { thumbnail: Thumbnail; children: ComponentChildren }) {
  const surface = useSurface(thumbnail.title || "The puzzle", THUMBNAIL_CELL);
  const scene = useMemo(() => readScene(thumbnail.scene), [thumbnail]);
  return (
    <div class="ws-layout">
      {children}
      <Canvas surface={surface} scene={scene} />
      <ul>
        {thumbnail.figures.map((figure) => (
          <li>{figure}</li>
        ))}
      </ul>
    </div>
  );
}

export function Layouts({ store }: { store: Store }) {
  const layouts = useReply(store, "layouts", {})?.layouts;
  return (
    <div class="ws-layouts">
      {layouts?.map((layout, index) => (
        <Picture thumbnail={layout}>
          <Button label={`Use layout ${index + 1}`} onClick={() => store.ask("take", { index })} />
        </Picture>
      ))}
    </div>
  );
}

export function Versions({ store }: { store: Store }) {
  const versions = useReply(store, "versions", {})?.versions;
  const [key, setKey] = useState("");
  const current = versions?.find((version) => version.key === key) ?? versions?.[0];
  const thumbnail = useReply(store, "version", current ? { key: current.key } : null);
  async function restore({ key }: Version): Promise<void> {
    if (await store.ask("restore", { key })) store.mode.value = "design";
  }
  if (!versions) return null;
  if (!current) {
    return (
      <p class="ws-empty">
        None yet. One is kept whenever a cell, Open, New or Generate replaces your work.
      </p>
    );
  }
  const when = { dateStyle: "medium", timeStyle: "medium" } as const;
  return (
    <div class="ws-versions">
      <ListBox
        label="Earlier versions"
        items={versions}
        current={versions.indexOf(current)}
        row={({ reason, time }) => (
          <>
            <span class="ws-word">{reason}</span>
            <small>{new Date(time * 1000).toLocaleString(undefined, when)}</small>
          </>
        )}
        onChoose={(version) => setKey(version.key)}
        onConfirm={restore}
      />
      {thumbnail && (
        <Picture thumbnail={thumbnail}>
          <Button label="Bring this back" primary onClick={() => restore(current)} />
        </Picture>
      )}
    </div>
  );
}
