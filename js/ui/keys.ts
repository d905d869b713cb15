/** What a key press means, in any widget. */

export function isTyping({ target }: Event): boolean {
  const typed = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";
  return target instanceof Element && target.matches(typed);
}

/** The key's name in lower case. On a keyboard of another script, a letter goes by its place. */
export function keyName({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^(?!\p{sc=Latin})[\p{L}\p{M}]/u.test(key) && code.startsWith("Key");
  return (isOtherScript ? code.slice(-1) : key).toLowerCase();
}

/** Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y. */
export function historyKey(event: KeyboardEvent): "undo" | "redo" | null {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  const key = keyName(event);
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : null;
}

/** The digit of a key, and whether Shift was held for it. Some layouts need Shift for any digit. */
export function typedDigit({ key, code, shiftKey }: KeyboardEvent): [number, boolean] | null {
  const isDigit = /^\d$/.test(key);
  // With Shift, Windows sends the pad's 7 as Home, and says that Shift is up.
  if (/^Numpad\d$/.test(code)) return [Number(code.slice(-1)), shiftKey || !isDigit];
  if (isDigit) return [Number(key), false];
  return /^Digit\d$/.test(code) ? [Number(code.slice(-1)), shiftKey] : null;
}
