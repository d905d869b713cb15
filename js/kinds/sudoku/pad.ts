/** The number pad and the switches beside the grid. */

import { button, h, setEnabled } from "../../ui/dom";
import type { Layout } from "./key";
import type { Paper } from "./paper";

export interface PadActions {
  digit(digit: number): void;
  erase(): void;
  toggleNotes(): void;
  toggleAuto(): void;
  check(): void;
}

const ERASER = { path: "M5.5 3.5H14v9H5.5L1.5 8zM7.8 6l4 4M11.8 6l-4 4" };

export class Pad {
  readonly element: HTMLElement;
  private readonly keys: { digit: number; control: HTMLElement; left: HTMLElement }[];
  private readonly notes: HTMLElement;
  private readonly auto: HTMLElement;

  constructor(
    private readonly layout: Layout,
    actions: PadActions,
  ) {
    const { size, boxColumns, grade } = layout.key;
    this.keys = layout.digits.map((digit) => {
      const control = button(String(digit), () => actions.digit(digit));
      const left = control.appendChild(h("small"));
      control.classList.add("ws-sudoku-digit");
      return { digit, control, left };
    });
    const erase = button("Erase", actions.erase, { icon: ERASER, title: "Erase (Backspace)" });
    erase.classList.add("ws-sudoku-erase");
    this.notes = button("Notes", actions.toggleNotes, {
      icon: "pencil",
      title: "Write pencil marks (N), or hold Shift for one",
    });
    this.auto = button("Auto notes", actions.toggleAuto, {
      icon: "spark",
      title: "Pencil in every possible digit (A)",
    });
    const check = button("Check", actions.check, { icon: "check", title: "Show wrong digits (C)" });
    const style = `--ws-wide: ${boxColumns}; --ws-narrow: ${size === 9 ? 5 : size + 1}`;
    const digits = this.keys.map(({ control }) => control);
    this.element = h(
      "div",
      { class: "ws-sudoku-panel" },
      h("p", { class: "ws-heading" }, `${grade.difficulty} · ${size}×${size}`),
      h(
        "div",
        { class: "ws-sudoku-pad", role: "group", "aria-label": "Number pad", style },
        ...digits,
        erase,
      ),
      h("div", { class: "ws-row ws-sudoku-switches" }, this.notes, this.auto, check),
    );
    // A click leaves the focus on the grid, so that the arrow keys still work.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  show(paper: Paper, noting: boolean, over: boolean): void {
    for (const { digit, control, left } of this.keys) {
      const used = paper.digits.filter((each) => each === digit).length;
      const count = over ? 0 : Math.max(0, this.layout.key.size - used);
      left.textContent = count ? `${count} left` : "done";
      control.classList.toggle("ws-sudoku-used", count === 0);
    }
    this.element.classList.toggle("ws-sudoku-noting", noting);
    this.notes.setAttribute("aria-pressed", String(noting));
    this.auto.setAttribute("aria-pressed", String(paper.auto));
    for (const control of this.element.querySelectorAll("button")) setEnabled(control, !over);
  }
}
