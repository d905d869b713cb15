// js/ui/widget.ts
function defineWidget(share, view) {
  return () => {
    let shared;
    return {
      initialize({ model }) {
        shared = share(model);
        return () => shared?.close();
      },
      render({ model, el }) {
        shared ??= share(model);
        const root = view(shared, el);
        return () => root.close();
      }
    };
  };
}

// js/stepper/clock.ts
var SPEEDS = [0.5, 1, 2, 5, 10, 30, 100, 300, 1e3, 1e4];
var LONGEST_TICK_MS = 250;
var Clock = class {
  constructor(films) {
    this.films = films;
    this.last = Math.max(...films.map((film) => film.steps));
  }
  films;
  step = 0;
  speed = 5;
  playing = false;
  last;
  listeners = /* @__PURE__ */ new Set();
  waitingFrame = 0;
  tickedAt = 0;
  /** The part of a step that has been played but not yet shown. */
  owed = 0;
  watch(listener, signal) {
    this.listeners.add(listener);
    signal.addEventListener("abort", () => this.listeners.delete(listener));
  }
  seek(step) {
    this.step = Math.max(0, Math.min(this.last, Math.round(step)));
    this.changed();
  }
  /** Pauses at `step`, or stays as it is where there is none. */
  stopAt(step) {
    if (step === void 0) return;
    this.halt();
    this.seek(step);
  }
  setPlaying(playing) {
    this.halt();
    if (playing) {
      if (this.step === this.last) this.step = 0;
      [this.playing, this.owed, this.tickedAt] = [true, 1, performance.now()];
      this.waitingFrame = requestAnimationFrame(this.tick);
    }
    this.changed();
  }
  setSpeed(speed) {
    this.speed = speed ?? this.speed;
    this.changed();
  }
  nextBacktrack() {
    return this.backtracks((film) => film.backtracksUpTo(this.step))[0];
  }
  previousBacktrack() {
    return this.backtracks((film) => film.backtracksUpTo(this.step - 1) - 1).at(-1);
  }
  halt() {
    this.playing = false;
    cancelAnimationFrame(this.waitingFrame);
  }
  backtracks(pick) {
    return this.films.flatMap((film) => film.backtracks[pick(film)] ?? []).sort((a, b) => a - b);
  }
  tick = () => {
    const now = performance.now();
    this.owed += Math.min(now - this.tickedAt, LONGEST_TICK_MS) / 1e3 * this.speed;
    this.tickedAt = now;
    const due = Math.floor(this.owed);
    this.owed -= due;
    this.playing = this.step + due < this.last;
    if (this.playing) this.waitingFrame = requestAnimationFrame(this.tick);
    if (due) this.seek(this.step + due);
  };
  changed() {
    for (const listener of this.listeners) listener();
  }
};

// js/canvas/scene.ts
var BLANK = ".";
var OUTSIDE = "#";
function splitRows(rows, columns) {
  return rows.map((row) => row.includes(" ") || columns === 1 ? row.split(" ") : [...row]);
}
function readScene({ columns, rows, marks, ruled }) {
  return { grid: splitRows(rows, columns), marks, ruled };
}
function tileAt(grid, [row, column]) {
  return grid[row]?.[column] ?? OUTSIDE;
}

// js/stepper/film.ts
var KEYFRAME_GAP = 256;
var Film = class _Film {
  constructor(data) {
    this.data = data;
    const { kind, cost } = data.changes;
    this.steps = kind.length;
    this.first = readScene(data.first);
    this.hasCost = cost.some((value) => value !== null);
    this.gap = Math.max(KEYFRAME_GAP, data.slots);
    const slots = new Int32Array(data.slots);
    for (let done = 0; done <= this.steps; done++) {
      if (done % this.gap === 0) this.keyframes.push(slots.slice());
      if (kind[done] === "undo") this.backtracks.push(done + 1);
      this.apply(slots, done);
    }
  }
  data;
  steps;
  first;
  hasCost;
  /** The steps that take something back, in order. */
  backtracks = [];
  keyframes = [];
  gap;
  /** Reads `Trace._packed`: deflated JSON in base 64. */
  static async unpack(packed) {
    const text = atob(packed);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return new _Film(await new Response(inflated).json());
  }
  /** A trace that has ended stays on its last step while the others race on. */
  frame(clock) {
    const { changes, texts, marks, checklist } = this.data;
    const step = Math.min(clock, this.steps);
    const slots = this.slotsAt(step);
    const { grid, ruled } = this.first;
    const columns = this.data.first.columns;
    const cells = grid.length * columns;
    const kept = slots.subarray(cells + checklist.length).filter(Boolean);
    const drawn = [...kept, ...changes.flash[step - 1] ?? []].flatMap((id) => marks[id] ?? []);
    const tiles = grid.map(
      (row, r) => row.map((tile, c) => texts[slots[r * columns + c] ?? 0] || tile)
    );
    return {
      step,
      kind: changes.kind[step - 1] ?? null,
      caption: texts[changes.caption[step - 1] ?? -1] ?? this.data.problem,
      scene: { grid: tiles, marks: [...this.first.marks, ...drawn], ruled },
      ticks: slots.subarray(cells, cells + checklist.length),
      backtracks: this.backtracksUpTo(step),
      depth: changes.depth[step - 1] ?? 0,
      cost: changes.cost[step - 1] ?? null,
      place: changes.place[step - 1] ?? -1,
      node: changes.node[step - 1] ?? 0
    };
  }
  backtracksUpTo(step) {
    let [low, high] = [0, this.backtracks.length];
    while (low < high) {
      const middle = low + high >> 1;
      if ((this.backtracks[middle] ?? 0) <= step) low = middle + 1;
      else high = middle;
    }
    return low;
  }
  slotsAt(step) {
    const key = Math.floor(step / this.gap);
    const slots = this.keyframes[key]?.slice() ?? new Int32Array(this.data.slots);
    for (let done = key * this.gap; done < step; done++) this.apply(slots, done);
    return slots;
  }
  apply(slots, change) {
    const writes = this.data.changes.writes[change] ?? [];
    for (let at = 0; at < writes.length; at += 2) slots[writes[at] ?? 0] = writes[at + 1] ?? 0;
  }
};

// js/ui/dom.ts
function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}
function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  setChildren(element, ...children);
  return element;
}
function setChildren(element, ...children) {
  element.replaceChildren(...children.filter((child) => !!child));
}
var ICONS = {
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
  arrow: "M8 13V3M4.5 6.5 8 3l3.5 3.5"
};
function icon(which) {
  const d = typeof which === "string" ? ICONS[which] : which.path;
  const attributes = { class: "ws-icon", viewBox: "0 0 16 16", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d }));
}
function button(label, onclick, options = {}) {
  const { iconOnly, primary, title } = options;
  const classes = ["ws-button", primary && "ws-primary", iconOnly && "ws-square"];
  const element = h(
    "button",
    {
      type: "button",
      class: classes.filter(Boolean).join(" "),
      title: title ?? (iconOnly && label),
      "aria-label": iconOnly && label,
      onclick: (event) => {
        if (element.getAttribute("aria-disabled") !== "true") onclick(event);
      }
    },
    options.icon && icon(options.icon),
    !iconOnly && h("span", {}, label)
  );
  return element;
}
function setEnabled(control, enabled) {
  control.setAttribute("aria-disabled", String(!enabled));
}

// js/ui/banner.ts
function kernelBanner(root, kernel, meanwhile, action) {
  const text = h("span");
  const banner = h("div", { class: "ws-banner", role: "alert" }, icon("warning"), text, action);
  const update = () => {
    banner.hidden = kernel.health === "ready";
    const cause = kernel.health === "gone" ? "The kernel has stopped or restarted." : "The kernel is not answering: it is busy, or gone.";
    text.textContent = `${cause} ${meanwhile}`;
  };
  update();
  kernel.watch(update, root.signal);
  return banner;
}

// js/ui/files.ts
var LARGEST_UPLOAD = 8 * 1024 * 1024;
function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1e4);
}

// js/ui/kernel.ts
var PATIENCE_MS = 3e3;
var GONE = "The kernel has stopped or restarted. Run the cell again.";
var Kernel = class {
  constructor(model) {
    this.model = model;
    model.on("msg:custom", this.receive);
    model.on("comm:close", this.lose);
    this.connection = connectionOf(model);
    this.connection?.statusChanged.connect(this.statusChanged);
  }
  model;
  health = "ready";
  listeners = /* @__PURE__ */ new Set();
  /** Tells this page's replies from those meant for another tab. */
  name = Math.random().toString(36).slice(2);
  batches = 0;
  queued = [];
  sent = [];
  timer = 0;
  connection;
  /** Resolves with Python's reply, or rejects with a message that is fit to show. */
  ask(request, buffer) {
    if (this.health === "gone") return Promise.reject(new Error(GONE));
    return new Promise((resolve, reject) => {
      this.queued.push({ request, buffer, resolve, reject });
      this.flush();
    });
  }
  watch(listener, signal) {
    this.listeners.add(listener);
    signal.addEventListener("abort", () => this.listeners.delete(listener));
  }
  close() {
    clearTimeout(this.timer);
    this.model.off("msg:custom", this.receive);
    this.model.off("comm:close", this.lose);
    this.connection?.statusChanged.disconnect(this.statusChanged);
  }
  flush() {
    if (this.sent.length || !this.queued.length) return;
    const upload = this.queued.findIndex((job) => job.buffer);
    this.sent = this.queued.splice(0, upload < 0 ? this.queued.length : upload + 1);
    const requests = this.sent.map((job) => job.request);
    const buffers = this.sent.flatMap((job) => job.buffer ? [job.buffer] : []);
    this.timer = setTimeout(() => this.setHealth("silent"), PATIENCE_MS);
    try {
      this.model.send({ batch: `${this.name}:${++this.batches}`, requests }, void 0, buffers);
    } catch {
      this.lose();
    }
  }
  receive = ({ batch, replies }, buffers) => {
    if (batch !== `${this.name}:${this.batches}`) return;
    clearTimeout(this.timer);
    this.sent.splice(0).forEach((job, index) => {
      const reply = replies[index] ?? {};
      if (reply.file) download(reply.file, buffers[reply.buffer ?? 0]);
      if (reply.error) job.reject(new Error(reply.error));
      else job.resolve(reply);
    });
    this.setHealth("ready");
    this.flush();
  };
  statusChanged = (_, status) => {
    if (["restarting", "autorestarting", "terminating", "dead"].includes(status)) this.lose();
  };
  lose = () => {
    clearTimeout(this.timer);
    for (const job of [...this.sent.splice(0), ...this.queued.splice(0)]) {
      job.reject(new Error(GONE));
    }
    this.setHealth("gone");
  };
  setHealth(health) {
    if (health === this.health) return;
    this.health = health;
    for (const listener of this.listeners) listener();
  }
};
function connectionOf(model) {
  try {
    const { kernel } = model.widget_manager;
    return kernel?.statusChanged ? kernel : void 0;
  } catch {
    return void 0;
  }
}

// js/ui/base.css
var base_default = '.ws-root {\n  --ws-paper: #ffffff;\n  --ws-panel: #f5f6f8;\n  --ws-hover: #e9ecf1;\n  --ws-line: #d5d9e0;\n  --ws-edge: #868e9b;\n  --ws-text: #1c2026;\n  --ws-muted: #59616e;\n  --ws-accent: #0b5cc4;\n  --ws-on-accent: #ffffff;\n  --ws-accent-tint: #e6effb;\n  --ws-good: #006e51;\n  --ws-bad: #b5280b;\n  --ws-hint: #7d33b3;\n  --ws-light: #8f4f00;\n  --ws-light-tint: #fdf3df;\n  --ws-control: 30px;\n  /* The floor for compact controls, which only a touch screen needs. */\n  --ws-finger: 0px;\n  container-type: inline-size;\n  position: relative;\n  box-sizing: border-box;\n  width: 100%;\n  max-width: 1100px;\n  border: 1px solid var(--ws-line);\n  border-radius: 10px;\n  outline: none;\n  background: var(--ws-paper);\n  color: var(--ws-text);\n  color-scheme: light;\n  font:\n    13px / 1.4 system-ui,\n    -apple-system,\n    "Segoe UI",\n    Roboto,\n    sans-serif;\n  text-align: start;\n}\n\n.ws-root[data-theme="dark"] {\n  --ws-paper: #1b1d22;\n  --ws-panel: #23262d;\n  --ws-hover: #30343d;\n  --ws-line: #3a3f49;\n  --ws-edge: #79818f;\n  --ws-text: #eceef2;\n  --ws-muted: #aab1bd;\n  --ws-accent: #84baff;\n  --ws-on-accent: #10151d;\n  --ws-accent-tint: #223249;\n  --ws-good: #45d0a5;\n  --ws-bad: #ff9a80;\n  --ws-hint: #d2a3ff;\n  --ws-light: #ffc857;\n  --ws-light-tint: #372e1a;\n  color-scheme: dark;\n}\n\n.ws-root.ws-standalone {\n  --ws-control: 36px;\n  margin: 0 auto;\n  font-size: 15px;\n}\n\n@media (pointer: coarse) {\n  .ws-root,\n  .ws-root.ws-standalone {\n    --ws-finger: 44px;\n    --ws-control: var(--ws-finger);\n  }\n}\n\n.ws-root :where(*) {\n  box-sizing: border-box;\n}\n\n.ws-root :where(p, ul, ol, h1, dl, dd) {\n  margin: 0;\n  padding: 0;\n}\n\n.ws-root [hidden] {\n  /* biome-ignore lint/complexity/noImportantStyles: hidden must beat every display rule */\n  display: none !important;\n}\n\n.ws-root :where(button, input, select, textarea) {\n  color: inherit;\n  font: inherit;\n}\n\n.ws-root :where(input:not([type="checkbox"], [type="range"]), select, textarea) {\n  min-width: 0;\n  min-height: var(--ws-control);\n  padding: 4px 8px;\n  border: 1px solid var(--ws-edge);\n  border-radius: 6px;\n  background: var(--ws-paper);\n}\n\n.ws-root :where(input) {\n  accent-color: var(--ws-accent);\n}\n\n.ws-root ::placeholder {\n  color: var(--ws-muted);\n  opacity: 1;\n}\n\n.ws-root :focus-visible {\n  outline: 2px solid var(--ws-accent);\n  outline-offset: 1px;\n}\n\n.ws-icon {\n  flex: none;\n  width: 16px;\n  height: 16px;\n  fill: none;\n  stroke: currentColor;\n  stroke-width: 1.5;\n  stroke-linecap: round;\n  stroke-linejoin: round;\n}\n\n.ws-button {\n  display: inline-flex;\n  flex: none;\n  gap: 6px;\n  align-items: center;\n  justify-content: center;\n  min-width: var(--ws-control);\n  min-height: var(--ws-control);\n  padding: 0 10px;\n  border: 1px solid var(--ws-line);\n  border-radius: 6px;\n  background: var(--ws-paper);\n  white-space: nowrap;\n  cursor: pointer;\n  touch-action: manipulation;\n}\n\n@media (hover: hover) {\n  .ws-button:hover {\n    background: var(--ws-hover);\n  }\n}\n\n.ws-button.ws-square {\n  padding: 0;\n}\n\n.ws-button[aria-pressed="true"] {\n  border-color: var(--ws-accent);\n  background: var(--ws-accent-tint);\n  box-shadow: inset 0 0 0 1px var(--ws-accent);\n  color: var(--ws-accent);\n}\n\n.ws-button.ws-primary {\n  border-color: var(--ws-accent);\n  background: var(--ws-accent);\n  color: var(--ws-on-accent);\n  font-weight: 600;\n}\n\n.ws-button.ws-primary:hover {\n  filter: brightness(1.1);\n}\n\n.ws-button[aria-disabled="true"] {\n  opacity: 0.45;\n  cursor: default;\n}\n\n.ws-bar {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 6px 12px;\n  align-items: center;\n  padding: 8px 12px;\n  border-bottom: 1px solid var(--ws-line);\n  border-radius: 9px 9px 0 0;\n  background: var(--ws-panel);\n}\n\n.ws-row {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 6px;\n  align-items: center;\n}\n\n.ws-grow {\n  flex: 1;\n  min-width: 0;\n}\n\n.ws-muted {\n  color: var(--ws-muted);\n}\n\n.ws-heading {\n  color: var(--ws-muted);\n  font-size: 0.88em;\n  font-weight: 600;\n  letter-spacing: 0.05em;\n  text-transform: uppercase;\n}\n\n.ws-status {\n  display: flex;\n  gap: 8px;\n  min-height: 2.8em;\n  color: var(--ws-muted);\n  overflow-wrap: anywhere;\n}\n\n.ws-status .ws-icon {\n  margin-top: 0.1em;\n}\n\n.ws-status[data-tone="good"] {\n  color: var(--ws-good);\n}\n\n.ws-status[data-tone="bad"] {\n  color: var(--ws-bad);\n}\n\n.ws-status[data-tone="hint"] {\n  color: var(--ws-hint);\n}\n\n.ws-banner {\n  display: flex;\n  gap: 8px;\n  align-items: center;\n  padding: 8px 12px;\n  background: var(--ws-light-tint);\n}\n\n.ws-banner:last-child {\n  border-radius: 0 0 9px 9px;\n}\n\n.ws-banner > span {\n  flex: 1;\n}\n\n.ws-speech {\n  position: absolute;\n  width: 1px;\n  height: 1px;\n  overflow: hidden;\n  clip-path: inset(50%);\n}\n\n.ws-dropping {\n  outline: 2px dashed var(--ws-accent);\n  outline-offset: -4px;\n}\n\n.ws-menu {\n  position: relative;\n}\n\n.ws-menu-list {\n  position: absolute;\n  z-index: 3;\n  top: calc(100% + 4px);\n  right: 0;\n  padding: 4px;\n  border: 1px solid var(--ws-line);\n  border-radius: 8px;\n  background: var(--ws-paper);\n  box-shadow: 0 6px 20px #0003;\n}\n\n.ws-menu-list button {\n  display: flex;\n  gap: 24px;\n  align-items: center;\n  justify-content: space-between;\n  width: 100%;\n  min-height: max(var(--ws-finger), var(--ws-control) - 2px);\n  padding: 0 10px;\n  border: 0;\n  border-radius: 5px;\n  background: none;\n  white-space: nowrap;\n  cursor: pointer;\n}\n\n.ws-menu-list button:hover {\n  background: var(--ws-hover);\n}\n\n.ws-menu-list small {\n  color: var(--ws-muted);\n}\n\n.ws-surface {\n  contain: inline-size;\n  width: 100%;\n}\n\n.ws-frame {\n  width: fit-content;\n  max-width: 100%;\n  margin: 0 auto;\n  border-radius: 3px;\n  user-select: none;\n  -webkit-user-select: none;\n  -webkit-tap-highlight-color: transparent;\n}\n\n.ws-board {\n  cursor: pointer;\n  touch-action: pinch-zoom;\n}\n\n/* Focus that a script gives counts as visible, even when a click was its cause. */\n.ws-root .ws-pointed:focus-visible {\n  outline: none;\n}\n\n.ws-frame.ws-scrolls {\n  overflow: auto;\n  touch-action: manipulation;\n}\n\n.ws-frame canvas {\n  display: block;\n}\n\n.ws-scrolls canvas {\n  position: sticky;\n  top: 0;\n  left: 0;\n}\n\n.ws-zoom {\n  display: flex;\n  gap: 4px;\n  justify-content: center;\n  margin-top: 6px;\n}\n\n@media (prefers-reduced-motion: reduce) {\n  .ws-root.ws-root * {\n    animation: none;\n    transition: none;\n  }\n}\n';

// js/ui/theme.ts
var DARK_HOST = [
  '[data-jp-theme-light="false"]',
  '[data-theme="dark"]',
  '[theme="dark"]',
  ".dark",
  ".theme-dark",
  ".vscode-dark"
].join();
function currentTheme(standalone) {
  const dark = standalone ? matchMedia("screen and (prefers-color-scheme: dark)").matches : document.body.closest(DARK_HOST) !== null;
  return dark ? "dark" : "light";
}
function watchTheme(changed, signal) {
  const observer = new MutationObserver(changed);
  for (const node of [document.documentElement, document.body]) {
    observer.observe(node, { attributes: true });
  }
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}

// js/ui/root.ts
function isNotebookKey(event) {
  const command = event.ctrlKey || event.metaKey;
  if (event.key === "Enter") return event.shiftKey || command;
  return command && event.key.toLowerCase() === "s";
}
var Root = class {
  constructor(host, label, styles, standalone = false) {
    this.standalone = standalone;
    const element = h(
      "div",
      { class: "ws-root", role: "group", "aria-label": label, tabindex: -1 },
      h("style", {}, [base_default, ...styles].join("\n")),
      this.speech
    );
    this.element = element;
    element.classList.toggle("ws-standalone", standalone);
    element.addEventListener("keydown", (event) => {
      if (!isNotebookKey(event)) event.stopPropagation();
    });
    this.keepKeysInside();
    this.keepFocusInside();
    const follow = () => this.setTheme(currentTheme(standalone));
    follow();
    watchTheme(follow, this.signal);
    if (standalone) {
      window.addEventListener("beforeprint", () => this.setTheme("light"), { signal: this.signal });
      window.addEventListener("afterprint", follow, { signal: this.signal });
    }
    host.append(element);
  }
  standalone;
  element;
  theme = "light";
  closing = new AbortController();
  /** Aborts when the view closes: give it to every listener on window or document. */
  signal = this.closing.signal;
  speech = h("div", { class: "ws-speech", "aria-live": "polite" });
  themeListeners = [];
  /** Says `text` to a screen reader. */
  announce(text) {
    this.speech.replaceChildren(h("span", {}, text));
  }
  onTheme(listener) {
    this.themeListeners.push(listener);
  }
  onClose(cleanUp) {
    this.signal.addEventListener("abort", cleanUp);
  }
  /** Wraps a handler so that a fault shows in the widget, not only in the console. */
  guard(handle) {
    return (...values) => {
      try {
        handle(...values);
      } catch (error) {
        this.element.querySelector(".ws-fault")?.remove();
        const text = `Something went wrong in the browser: ${error}`;
        this.element.append(h("p", { class: "ws-banner ws-fault", role: "alert" }, text));
        throw error;
      }
    };
  }
  close() {
    this.closing.abort();
    this.element.remove();
  }
  setTheme(theme) {
    if (this.element.dataset.theme === theme) return;
    this.element.dataset.theme = this.theme = theme;
    for (const listener of this.themeListeners) listener();
  }
  /** Notebook 7 takes keys on their way down, and spares only a target that bears this mark. */
  keepKeysInside() {
    const mark = (event) => {
      if (event.target instanceof Element && this.element.contains(event.target)) {
        event.target.toggleAttribute("data-lm-suppress-shortcuts", !isNotebookKey(event));
      }
    };
    window.addEventListener("keydown", mark, { capture: true, signal: this.signal });
  }
  /** A focused control that is hidden or removed would hand the next keys to the notebook. */
  keepFocusInside() {
    this.element.addEventListener("focusout", ({ target, relatedTarget }) => {
      if (relatedTarget || !(target instanceof HTMLElement)) return;
      queueMicrotask(() => {
        const vanished = !target.isConnected || target.getClientRects().length === 0;
        if (vanished && document.activeElement === document.body) {
          this.element.focus({ preventScroll: true });
        }
      });
    });
  }
};

// js/stepper/words.ts
var LENS = { path: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.3 10.3l3.2 3.2" };
var LINES = { path: "M3 4.5h10M3 8h10M3 11.5h6" };
var STOP = { path: "M4 4h8v8H4z" };
var START = { label: "Start", icon: "flag", tone: "plain" };
var KINDS = {
  try: { label: "Trying", icon: LENS, tone: "trying" },
  place: { label: "Placed", icon: "plus", tone: "good" },
  clash: { label: "Clash", icon: "close", tone: "bad" },
  undo: { label: "Undone", icon: "undo", tone: "warning" },
  found: { label: "Found", icon: "check", tone: "good" },
  note: { label: "Note", icon: LINES, tone: "plain" }
};
var OUTCOMES = {
  solved: { label: "Solved", icon: "check", tone: "good" },
  failed: { label: "Unsolved", icon: "close", tone: "bad" },
  wrong: { label: "Wrong", icon: "close", tone: "bad" },
  stopped: { label: "Cut short", icon: STOP, tone: "warning" },
  error: { label: "Error", icon: "warning", tone: "bad" }
};
var NUMBER = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
function figure(value) {
  return NUMBER.format(value);
}
function ordinal(place) {
  return `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;
}

// js/stepper/chart.ts
var WIDTH = 600;
var HEIGHT = 100;
var UNEVEN = 12;
function makeAxis({ films, last }) {
  const span = Math.max(last, 1);
  const logarithmic = films.some((film) => film.steps && film.steps * UNEVEN < last);
  return logarithmic ? {
    logarithmic,
    share: (step) => Math.log1p(step) / Math.log1p(span),
    step: (share) => Math.expm1(share * Math.log1p(span))
  } : { logarithmic, share: (step) => step / span, step: (share) => share * span };
}
function ticks(axis, last) {
  const power = 10 ** Math.floor(Math.log10(Math.max(last / 5, 1)));
  const gap = ([1, 2, 5].find((n) => n * power * 6 > last) ?? 10) * power;
  const steps = Array.from({ length: 7 }, (_, n) => axis.logarithmic ? 10 ** n : (n + 1) * gap);
  return steps.filter((step) => axis.share(step) < 0.95);
}
var percent = (share) => `${(100 * share).toFixed(3)}%`;
function outlines(film, axis) {
  const values = film.hasCost ? film.data.changes.cost : film.data.changes.depth;
  const bins = [];
  let [floor, top] = [0, 0];
  values.forEach((value, at) => {
    if (value === null) return;
    const [from, to] = [WIDTH * axis.share(at), WIDTH * axis.share(at + 1)];
    const bin = bins.at(-1);
    if (bin && bin.to - bin.from < 1) {
      [bin.to, bin.least, bin.most] = [to, Math.min(bin.least, value), Math.max(bin.most, value)];
    } else bins.push({ from, to, least: value, most: value });
    [floor, top] = [Math.min(floor, value), Math.max(top, value)];
  });
  const y = (value) => (HEIGHT * (1 - 0.9 * (value - floor) / (top - floor || 1))).toFixed(1);
  const upper = bins.map((bin) => `V${y(bin.most)}H${bin.to.toFixed(1)}`).join("");
  const lower = bins.toReversed().map((bin) => `V${y(bin.least)}H${bin.from.toFixed(1)}`);
  const [first] = bins;
  if (!first) return { area: "", band: "", top };
  return {
    area: `M${first.from} ${HEIGHT}${upper}V${HEIGHT}z`,
    band: `M${first.from} ${y(first.most)}${upper}${lower.join("")}z`,
    top
  };
}
function strip(film, axis, racing) {
  const { area, band, top } = outlines(film, axis);
  const plot = () => svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none" },
    svg("path", { class: "ws-area", d: area }),
    svg("path", { class: "ws-band", d: band })
  );
  const outcome = OUTCOMES[film.data.outcome];
  const end = h("span", { class: "ws-end", "data-tone": outcome.tone }, icon(outcome.icon));
  end.style.left = percent(axis.share(film.steps));
  const measure = film.hasCost ? film.data.costName : "depth";
  const label = h(
    "div",
    { class: "ws-strip-name" },
    h("b", {}, racing ? film.data.name : measure),
    h("small", {}, `${racing ? `${measure} ` : ""}up to ${figure(top)}`)
  );
  const behind = h("div", { class: "ws-behind" }, h("div", {}, plot()));
  const plots = h("div", { class: "ws-plots" }, plot(), behind);
  return [label, h("div", { class: "ws-strip" }, plots, end)];
}
var Chart = class {
  constructor(clock) {
    this.clock = clock;
    const axis = makeAxis(clock);
    this.axis = axis;
    const racing = clock.films.length > 1;
    const strips = clock.films.map((film) => strip(film, axis, racing));
    const marks = ticks(axis, clock.last).map(
      (step) => h("span", { style: `left: ${percent(axis.share(step))}` }, figure(step))
    );
    const scrub = (event) => {
      const { left, width } = this.slider.getBoundingClientRect();
      clock.stopAt(axis.step((event.clientX - left) / width));
    };
    this.slider = h(
      "div",
      {
        class: "ws-scrubber",
        role: "slider",
        tabindex: 0,
        "aria-label": "Step",
        "aria-valuemin": 0,
        "aria-valuemax": clock.last,
        onpointerdown: (event) => {
          if (event.button) return;
          this.slider.setPointerCapture(event.pointerId);
          scrub(event);
        },
        onpointermove: (event) => {
          if (this.slider.hasPointerCapture(event.pointerId)) scrub(event);
        }
      },
      ...strips.map(([, plot]) => plot),
      h("div", { class: "ws-ticks" }, ...marks),
      h("div", { class: "ws-playhead" })
    );
    const unit = h("small", { class: "ws-unit" }, axis.logarithmic ? "step (log scale)" : "step");
    const names = h("div", { "aria-hidden": "true" }, ...strips.map(([label]) => label), unit);
    this.element = h("div", { class: "ws-chart" }, names, this.slider);
  }
  clock;
  element;
  slider;
  axis;
  update() {
    const { step, last } = this.clock;
    this.slider.style.setProperty("--ws-at", percent(this.axis.share(step)));
    this.slider.setAttribute("aria-valuenow", String(step));
    this.slider.setAttribute("aria-valuetext", `Step ${figure(step)} of ${figure(last)}`);
  }
};

// js/stepper/controls.ts
var FIRST = { path: "M3.5 3v10M12.5 3 6.5 8l6 5z" };
var LAST = { path: "M12.5 3v10M3.5 3l6 5-6 5z" };
var BACK = { path: "M10 3 5 8l5 5" };
var FORWARD = { path: "m6 3 5 5-5 5" };
var PLAY = { path: "M4.5 2.5v11L13 8z" };
var PAUSE = { path: "M5 3v10M11 3v10" };
function clockAction(clock, event) {
  const by = (steps) => () => clock.stopAt(clock.step + steps);
  const stride = event.shiftKey ? 10 : 1;
  const tenth = Math.ceil(clock.last / 10);
  const faster = () => clock.setSpeed(SPEEDS.find((speed) => speed > clock.speed));
  const actions = {
    " ": () => clock.setPlaying(!clock.playing),
    arrowright: by(stride),
    arrowleft: by(-stride),
    arrowup: by(stride),
    arrowdown: by(-stride),
    pagedown: by(tenth),
    pageup: by(-tenth),
    home: () => clock.stopAt(0),
    end: () => clock.stopAt(clock.last),
    b: () => clock.stopAt(event.shiftKey ? clock.previousBacktrack() : clock.nextBacktrack()),
    "+": faster,
    "=": faster,
    "-": () => clock.setSpeed(SPEEDS.findLast((speed) => speed < clock.speed))
  };
  return actions[event.key.toLowerCase()];
}
var Controls = class {
  constructor(clock) {
    this.clock = clock;
    const jump = (label, key, shape, to) => button(label, () => clock.stopAt(to()), {
      icon: shape,
      iconOnly: true,
      title: `${label} (${key})`
    });
    this.backwards = [
      jump("First step", "Home", FIRST, () => 0),
      jump("Step back", "←", BACK, () => clock.step - 1)
    ];
    this.forwards = [
      jump("Step forward", "→", FORWARD, () => clock.step + 1),
      jump("Last step", "End", LAST, () => clock.last)
    ];
    this.play = button("Play", () => clock.setPlaying(!clock.playing), {
      primary: true,
      title: "Play or pause (Space)"
    });
    this.play.classList.add("ws-play-button");
    this.backtrack = button("Next backtrack", () => clock.stopAt(clock.nextBacktrack()), {
      icon: "undo",
      title: "Next backtrack (B)"
    });
    this.backtrack.hidden = !clock.films.some((film) => film.backtracks.length);
    this.speed = h("select", {
      "aria-label": "Speed",
      title: "Speed (+ and −)",
      onchange: () => clock.setSpeed(Number(this.speed.value))
    });
    this.element = h(
      "div",
      { class: "ws-controls" },
      h("div", { class: "ws-row" }, ...this.backwards, this.play, ...this.forwards),
      h("div", { class: "ws-row" }, this.speed, this.backtrack),
      this.position
    );
  }
  clock;
  element;
  play;
  backwards;
  forwards;
  backtrack;
  speed;
  position = h("span", { class: "ws-position" });
  shown = {};
  update() {
    const { clock, shown } = this;
    const { step, last, playing, speed } = clock;
    for (const control of this.backwards) setEnabled(control, step > 0);
    for (const control of this.forwards) setEnabled(control, step < last);
    setEnabled(this.backtrack, clock.nextBacktrack() !== void 0);
    const cut = clock.films.some((film) => film.steps === last && film.data.outcome === "stopped");
    const total = ` of ${figure(last)}${cut ? " (cut short)" : ""}`;
    setChildren(this.position, "Step ", h("b", {}, figure(step)), total);
    if (playing !== shown.playing) {
      setChildren(this.play, icon(playing ? PAUSE : PLAY), playing ? "Pause" : "Play");
    }
    if (speed !== shown.speed) {
      const speeds = [.../* @__PURE__ */ new Set([...SPEEDS, speed])].sort((a, b) => a - b);
      const option = (value) => h("option", { value }, `${figure(value)} step${value === 1 ? "" : "s"}/s`);
      setChildren(this.speed, ...speeds.map(option));
      this.speed.value = String(speed);
    }
    this.shown = { playing, speed };
  }
};

// ws_widget/data/palette.json
var palette_default = {
  paper: { light: "#ffffff", dark: "#1b1d22" },
  line: { light: "#d5d9e0", dark: "#3a3f49" },
  frame: { light: "#7c8492", dark: "#79818f" },
  roles: {
    letter: { light: "#1c2026", dark: "#eceef2" },
    given: { light: "#1c2026", dark: "#eceef2", bold: true },
    entered: { light: "#0b5cc4", dark: "#84baff" },
    muted: { light: "#69717e", dark: "#9aa2af" },
    light: { light: "#a35a00", dark: "#ffc857", bold: true },
    filler: { light: "#a9afb9", dark: "#646b77" },
    spangram: { light: "#b07d00", dark: "#ffd84d", bold: true },
    found: { light: "#00805e", dark: "#45d0a5" },
    placed: { light: "#00805e", dark: "#45d0a5" },
    locked: { light: "#4a5260", dark: "#b9c0cc", bold: true },
    selected: { light: "#0b5cc4", dark: "#84baff", bold: true },
    candidate: { light: "#0b74de", dark: "#5aa7ff" },
    crossing: { light: "#00805e", dark: "#45d0a5", bold: true },
    trying: { light: "#0b5cc4", dark: "#84baff", dashed: true },
    clash: { light: "#c22e0f", dark: "#ff8f73", bold: true, dashed: true },
    undone: { light: "#69717e", dark: "#9aa2af", dashed: true },
    revealed: { light: "#69717e", dark: "#9aa2af", dashed: true },
    hint: { light: "#8a3fc0", dark: "#d2a3ff", bold: true }
  },
  hues: [
    { light: "#0072b2", dark: "#56b4e9" },
    { light: "#d98a00", dark: "#f0b23c" },
    { light: "#009e73", dark: "#3fcfa3" },
    { light: "#c2619a", dark: "#e796c3" },
    { light: "#3aa5dc", dark: "#9bd7f7" },
    { light: "#d55e00", dark: "#ff8f4d" }
  ],
  sizes: {
    tile: 0.56,
    widestTile: 0.84,
    line: 0.02,
    frame: 0.035,
    tint: 0.2,
    capsule: 0.7,
    path: 0.56,
    ring: 0.82,
    outline: 0.045,
    rule: 0.06,
    link: 0.06,
    dash: 0.16
  }
};

// js/canvas/painter.ts
var { sizes, hues } = palette_default;
var roles = palette_default.roles;
var FONT = 'system-ui, -apple-system, "Segoe UI", Roboto, "DejaVu Sans", sans-serif';
var HALF_CAP = 0.36;
var SMALLEST_LEGIBLE_CELL = 7;
function styleOf({ role, hue }) {
  return {
    ...palette_default.roles.letter,
    ...roles[role],
    ...hue == null ? {} : hues[hue % hues.length]
  };
}
function paint(pen, scene, view, theme, cursor) {
  const { cell } = view;
  const { grid } = scene;
  const firstRow = Math.max(0, Math.floor(view.top / cell));
  const firstColumn = Math.max(0, Math.floor(view.left / cell));
  const lastRow = Math.min(grid.length - 1, Math.floor((view.top + view.height) / cell));
  const columns = grid[0]?.length ?? 0;
  const lastColumn = Math.min(columns - 1, Math.floor((view.left + view.width) / cell));
  const x = (point) => (point[1] + 0.5) * cell;
  const y = (point) => (point[0] + 0.5) * cell;
  const pixels = (share) => Math.max(1, Math.round(share * cell));
  const shown = [];
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      if (grid[row]?.[column] !== OUTSIDE) shown.push([row, column]);
    }
  }
  function inView({ points }) {
    return !(points.every((point) => point[0] < firstRow - 1) || points.every((point) => point[0] > lastRow + 1) || points.every((point) => point[1] < firstColumn - 1) || points.every((point) => point[1] > lastColumn + 1));
  }
  function layer(kind, draw) {
    for (const mark of scene.marks) {
      if (mark.kind !== kind || !inView(mark)) continue;
      const style = styleOf(mark);
      pen.fillStyle = pen.strokeStyle = style[theme];
      pen.globalAlpha = 1;
      pen.setLineDash([]);
      draw(mark, style);
    }
    pen.globalAlpha = 1;
    pen.setLineDash([]);
  }
  function outline(style, width) {
    pen.globalAlpha = 1;
    pen.lineWidth = Math.max(1, width * cell);
    pen.setLineDash(style.dashed ? [sizes.dash * cell, sizes.dash * cell * 0.8] : []);
    pen.stroke();
  }
  function through(points) {
    pen.beginPath();
    for (const point of points) pen.lineTo(x(point), y(point));
    if (points.length === 1 && points[0]) pen.lineTo(x(points[0]) + 0.01, y(points[0]));
  }
  function ring(point, style) {
    pen.beginPath();
    pen.arc(x(point), y(point), sizes.ring * cell / 2, 0, 2 * Math.PI);
    outline(style, sizes.outline);
  }
  function borders(onEdge, width, colour) {
    const half = Math.floor(width / 2);
    const isOut = (row, column) => tileAt(grid, [row, column]) === OUTSIDE;
    pen.fillStyle = colour;
    for (const [row, column] of shown) {
      const [left, top] = [column * cell - half, row * cell - half];
      if (isOut(row - 1, column) === onEdge) pen.fillRect(left, top, cell + width, width);
      if (isOut(row, column - 1) === onEdge) pen.fillRect(left, top, width, cell + width);
      if (!onEdge) continue;
      if (isOut(row + 1, column)) pen.fillRect(left, top + cell, cell + width, width);
      if (isOut(row, column + 1)) pen.fillRect(left + cell, top, width, cell + width);
    }
  }
  let font = "";
  function write(text, point, size, style, widest) {
    const wanted = `${style.bold ? 700 : 500} ${size}px ${FONT}`;
    if (wanted !== font) pen.font = font = wanted;
    pen.fillStyle = style[theme];
    pen.fillText(text, x(point), y(point) + size * HALF_CAP, widest);
  }
  pen.setTransform(1, 0, 0, 1, 0, 0);
  pen.clearRect(0, 0, view.width, view.height);
  pen.translate(-view.left, -view.top);
  pen.lineCap = pen.lineJoin = "round";
  pen.textAlign = "center";
  layer("fill", ({ points, size = 1 }) => {
    pen.globalAlpha = Math.min(1, sizes.tint * size);
    for (const [row, column] of points) {
      if (row >= firstRow && row <= lastRow) pen.fillRect(column * cell, row * cell, cell, cell);
    }
  });
  if (scene.ruled) borders(false, pixels(sizes.line), palette_default.line[theme]);
  borders(true, pixels(sizes.frame), palette_default.frame[theme]);
  layer("capsule", ({ points }, style) => {
    const [start, end] = [points[0], points.at(-1)];
    if (!start || !end) return;
    const across = Math.atan2(y(end) - y(start), x(end) - x(start)) + Math.PI / 2;
    const radius = sizes.capsule * cell / 2;
    pen.beginPath();
    pen.arc(x(start), y(start), radius, across, across + Math.PI);
    pen.arc(x(end), y(end), radius, across + Math.PI, across);
    pen.closePath();
    pen.globalAlpha = sizes.tint;
    pen.fill();
    outline(style, sizes.outline);
  });
  layer("path", ({ points }, style) => {
    through(points);
    pen.globalAlpha = sizes.tint * 1.5;
    pen.lineWidth = sizes.path * cell;
    pen.stroke();
    if (points[0]) ring(points[0], style);
  });
  layer("ring", ({ points }, style) => {
    for (const point of points) ring(point, style);
  });
  layer("rule", ({ points }) => {
    through(points);
    pen.lineWidth = 2 * pixels(sizes.rule / 2);
    pen.stroke();
  });
  layer("link", ({ points, size = 1 }, style) => {
    through(points);
    outline(style, sizes.link * size);
  });
  const inks = /* @__PURE__ */ new Map();
  layer("ink", ({ points }, style) => {
    for (const [row, column] of points) inks.set(row * columns + column, style);
  });
  for (const at of cell < SMALLEST_LEGIBLE_CELL ? [] : shown) {
    const tile = tileAt(grid, at);
    if (tile === BLANK) continue;
    const style = inks.get(at[0] * columns + at[1]) ?? palette_default.roles.letter;
    const size = sizes.tile * cell * (tile.length > 1 ? 0.85 : 1);
    write(tile, at, size, style, sizes.widestTile * cell);
  }
  layer("label", ({ points, text = "", size = 1 }, style) => {
    if (points[0]) write(text, points[0], size * cell, style);
  });
  if (cursor) {
    pen.strokeStyle = palette_default.roles.selected[theme];
    pen.lineWidth = 2 * pixels(0.035);
    const inset = pen.lineWidth / 2;
    const side = cell - pen.lineWidth;
    pen.strokeRect(cursor[1] * cell + inset, cursor[0] * cell + inset, side, side);
  }
}

// js/canvas/surface.ts
var MARGIN = 3;
var SMALLEST_CELL = 14;
var COMFORTABLE_CELL = 20;
var ZOOM_STEP = 1.35;
var PRINTED_SIDE = 620;
var Surface = class {
  constructor(root, label, largestCell = 44, surroundings = 0) {
    this.root = root;
    this.largestCell = largestCell;
    this.surroundings = surroundings;
    const zoom = (factor) => () => {
      this.chosenCell = this.cell * factor;
      this.redraw();
    };
    this.frame = h("div", { class: "ws-frame", role: "img", "aria-label": label }, this.extent);
    this.zoomBar = h(
      "div",
      { class: "ws-zoom", hidden: true },
      button("Zoom out", zoom(1 / ZOOM_STEP), { icon: "minus", iconOnly: true }),
      button("Zoom in", zoom(ZOOM_STEP), { icon: "plus", iconOnly: true })
    );
    this.element = h("div", { class: "ws-surface" }, this.frame, this.zoomBar);
    const { signal } = root;
    const resizing = new ResizeObserver(() => this.redraw());
    resizing.observe(this.element);
    this.frame.addEventListener("scroll", () => this.redraw(), { signal });
    window.addEventListener("resize", () => this.redraw(), { signal });
    for (const type of root.standalone ? ["beforeprint", "afterprint"] : []) {
      const switchMedium = () => {
        this.printing = type === "beforeprint";
        this.drawNow();
      };
      window.addEventListener(type, switchMedium, { signal });
    }
    root.onTheme(() => this.repaint());
    root.onClose(() => {
      resizing.disconnect();
      cancelAnimationFrame(this.waitingFrame);
    });
  }
  root;
  largestCell;
  surroundings;
  /** Put this in the page. It takes its container's width and centres the grid. */
  element;
  /** The scrolling box around the canvas. */
  frame;
  scene = { grid: [], marks: [], ruled: false };
  canvas = h("canvas");
  extent = h("div", { class: "ws-extent" }, this.canvas);
  zoomBar;
  /** In CSS pixels; always a whole number of device pixels. */
  cell = 0;
  chosenCell = null;
  waitingFrame = 0;
  printing = false;
  repaint = () => {
  };
  get rows() {
    return this.scene.grid.length;
  }
  get columns() {
    return this.scene.grid[0]?.length ?? 0;
  }
  show(scene) {
    this.scene = scene;
    this.redraw();
  }
  /** Scrolls the grid, never the page, until the cell is in view. */
  reveal([row, column]) {
    const { frame, cell } = this;
    const into = (now, at, room) => Math.min(Math.max(now, (at + 1.5) * cell - room), (at - 0.5) * cell);
    frame.scrollTop = into(frame.scrollTop, row, frame.clientHeight);
    frame.scrollLeft = into(frame.scrollLeft, column, frame.clientWidth);
  }
  /** Brings a cell that is out of view, or near an edge of it, to the middle. */
  centre([row, column]) {
    const { frame, cell } = this;
    const onto = (now, at, room) => {
      const middle = (at + 0.5) * cell - room / 2;
      return Math.abs(middle - now) > room / 4 ? middle : now;
    };
    frame.scrollTop = onto(frame.scrollTop, row, frame.clientHeight);
    frame.scrollLeft = onto(frame.scrollLeft, column, frame.clientWidth);
  }
  pointAt({ clientX, clientY }) {
    const { left, top } = this.extent.getBoundingClientRect();
    const along = (offset) => (offset - MARGIN) / this.cell - 0.5;
    return [along(clientY - top), along(clientX - left)];
  }
  visibleCursor() {
    return null;
  }
  redraw() {
    this.waitingFrame ||= requestAnimationFrame(() => this.drawNow());
  }
  drawNow() {
    cancelAnimationFrame(this.waitingFrame);
    this.waitingFrame = 0;
    const { canvas, frame, rows, columns, printing } = this;
    const room = printing ? PRINTED_SIDE : this.element.clientWidth;
    if (!room || !rows) return;
    const ratio = window.devicePixelRatio;
    const spare = Math.min(window.innerHeight * 0.72, window.innerHeight - this.surroundings);
    const tallest = printing ? PRINTED_SIDE : Math.max(480, Math.round(spare));
    const fit = Math.min((room - 2 * MARGIN) / columns, (tallest - 2 * MARGIN) / rows);
    const cramped = !printing && fit < COMFORTABLE_CELL;
    const usual = fit < SMALLEST_CELL ? COMFORTABLE_CELL : fit;
    const wanted = cramped ? Math.max(fit, this.chosenCell ?? usual) : fit;
    const cell = Math.max(1, Math.floor(Math.min(wanted, this.largestCell) * ratio));
    this.cell = cell / ratio;
    const width = Math.ceil(columns * this.cell) + 2 * MARGIN;
    const height = Math.ceil(rows * this.cell) + 2 * MARGIN;
    Object.assign(this.extent.style, { width: `${width}px`, height: `${height}px` });
    frame.style.maxHeight = `${tallest}px`;
    frame.classList.toggle("ws-scrolls", width > room || height > tallest);
    frame.dataset.cell = String(this.cell);
    this.zoomBar.hidden = !cramped;
    const across = Math.round((printing ? width : Math.min(width, frame.clientWidth)) * ratio);
    const down = Math.round(Math.min(height, frame.clientHeight) * ratio);
    if (canvas.width !== across || canvas.height !== down) {
      Object.assign(canvas, { width: across, height: down });
    }
    Object.assign(canvas.style, { width: `${across / ratio}px`, height: `${down / ratio}px` });
    const view = {
      cell,
      left: Math.round((frame.scrollLeft - MARGIN) * ratio),
      top: Math.round((frame.scrollTop - MARGIN) * ratio),
      width: across,
      height: down
    };
    const pen = canvas.getContext("2d");
    this.repaint = () => {
      if (pen) paint(pen, this.scene, view, this.root.theme, this.visibleCursor());
    };
    this.repaint();
  }
};

// js/stepper/code.ts
var KEYWORDS = "and as break continue def elif else except False for from if import in is lambda None not or pass raise return True try while with";
var PYTHON = new RegExp(`(#.*|"[^"]*"|'[^']*'|\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b)`);
var PSEUDOCODE = /(^(?:for each|for|if|while|repeat|otherwise|or else|until|to)\b)/;
function line(text, emphasis) {
  const words = text.trimStart();
  const pieces = words.split(emphasis).map((piece, at) => {
    if (at % 2 === 0) return piece;
    return h(/^[#"']/.test(piece) ? "i" : "b", {}, piece);
  });
  return h("li", { style: `--ws-indent: ${text.length - words.length}` }, ...pieces);
}
var Code = class {
  constructor(listing, name) {
    this.listing = listing;
    const all = [
      { name: "Pseudocode", lines: listing.pseudocode, emphasis: PSEUDOCODE, column: 1 },
      { name: "Python", lines: listing.source, emphasis: PYTHON, column: 0 }
    ];
    const texts = all.filter((text) => text.lines.length);
    for (const text of texts) {
      const heading = h("span", { class: "ws-heading" }, text.name);
      this.tabs.set(text, texts.length > 1 ? button(text.name, () => this.open(text)) : heading);
    }
    this.list = h("ol", { class: "ws-lines", tabindex: 0, "aria-label": `The code of ${name}` });
    const head = h("div", { class: "ws-panel-head" }, ...this.tabs.values());
    this.element = h("div", { class: "ws-code" }, ...texts.length ? [head, this.list] : []);
    if (texts[0]) this.open(texts[0]);
  }
  listing;
  element;
  list;
  tabs = /* @__PURE__ */ new Map();
  shown;
  place = -1;
  show(place) {
    this.place = place;
    const { list, shown } = this;
    const current = shown && list.children[this.listing.places[place]?.[shown.column] ?? -1];
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "step");
  }
  /** Scrolls the list, never the page. Apart from `show`, as it has to wait for layout. */
  reveal() {
    const { list } = this;
    const current = list.querySelector("[aria-current]");
    if (!current) return;
    const lowest = current.offsetTop + 1.5 * current.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), current.offsetTop - 8);
  }
  open(text) {
    this.shown = text;
    for (const [each, tab] of this.tabs) {
      if (this.tabs.size > 1) tab.setAttribute("aria-pressed", String(each === text));
    }
    this.list.dataset.language = text.name;
    setChildren(this.list, ...text.lines.map((each) => line(each, text.emphasis)));
    this.show(this.place);
    this.reveal();
  }
};

// js/stepper/tree.ts
var MARGIN2 = 1;
var LETTER_WIDTH = 0.62;
var WIDEST_LEAF = 9;
var TALLEST_LEVEL = 3.4;
var REACH = 1.5;
var Tree = class {
  constructor(root, nodes, goTo) {
    this.nodes = nodes;
    for (const [parent] of nodes) this.depths.push((this.depths[parent] ?? -1) + 1);
    const box = h("div", { class: "ws-tree-box" }, this.picture);
    const key = (state, text) => h("small", { "data-state": state }, text);
    const head = h(
      "div",
      { class: "ws-panel-head" },
      h("span", { class: "ws-heading ws-grow" }, "Search tree"),
      key("current", "current"),
      nodes.some((node) => node[3]) && key("dead", "undone")
    );
    this.element = h("div", { class: "ws-tree" }, head, box);
    box.addEventListener("click", ({ clientX, clientY }) => {
      const { left, top } = box.getBoundingClientRect();
      const gaps = this.spots.map(({ x, y }) => Math.hypot(left + x - clientX, top + y - clientY));
      const nearest = Math.min(...gaps);
      if (nearest < REACH * this.size.em) goTo(nodes[gaps.indexOf(nearest)]?.[2] ?? 0);
    });
    const resizing = new ResizeObserver(() => {
      const em = Number.parseFloat(getComputedStyle(box).fontSize);
      this.size = { width: box.clientWidth, height: box.clientHeight, em };
      if (this.frame) this.show(this.frame);
    });
    resizing.observe(box);
    root.onClose(() => resizing.disconnect());
  }
  nodes;
  element;
  picture = svg("svg", { role: "img" });
  depths = [];
  spots = [];
  frame;
  size = { width: 0, height: 0, em: 13 };
  show(frame) {
    this.frame = frame;
    const { width, em } = this.size;
    if (!width) return;
    const nodes = this.nodes.filter(([, , born]) => born <= frame.step);
    const level = this.levelHeight(nodes.length);
    const spots = this.layOut(nodes, level);
    this.spots = spots;
    const path = /* @__PURE__ */ new Set();
    for (let at = frame.node; at >= 0; at = nodes[at]?.[0] ?? -1) path.add(at);
    const edges = { dead: "", open: "", current: "" };
    const dots = { ...edges };
    const labels = [];
    const legible = level >= 1.05 * em;
    const leading = new Map([...path].map((at) => [spots[at]?.y, spots[at]?.x]));
    nodes.forEach(([parent, label, , died], at) => {
      const { x, y, room } = spots[at];
      const state = path.has(at) ? "current" : died && died <= frame.step ? "dead" : "open";
      const from = spots[parent];
      if (from) edges[state] += `M${from.x} ${from.y}L${x} ${y}`;
      const half = (label.length + 1) * LETTER_WIDTH * em / 2;
      const clear = Math.min(room, Math.abs(x - (leading.get(y) ?? Infinity))) >= 2 * half;
      const named = at === frame.node || legible && (state === "current" || clear);
      if (!label || !named) dots[state] += `M${x} ${y}h0`;
      else {
        const inside = Math.max(half, Math.min(width - half, x));
        const text = svg("text", { x: inside, y, "data-state": state }, label);
        labels[state === "current" ? "push" : "unshift"](text);
      }
    });
    const strokes = ["dead", "open", "current"].flatMap((state) => [
      svg("path", { class: "ws-edges", "data-state": state, d: edges[state] }),
      svg("path", { class: "ws-dots", "data-state": state, d: dots[state] })
    ]);
    setChildren(this.picture, ...strokes, ...labels);
    const route = [...path].reverse().flatMap((at) => nodes[at]?.[1] || []);
    const told = `Search tree of ${nodes.length - 1} choices. Current: ${route.join(", ") || "none"}`;
    this.picture.setAttribute("aria-label", told);
    this.picture.classList.toggle("ws-crowded", nodes.length > width / 3);
  }
  levelHeight(born) {
    const { height, em } = this.size;
    const deepest = Math.max(...this.depths.slice(0, born), 1);
    return Math.min((height - 2 * MARGIN2 * em) / deepest, TALLEST_LEVEL * em);
  }
  /** Each leaf gets an equal column, and each node stands over the middle of its leaves. */
  layOut(nodes, level) {
    const { width, em } = this.size;
    const leaves = new Array(nodes.length + 1).fill(0);
    for (let at = nodes.length; at > 0; at--) {
      const parent = (nodes[at - 1]?.[0] ?? -1) + 1;
      leaves[at] ||= 1;
      leaves[parent] = (leaves[parent] ?? 0) + (leaves[at] ?? 0);
    }
    const all = leaves[0] ?? 1;
    const column = Math.min((width - 2 * MARGIN2 * em) / all, WIDEST_LEAF * em);
    const nextLeft = [(width - all * column) / 2];
    return nodes.map(([parent], at) => {
      const [left, room] = [nextLeft[parent + 1] ?? 0, (leaves[at + 1] ?? 1) * column];
      [nextLeft[parent + 1], nextLeft[at + 1]] = [left + room, left];
      const y = MARGIN2 * em + (this.depths[at] ?? 0) * level;
      return { x: Math.round(10 * (left + room / 2)) / 10, y: Math.round(y), room };
    });
  }
};

// js/stepper/lane.ts
var LARGEST_CELL = 160;
function badge({ label, icon: name, tone }) {
  return h("span", { class: "ws-badge", "data-tone": tone }, icon(name), label);
}
function outcomeOf(film, films) {
  const outcome = OUTCOMES[film.data.outcome];
  if (films.length === 1 || film.data.outcome !== "solved") return outcome;
  const ahead = films.filter((each) => each.data.outcome === "solved" && each.steps < film.steps);
  return { ...outcome, label: `Solved ${ordinal(ahead.length + 1)}` };
}
var Lane = class {
  constructor(root, clock, film) {
    this.film = film;
    const { name, verdict, checklist, listing, tree, costName, first } = film.data;
    this.surface = new Surface(root, `The grid of ${name}`, LARGEST_CELL);
    this.code = new Code(listing, name);
    this.tree = tree.length ? new Tree(root, tree, (step) => clock.stopAt(step)) : void 0;
    const outcome = outcomeOf(film, clock.films);
    this.verdict = h(
      "p",
      { class: "ws-verdict", "data-tone": outcome.tone },
      badge(outcome),
      h("span", {}, verdict)
    );
    this.items = checklist.map((item) => h("li", {}, item));
    const counters = h(
      "div",
      { class: "ws-counters" },
      this.counter("steps", (frame) => frame.step),
      this.counter("backtracks", (frame) => frame.backtracks),
      this.counter("depth", (frame) => frame.depth),
      film.hasCost && this.counter(costName, (frame) => frame.cost)
    );
    const shape = `--ws-columns: ${first.columns}; --ws-rows: ${first.rows.length}`;
    this.element = h(
      "div",
      { class: "ws-lane", role: "group", "aria-label": name },
      clock.films.length > 1 && h("strong", { class: "ws-lane-name" }, name),
      h(
        "div",
        { class: "ws-scene" },
        h("div", { class: "ws-picture", style: shape }, this.surface.element),
        checklist.length > 0 && h("ul", { class: "ws-checklist" }, ...this.items)
      ),
      h(
        "div",
        { class: "ws-story" },
        counters,
        h("div", { class: "ws-told" }, this.caption, this.verdict),
        this.code.element,
        this.tree?.element
      )
    );
  }
  film;
  element;
  code;
  surface;
  tree;
  caption = h("p", { class: "ws-caption" });
  verdict;
  items;
  counters = [];
  frame;
  /** What a screen reader hears. */
  get sentence() {
    const { frame, film } = this;
    return `${frame?.caption} ${frame?.step === film.steps ? film.data.verdict : ""}`.trim();
  }
  show(step) {
    if (this.frame?.step === Math.min(step, this.film.steps)) return;
    const frame = this.film.frame(step);
    this.frame = frame;
    this.surface.show(frame.scene);
    const kind = frame.kind ? KINDS[frame.kind] : START;
    setChildren(this.caption, badge(kind), h("span", {}, frame.caption));
    this.verdict.hidden = frame.step < this.film.steps;
    for (const [element, read] of this.counters) {
      const value = read(frame);
      element.textContent = value === null ? "–" : figure(value);
    }
    this.items.forEach((item, at) => {
      item.classList.toggle("ws-ticked", !!frame.ticks[at]);
    });
    this.code.show(frame.place);
    this.tree?.show(frame);
  }
  counter(name, read) {
    const value = h("b", { "data-counter": name });
    this.counters.push([value, read]);
    return h("div", {}, value, h("small", {}, name));
  }
};

// js/stepper/lanes.css
var lanes_default = `/* What each trace shows: alone, in two columns; in a race, as one column of several. */

.ws-lanes {
  padding: 1.1em 1.2em;
}

.ws-solo .ws-lane {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1.1fr);
  gap: 1em 1.8em;
}

.ws-story {
  display: flex;
  flex-direction: column;
  gap: 0.7em;
}

.ws-race .ws-lanes {
  --ws-lane: max(15em, min(var(--ws-widest) * 20px + 8px, 30em));
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(var(--ws-lane), 100%), 1fr));
  gap: 0.55em 1.5em;
}

/* Lanes share their rows, so that counters and code stay level whatever the captions say. */
.ws-race .ws-lane {
  display: grid;
  grid-row: span 6;
  grid-template-rows: subgrid;
  grid-template-columns: minmax(0, 1fr);
}

.ws-race .ws-story {
  display: contents;
}

.ws-lane-name {
  font-size: 1.1em;
  font-weight: 650;
  text-align: center;
  overflow-wrap: anywhere;
}

.ws-picture {
  max-width: calc(
    var(--ws-columns) *
    min(var(--ws-picture-cell), max(20px, var(--ws-picture-height) / var(--ws-rows))) +
    8px
  );
  margin: 0 auto;
}

.ws-race .ws-picture {
  --ws-picture-height: max(260px, 36vh);
}

.ws-root .ws-checklist {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3em;
  justify-content: center;
  margin-top: 0.8em;
  font-size: 0.88em;
  list-style: none;
}

.ws-root.ws-race .ws-checklist {
  display: none;
}

.ws-checklist li {
  padding: 0.05em 0.55em;
  border: 1px dashed var(--ws-edge);
  border-radius: 1em;
  overflow-wrap: anywhere;
}

.ws-checklist .ws-ticked {
  border-color: transparent;
  background: var(--ws-hover);
  color: var(--ws-muted);
  text-decoration: line-through;
}

.ws-root .ws-counters {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 0.5em;
  line-height: 1.2;
}

.ws-counters div {
  display: flex;
  flex-direction: column;
}

/* Jupyter's outputs lay out a definition list in their own way. */
.ws-root .ws-counters :is(dt, dd) {
  float: none;
  width: auto;
}

.ws-counters [data-counter] {
  font-size: 1.55em;
  font-weight: 600;
  font-variant-numeric: tabular-nums;
}

.ws-root.ws-race .ws-counters {
  grid-auto-columns: minmax(min-content, 5.5em);
  justify-content: center;
  text-align: center;
}

.ws-race [data-counter] {
  font-size: 1.2em;
}

.ws-told {
  min-height: 3.7em;
  overflow-wrap: anywhere;
}

.ws-solo .ws-told {
  font-size: 1.15em;
}

.ws-race .ws-told {
  min-height: 4.6em;
}

.ws-root .ws-caption,
.ws-root .ws-verdict {
  line-height: 1.5;
}

.ws-root .ws-verdict {
  margin-top: 0.4em;
  padding: 0.4em 0.6em;
  border-left: 3px solid var(--ws-tone);
  border-radius: 0 6px 6px 0;
  background: var(--ws-panel);
}

.ws-badge {
  display: inline-flex;
  gap: 0.25em;
  align-items: center;
  margin-right: 0.5em;
  color: var(--ws-tone);
  font-weight: 650;
  vertical-align: top;
}

.ws-badge .ws-icon {
  width: 1.05em;
  height: 1.05em;
  stroke-width: 2;
}

.ws-panel-head {
  white-space: nowrap;
  display: flex;
  gap: 0.9em;
  align-items: center;
  min-height: max(var(--ws-finger), var(--ws-control) - 4px);
}

.ws-panel-head .ws-button {
  min-height: max(var(--ws-finger), var(--ws-control) - 4px);
  padding: 0;
  border: 0;
  border-radius: 0;
  background: none;
  color: var(--ws-muted);
  font-size: 0.88em;
  font-weight: 600;
  letter-spacing: 0.05em;
  text-transform: uppercase;
}

.ws-panel-head .ws-button[aria-pressed="true"] {
  box-shadow: inset 0 -2px var(--ws-accent);
  color: var(--ws-accent);
}

.ws-no-code .ws-code,
.ws-no-tree .ws-tree {
  display: none;
}

.ws-root .ws-lines {
  position: relative;
  display: grid;
  align-content: start;
  max-height: 21em;
  padding: 0.4em 0;
  overflow: auto;
  border-radius: 6px;
  background: var(--ws-panel);
  list-style: none;
}

.ws-root.ws-race .ws-lines {
  max-height: 16.5em;
  font-size: 0.92em;
}

.ws-lines li {
  position: relative;
  padding: 0.13em 0.5em 0.13em calc(1.3em + var(--ws-indent) * 0.3em);
  line-height: 1.24;
  overflow-wrap: anywhere;
}

.ws-lines li:empty {
  height: 1em;
}

.ws-lines[data-language="Python"] li {
  font-family: ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace;
  font-size: 0.92em;
  white-space: pre;
}

.ws-lines b {
  color: var(--ws-hint);
  font-weight: 600;
}

.ws-lines i {
  color: var(--ws-muted);
  font-style: normal;
}

.ws-lines [aria-current] {
  background: color-mix(in srgb, var(--ws-accent) 16%, var(--ws-paper));
}

.ws-lines [aria-current]::before {
  position: absolute;
  top: 0.4em;
  left: 0.35em;
  border: solid transparent;
  border-width: 0.35em 0 0.35em 0.55em;
  border-left-color: var(--ws-accent);
  content: "";
}

.ws-tree [data-state] {
  --ws-branch: var(--ws-muted);
}

.ws-tree [data-state="dead"] {
  --ws-branch: var(--ws-edge);
}

.ws-tree [data-state="current"] {
  --ws-branch: var(--ws-accent);
}

.ws-tree small::before {
  display: inline-block;
  width: 1.3em;
  margin-right: 0.4em;
  border-top: 1px dashed var(--ws-branch);
  vertical-align: middle;
  content: "";
}

.ws-tree small[data-state="current"]::before {
  border-top: 3px solid var(--ws-branch);
}

.ws-tree-box {
  height: 15em;
  border-radius: 6px;
  background: var(--ws-panel);
  font-size: 0.85em;
  cursor: pointer;
}

.ws-tree svg {
  display: block;
  width: 100%;
  height: 100%;
}

.ws-tree path {
  fill: none;
  stroke: var(--ws-branch);
  stroke-linecap: round;
}

.ws-edges[data-state="dead"] {
  stroke-dasharray: 2 3;
}

.ws-edges[data-state="current"] {
  stroke-width: 2.5;
}

.ws-dots {
  stroke-width: 5;
}

.ws-crowded .ws-dots:not([data-state="current"]) {
  stroke-width: 2;
}

.ws-crowded .ws-edges:not([data-state="current"]) {
  stroke-width: 0.5;
}

.ws-tree text {
  fill: var(--ws-muted);
  stroke: var(--ws-panel);
  stroke-width: 0.45em;
  stroke-linejoin: round;
  paint-order: stroke;
  text-anchor: middle;
  dominant-baseline: central;
}

.ws-tree text[data-state="current"] {
  fill: var(--ws-accent);
  font-weight: 700;
}

@container (max-width: 44em) {
  .ws-solo .ws-lane {
    grid-template-columns: minmax(0, 1fr);
  }
}
`;

// js/stepper/stepper.css
var stepper_default = '/* The frame, the controls and the chart. */\n\n.ws-stepper {\n  --ws-picture-height: 380px;\n  --ws-picture-cell: 72px;\n}\n\n.ws-root.ws-stepper.ws-standalone {\n  --ws-picture-height: max(320px, 100vh - 330px);\n  --ws-picture-cell: 84px;\n  max-width: 1500px;\n}\n\n.ws-root.ws-stepper:fullscreen {\n  --ws-picture-height: calc(100vh - 21em);\n  --ws-picture-cell: 15vh;\n  --ws-control: 2.3em;\n  overflow-y: auto;\n  border: 0;\n  border-radius: 0;\n  font-size: clamp(14px, 1.05vw, 30px);\n}\n\n.ws-stepper .ws-icon {\n  width: 1.2em;\n  height: 1.2em;\n}\n\n.ws-stepper [data-tone] {\n  --ws-tone: var(--ws-muted);\n}\n\n.ws-stepper [data-tone="trying"] {\n  --ws-tone: var(--ws-accent);\n}\n\n.ws-stepper [data-tone="good"] {\n  --ws-tone: var(--ws-good);\n}\n\n.ws-stepper [data-tone="bad"] {\n  --ws-tone: var(--ws-bad);\n}\n\n.ws-stepper [data-tone="warning"] {\n  --ws-tone: var(--ws-light);\n}\n\n.ws-about {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 0 0.8em;\n  align-items: baseline;\n  min-width: 10em;\n  overflow-wrap: anywhere;\n}\n\n.ws-about > :first-child {\n  font-size: 1.15em;\n  font-weight: 650;\n}\n\n.ws-deck {\n  padding: 0.8em 1.2em 0.3em;\n  border-bottom: 1px solid var(--ws-line);\n}\n\n.ws-controls {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 6px 1.1em;\n  align-items: center;\n}\n\n.ws-controls .ws-play-button {\n  width: 6.6em;\n}\n\n.ws-play-button .ws-icon {\n  fill: currentColor;\n  stroke-width: 2;\n}\n\n.ws-root .ws-controls select {\n  padding-block: 0;\n  border-color: var(--ws-line);\n}\n\n.ws-position {\n  margin-left: auto;\n  color: var(--ws-muted);\n  font-variant-numeric: tabular-nums;\n}\n\n.ws-position b {\n  color: var(--ws-text);\n}\n\n.ws-chart {\n  --ws-strip: 3.6em;\n  display: grid;\n  grid-template-columns: fit-content(30%) minmax(0, 1fr);\n  gap: 1em;\n  margin: 0.8em 0.9em 0 0;\n}\n\n.ws-race .ws-chart {\n  --ws-strip: 2.45em;\n}\n\n.ws-strip-name {\n  display: grid;\n  align-content: center;\n  height: var(--ws-strip);\n  line-height: 1.15;\n}\n\n.ws-strip-name > * {\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n\n.ws-strip-name b {\n  font-weight: 600;\n}\n\n.ws-stepper small,\n.ws-ticks span {\n  color: var(--ws-muted);\n  font-size: 0.85em;\n}\n\n.ws-scrubber {\n  position: relative;\n  border-radius: 2px;\n  cursor: ew-resize;\n  touch-action: pan-y;\n  user-select: none;\n  -webkit-user-select: none;\n}\n\n.ws-strip {\n  position: relative;\n  height: var(--ws-strip);\n  border-bottom: 1px solid var(--ws-line);\n}\n\n.ws-plots,\n.ws-plots div,\n.ws-plots svg {\n  position: absolute;\n  width: 100%;\n  height: 100%;\n  overflow: hidden;\n  fill: currentColor;\n}\n\n.ws-plots {\n  color: var(--ws-edge);\n}\n\n/* A window slides over the played part, and its content slides back: no jump redraws a path. */\n.ws-behind,\n.ws-playhead {\n  transform: translateX(calc(var(--ws-at) - 100%));\n  will-change: transform;\n}\n\n.ws-behind > div {\n  background: var(--ws-paper);\n  color: var(--ws-accent);\n  transform: translateX(calc(100% - var(--ws-at)));\n  will-change: transform;\n}\n\n.ws-area {\n  opacity: 0.16;\n}\n\n.ws-band {\n  fill-opacity: 0.6;\n  stroke: currentColor;\n  stroke-width: 1.25px;\n  stroke-linejoin: round;\n  vector-effect: non-scaling-stroke;\n}\n\n.ws-end {\n  position: absolute;\n  top: 50%;\n  display: flex;\n  color: var(--ws-tone);\n  transform: translate(3px, -50%);\n}\n\n.ws-end .ws-icon {\n  stroke-width: 2;\n}\n\n.ws-ticks {\n  position: relative;\n  height: 1.5em;\n}\n\n.ws-ticks span {\n  position: absolute;\n  top: 0.25em;\n  transform: translateX(-50%);\n}\n\n.ws-playhead {\n  position: absolute;\n  inset: 0 -1px 1.5em 1px;\n  border-right: 2px solid var(--ws-text);\n  pointer-events: none;\n}\n\n.ws-playhead::before {\n  position: absolute;\n  top: -4px;\n  right: -6px;\n  width: 10px;\n  height: 10px;\n  border-radius: 50%;\n  background: var(--ws-text);\n  content: "";\n}\n';

// js/stepper/view.ts
var EXPAND = { path: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10" };
function makeRoot(host, standalone) {
  const root = new Root(host, "Algorithm stepper", [stepper_default, lanes_default], standalone);
  root.element.classList.add("ws-stepper");
  return root;
}
function mountStepper(root, clock) {
  const { films } = clock;
  const racing = films.length > 1;
  const lanes = films.map((film) => new Lane(root, clock, film));
  const [controls, chart] = [new Controls(clock), new Chart(clock)];
  const widest = Math.max(...films.map((film) => film.data.first.columns));
  const stage = h(
    "div",
    { class: "ws-lanes", style: `--ws-widest: ${widest}`, "data-lanes": films.length },
    ...lanes.map((lane) => lane.element)
  );
  const tools = h(
    "div",
    { class: "ws-row" },
    films.some((film) => film.data.listing.places.length) && toggle("Code", stage, true),
    films.some((film) => film.data.tree.length) && toggle("Tree", stage, films.length < 3),
    document.fullscreenEnabled && button("Full screen", () => toggleFullScreen(root), { icon: EXPAND, iconOnly: true })
  );
  const problems = [...new Set(films.map((film) => film.data.problem))];
  const title = h(
    "div",
    { class: "ws-grow ws-about" },
    h(root.standalone ? "h1" : "strong", {}, racing ? "Race" : films[0]?.data.name),
    problems.length === 1 && h("span", { class: "ws-muted" }, problems[0])
  );
  const bar = h("div", { class: "ws-bar" }, title, tools);
  root.element.classList.add(racing ? "ws-race" : "ws-solo");
  root.element.append(bar, h("div", { class: "ws-deck" }, controls.element, chart.element), stage);
  const update = root.guard(() => {
    controls.update();
    chart.update();
    for (const lane of lanes) lane.show(clock.step);
    for (const lane of lanes) lane.code.reveal();
  });
  update();
  clock.watch(update, root.signal);
  clock.watch(narrator(root, clock, lanes), root.signal);
  listenToKeys(root, clock);
  return { bar, tools };
}
function toggle(label, stage, shown) {
  const set = (on) => {
    control.setAttribute("aria-pressed", String(on));
    stage.classList.toggle(`ws-no-${label.toLowerCase()}`, !on);
  };
  const control = button(label, () => set(control.getAttribute("aria-pressed") !== "true"));
  set(shown);
  return control;
}
function toggleFullScreen({ element }) {
  if (element.matches(":fullscreen")) document.exitFullscreen();
  else element.requestFullscreen();
}
function narrator(root, clock, lanes) {
  let told = clock.step;
  return () => {
    if (clock.playing || clock.step === told) return;
    told = clock.step;
    const name = (at) => lanes.length > 1 ? `${clock.films[at]?.data.name}: ` : "";
    root.announce(lanes.map((lane, at) => name(at) + lane.sentence).join(" "));
  };
}
function belongsToTarget({ target, key }) {
  if (!(target instanceof Element) || target.matches("select")) return true;
  if (key === " ") return target.matches("button");
  return (key === "ArrowUp" || key === "ArrowDown") && !target.matches("[role=slider]");
}
function listenToKeys(root, clock) {
  const onKey = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || belongsToTarget(event)) return;
    const fullScreen = event.key.toLowerCase() === "f" && document.fullscreenEnabled;
    const action = fullScreen ? () => toggleFullScreen(root) : clockAction(clock, event);
    if (!action) return;
    event.preventDefault();
    action();
  };
  root.element.addEventListener("keydown", onKey);
  if (root.standalone) document.addEventListener("keydown", onKey, { signal: root.signal });
}

// js/stepper/notebook.ts
var REPORT_GAP_MS = 150;
var NotebookStepper = class {
  constructor(model) {
    this.model = model;
    this.kernel = new Kernel(model);
    const packed = model.get("_films");
    this.ready = Promise.all(packed.map(Film.unpack)).then((films) => this.start(new Clock(films)));
  }
  model;
  kernel;
  ready;
  closing = new AbortController();
  obeyed = 0;
  views = 0;
  timer = 0;
  mount(host) {
    const root = makeRoot(host, false);
    const notice = h("p", { class: "ws-banner", role: "status" }, "Unpacking the steps…");
    const complain = (error) => {
      notice.textContent = error.message;
      root.element.append(notice);
    };
    root.element.append(notice);
    this.ready.then((clock) => {
      if (root.signal.aborted) return;
      notice.remove();
      const { bar, tools } = mountStepper(root, clock);
      const save = () => this.kernel.ask({ op: "download" }).catch(complain);
      tools.append(button("Download as a web page", save, { icon: "download", iconOnly: true }));
      bar.after(kernelBanner(root, this.kernel, "You can step on."));
      this.views++;
      root.onClose(() => {
        if (--this.views === 0 && clock.playing) clock.setPlaying(false);
      });
    }).catch(complain);
    return root;
  }
  close() {
    this.closing.abort();
    clearTimeout(this.timer);
    this.kernel.close();
  }
  start(clock) {
    const { signal } = this.closing;
    if (signal.aborted) return clock;
    const before = this.model.get("_clock");
    clock.seek(before.step ?? 0);
    clock.setSpeed(before.speed);
    this.obeyed = before.obeyed ?? 0;
    const obey = () => this.obey(clock);
    this.model.on("change:_orders", obey);
    signal.addEventListener("abort", () => {
      this.model.off("change:_orders", obey);
      clock.halt();
    });
    clock.watch(() => this.reportSoon(clock), signal);
    obey();
    this.reportSoon(clock);
    return clock;
  }
  obey(clock) {
    const orders = Object.entries(this.model.get("_orders"));
    for (const [name, { number, value }] of orders.sort((a, b) => a[1].number - b[1].number)) {
      if (number <= this.obeyed) continue;
      this.obeyed = number;
      if (name === "step") clock.seek(Number(value));
      else if (name === "speed") clock.setSpeed(Number(value));
      else clock.setPlaying(Boolean(value));
    }
  }
  /** A flood of updates would be dropped on the way, the last one included. */
  reportSoon(clock) {
    this.timer ||= setTimeout(() => {
      this.timer = 0;
      if (this.kernel.health === "gone") return;
      const { step, speed, playing } = clock;
      this.model.set("_clock", { step, speed, playing, obeyed: this.obeyed });
      this.model.save_changes();
    }, REPORT_GAP_MS);
  }
};

// js/stepper/index.ts
async function mountPage(host, data) {
  const clock = new Clock(await Promise.all(data.films.map(Film.unpack)));
  clock.seek(data.step);
  clock.setSpeed(data.speed);
  mountStepper(makeRoot(host, true), clock);
}
var stepper_default2 = defineWidget(
  (model) => new NotebookStepper(model),
  (shared, host) => shared.mount(host)
);
export {
  stepper_default2 as default,
  mountPage
};
