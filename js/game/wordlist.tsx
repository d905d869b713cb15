/** The list of words to find, and the hidden message, for the games that have them. */

import { styleOf } from "../canvas/painter";
import { type Cell, type Mark, OUTSIDE, splitRows } from "../canvas/scene";
import { useRoot } from "../ui/root";
import { useWording } from "../ui/wording";
import type { GameData } from "./rules";
import { BONUS_WORDS_PER_HINT, type GridKey } from "./words";

export interface ListedWord {
  shown: string;
  clue?: string;
  /** What it is, if not a word like the others. */
  note?: string;
  /** The style of its mark on the board, once it is found. */
  found?: Pick<Mark, "role" | "hue">;
}

interface WordListProps {
  data: GameData<GridKey>;
  heading: string;
  words: readonly ListedWord[];
  ended: boolean;
}

export function WordList({ data, heading, words, ended }: WordListProps) {
  const { key, title, language } = data;
  const { theme } = useRoot();
  const say = useWording();
  let clues = 0;
  const items = words
    .filter(({ found }) => found || ended || !key.hidden)
    .sort((a, b) => Number(!!a.clue) - Number(!!b.clue))
    .map(({ shown, clue, note, found }) => {
      const name = note ? `${shown} (${note})` : shown;
      const label = clue ? (found || ended ? `${clue}: ${name}` : clue) : name;
      return { label, found, number: clue && !key.hidden ? ++clues : 0 };
    });
  const longest = items.reduce((most, { label }) => Math.max(most, label.length), 4);
  const style = { "--ws-column": `${Math.min(longest, 24) * 0.66 + 1.4}em` };
  return (
    <div>
      {key.hidden && (
        <p class="ws-theme">
          <span class="ws-heading">{say("Theme")}</span> <bdi>{title}</bdi>
        </p>
      )}
      <p class="ws-heading">{heading}</p>
      {/* biome-ignore lint/a11y/useSemanticElements: it holds no fields */}
      <div
        class="ws-words"
        role="group"
        aria-label={say("Words")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so keys must reach it
        tabIndex={0}
        hidden={!items.length}
      >
        <ul style={style} lang={language} dir={key.rightToLeft ? "rtl" : "ltr"}>
          {items.map(({ label, found, number }) => (
            <li style={found && { "--ws-hue": styleOf(found)[theme] }}>
              {number > 0 && <span class="ws-clue-number">{number}. </span>}
              {found ? <s dir="auto">{label}</s> : <bdi>{label}</bdi>}
              {found && <span class="ws-speech"> {say("found")}</span>}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

export function HintOffer() {
  const say = useWording();
  const offer = say.plural(
    "Every {count} bonus word earns a hint.",
    "Every {count} bonus words earn a hint.",
    BONUS_WORDS_PER_HINT,
  );
  return <p class="ws-muted ws-offer">{offer}</p>;
}

/** The question, and blanks that show the message's word breaks. */
export function MessageBlanks({ data: { key, question } }: { data: GameData<GridKey> }) {
  const say = useWording();
  if (!key.light || (key.light.leftover && !question)) return null;
  const { blanks } = key.light;
  const letters = say.plural("{count} letter", "{count} letters", blanks.split("_").length - 1);
  return (
    <div class="ws-teaser">
      <p class="ws-heading">{say("Hidden message")}</p>
      {question && <Question text={question} />}
      <p class="ws-blanks" role="img" aria-label={letters} dir={key.rightToLeft ? "rtl" : "ltr"}>
        {blanks}
      </p>
    </div>
  );
}

function Question({ text }: { text: string }) {
  return (
    <p class="ws-question" dir="auto">
      {text}
    </p>
  );
}

export function RevealedMessage({ data: { key, question } }: { data: GameData<GridKey> }) {
  const say = useWording();
  if (!key.light) return null;
  const caption = key.light.leftover ? say("The leftover letters:") : say("The hidden message:");
  return (
    <div>
      {question ? <Question text={question} /> : <span>{caption} </span>}
      <p class="ws-message" dir="auto">
        {key.light.text}
      </p>
    </div>
  );
}

/** Picks out the light among the cells that the words do not cover. */
export function lightMarks(key: GridKey, covered: readonly Cell[]): Mark[] {
  if (!key.light) return [];
  const taken = new Set(covered.map(String));
  const points = splitRows(key.rows, key.columns)
    .flatMap((tiles, row) => {
      const cells = tiles.flatMap((tile, column): Cell[] =>
        tile === OUTSIDE ? [] : [[row, column]],
      );
      return key.rightToLeft ? cells.reverse() : cells;
    })
    .filter((cell) => !taken.has(String(cell)))
    .slice(0, key.light.letters);
  return (["fill", "ink"] as const).map((kind) => ({ kind, role: "light", points }));
}
