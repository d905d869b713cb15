/** How steps and outcomes are named. Each has an icon too, so colour is never the only sign. */

import type { IconShape } from "../ui/icon";
import type { Kind, Outcome } from "./recording";

export interface Badge {
  label: string;
  icon: IconShape;
  tone: "plain" | "trying" | "good" | "bad" | "warning";
}

const LENS = { path: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.3 10.3l3.2 3.2" };
const LINES = { path: "M3 4.5h10M3 8h10M3 11.5h6" };
const STOP = { path: "M4 4h8v8H4z" };

export const START: Badge = { label: "Start", icon: "flag", tone: "plain" };

export const KINDS: Record<Kind, Badge> = {
  try: { label: "Trying", icon: LENS, tone: "trying" },
  place: { label: "Placed", icon: "plus", tone: "good" },
  clash: { label: "Clash", icon: "close", tone: "bad" },
  undo: { label: "Undone", icon: "undo", tone: "warning" },
  found: { label: "Found", icon: "check", tone: "good" },
  note: { label: "Note", icon: LINES, tone: "plain" },
};

export const OUTCOMES: Record<Outcome, Badge> = {
  solved: { label: "Solved", icon: "check", tone: "good" },
  failed: { label: "Unsolved", icon: "close", tone: "bad" },
  wrong: { label: "Wrong", icon: "close", tone: "bad" },
  stopped: { label: "Cut short", icon: STOP, tone: "warning" },
  error: { label: "Error", icon: "warning", tone: "bad" },
};

const NUMBER = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

export function figure(value: number): string {
  return NUMBER.format(value);
}

export function ordinal(place: number): string {
  return `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;
}
