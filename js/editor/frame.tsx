/** The frame around every kind's tools. */

import type { ComponentType } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Button } from "../ui/button";
import { useDrops } from "../ui/files";
import { Icon } from "../ui/icon";
import { historyKey, isTyping } from "../ui/keys";
import { InView, KernelBanner, Status } from "../ui/messages";
import { useListener, useRoot } from "../ui/root";
import { kindScript } from "../ui/widget";
import { plural, Section, TextField } from "./fields";
import { Editor, type KindTypes, type Parts } from "./kind";
import { Layouts, Pages, Panel, Play, Versions } from "./panels";
import type { Progress } from "./protocol";
import type { Store } from "./store";
import { Toolbar } from "./toolbar";
import { ImportChoices } from "./words";

type Props = { store: Store; parts: Parts };

const partsByStore = new WeakMap<Store, Record<string, Parts>>();

/** A kind is set up once for each widget, so that all its views share the kind's state. */
function partsFor(store: Store, kind: string): Parts {
  const known = partsByStore.get(store) ?? {};
  partsByStore.set(store, known);
  type Script = { setUp(editor: Editor<KindTypes>): Parts };
  known[kind] ??= kindScript<Script>(`${kind}-editor`).setUp(new Editor(store, kind));
  return known[kind];
}

export function Frame({ store }: { store: Store }) {
  const { element } = useRoot();
  const { kind, revision } = store.snapshot.value;
  const parts = partsFor(store, kind);
  const aside = asideOf(store);
  useLayoutEffect(() => {
    element.dataset.revision = String(revision);
  }, [revision]);
  useDrops((file) => {
    if (/\.(json|ipuz)$/i.test(file.name)) store.ask("open", { name: file.name }, file);
    else if (!parts.drop?.(file)) store.importFile(file);
  });
  const noteInput = () => {
    store.lastInput = performance.now();
  };
  useListener(element, "pointermove", noteInput);
  useListener(window, "beforeunload", (event) => {
    // Edits that wait for a busy kernel are held only by this page.
    const isStuck = store.channel.health.peek() === "silent";
    if (isStuck && store.waiting.peek().some(({ edit }) => edit)) event.preventDefault();
  });
  useListener(element, "keydown", (event: KeyboardEvent) => {
    noteInput();
    const key = historyKey(event);
    if (store.mode.peek() === "play" || isTyping(event)) return;
    if (key) store.ask("step", { back: key === "undo" });
    else if (event.key === "Escape" && aside) aside.onClose();
    else return;
    event.preventDefault();
  });
  return (
    <>
      {parts.styles && <style>{parts.styles}</style>}
      <Toolbar store={store} parts={parts} />
      {parts.ToolRow && !aside && <parts.ToolRow />}
      <div class="ws-workspace" key={kind} data-aside={!!aside}>
        {aside ? (
          <Panel key={aside.title} {...aside} />
        ) : (
          <>
            <div class="ws-design-area">
              <parts.Board />
            </div>
            <Tabs store={store} parts={parts} />
          </>
        )}
        <div class="ws-under">
          <Foot store={store} parts={parts} isAside={!!aside} />
        </div>
      </div>
      {/* Last, so that a banner never pushes the grid from under the pointer. */}
      <KernelBanner
        health={store.channel.health.value}
        meanwhile={
          store.channel.health.value === "gone"
            ? "Run the cell again in this tab to go on, or download your work."
            : "Edits wait for it. To be safe, download your work: the file has them too."
        }
      >
        <Button label="Download last state" icon="download" onClick={() => store.downloadDraft()} />
      </KernelBanner>
    </>
  );
}

/** The panel that stands in the design's place, if one does. */
function asideOf(store: Store) {
  const importing = store.importing.value;
  if (importing) {
    return {
      title: `${importing.file.name} can be read in more than one way`,
      close: "Cancel",
      onClose() {
        store.importing.value = null;
      },
      children: <ImportChoices store={store} {...importing} />,
    };
  }
  const back = (title: string, Content: ComponentType<{ store: Store }>) => ({
    title,
    close: "Back to the design",
    onClose() {
      store.mode.value = "design";
    },
    children: <Content store={store} />,
  });
  const mode = store.mode.value;
  if (mode === "play") return back("As a solver sees it", Play);
  if (mode === "pages") return back("As it will print", Pages);
  if (mode === "versions") return back("Earlier versions", Versions);
  if (!store.snapshot.value.offers.includes("")) return null;
  return { ...back("Layouts to pick from", Layouts), onClose: () => void store.ask("cancel", {}) };
}

function Tabs({ store, parts }: Props) {
  const pages = useMemo(() => {
    const entries = Object.entries(parts.pages);
    entries.splice(1, 0, ["Options", () => <Options store={store} parts={parts} />]);
    return Object.fromEntries(entries);
  }, [store, parts]);
  const names = Object.keys(pages);
  const current = store.tab.value in pages ? store.tab.value : (names[0] ?? "");
  const Page = pages[current] as ComponentType;
  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!step) return;
    const next = (names.indexOf(current) + step + names.length) % names.length;
    store.tab.value = names[next] ?? "";
    (event.currentTarget.children[next] as HTMLElement).focus();
  }
  return (
    <div class="ws-panel">
      <div class="ws-tabs" role="tablist" onKeyDown={onKeyDown}>
        {names.map((name) => (
          <button
            type="button"
            role="tab"
            aria-selected={name === current}
            tabIndex={name === current ? 0 : -1}
            onClick={() => {
              store.tab.value = name;
            }}
          >
            {name}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it */}
      <div key={current} class="ws-page" role="tabpanel" aria-label={current} tabIndex={0}>
        <Page />
      </div>
    </div>
  );
}

function Options({ store, parts }: Props) {
  const { file, savedTo, saveFault } = store.snapshot.value;
  const wording = (label: string, name: "title" | "author") => (
    <TextField
      label={label}
      live
      value={file.puzzle[name] ?? ""}
      onChange={(text, burst) =>
        store.edit({ name: "configure", arguments: { [name]: text }, burst })
      }
    />
  );
  const control = (label: string, name: "seed" | "seconds", min: number, placeholder?: string) => (
    <TextField
      {...{ label, min, placeholder }}
      type="number"
      value={store[name].value}
      onChange={(text) => {
        store[name].value = text;
      }}
    />
  );
  return (
    <div class="ws-options">
      <Section title="Sheet" open>
        {wording("Title", "title")}
        {wording("Author", "author")}
        {parts.SheetOptions && <parts.SheetOptions />}
      </Section>
      {parts.Options && <parts.Options />}
      <Section title="Generator">
        {control("Seed", "seed", 0, "Random")}
        {control("Seconds", "seconds", 1)}
      </Section>
      {savedTo && !saveFault && <p class="ws-saved">Every change is saved to {savedTo}.</p>}
    </div>
  );
}

/** Python names a keyword where the user has a control. */
function inControls(message: string): string {
  return message
    .replace(/\b(time_limit|the time limit)\b/, "Seconds (Options › Generator)")
    .replace(/^[a-z_]+(?= must)/, (name) => name.charAt(0).toUpperCase() + name.slice(1))
    .replace(/^Min_length/, "Shortest")
    .replace(/^Word_count/, "Word count");
}

/** The messages float into view as one, so that none covers another. */
function Foot({ store, parts, isAside }: Props & { isAside: boolean }) {
  const { offers, unfinished, saveFault } = store.snapshot.value;
  const [progress, notice] = [store.progress.value, store.notice.value];
  const waiting = store.waiting.value.length;
  const guidance = parts.guidance?.() || unfinished || "The puzzle is ready to download.";
  const news = progress ? "generating" : (notice?.text && notice) || saveFault;
  return (
    <InView news={news} lasting={!!progress || !!saveFault}>
      {progress && <Running store={store} progress={progress} />}
      <div class="ws-foot" hidden={!!progress || (isAside && !notice?.text)}>
        <Status
          notice={notice && { ...notice, text: inControls(notice.text), routine: true }}
          otherwise={isAside ? "" : guidance}
        >
          {offers.some(Boolean) && (
            <span class="ws-row ws-remedies">
              {offers.map((label, index) => (
                <Button label={label} onClick={() => store.ask("take", { index })} />
              ))}
            </span>
          )}
        </Status>
        <small class="ws-waiting" hidden={!waiting}>
          {plural(waiting, "edit")} waiting
        </small>
      </div>
      {saveFault && (
        <div class="ws-banner" role="alert">
          <Icon shape="warning" />
          <span>{saveFault}</span>
          <Button label="Download a copy" icon="download" onClick={() => store.downloadDraft()} />
        </div>
      )}
    </InView>
  );
}

function Running({ store, progress }: { store: Store; progress: Progress }) {
  const [done, total] = progress.counts ?? [];
  return (
    <div class="ws-progress">
      <progress aria-label="Progress" max={total} value={total ? done : undefined} />
      <span>
        {total ? `${done} of ${total}, ` : ""}
        {progress.seconds} s.{progress.inCell && " Interrupt the kernel to stop."}
      </span>
      {!progress.inCell && <Button label="Cancel" onClick={() => store.ask("cancel", {})} />}
    </div>
  );
}
