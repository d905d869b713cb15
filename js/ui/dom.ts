/** Small builders for elements. Strings always become text nodes, never markup. */

import { ICONS, type IconName } from "./icon";

export { historyKey, isTyping } from "./keys";
export type { IconName };

export type Child = Node | string | null | undefined | false;
// biome-ignore lint/suspicious/noExplicitAny: each listener names its own event type
type Listener = (event: any) => void;
export type Attributes = Record<string, string | number | boolean | null | undefined | Listener>;

/** `onclick`-style keys add listeners; false, null and undefined leave an attribute out. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<K extends keyof SVGElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[K] {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  setChildren(element, ...children);
  return element;
}

export function setChildren(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => !!child));
}

/** One of the named icons, or any `{ path }` drawn on the same grid. */
export function icon(which: IconName | { path: string }): SVGElement {
  const d = typeof which === "string" ? ICONS[which] : which.path;
  const attributes = { class: "ws-icon", viewBox: "0 0 16 16", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d }));
}

export interface ButtonOptions {
  icon?: IconName | { path: string };
  /** Shows the icon alone; the label becomes the tooltip and accessible name. */
  iconOnly?: boolean;
  primary?: boolean;
  title?: string;
}

export function button(
  label: string,
  onclick: (event: MouseEvent) => void,
  options: ButtonOptions = {},
): HTMLButtonElement {
  const { iconOnly, primary, title } = options;
  const classes = ["ws-button", primary && "ws-primary", iconOnly && "ws-square"];
  const element = h(
    "button",
    {
      type: "button",
      class: classes.filter(Boolean).join(" "),
      title: title ?? (iconOnly && label),
      "aria-label": iconOnly && label,
      onclick: (event: MouseEvent) => {
        if (element.getAttribute("aria-disabled") !== "true") onclick(event);
      },
    },
    options.icon && icon(options.icon),
    !iconOnly && h("span", {}, label),
  );
  return element;
}

/** Unlike `disabled`, this keeps the focus in the widget, away from the notebook's shortcuts. */
export function setEnabled(control: HTMLElement, enabled: boolean): void {
  control.setAttribute("aria-disabled", String(!enabled));
}

export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : many}`;
}
