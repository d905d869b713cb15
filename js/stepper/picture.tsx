/** Drawings that take the size of their box. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { paint } from "../canvas/painter";
import type { Scene } from "../canvas/scene";
import { useRoot } from "../ui/root";

/** The style sheet limits a picture long before this does. */
export const LARGEST_CELL = 160;
const LARGEST_THUMBNAIL_CELL = 56;

/** In CSS pixels. */
export interface Size {
  width: number;
  height: number;
  em: number;
}

/** The size of the element that is given the ref; 0 wide until it is shown. */
export function useSize(): [RefObject<HTMLDivElement | null>, Size] {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0, em: 13 });
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const resizing = new ResizeObserver(() => {
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      setSize({ width: element.clientWidth, height: element.clientHeight, em });
    });
    resizing.observe(element);
    return () => resizing.disconnect();
  }, []);
  return [box, size];
}

/** A whole scene, however small its cells must be. */
export function Thumbnail({ scene, label }: { scene: Scene; label: string }) {
  const { theme } = useRoot();
  const [box, { width, height }] = useSize();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [rows, columns] = [scene.grid.length, scene.grid[0]?.length ?? 0];
  const ratio = window.devicePixelRatio;
  const fit = Math.min((width - 4) / columns, (height - 4) / rows, LARGEST_THUMBNAIL_CELL);
  const cell = Math.max(1, Math.floor(fit * ratio));
  const margin = Math.ceil(2 * ratio);
  const [across, down] = [columns * cell + 2 * margin, rows * cell + 2 * margin];
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    const view = { cell, left: -margin, top: -margin, width: across, height: down };
    if (pen && width) paint(pen, scene, view, theme, null);
  }, [scene, cell, theme, width]);
  return (
    <div ref={box} class="ws-thumbnail" role="img" aria-label={label}>
      <canvas ref={canvas} width={across} height={down} style={{ width: `${across / ratio}px` }} />
    </div>
  );
}
