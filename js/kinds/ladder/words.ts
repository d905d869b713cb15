/** Words as the ladder compares and shows them. The key's words are already folded. */

export type Ladder = readonly string[];

export function fold(word: string): string {
  return word.trim().normalize("NFC").replaceAll("İ", "i").toLowerCase().replaceAll("ς", "σ");
}

/** One tile a letter: ß stays as it is. */
export function capitals(word: string): string[] {
  return [...word].map((letter) => {
    const capital = letter.toUpperCase();
    return [...capital].length > 1 ? letter : capital;
  });
}

export function shown(word: string): string {
  return capitals(word).join("");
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
