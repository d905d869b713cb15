/** A scrolling list with one current row, for mouse and keys. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

interface ListBoxProps<Item> {
  label: string;
  items: readonly Item[];
  /** The index of the current item, or -1. */
  current: number;
  row(item: Item): ComponentChildren;
  /** A click, or the arrow keys. */
  onChoose(item: Item, byKeys: boolean): void;
  /** Enter. */
  onConfirm(item: Item): void;
  onHover?(item: Item | undefined): void;
  onRemove?(item: Item): void;
}

const JUMPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -8,
  PageDown: 8,
  Home: -Infinity,
  End: Infinity,
};

/** Beyond this many, only the rows near the view exist: 1,500 would slow every frame. */
const ROWS_ALWAYS_SHOWN = 120;
const ROWS_AROUND = 48;

export function ListBox<Item>(props: ListBoxProps<Item>) {
  const { label, items, current, row, onChoose, onConfirm, onHover, onRemove } = props;
  const list = useRef<HTMLDivElement>(null);
  const prefix = useMemo(() => `ws-${Math.random().toString(36).slice(2)}-`, []);
  const [topRow, setTopRow] = useState(0);
  const isLong = items.length > ROWS_ALWAYS_SHOWN;
  const isShown = (index: number) =>
    !isLong ||
    index === current ||
    (index >= topRow - ROWS_AROUND / 4 && index <= topRow + ROWS_AROUND);

  useLayoutEffect(() => {
    const box = list.current;
    const option = box?.querySelector<HTMLElement>("[aria-selected=true]");
    if (!box || !option) return;
    // scrollIntoView would scroll the notebook too.
    const lowest = option.offsetTop + option.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), option.offsetTop);
  }, [current]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.shiftKey || event.ctrlKey || event.metaKey) return;
    const jump = JUMPS[event.key];
    const item = items[jump ? Math.max(0, Math.min(items.length - 1, current + jump)) : current];
    if (item === undefined) return;
    if (jump) onChoose(item, true);
    else if (event.key === "Enter" || event.key === " ") onConfirm(item);
    else if (event.key === "Delete" || event.key === "Backspace") onRemove?.(item);
    else return;
    event.preventDefault();
  }
  function itemAt({ target }: Event): Item | undefined {
    const option = (target as Element).closest("[role=option]");
    return option ? items[Number(option.id.slice(prefix.length))] : undefined;
  }

  return (
    <div
      ref={list}
      class="ws-list"
      role="listbox"
      aria-label={label}
      aria-activedescendant={items[current] === undefined ? undefined : prefix + current}
      tabIndex={0}
      hidden={!items.length}
      style={{ "--ws-rows": items.length }}
      onKeyDown={onKeyDown}
      onClick={(event) => {
        const item = itemAt(event);
        if (item !== undefined) onChoose(item, false);
      }}
      onScroll={({ currentTarget: { scrollTop, scrollHeight } }) =>
        isLong && setTopRow(Math.floor((scrollTop / scrollHeight) * items.length) || 0)
      }
      onPointerOver={(event) => onHover?.(itemAt(event))}
      onPointerLeave={() => onHover?.(undefined)}
      onBlur={() => onHover?.(undefined)}
    >
      {[...items.keys()].filter(isShown).map((index) => (
        // biome-ignore lint/a11y/useFocusableInteractive: the list keeps the focus
        <div
          key={index}
          role="option"
          id={prefix + index}
          aria-selected={index === current}
          aria-posinset={index + 1}
          aria-setsize={items.length}
          style={{ "--ws-row": index }}
        >
          {row(items[index] as Item)}
        </div>
      ))}
    </div>
  );
}
