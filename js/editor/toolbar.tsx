/** The bar that every kind shares: undo, Generate, the other views, and files. */

import { Button, FileButton, Menu } from "../ui/button";
import { capitalised } from "./fields";
import type { Export, Parts } from "./kind";
import type { Mode, Store } from "./store";

const LAYOUTS = 4;
const LAYOUTS_ICON = {
  path: "M2.5 2.5h4.5v4.5h-4.5zM9 2.5h4.5v4.5H9zM2.5 9h4.5v4.5h-4.5zM9 9h4.5v4.5H9z",
};
const NEW_ICON = { path: "M9 2H3.5v12h9V5.5zM8 7v4.5M5.75 9.25h4.5" };

const EXPORTS: Export[] = [
  ["Plain text", ".txt"],
  ["Sheet and solution", ".pdf"],
  ["Sheet to edit in Word", ".docx"],
  ["Web page to play", ".html"],
  ["Picture", ".png"],
  ["Picture of the solution", ".png", true],
  ["Vector picture", ".svg"],
  ["Vector solution", ".svg", true],
];

/** Which of the print preview's choices each format takes. */
const PAGE_OPTIONS: Record<string, string[]> = {
  ".pdf": ["theme", "paper", "lowercase"],
  ".docx": ["paper", "lowercase"],
  ".html": ["lowercase"],
  ".png": ["theme", "lowercase"],
  ".svg": ["theme", "lowercase"],
};

/** An icon, with a word beside it where the bar has room. */
const captioned = (caption: string) => ({ iconOnly: true, "data-caption": caption });

export function Toolbar({ store, parts }: { store: Store; parts: Parts }) {
  const { canUndo, canRedo, kinds, unfinished } = store.snapshot.value;
  const [isWaiting, isFree] = [store.waiting.value.length > 0, !store.progress.value];
  const generate = (count: number) => () => store.generate(count, !!parts.takesWords);
  const toggle = (mode: Mode) => ({
    pressed: store.mode.value === mode,
    onClick() {
      if (mode !== "versions" && mode !== store.mode.value && unfinished) {
        return store.say(
          `Not ready to ${mode === "play" ? "play" : "print"}. ${unfinished}`,
          "bad",
        );
      }
      store.say("");
      store.mode.value = store.mode.value === mode ? "design" : mode;
    },
  });
  const downloads = [
    {
      label: "Everything, to edit later",
      detail: ".json",
      choose() {
        store.downloadDraft();
        store.ask("faults", {});
      },
    },
    ...[...EXPORTS, ...(parts.exports ?? [])].map(([label, suffix, solution]) => {
      const chosen = Object.entries(store.pageOptions.value).filter(([name]) =>
        PAGE_OPTIONS[suffix]?.includes(name),
      );
      const options = { ...Object.fromEntries(chosen), ...(solution && { solution }) };
      return { label, detail: suffix, choose: () => store.ask("download", { suffix, options }) };
    }),
  ];
  const news = Object.entries(kinds).map(([kind, noun]) => ({
    label: capitalised(noun),
    choose() {
      store.mode.value = "design";
      store.ask("new-draft", { kind });
    },
  }));

  return (
    <div class="ws-bar ws-editor-bar">
      {parts.Toolbar && <parts.Toolbar />}
      <div class="ws-joined">
        <Button
          label="Undo"
          icon="undo"
          iconOnly
          enabled={canUndo || isWaiting}
          onClick={() => store.ask("step", { back: true })}
        />
        <Button
          label="Redo"
          icon="redo"
          iconOnly
          enabled={canRedo || isWaiting}
          onClick={() => store.ask("step", { back: false })}
        />
        <Button label="Earlier versions" icon="history" iconOnly {...toggle("versions")} />
      </div>
      <div class="ws-row ws-bar-end">
        <div class="ws-joined">
          <Button
            label="Generate"
            icon="spark"
            primary
            title="Keep what is locked, and set the rest"
            enabled={isFree}
            onClick={generate(1)}
          />
          <Button
            label="Several to pick from"
            icon={LAYOUTS_ICON}
            {...captioned("Several")}
            enabled={isFree}
            onClick={generate(LAYOUTS)}
          />
        </div>
        <div class="ws-joined">
          <Button label="Play" icon="play" title="Try it as a solver" {...toggle("play")} />
          <Button label="Print preview" icon="print" {...captioned("Print")} {...toggle("pages")} />
        </div>
        <Menu label="New" icon={NEW_ICON} {...captioned("New")} items={news} />
        <FileButton
          label="Open a puzzle"
          icon="upload"
          {...captioned("Open")}
          accept=".json,.txt,.ipuz,.sdk,.ss"
          onFile={(file) => store.ask("open", { name: file.name }, file)}
        />
        <Menu label="Download" icon="download" {...captioned("Download")} items={downloads} />
      </div>
    </div>
  );
}
