/**
 * A game's words in the puzzle's language. The mirror of ws_widget/core/wording.py.
 * scripts/catalogues.py collects the texts given to `say`, `say.plural` and `translatable`.
 */

import { createContext } from "preact";
import { useContext } from "preact/hooks";

export interface Catalogue {
  language: string;
  rightToLeft: boolean;
  /** By the English text: its translation, or one for each plural form. */
  messages: Record<string, string[]>;
  /** A digit for each count below 200: the form that it takes. */
  plurals: string;
  conjunctions: [comma: string, and: string];
}

type Values = Record<string, string | number>;

export interface Wording {
  (text: string, values?: Values): string;
  /** The form that suits `count`, which also fills {count}. */
  plural(one: string, many: string, count: number, values?: Values): string;
  listed(items: readonly string[]): string;
  language: string;
  rightToLeft: boolean;
}

/** Marks a constant that is passed to `say` later. */
export const translatable = (text: string) => text;

const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/** In English wording a Hebrew word would draw the stop and the number after it to its left. */
function filled(text: string, values: Values = {}): string {
  return text.replace(/\{(\w+)\}/g, (whole, name) => {
    const value = String(values[name] ?? whole);
    const runsAgainst = RIGHT_TO_LEFT.test(value) && !RIGHT_TO_LEFT.test(text);
    return runsAgainst ? `\u2068${value}\u2069` : value;
  });
}

export function wording(catalogue: Catalogue): Wording {
  const { language, rightToLeft, messages, plurals, conjunctions } = catalogue;
  const translated = (text: string, values?: Values) => filled(messages[text]?.[0] ?? text, values);
  return Object.assign(translated, {
    language,
    rightToLeft,
    plural(one: string, many: string, count: number, values?: Values) {
      const forms = messages[one];
      const form = Number(plurals[count < 200 ? count : 100 + (count % 100)] ?? 0);
      const text = forms?.[form] ?? forms?.at(-1) ?? (count === 1 ? one : many);
      return filled(text, { count: forms ? count : count.toLocaleString("en"), ...values });
    },
    listed(items: readonly string[]) {
      const [comma, and] = conjunctions;
      return [items.slice(0, -1).join(comma), ...items.slice(-1)].filter(Boolean).join(and);
    },
  });
}

export const ENGLISH = wording({
  language: "en",
  rightToLeft: false,
  messages: {},
  plurals: "",
  conjunctions: [", ", " and "],
});

export const WordingContext = createContext(ENGLISH);

export function useWording(): Wording {
  return useContext(WordingContext);
}
