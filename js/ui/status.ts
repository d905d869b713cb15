/** The line that tells the user what just happened. Tone shows as an icon as well as a colour. */

import { h, type IconName, icon, setChildren } from "./dom";
import type { Tone } from "./messages";

export type { Tone };

const ICONS: Record<Tone, IconName | null> = {
  plain: null,
  good: "check",
  bad: "warning",
  hint: "hint",
};

export class Status {
  readonly element = h("p", { class: "ws-status", role: "status" });

  show(text: string, tone: Tone = "plain"): void {
    const name = ICONS[tone];
    this.element.dataset.tone = tone;
    setChildren(this.element, name && icon(name), h("span", {}, text));
  }
}
