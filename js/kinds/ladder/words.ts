/** Words as the ladder compares and shows them. The key's words are already folded. */

export type Ladder = readonly string[];

/** Where a language's letters differ from the browser's: see `Spelling.letter_tables`. */
export interface Letters {
  capitals?: Record<string, string>;
  typed?: Record<string, string>;
  lowercase?: boolean;
}

export function fold({ typed = {} }: Letters, word: string): string {
  return [...word.trim().normalize("NFC")]
    .map((each) => typed[each] ?? each.toLowerCase())
    .join("");
}

/** One tile a letter: ß stays as it is. */
export function tiles({ capitals = {}, lowercase }: Letters, word: string): string[] {
  if (lowercase) return [...word.replace(/σ$/, "ς")];
  return [...word].map((letter) => {
    const capital = capitals[letter] ?? letter.toUpperCase();
    return [...capital].length > 1 ? letter : capital;
  });
}

export function shown(letters: Letters, word: string): string {
  return tiles(letters, word).join("");
}

/** The places where two words of one length differ. */
export function changes(a: string, b: string): number[] {
  const other = [...b];
  return [...a].flatMap((letter, place) => (letter === other[place] ? [] : [place]));
}

export function oneApart(a: string, b: string): boolean {
  return changes(a, b).length === 1;
}

export function split(...lists: string[]): string[] {
  return lists.flatMap((list) => (list ? list.split(" ") : []));
}
