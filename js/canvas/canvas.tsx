/** Surfaces and boards, as parts of a Preact view. */

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useRoot } from "../ui/root";
import { useWording } from "../ui/wording";
import { Board, type BoardOptions } from "./board";
import type { Scene } from "./scene";
import { Surface } from "./surface";

/** A board that lasts as long as the component. It always calls the newest gestures. */
export function useBoard(options: BoardOptions): Board {
  const root = useRoot();
  const say = useWording();
  const board = useMemo(() => new Board(root, options, say), [root]);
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

interface CanvasProps {
  surface: Surface;
  scene: Scene;
  /** Takes the place of `scene` on paper. */
  printed?: Scene;
}

export function Canvas({ surface, scene, printed }: CanvasProps) {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => place.current?.replaceChildren(surface.element), [surface]);
  useLayoutEffect(() => surface.show(scene, printed), [surface, scene, printed]);
  return <div ref={place} class="ws-canvas" />;
}
