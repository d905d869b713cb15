/** A canvas that fits a scene to its container, stays crisp, and scrolls and zooms if it must. */

import { signal } from "@preact/signals";
import { h, render } from "preact";
import { Button } from "../ui/button";
import { create, type Root } from "../ui/root";
import { ENGLISH } from "../ui/wording";
import { paint } from "./painter";
import type { Cell, Point, Scene } from "./scene";

/** Room for the frame around the grid, in CSS pixels. */
const MARGIN = 3;
const SMALLEST_CELL = 14;
const COMFORTABLE_CELL = 20;
const USUAL_HEIGHT = 480;
const LEAST_HEIGHT = 200;
const LEAST_STATED_HEIGHT = 320;
/** What must fit in a low window with the grid: the toolbar, and a notebook's own bars. */
const PAGE_BARS = 84;
const NOTEBOOK_BARS = 210;
const ZOOM_STEP = 1.35;
/** A square that leaves room for a word list on A4 and on Letter. */
const PRINTED_SIDE = 620;

export class Surface {
  /** Put this in the page. It takes its container's width and centres the grid. */
  readonly element = create("div", { className: "ws-surface" });
  /** The scrolling box around the canvas. */
  readonly frame = create("div", { className: "ws-frame" });
  protected scene: Scene = { grid: [], marks: [], ruled: false };
  private readonly canvas = create("canvas");
  private readonly extent = create("div", { className: "ws-extent" });
  private readonly zoomBar = create("div", { className: "ws-zoom", hidden: true });
  private readonly closing = new AbortController();
  /** In CSS pixels; always a whole number of device pixels. */
  readonly cellSize = signal(0);
  private printed: Scene | undefined;
  private chosenCell: number | null = null;
  private waitingFrame = 0;
  private printing = false;
  private repaint = () => {};

  constructor(
    protected readonly root: Root,
    label: string,
    private readonly largestCell = 44,
    say = ENGLISH,
  ) {
    const zoom = (factor: number) => () => {
      this.chosenCell = this.cell * factor;
      this.redraw();
    };
    this.frame.setAttribute("role", "img");
    this.frame.setAttribute("aria-label", label);
    this.extent.append(this.canvas);
    this.frame.append(this.extent);
    this.element.append(this.frame, this.zoomBar);
    const button = (label: string, icon: "minus" | "plus", factor: number) =>
      h(Button, { label, icon, iconOnly: true, onClick: zoom(factor) });
    const buttons = [
      button(say("Zoom out"), "minus", 1 / ZOOM_STEP),
      button(say("Zoom in"), "plus", ZOOM_STEP),
    ];
    // Later, since a surface is made while Preact is drawing, and drawing cannot be nested.
    queueMicrotask(() => render(buttons, this.zoomBar));

    const { signal } = this.closing;
    root.signal.addEventListener("abort", () => this.close(), { signal });
    const resizing = new ResizeObserver(() => this.redraw());
    resizing.observe(this.element);
    this.frame.addEventListener("scroll", () => this.redraw(), { signal });
    // Page zoom changes the pixel ratio and fires this.
    window.addEventListener("resize", () => this.redraw(), { signal });
    for (const type of root.standalone ? ["beforeprint", "afterprint"] : []) {
      const switchMedium = () => {
        this.printing = type === "beforeprint";
        this.drawNow();
      };
      window.addEventListener(type, switchMedium, { signal });
    }
    // With the last layout: Jupyter hides the page while it changes theme, so none can be measured.
    const stopTheme = root.onTheme(() => this.repaint());
    signal.addEventListener("abort", () => {
      stopTheme();
      resizing.disconnect();
      cancelAnimationFrame(this.waitingFrame);
    });
  }

  close(): void {
    this.closing.abort();
  }

  private get cell(): number {
    return this.cellSize.peek();
  }

  get rows(): number {
    return this.scene.grid.length;
  }

  get columns(): number {
    return this.scene.grid[0]?.length ?? 0;
  }

  /** `printed` takes its place on paper. */
  show(scene: Scene, printed?: Scene): void {
    [this.scene, this.printed] = [scene, printed];
    this.redraw();
  }

  /** Scrolls the grid, never the page, until the cell is in view. */
  reveal([row, column]: Cell): void {
    const { frame, cell } = this;
    const into = (now: number, at: number, room: number) =>
      Math.min(Math.max(now, (at + 1.5) * cell - room), (at - 0.5) * cell);
    frame.scrollTop = into(frame.scrollTop, row, frame.clientHeight);
    frame.scrollLeft = into(frame.scrollLeft, column, frame.clientWidth);
  }

  /** Brings a cell that is out of view, or near an edge of it, to the middle. */
  centre([row, column]: Cell): void {
    const { frame, cell } = this;
    const onto = (now: number, at: number, room: number) => {
      const middle = (at + 0.5) * cell - room / 2;
      return Math.abs(middle - now) > room / 4 ? middle : now;
    };
    frame.scrollTop = onto(frame.scrollTop, row, frame.clientHeight);
    frame.scrollLeft = onto(frame.scrollLeft, column, frame.clientWidth);
  }

  protected pointAt({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.extent.getBoundingClientRect();
    const along = (offset: number) => (offset - MARGIN) / this.cell - 0.5;
    return [along(clientY - top), along(clientX - left)];
  }

  protected visibleCursor(): Cell | null {
    return null;
  }

  protected redraw(): void {
    this.waitingFrame ||= requestAnimationFrame(() => this.drawNow());
  }

  /**
   * The most height that the grid may take, in CSS pixels. A style sheet that knows how much else
   * must fit in the window says so in `--ws-surroundings`.
   */
  private tallest(): number {
    // A frame may take its height from its content, so there only the screen is a limit.
    const available = window.top === window ? innerHeight : screen.height;
    const stated = getComputedStyle(this.element).getPropertyValue("--ws-surroundings");
    if (stated) return Math.max(LEAST_STATED_HEIGHT, available - Number.parseFloat(stated));
    const usual = Math.max(USUAL_HEIGHT, innerHeight * 0.72);
    const most = available - (this.root.standalone ? PAGE_BARS : NOTEBOOK_BARS);
    return Math.round(Math.max(LEAST_HEIGHT, Math.min(usual, most)));
  }

  private drawNow(): void {
    cancelAnimationFrame(this.waitingFrame);
    this.waitingFrame = 0;
    const { canvas, frame, printing } = this;
    const scene = (printing && this.printed) || this.scene;
    const [rows, columns] = [scene.grid.length, scene.grid[0]?.length ?? 0];
    const room = printing ? PRINTED_SIDE : this.element.clientWidth;
    if (!room || !rows) return;
    const ratio = window.devicePixelRatio;
    const tallest = printing ? PRINTED_SIDE : this.tallest();
    const fit = Math.min((room - 2 * MARGIN) / columns, (tallest - 2 * MARGIN) / rows);
    const cramped = !printing && fit < COMFORTABLE_CELL;
    const usual = fit < SMALLEST_CELL ? COMFORTABLE_CELL : fit;
    const wanted = cramped ? Math.max(fit, this.chosenCell ?? usual) : fit;
    const cell = Math.max(1, Math.floor(Math.min(wanted, this.largestCell) * ratio));
    this.cellSize.value = cell / ratio;

    const width = Math.ceil(columns * this.cell) + 2 * MARGIN;
    const height = Math.ceil(rows * this.cell) + 2 * MARGIN;
    Object.assign(this.extent.style, { width: `${width}px`, height: `${height}px` });
    frame.style.maxHeight = `${tallest}px`;
    frame.classList.toggle("ws-scrolls", width > room || height > tallest);
    frame.dataset.cell = String(this.cell);
    this.zoomBar.hidden = !cramped;

    // Only the visible part has pixels, so a 100×100 grid costs no more than a screenful.
    const across = Math.round((printing ? width : Math.min(width, frame.clientWidth)) * ratio);
    const down = Math.round(Math.min(height, frame.clientHeight) * ratio);
    if (canvas.width !== across || canvas.height !== down) {
      Object.assign(canvas, { width: across, height: down });
    }
    Object.assign(canvas.style, { width: `${across / ratio}px`, height: `${down / ratio}px` });
    const view = {
      cell,
      left: Math.round((frame.scrollLeft - MARGIN) * ratio),
      top: Math.round((frame.scrollTop - MARGIN) * ratio),
      width: across,
      height: down,
    };
    const pen = canvas.getContext("2d");
    this.repaint = () => {
      if (pen) paint(pen, scene, view, this.root.theme, this.visibleCursor());
    };
    this.repaint();
  }
}
