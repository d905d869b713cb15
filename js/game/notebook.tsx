/** A game in a notebook: it reports its moves to Python, and makes those that Python asks for. */

import type { AnyModel } from "@anywidget/types";
import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Button, FileButton, Menu } from "../ui/button";
import { Channel } from "../ui/channel";
import { download, readUpload, useDrops } from "../ui/files";
import { KernelBanner } from "../ui/messages";
import { useRoot } from "../ui/root";
import { translatable } from "../ui/wording";
import { clockText } from "./frame";
import { Game, GameView } from "./game";
import type { GameData, Move, Progress } from "./rules";

/** `round` counts the puzzles loaded, and `handled` the moves of Python's that are in it. */
interface Report extends Progress {
  round: number;
  handled: number;
  serial: number;
}

/** The `_log` trait: the last report, and the moves that Python has made since. */
interface Log extends Report {
  waiting: Move[];
}

/** The `_game` trait. */
interface Round extends GameData {
  round: number;
  /** The saved file without its progress, so that the browser can save with no kernel. */
  file: object;
  fileName: string;
}

/** In the `_earlier` trait: a game that was under way when another was opened. */
interface Earlier {
  round: number;
  title: string;
  seconds: number;
}

/** See ws_widget/widgets/game.py. */
interface Requests {
  report(report: Report): void;
  open(args: { name: string }): void;
  resume(args: { round: number }): void;
  download(args: { suffix: string }): void;
}

const EXPORTS = {
  ".pdf": translatable("Sheet to print"),
  ".html": translatable("Web page to play"),
  ".png": translatable("Picture"),
  ".svg": translatable("Vector picture"),
};

export class NotebookGame {
  readonly channel: Channel<Requests>;
  readonly earlier: ReadonlySignal<Earlier[]>;
  readonly current = signal<{ round: Round; game: Game }>(null as never);
  private handled = 0;
  private serial = 0;
  private readonly stops: (() => void)[];

  constructor(model: AnyModel) {
    this.channel = new Channel(model);
    this.earlier = this.channel.trait("_earlier");
    const text = this.channel.trait<string>("_game");
    const log = this.channel.trait<Log>("_log");
    this.stops = [
      text.subscribe((value) => this.begin(JSON.parse(value))),
      effect(() => {
        const [news, { round, game }] = [log.value, this.current.value];
        if (news.round === round.round) untracked(() => this.follow(game, news));
      }),
    ];
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.channel.close();
  }

  private begin(round: Round): void {
    [this.handled, this.serial] = [0, 0];
    const game = new Game(round, { save: (progress) => this.report(round.round, progress) });
    this.current.value = { round, game };
  }

  private follow({ session }: Game, log: Log): void {
    // Reported before a reload, or by another tab.
    if (log.serial > this.serial) {
      [this.handled, this.serial] = [log.handled, log.serial];
      session.restore(log);
    }
    for (const move of log.waiting.slice(Math.max(0, this.handled - log.handled))) {
      this.handled++;
      if (!session.play(move)) this.report(log.round, session.progress);
    }
  }

  private report(round: number, progress: Progress): void {
    const { handled } = this;
    this.channel.report("report", { ...progress, round, handled, serial: ++this.serial });
  }
}

export function NotebookView({ notebook }: { notebook: NotebookGame }) {
  const { element } = useRoot();
  const { channel, current, earlier } = notebook;
  const { round, game } = current.value;
  const { say, session } = game;
  const complain = (error: Error) => {
    current.peek().game.session.notice.value = { text: error.message, tone: "bad" };
  };
  const saveGame = () => {
    const saved = { ...round.file, progress: session.progress };
    download(round.fileName, `${JSON.stringify(saved, null, 1)}\n`);
  };
  const pointToEarlier = () => {
    const { say, session: opened } = current.peek().game;
    if (!session.canUndo) return;
    opened.notice.value = {
      text: say("Your last game is kept under Earlier games."),
      tone: "plain",
    };
  };
  // Python's own words are for the maker: they may name a hidden word, or a rude one.
  const mentionFaults = ({ notes }: { notes: string[] }) => {
    const text = say("This puzzle has a flaw. The editor shows what it is.");
    if (notes.length) session.notice.value = { text, tone: "bad" };
  };
  const open = (file: File) => {
    session.pause();
    readUpload(file)
      .then((bytes) => channel.ask("open", { name: file.name }, bytes))
      .then(pointToEarlier, complain);
  };
  useDrops(open);

  // The control that had the focus goes with the last puzzle.
  const hadFocus = element.matches(":focus-within");
  useLayoutEffect(() => {
    element.setAttribute("aria-label", round.title);
    if (hadFocus) element.focus({ preventScroll: true });
  }, [round]);

  const downloads = [
    { label: say("Game so far"), detail: ".json", choose: saveGame },
    ...Object.entries(EXPORTS).map(([suffix, label]) => ({
      label: say(label),
      detail: suffix,
      choose: () => channel.ask("download", { suffix }).then(mentionFaults, complain),
    })),
  ];
  const resumable = earlier.value.map(({ round, title, seconds }) => ({
    label: title,
    detail: clockText(seconds),
    choose() {
      session.pause();
      channel.ask("resume", { round }).catch(complain);
    },
  }));
  const tools = (
    <>
      {resumable.length > 0 && (
        <Menu label={say("Earlier games")} icon="history" iconOnly items={resumable} />
      )}
      <FileButton
        label={say("Open a puzzle")}
        icon="upload"
        iconOnly
        accept=".txt,.json,.ipuz"
        onFile={open}
      />
      <Menu label={say("Download")} icon="download" iconOnly items={downloads} />
    </>
  );
  return (
    <GameView key={round.round} game={game} tools={tools}>
      <KernelBanner
        health={channel.health.value}
        meanwhile={say("You can play on.")}
        lasting={false}
      >
        <Button label={say("Save game")} icon="download" onClick={saveGame} />
      </KernelBanner>
    </GameView>
  );
}
