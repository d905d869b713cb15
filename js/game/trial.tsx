import { useMemo } from "preact/hooks";
import { Game, GameView } from "./game";
import type { GameData } from "./rules";

/** A game inside another widget, which keeps no progress. */
export function Trial({ data }: { data: GameData }) {
  const game = useMemo(() => new Game(data), [data.id]);
  return <GameView key={data.id} game={game} />;
}
