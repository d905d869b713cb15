/** Draws a scene on a canvas. It knows roles and marks, and no game. */

import palette from "../../ws_widget/data/palette.json";
import type { Theme } from "../ui/theme";
import { BLANK, type Cell, type Mark, OUTSIDE, type Point, type Scene, tileAt } from "./scene";

type Style = Record<Theme, string> & { bold?: boolean; dashed?: boolean };

const { sizes, hues } = palette;
const roles: Record<string, Style> = palette.roles;
const FONT = 'system-ui, -apple-system, "Segoe UI", Roboto, "DejaVu Sans", sans-serif';
/** Half the height of a capital, as a share of the font size. */
const HALF_CAP = 0.36;
/** The same for a small letter, which is also drawn larger. */
const HALF_SMALL = 0.29;
const SMALL_SCALE = 1.15;
export const LOWERCASE_FONT = "ws-early-reader";
const SMALLEST_LEGIBLE_CELL = 7;

/** The part of the scene on show. All lengths are device pixels. */
export interface Viewport {
  cell: number;
  left: number;
  top: number;
  width: number;
  height: number;
}

export function styleOf({ role, hue }: Pick<Mark, "role" | "hue">): Style {
  return {
    ...palette.roles.letter,
    ...roles[role],
    ...(hue == null ? {} : hues[hue % hues.length]),
  };
}

export function paint(
  pen: CanvasRenderingContext2D,
  scene: Scene,
  view: Viewport,
  theme: Theme,
  cursor: Cell | null,
): void {
  const { cell } = view;
  const { grid } = scene;
  const firstRow = Math.max(0, Math.floor(view.top / cell));
  const firstColumn = Math.max(0, Math.floor(view.left / cell));
  const lastRow = Math.min(grid.length - 1, Math.floor((view.top + view.height) / cell));
  const columns = grid[0]?.length ?? 0;
  const lastColumn = Math.min(columns - 1, Math.floor((view.left + view.width) / cell));
  const x = (point: Point) => (point[1] + 0.5) * cell;
  const y = (point: Point) => (point[0] + 0.5) * cell;
  const pixels = (share: number) => Math.max(1, Math.round(share * cell));

  const shown: Cell[] = [];
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      if (grid[row]?.[column] !== OUTSIDE) shown.push([row, column]);
    }
  }

  function inView({ points }: Mark): boolean {
    return !(
      points.every((point) => point[0] < firstRow - 1) ||
      points.every((point) => point[0] > lastRow + 1) ||
      points.every((point) => point[1] < firstColumn - 1) ||
      points.every((point) => point[1] > lastColumn + 1)
    );
  }

  function layer(kind: Mark["kind"], draw: (mark: Mark, style: Style) => void): void {
    for (const mark of scene.marks) {
      if (mark.kind !== kind || !inView(mark)) continue;
      const style = styleOf(mark);
      pen.fillStyle = pen.strokeStyle = style[theme];
      pen.globalAlpha = 1;
      pen.setLineDash([]);
      draw(mark, style);
    }
    pen.globalAlpha = 1;
    pen.setLineDash([]);
  }

  function outline(style: Style, width: number): void {
    pen.globalAlpha = 1;
    pen.lineWidth = Math.max(1, width * cell);
    pen.setLineDash(style.dashed ? [sizes.dash * cell, sizes.dash * cell * 0.8] : []);
    pen.stroke();
  }

  function through(points: readonly Point[]): void {
    pen.beginPath();
    for (const point of points) pen.lineTo(x(point), y(point));
    if (points.length === 1 && points[0]) pen.lineTo(x(points[0]) + 0.01, y(points[0]));
  }

  function ring(point: Point, style: Style): void {
    pen.beginPath();
    pen.arc(x(point), y(point), (sizes.ring * cell) / 2, 0, 2 * Math.PI);
    outline(style, sizes.outline);
  }

  /** Cell borders as whole-pixel bars: those inside the shape, or those on its edge. */
  function borders(onEdge: boolean, width: number, colour: string): void {
    const half = Math.floor(width / 2);
    const isOut = (row: number, column: number) => tileAt(grid, [row, column]) === OUTSIDE;
    pen.fillStyle = colour;
    for (const [row, column] of shown) {
      const [left, top] = [column * cell - half, row * cell - half];
      if (isOut(row - 1, column) === onEdge) pen.fillRect(left, top, cell + width, width);
      if (isOut(row, column - 1) === onEdge) pen.fillRect(left, top, width, cell + width);
      if (!onEdge) continue;
      if (isOut(row + 1, column)) pen.fillRect(left, top + cell, cell + width, width);
      if (isOut(row, column + 1)) pen.fillRect(left + cell, top, width, cell + width);
    }
  }

  let font = "";
  function write(text: string, point: Point, size: number, style: Style, widest?: number): void {
    const small = scene.lowercase && widest !== undefined;
    const face = small ? `${size * SMALL_SCALE}px ${LOWERCASE_FONT},` : `${size}px`;
    const wanted = `${style.bold ? 700 : 500} ${face} ${FONT}`;
    if (wanted !== font) pen.font = font = wanted;
    pen.fillStyle = style[theme];
    pen.fillText(text, x(point), y(point) + size * (small ? HALF_SMALL : HALF_CAP), widest);
  }

  pen.setTransform(1, 0, 0, 1, 0, 0);
  pen.clearRect(0, 0, view.width, view.height);
  pen.translate(-view.left, -view.top);
  pen.lineCap = pen.lineJoin = "round";
  pen.textAlign = "center";

  layer("fill", ({ points, size = 1 }) => {
    pen.globalAlpha = Math.min(1, sizes.tint * size);
    for (const [row, column] of points) {
      if (row >= firstRow && row <= lastRow) pen.fillRect(column * cell, row * cell, cell, cell);
    }
  });
  if (scene.ruled) borders(false, pixels(sizes.line), palette.line[theme]);
  borders(true, pixels(sizes.frame), palette.frame[theme]);
  layer("capsule", ({ points }, style) => {
    const [start, end] = [points[0], points.at(-1)];
    if (!start || !end) return;
    const across = Math.atan2(y(end) - y(start), x(end) - x(start)) + Math.PI / 2;
    const radius = (sizes.capsule * cell) / 2;
    pen.beginPath();
    pen.arc(x(start), y(start), radius, across, across + Math.PI);
    pen.arc(x(end), y(end), radius, across + Math.PI, across);
    pen.closePath();
    pen.globalAlpha = sizes.tint;
    pen.fill();
    outline(style, sizes.outline);
  });
  layer("path", ({ points }, style) => {
    through(points);
    pen.globalAlpha = sizes.tint * 1.5;
    pen.lineWidth = sizes.path * cell;
    pen.stroke();
    if (points[0]) ring(points[0], style);
  });
  layer("ring", ({ points }, style) => {
    for (const point of points) ring(point, style);
  });
  layer("rule", ({ points }) => {
    through(points);
    pen.lineWidth = 2 * pixels(sizes.rule / 2);
    pen.stroke();
  });
  layer("link", ({ points, size = 1 }, style) => {
    through(points);
    outline(style, sizes.link * size);
  });

  const inks = new Map<number, Style>();
  layer("ink", ({ points }, style) => {
    for (const [row, column] of points) inks.set(row * columns + column, style);
  });
  for (const at of cell < SMALLEST_LEGIBLE_CELL ? [] : shown) {
    const tile = tileAt(grid, at);
    if (tile === BLANK) continue;
    const style = inks.get(at[0] * columns + at[1]) ?? palette.roles.letter;
    const size = sizes.tile * cell * (tile.length > 1 ? 0.85 : 1);
    write(tile, at, size, style, sizes.widestTile * cell);
  }
  layer("label", ({ points, text = "", size = 1 }, style) => {
    if (points[0]) write(text, points[0], size * cell, style);
  });

  if (cursor) {
    pen.strokeStyle = palette.roles.selected[theme];
    pen.lineWidth = 2 * pixels(0.035);
    const inset = pen.lineWidth / 2;
    const side = cell - pen.lineWidth;
    pen.strokeRect(cursor[1] * cell + inset, cursor[0] * cell + inset, side, side);
  }
}
