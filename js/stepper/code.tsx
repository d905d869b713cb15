/** The algorithm's pseudocode or Python, with the line of this step marked. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../ui/button";
import type { Listing } from "./recording";

const KEYWORDS =
  "and as break continue def elif else except False for from if import in is lambda None not or pass raise return True try while with";
const PYTHON = new RegExp(`(#.*|"[^"]*"|'[^']*'|\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b)`);
const PSEUDOCODE = /(^(?:for each|for|if|while|repeat|otherwise|or else|until|to)\b)/;

/** In the order of a place's two line numbers. */
const LANGUAGES = [
  { name: "Python", text: "source", emphasis: PYTHON },
  { name: "Pseudocode", text: "pseudocode", emphasis: PSEUDOCODE },
] as const;

function highlighted(text: string, emphasis: RegExp) {
  const words = text.trimStart();
  const pieces = words.split(emphasis).map((piece, at) => {
    if (at % 2 === 0) return piece;
    return /^[#"']/.test(piece) ? <i>{piece}</i> : <b>{piece}</b>;
  });
  return { indent: text.length - words.length, pieces };
}

interface CodeProps {
  listing: Listing;
  name: string;
  place: number;
  /** Otherwise it is only the current line. */
  whole: boolean;
}

export function Code({ listing, name, place, whole }: CodeProps) {
  const [column, setColumn] = useState<0 | 1>(listing.pseudocode.length ? 1 : 0);
  const language = LANGUAGES[column];
  const lines = useMemo(
    () => listing[language.text].map((text) => highlighted(text, language.emphasis)),
    [listing, language],
  );
  const current = listing.places[place]?.[column] ?? -1;
  const list = useRef<HTMLOListElement>(null);
  // Scrolls the list, never the page.
  useLayoutEffect(() => {
    const [box, line] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current]")];
    if (!box || !line || !whole) return;
    const lowest = line.offsetTop + 1.5 * line.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), line.offsetTop - 8);
  }, [current, column, whole]);
  if (!lines.length) return null;
  const tab = (at: 0 | 1) => (
    <Button label={LANGUAGES[at].name} pressed={at === column} onClick={() => setColumn(at)} />
  );
  const hasBoth = listing.source.length > 0 && listing.pseudocode.length > 0;
  return (
    <div class="ws-code" data-whole={whole}>
      {whole && (
        <div class="ws-panel-head">
          {hasBoth ? [tab(1), tab(0)] : <span class="ws-heading">{language.name}</span>}
        </div>
      )}
      <ol
        ref={list}
        class="ws-lines"
        tabIndex={whole ? 0 : undefined}
        aria-label={`The code of ${name}`}
        data-language={language.name}
      >
        {lines.map(({ indent, pieces }, at) => (
          <li aria-current={at === current ? "step" : undefined} style={`--ws-indent:${indent}`}>
            {pieces}
          </li>
        ))}
      </ol>
    </div>
  );
}
