/** A puzzle of any kind, joined to its kind's rules and view. */

import { type ComponentChildren, createContext } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LOWERCASE_FONT } from "../canvas/painter";
import { fromBase64 } from "../ui/files";
import { kindScript } from "../ui/widget";
import { type Wording, WordingContext, wording } from "../ui/wording";
import styles from "./game.css";
import type { GameData, GameDefinition } from "./rules";
import { type Keeper, Session } from "./session";

export class Game {
  readonly definition: GameDefinition;
  readonly data: GameData;
  readonly say: Wording;
  readonly session: Session;

  constructor(data: GameData, keeper?: Keeper) {
    const { game } = kindScript<{ game: GameDefinition }>(data.kind);
    const key = data.lowercase && game.lowercase ? game.lowercase(data.key) : data.key;
    this.definition = game;
    this.data = { ...data, key };
    this.say = wording(data.wording);
    this.session = new Session(game.rules(key, this.say), this.say, keeper);
    this.session.restore(data.progress);
  }
}

interface GameViewProps {
  game: Game;
  /** The host's own buttons. */
  tools?: ComponentChildren;
  /** Under the game. */
  children?: ComponentChildren;
}

export const GameContext = createContext<GameViewProps>(null as never);

/** A canvas does not wait for a font, so the game is drawn again once it is there. */
function useLowercaseFont(font: string | undefined): void {
  const [, loaded] = useState<FontFace>();
  useEffect(() => {
    if (!font) return;
    const face = new FontFace(LOWERCASE_FONT, fromBase64(font));
    document.fonts.add(face);
    face.load().then(loaded);
    return () => void document.fonts.delete(face);
  }, [font]);
}

export function GameView({ game, tools, children }: GameViewProps) {
  const { definition, data, say, session } = game;
  const position = session.position.value;
  const { rightToLeft } = data.key as { rightToLeft?: boolean };
  useLowercaseFont(data.lowercase);
  return (
    <WordingContext.Provider value={say}>
      <GameContext.Provider value={{ game, tools }}>
        <style>{styles + (definition.styles ?? "")}</style>
        <div
          class={data.lowercase ? "ws-game ws-lowercase" : "ws-game"}
          lang={say.language}
          dir={rightToLeft || say.rightToLeft ? "rtl" : "ltr"}
          data-wording={say.rightToLeft ? "rtl" : "ltr"}
          data-ending={position.ending ?? ""}
        >
          <definition.View
            data={data}
            position={position}
            play={(move) => session.play(move)}
            tell={(text, tone = "plain") => {
              session.notice.value = { text, tone };
            }}
          />
          {children}
        </div>
      </GameContext.Provider>
    </WordingContext.Provider>
  );
}
