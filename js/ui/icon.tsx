/** Outlines on a 16×16 grid. */
export const ICONS = {
  undo: "M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H6",
  redo: "m10.5 3 3 3-3 3M13.5 6h-7a3.5 3.5 0 0 0 0 7H10",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  close: "m4 4 8 8M12 4l-8 8",
  check: "m3 8.5 3.2 3.2L13 4.5",
  hint: "M6 14h4M6 11.5C6 9.5 4 9 4 6a4 4 0 0 1 8 0c0 3-2 3.5-2 5.5z",
  flag: "M4 14V2.5h8.5L10.5 5.5l2 3H4",
  download: "M8 2v8M4.5 7 8 10.5 11.5 7M3 13.5h10",
  upload: "M8 11V3M4.5 6 8 2.5 11.5 6M3 13.5h10",
  lock: "M3.5 7h9v6.5h-9zM5.5 7V5a2.5 2.5 0 0 1 5 0v2",
  turn: "M13 8a5 5 0 1 1-1.7-3.8M11.8 1.5v3h-3",
  lift: "M8 10V2.5M5 5.5l3-3 3 3M3 10v3.5h10V10",
  trash: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.7 9h6.6l.7-9",
  pencil: "m2.5 13.5.7-3.2 7.6-7.6 2.5 2.5-7.6 7.6z",
  spark: "M8 1.5 9.6 6.4 14.5 8 9.6 9.6 8 14.5 6.4 9.6 1.5 8l4.9-1.6z",
  warning: "M8 2.5 14 13.5H2zM8 6.5v3M8 11.5v.1",
  more: "M3 8h.5M7.75 8h.5M12.5 8h.5",
  arrow: "M8 13V3M4.5 6.5 8 3l3.5 3.5",
  print: "M4.5 6V2.5h7V6M4.5 11.5h-2V6h11v5.5h-2M4.5 9.5h7v4h-7z",
  play: "M5 3v10l8-5z",
  history: "M8 5v3.5l2.2 1.3M2.5 8a5.5 5.5 0 1 0 1.8-4.1M3.8 1.5v3h3",
};
export type IconName = keyof typeof ICONS;

/** One of the named icons, or any `{ path }` drawn on the same grid. */
export type IconShape = IconName | { path: string };

export function Icon({ shape }: { shape: IconShape }) {
  return (
    <svg class="ws-icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={typeof shape === "string" ? ICONS[shape] : shape.path} />
    </svg>
  );
}
