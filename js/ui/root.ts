/** The outer element of every widget and page: styles, theme, keys, speech and clean-up. */

import { signal } from "@preact/signals";
import { type ComponentChildren, createContext, h, render } from "preact";
import { useContext, useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import base from "./base.css";
import { keyName } from "./keys";
import { currentTheme, type Theme, watchTheme } from "./theme";

/** Saving and running the cell still belong to the notebook. */
function isNotebookKey(event: KeyboardEvent): boolean {
  const command = event.ctrlKey || event.metaKey;
  // There, people press Shift+Enter for a new line.
  const isInTextArea = event.composedPath()[0] instanceof HTMLTextAreaElement;
  if (event.key === "Enter") return event.shiftKey ? !isInTextArea : command;
  return command && keyName(event) === "s";
}

/** For the few elements that Preact does not draw. */
export function create<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
): HTMLElementTagNameMap[K] {
  return Object.assign(document.createElement(tag), properties);
}

const RootContext = createContext<Root>(null as never);

export function useRoot(): Root {
  return useContext(RootContext);
}

/** Listens for as long as the component is shown, always with the newest `handle`. */
export function useListener<E extends Event>(
  target: EventTarget,
  type: string,
  handle: (event: E) => void,
): void {
  const root = useRoot();
  const newest = useRef(handle);
  newest.current = handle;
  useLayoutEffect(() => {
    const listener = root.guard((event: Event) => newest.current(event as E));
    target.addEventListener(type, listener);
    return () => target.removeEventListener(type, listener);
  }, [root, target, type]);
}

function FaultBoundary({ children }: { children?: ComponentChildren }) {
  const root = useRoot();
  useErrorBoundary((error) => {
    root.showFault(error);
    reportError(error);
  });
  return children;
}

export class Root {
  readonly element: HTMLElement;
  private readonly themeSignal = signal<Theme>("light");
  private readonly closing = new AbortController();
  /** Aborts when the view closes: give it to every listener on window or document. */
  readonly signal = this.closing.signal;
  private readonly speech = create("div", { className: "ws-speech" });
  private readonly content = create("div", { className: "ws-content" });

  constructor(
    host: HTMLElement,
    label: string,
    styles: string[],
    /** True in an HTML file, false in a notebook. */
    readonly standalone = false,
  ) {
    const element = create("div", { className: "ws-root", tabIndex: -1 });
    element.setAttribute("role", "group");
    element.setAttribute("aria-label", label);
    this.speech.setAttribute("aria-live", "polite");
    const style = create("style", { textContent: [base, ...styles].join("\n") });
    element.append(style, this.speech, this.content);
    this.element = element;
    element.classList.toggle("ws-standalone", standalone);
    element.addEventListener("keydown", (event) => {
      if (!isNotebookKey(event)) event.stopPropagation();
    });
    this.keepKeysInside();
    this.keepFocusInside();
    this.keepFocusOffButtons();

    const follow = () => this.setTheme(currentTheme(standalone));
    follow();
    watchTheme(follow, this.signal);
    if (standalone) {
      window.addEventListener("beforeprint", () => this.setTheme("light"), { signal: this.signal });
      window.addEventListener("afterprint", follow, { signal: this.signal });
    }
    host.classList.add("ws-host");
    host.append(element);
  }

  /** A component that reads this is drawn again when it changes. */
  get theme(): Theme {
    return this.themeSignal.value;
  }

  /** Draws components in the root. They find it by `useRoot`. */
  render(children: ComponentChildren): this {
    render(
      h(RootContext.Provider, { value: this }, h(FaultBoundary, null, children)),
      this.content,
    );
    return this;
  }

  /** Says `text` to a screen reader. */
  announce(text: string): void {
    this.speech.replaceChildren(create("span", { textContent: text }));
  }

  /** Calls `listener` now and at each change, until the function that it returns is called. */
  onTheme(listener: () => void): () => void {
    return this.themeSignal.subscribe(listener);
  }

  /** Wraps a handler so that a fault shows in the widget, not only in the console. */
  guard<A extends unknown[]>(handle: (...values: A) => void): (...values: A) => void {
    return (...values) => {
      try {
        handle(...values);
      } catch (error) {
        this.showFault(error);
        throw error;
      }
    };
  }

  showFault(error: unknown): void {
    this.element.querySelector(".ws-fault")?.remove();
    const textContent = `Something went wrong in the browser: ${error}`;
    const fault = create("p", { className: "ws-banner ws-fault", textContent });
    fault.setAttribute("role", "alert");
    this.element.append(fault);
  }

  close(): void {
    render(null, this.content);
    this.closing.abort();
    this.element.remove();
  }

  private setTheme(theme: Theme): void {
    this.element.dataset.theme = theme;
    this.themeSignal.value = theme;
  }

  /** Notebook 7 takes keys on their way down, and spares only a target that bears this mark. */
  private keepKeysInside(): void {
    const mark = (event: KeyboardEvent) => {
      if (event.target instanceof Element && this.element.contains(event.target)) {
        event.target.toggleAttribute("data-lm-suppress-shortcuts", !isNotebookKey(event));
      }
    };
    window.addEventListener("keydown", mark, { capture: true, signal: this.signal });
  }

  /**
   * A clicked button would take the next Space or Enter for itself. The keys go back to the
   * board that had them, or to the root. A button that was reached by Tab keeps the focus.
   */
  private keepFocusOffButtons(): void {
    const { element } = this;
    let before: HTMLElement | null = null;
    const remember = () => {
      before = element.querySelector(".ws-board:focus");
    };
    const release = ({ detail, target }: MouseEvent) => {
      if (!detail || !(target as Element).closest(".ws-button:not([aria-haspopup])")) return;
      before?.classList.add("ws-pointed");
      (before ?? element).focus({ preventScroll: true });
    };
    element.addEventListener("pointerdown", remember, { capture: true });
    element.addEventListener("click", release, { capture: true });
  }

  /** A focused control that is hidden or removed would hand the next keys to the notebook. */
  private keepFocusInside(): void {
    this.element.addEventListener("focusout", ({ target, relatedTarget }) => {
      if (relatedTarget || !(target instanceof HTMLElement)) return;
      queueMicrotask(() => {
        const vanished = !target.isConnected || target.getClientRects().length === 0;
        if (vanished && document.activeElement === document.body) {
          this.element.focus({ preventScroll: true });
        }
      });
    });
  }
}
