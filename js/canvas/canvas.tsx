/** Surfaces and boards, as parts of a Preact view. */

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useRoot } from "../ui/root";
import { Board, type BoardOptions } from "./board";
import type { Scene } from "./scene";
import { Surface } from "./surface";

/** A board that lasts as long as the component. It always calls the newest gestures. */
export function useBoard(options: BoardOptions): Board {
  const root = useRoot();
  const board = useMemo(() => new Board(root, options), [root]);
  board.gestures = options;
  useLayoutEffect(() => () => board.close(), [board]);
  return board;
}

/** The same for a picture that takes no gestures. */
export function useSurface(label: string, largestCell?: number): Surface {
  const root = useRoot();
  const surface = useMemo(() => new Surface(root, label, largestCell), [root]);
  useLayoutEffect(() => () => surface.close(), [surface]);
  return surface;
}

export function Canvas({ surface, scene }: { surface: Surface; scene: Scene }) {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => place.current?.replaceChildren(surface.element), [surface]);
  useLayoutEffect(() => surface.show(scene), [surface, scene]);
  return <div ref={place} class="ws-canvas" />;
}
