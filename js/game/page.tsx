/** The standalone page, which remembers its progress in the browser's storage. */

import { Button } from "../ui/button";
import { unpacked } from "../ui/files";
import { Root } from "../ui/root";
import { Game, GameView } from "./game";
import type { GameData, Progress } from "./rules";
import { type Keeper, Session } from "./session";

const PREFIX = "ws_widget:";

/** Storage may be off or full, or hold something else: the game then goes on unsaved. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Every tab of a page shares one slot, and reads it before it writes. */
class StoredGame implements Keeper {
  readonly game: Game;
  private readonly slot: string;
  private known: string | null = null;

  constructor(data: GameData) {
    this.slot = PREFIX + data.id;
    this.game = new Game(data, this);
    this.refresh();
    if (this.known === null && !data.progress.moves.length) attempt(() => this.takeUpVersion1());
  }

  save(progress: Progress): void {
    attempt(() => {
      const text = JSON.stringify({ version: 2, ...progress });
      localStorage.setItem(this.slot, text);
      this.known = text;
    });
  }

  refresh(): void {
    const text = attempt(() => localStorage.getItem(this.slot));
    if (!text || text === this.known) return;
    this.known = text;
    const { session } = this.game;
    const before = session.progress;
    if (attempt(() => session.restore(JSON.parse(text))) === undefined) session.restore(before);
  }

  /**
   * Version 1 named a slot after its answer key, so the same puzzle exported today may look in
   * another. Its game is the longest one there that is legal here from first move to last.
   */
  private takeUpVersion1(): void {
    const { session, say } = this.game;
    const { rules } = session;
    const isOurs = (progress: Progress) => {
      const trial = new Session(rules, say);
      if ("version" in progress || !trial.restore(progress)) return false;
      const { state } = trial.position.peek();
      return state !== rules.start && (rules.recognises?.(state) ?? true);
    };
    const [longest] = Object.keys(localStorage)
      .filter((name) => name.startsWith(PREFIX))
      .map((name): Progress => attempt(() => JSON.parse(localStorage[name])))
      .filter((progress) => attempt(() => isOurs(progress)))
      .sort((a, b) => b.moves.length - a.moves.length);
    if (longest) session.restore(longest);
  }
}

/** The game comes packed, which keeps the page small and its answers out of plain sight. */
export async function mountPage(host: HTMLElement, packed: { game: string }): Promise<void> {
  const stored = new StoredGame((await unpacked(packed.game)) as GameData);
  const { game } = stored;
  const { data, say } = game;
  for (const type of ["storage", "focus", "pageshow"]) {
    window.addEventListener(type, () => stored.refresh());
  }
  const print = (
    <Button label={say("Print")} icon="print" iconOnly onClick={() => window.print()} />
  );
  new Root(host, data.title, [], true).render(<GameView game={game} tools={print} />);
}
