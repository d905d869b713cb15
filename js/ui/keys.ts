/** What a key press means, in any widget. */

export function isTyping({ target }: Event): boolean {
  const typed = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";
  return target instanceof Element && target.matches(typed);
}

/** Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y. */
export function historyKey(event: KeyboardEvent): "undo" | "redo" | null {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  const key = event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : null;
}
