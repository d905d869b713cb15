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
function plural(count, noun, many = `${noun}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : many}`;
}
function isTyping({ target }) {
  const typed = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";
  return target instanceof Element && target.matches(typed);
}
function historyKey(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  const key = event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : null;
}

// js/ui/files.ts
var LARGEST_UPLOAD = 8 * 1024 * 1024;
function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1e4);
}
function fileChooser(accept, chosen) {
  const input = h("input", { type: "file", accept, hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) chosen(file);
    input.value = "";
  });
  return input;
}
function acceptDrops(zone, dropped) {
  for (const type of ["dragenter", "dragover", "dragleave", "drop"]) {
    zone.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      zone.classList.toggle("ws-dropping", type === "dragenter" || type === "dragover");
      if (type === "drop") for (const file of event.dataTransfer.files) dropped(file);
    });
  }
}
async function readUpload(file) {
  if (file.size > LARGEST_UPLOAD) {
    const size = (file.size / 1024 / 1024).toFixed(1);
    throw new Error(
      `${file.name} is ${size} MB; the widget can take 8 MB. Open it from Python by its path.`
    );
  }
  return file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} could not be read. Choose a file, not a folder.`);
  });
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

// js/canvas/scene.ts
var BLANK = ".";
var OUTSIDE = "#";
function splitRows(rows, columns) {
  return rows.map((row) => row.includes(" ") || columns === 1 ? row.split(" ") : [...row]);
}
function tileAt(grid, [row, column]) {
  return grid[row]?.[column] ?? OUTSIDE;
}
function sameCell(a, b) {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1];
}
function cellName([row, column]) {
  return `row ${row + 1}, column ${column + 1}`;
}

// js/canvas/runs.ts
var STEPS = {
  N: [-1, 0],
  NE: [-1, 1],
  E: [0, 1],
  SE: [1, 1],
  S: [1, 0],
  SW: [1, -1],
  W: [0, -1],
  NW: [-1, -1]
};
var DIRECTIONS = Object.keys(STEPS);
var DIRECTION_NAMES = {
  N: "up",
  NE: "up and right",
  E: "right",
  SE: "down and right",
  S: "down",
  SW: "down and left",
  W: "left",
  NW: "up and left"
};
function advance([row, column], direction, steps) {
  const [down, right] = STEPS[direction];
  return [row + down * steps, column + right * steps];
}
function directionOf(start, end) {
  if (sameCell(start, end)) return "E";
  const eighths = Math.round(Math.atan2(end[1] - start[1], start[0] - end[0]) / (Math.PI / 4));
  return DIRECTIONS.at(eighths) ?? "E";
}
function cellsOf([start, end]) {
  const direction = directionOf(start, end);
  const span = Math.max(Math.abs(end[0] - start[0]), Math.abs(end[1] - start[1]));
  if (!sameCell(advance(start, direction, span), end)) return [];
  return Array.from({ length: span + 1 }, (_, steps) => advance(start, direction, steps));
}
function snap(start, point, bounds) {
  const direction = directionOf(start, point);
  const [down, right] = STEPS[direction];
  const along = (point[0] - start[0]) * down + (point[1] - start[1]) * right;
  for (let steps = Math.round(along / (down * down + right * right)); steps > 0; steps--) {
    const end = advance(start, direction, steps);
    if (sameCell(end, bounds.nearestCell(end))) return end;
  }
  return start;
}
var RunPicker = class {
  constructor(bounds, changed, picked) {
    this.bounds = bounds;
    this.changed = changed;
    this.picked = picked;
  }
  bounds;
  changed;
  picked;
  run = null;
  /** True between a first click and a second. */
  anchored = false;
  get waiting() {
    return this.anchored;
  }
  press(cell) {
    if (this.anchored) this.aim(cell);
    else this.set([cell, cell]);
  }
  /** `from` is where a drag began: a fresh drag overrides an earlier first click. */
  drag(from, point) {
    if (this.anchored && !sameCell(from, this.bounds.nearestCell(point))) {
      this.anchored = false;
      this.run = [from, from];
    }
    this.aim(point);
  }
  release(moved) {
    const run = this.run;
    if (!run) return;
    if (!moved && !this.anchored) {
      this.anchored = true;
      this.changed();
      return;
    }
    this.clear();
    this.picked(run);
  }
  /** Enter or Space, which act as a click. */
  activate(cell) {
    this.press(cell);
    this.release(false);
  }
  aim(point) {
    if (this.run && point) this.set([this.run[0], snap(this.run[0], point, this.bounds)]);
  }
  /** A touch that turned into a scroll keeps the first tap, so a word can span screens. */
  abort() {
    if (!this.anchored) this.clear();
  }
  clear() {
    this.anchored = false;
    this.run = null;
    this.changed();
  }
  set(run) {
    if (sameCell(run[0], this.run?.[0]) && sameCell(run[1], this.run?.[1])) return;
    this.run = run;
    this.changed();
  }
};

// js/editor/snapshot.ts
function cellsOfSpot({ tiles, start, direction }) {
  return tiles.map((_, steps) => advance(start, direction, steps));
}
function readSnapshot(text) {
  const published = JSON.parse(text);
  const saved = published.file.puzzle;
  const covering = [];
  const words = saved.words.map((entry, hue) => {
    const tiles = published.tiles[hue]?.split(" ") ?? [];
    const { start, direction } = entry;
    const cells = start && direction ? cellsOfSpot({ tiles, start, direction }) : [];
    const word = { ...entry, word: tiles.join(""), tiles, hue, cells };
    for (const [row, column] of cells) {
      const index = row * saved.columns + column;
      covering[index] = [...covering[index] ?? [], word];
    }
    return word;
  });
  return {
    ...published,
    saved,
    grid: splitRows(published.rows, saved.columns),
    words,
    byWord: new Map(words.map((word) => [word.word, word])),
    wordsAt: ([row, column]) => column >= 0 && column < saved.columns && covering[row * saved.columns + column] || []
  };
}

// js/editor/store.ts
var PAGE = 40;
var OFFERS_DELAY_MS = 40;
var REPORT_DELAY_MS = 250;
var PICTURE_DELAY_MS = 2e3;
var Store = class {
  constructor(model) {
    this.model = model;
    this.kernel = new Kernel(model);
    this.snapshot = readSnapshot(model.get("_snapshot"));
    this.notice = this.snapshot.notice;
    this.chosen = model.get("selected");
    for (const [event, listener] of Object.entries(this.events)) model.on(event, listener);
    this.catchUp();
    this.work();
    this.refresh();
  }
  model;
  kernel;
  snapshot;
  notice;
  tool = "words";
  run = null;
  offers = null;
  report = null;
  /** The generator's controls, which are no part of the draft. */
  generator = { seed: "", seconds: "30", fit: false };
  /** Edits that Python has not shown yet; `revision` is where they will appear. */
  waiting = [];
  chosen;
  choosing = 0;
  wanted = PAGE;
  working = false;
  /** A reply may overtake its snapshot, whose notice would then wipe these notes. */
  lateNotes = null;
  offersTimer = 0;
  reportTimer = 0;
  pictureTimer = 0;
  listeners = /* @__PURE__ */ new Set();
  events = {
    "change:_snapshot": () => this.receive(),
    "change:selected": () => this.followSelection(),
    "change:_behind": () => this.catchUp(),
    "change:_progress": () => this.work()
  };
  get selected() {
    return this.snapshot.byWord.get(this.chosen ?? "");
  }
  get progress() {
    const progress = this.model.get("_progress");
    return "total" in progress && this.kernel.health !== "gone" ? progress : null;
  }
  watch(listener, signal) {
    this.listeners.add(listener);
    signal.addEventListener("abort", () => this.listeners.delete(listener));
  }
  say(text, tone = "plain") {
    this.notice = { text, tone };
    this.tell();
  }
  /** Sends an intent, and resolves with whether Python took it. A refusal is shown. */
  async edit(op, values = [], options = {}) {
    const { spot, stroke, burst, upload } = options;
    const wait = { spot, stroke, revision: Infinity };
    this.waiting.push(wait);
    clearTimeout(this.offersTimer);
    clearTimeout(this.reportTimer);
    this.tell();
    const request = { op, arguments: values, revision: this.snapshot.revision, burst };
    try {
      const reply = await this.kernel.ask({ ...request, upload: !!upload }, upload);
      wait.revision = reply.revision;
      if (reply.notes.length) this.note(reply);
      return true;
    } catch (error) {
      wait.revision = 0;
      this.notice = { text: error.message, tone: "bad" };
      return false;
    } finally {
      this.settle();
    }
  }
  async upload(op, values, file) {
    try {
      return await this.edit(op, values, { upload: await readUpload(file) });
    } catch (error) {
      this.say(error.message, "bad");
      return false;
    }
  }
  place(spot) {
    const op = this.snapshot.byWord.has(spot.word) ? "place" : "add-and-place";
    return this.edit(op, [spot.word, spot.start, spot.direction], { spot });
  }
  generate() {
    const { seed, seconds, fit } = this.generator;
    this.select(null);
    this.edit("generate", [seed ? Number(seed) : null, Number(seconds), fit]);
  }
  /** Shows at once, whatever the kernel is doing. */
  select(word) {
    if (word === this.chosen && !this.run) return;
    if (word) this.tool = "words";
    this.focusOn(word, null);
    this.choosing++;
    const done = () => this.choosing--;
    this.kernel.ask({ op: "select", arguments: [word] }).then(done, done);
  }
  selectRun(run) {
    this.select(null);
    this.focusOn(null, run);
  }
  useTool(tool) {
    this.select(null);
    this.tool = tool;
    this.say("");
  }
  moreOffers() {
    this.wanted += 5 * PAGE;
    this.fetchOffers();
  }
  close() {
    clearTimeout(this.offersTimer);
    clearTimeout(this.reportTimer);
    clearTimeout(this.pictureTimer);
    this.kernel.close();
    for (const [event, listener] of Object.entries(this.events)) this.model.off(event, listener);
  }
  tell() {
    for (const listener of this.listeners) listener();
  }
  focusOn(word, run) {
    [this.chosen, this.run, this.offers, this.wanted] = [word, run, null, PAGE];
    this.notice = { text: "", tone: "plain" };
    clearTimeout(this.offersTimer);
    this.offersTimer = setTimeout(() => this.fetchOffers(), OFFERS_DELAY_MS);
    this.tell();
  }
  followSelection() {
    const word = this.model.get("selected");
    if (this.choosing || word === this.chosen) return;
    const { notice } = this;
    this.focusOn(word, null);
    this.say(notice.text, notice.tone);
  }
  note(reply) {
    this.lateNotes = reply.revision > this.snapshot.revision ? reply : null;
    this.notice = { text: reply.notes.join(" "), tone: "hint" };
  }
  receive() {
    const before = this.snapshot;
    this.snapshot = readSnapshot(this.model.get("_snapshot"));
    this.notice = this.snapshot.notice;
    if (this.lateNotes) this.note(this.lateNotes);
    const [was, is] = [before.saved, this.snapshot.saved];
    if (was.columns !== is.columns || was.rows !== is.rows) {
      [this.run, this.offers, this.report] = [null, null, null];
    }
    if (this.report) this.report = { ...this.report, flagged: [] };
    if (before.revision !== this.snapshot.revision) {
      clearTimeout(this.pictureTimer);
      this.pictureTimer = setTimeout(() => this.look("picture"), PICTURE_DELAY_MS);
    }
    this.settle();
  }
  settle() {
    this.waiting = this.waiting.filter(({ revision }) => revision > this.snapshot.revision);
    this.refresh();
    this.tell();
  }
  refresh() {
    clearTimeout(this.offersTimer);
    clearTimeout(this.reportTimer);
    if (this.waiting.length) return;
    this.offersTimer = setTimeout(() => this.fetchOffers(), OFFERS_DELAY_MS);
    this.reportTimer = setTimeout(() => this.fetchReport(), REPORT_DELAY_MS);
  }
  async fetchOffers() {
    const { chosen, run, wanted } = this;
    if (!run && !this.selected) return;
    const question = run ? ["fits", ...run] : ["offers", chosen];
    const offers2 = await this.look(...question, wanted);
    if (!offers2 || chosen !== this.chosen || run !== this.run) return;
    this.offers = offers2;
    this.tell();
  }
  async fetchReport() {
    if (this.progress) return;
    this.report = await this.look("report") ?? this.report;
    this.tell();
  }
  /** A question about the draft. An answer about an older one is of no use. */
  async look(...[op, ...values]) {
    const request = { op: String(op), arguments: values };
    const reply = await this.kernel.ask(request).catch(() => null);
    return reply && reply.revision >= this.snapshot.revision ? reply : null;
  }
  catchUp() {
    if (this.model.get("_behind")) this.look("sync");
  }
  /** The browser drives the generator a slice at a time, so Cancel gets its turn in any host. */
  async work() {
    this.tell();
    if (this.working || !this.progress || this.progress.inCell) return;
    this.working = true;
    try {
      while ((await this.kernel.ask({ op: "work" })).more) ;
    } catch (error) {
      this.say(error.message, "bad");
    }
    this.working = false;
  }
};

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

// js/ui/status.ts
var ICONS2 = {
  plain: null,
  good: "check",
  bad: "warning",
  hint: "hint"
};
var Status = class {
  element = h("p", { class: "ws-status", role: "status" });
  show(text, tone = "plain") {
    const name = ICONS2[tone];
    this.element.dataset.tone = tone;
    setChildren(this.element, name && icon(name), h("span", {}, text));
  }
};

// js/editor/editor.css
var editor_default = '.ws-size {\n  display: flex;\n  gap: 5px;\n  align-items: center;\n  color: var(--ws-muted);\n}\n\n.ws-size input {\n  width: 4.2em;\n  padding-inline: 6px 2px;\n  color: var(--ws-text);\n}\n\n.ws-joined {\n  display: flex;\n}\n\n.ws-joined > :not(:first-child) {\n  margin-left: -1px;\n  border-start-start-radius: 0;\n  border-end-start-radius: 0;\n}\n\n.ws-joined > :not(:last-child) {\n  border-start-end-radius: 0;\n  border-end-end-radius: 0;\n}\n\n.ws-joined > [aria-pressed="true"],\n.ws-joined > :focus-visible {\n  z-index: 1;\n}\n\n.ws-bar-end {\n  margin-left: auto;\n}\n\n.ws-light {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 6px 12px;\n  align-items: center;\n  padding: 8px 12px;\n  border-bottom: 1px solid var(--ws-line);\n}\n\n.ws-light-field {\n  display: flex;\n  flex: 1 1 330px;\n  gap: 8px;\n  align-items: center;\n  color: var(--ws-muted);\n  white-space: nowrap;\n}\n\n.ws-light-field input {\n  flex: 1;\n  color: var(--ws-text);\n}\n\n.ws-tally {\n  display: flex;\n  gap: 10px;\n  align-items: center;\n  justify-content: end;\n  min-height: var(--ws-control);\n  font-variant-numeric: tabular-nums;\n  white-space: nowrap;\n}\n\n.ws-tally > :nth-child(2) {\n  padding-left: 10px;\n  border-left: 1px solid var(--ws-line);\n}\n\n.ws-tally strong {\n  display: flex;\n  gap: 4px;\n  align-items: center;\n  padding: 2px 9px;\n  border-radius: 1em;\n  background: var(--ws-light-tint);\n  color: var(--ws-light);\n  font-weight: 600;\n}\n\n.ws-tally [data-fits="true"] {\n  background: color-mix(in srgb, var(--ws-good) 12%, var(--ws-paper));\n  color: var(--ws-good);\n}\n\n.ws-desk {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr) clamp(232px, 32%, 300px);\n  grid-template-rows: minmax(440px, auto) auto;\n}\n\n.ws-under {\n  grid-column: 1 / -1;\n}\n\n.ws-easel {\n  display: flex;\n  align-items: center;\n  padding: 12px;\n}\n\n/* As tall as the grid beside it, whatever it holds. */\n.ws-panel {\n  display: flex;\n  flex-direction: column;\n  contain: size;\n  border-left: 1px solid var(--ws-line);\n}\n\n.ws-tabs {\n  display: flex;\n  border-bottom: 1px solid var(--ws-line);\n}\n\n.ws-tabs button {\n  flex: 1;\n  min-height: calc(var(--ws-control) + 2px);\n  border: 0;\n  background: none;\n  color: var(--ws-muted);\n  cursor: pointer;\n}\n\n.ws-tabs [aria-selected="true"] {\n  box-shadow: inset 0 -2px var(--ws-accent);\n  color: var(--ws-text);\n  font-weight: 600;\n}\n\n.ws-root :is(.ws-tabs button, .ws-list, .ws-options summary):focus-visible {\n  outline-offset: -2px;\n}\n\n.ws-page {\n  flex: 1;\n  min-height: 0;\n  overflow-y: auto;\n}\n\n.ws-words-page,\n.ws-word-list,\n.ws-inspector,\n.ws-offers,\n.ws-actions,\n.ws-details,\n.ws-retry,\n.ws-section {\n  display: flex;\n  flex-direction: column;\n  gap: 6px;\n}\n\n.ws-words-page {\n  gap: 0;\n  height: 100%;\n}\n\n.ws-word-list {\n  flex: 1 1 0;\n  gap: 2px;\n  min-height: calc(2 * var(--ws-control) + 90px);\n  padding: 8px 8px 4px;\n}\n\n.ws-word-list > .ws-row {\n  padding-left: 4px;\n}\n\n.ws-word-list > .ws-row .ws-square {\n  border-color: transparent;\n}\n\n.ws-adder {\n  display: flex;\n  gap: 4px;\n  align-items: start;\n}\n\n.ws-adder textarea {\n  flex: 1;\n  max-height: 7em;\n  padding-block: calc((var(--ws-control) - 1.4em - 2px) / 2);\n  resize: none;\n  field-sizing: content;\n}\n\n.ws-adder :placeholder-shown {\n  overflow: hidden;\n  white-space: nowrap;\n}\n\n.ws-retry {\n  padding: 6px 0;\n}\n\n.ws-empty {\n  margin: auto;\n  padding: 0 24px 40px;\n  color: var(--ws-muted);\n  text-align: center;\n}\n\n.ws-list {\n  --ws-row-height: max(var(--ws-finger), var(--ws-control) - 4px);\n  position: relative;\n  flex: 1 1 0;\n  min-height: 52px;\n  overflow-y: auto;\n  user-select: none;\n}\n\n/* Keeps the list as tall as all its rows, most of which are not in the page. */\n.ws-list::after {\n  display: block;\n  height: calc(var(--ws-rows) * var(--ws-row-height));\n  content: "";\n}\n\n.ws-list > div {\n  position: absolute;\n  inset: calc(var(--ws-row) * var(--ws-row-height)) 0 auto;\n  display: flex;\n  gap: 7px;\n  align-items: center;\n  height: var(--ws-row-height);\n  padding: 0 6px 0 4px;\n  border-radius: 5px;\n  cursor: pointer;\n}\n\n.ws-list > :where(div):hover:where([aria-selected="false"]) {\n  background: var(--ws-hover);\n}\n\n.ws-list > [aria-selected="true"] {\n  background: var(--ws-accent-tint);\n  font-weight: 600;\n}\n\n.ws-list small {\n  display: flex;\n  gap: 3px;\n  align-items: center;\n  color: var(--ws-muted);\n  font-variant-numeric: tabular-nums;\n  font-weight: 400;\n  white-space: nowrap;\n}\n\n.ws-list .ws-repeated {\n  color: var(--ws-bad);\n}\n\n.ws-word {\n  flex: 1;\n  min-width: 0;\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n\n.ws-word-mark {\n  display: grid;\n  flex: none;\n  place-items: center;\n  width: 17px;\n  height: 17px;\n  border: 1.5px dashed var(--ws-edge);\n  border-radius: 50%;\n}\n\n.ws-word-mark[style] {\n  border: 0;\n  background: var(--ws-hue);\n  color: var(--ws-paper);\n}\n\n.ws-word-mark .ws-icon {\n  width: 12px;\n  height: 12px;\n  stroke-width: 2.2;\n}\n\n.ws-inspector {\n  flex: 1 0 auto;\n  max-height: max(50%, 300px);\n  padding: 8px;\n  border-top: 1px solid var(--ws-line);\n  background: var(--ws-panel);\n}\n\n.ws-inspector :is(.ws-heading, strong) {\n  padding-left: 4px;\n}\n\n.ws-offers {\n  flex: 1;\n  gap: 3px;\n  min-height: 110px;\n}\n\n.ws-offers > .ws-row {\n  justify-content: space-between;\n  padding-right: 6px;\n}\n\n.ws-offers > .ws-button {\n  min-height: max(var(--ws-finger), var(--ws-control) - 6px);\n  border-color: transparent;\n  background: none;\n  color: var(--ws-accent);\n}\n\n.ws-even {\n  flex-wrap: nowrap;\n  gap: 4px;\n}\n\n.ws-even > .ws-button {\n  flex: 1;\n  padding: 0 4px;\n}\n\n.ws-field {\n  display: grid;\n  grid-template-columns: 5.4em minmax(0, 1fr);\n  gap: 6px;\n  align-items: center;\n}\n\n.ws-field > span {\n  color: var(--ws-muted);\n}\n\n.ws-field textarea {\n  resize: vertical;\n}\n\n.ws-check {\n  display: flex;\n  gap: 7px;\n  align-items: center;\n  min-height: max(var(--ws-finger), var(--ws-control) - 6px);\n}\n\n.ws-check input {\n  flex: none;\n  margin: 0;\n}\n\n.ws-options details {\n  border-bottom: 1px solid var(--ws-line);\n}\n\n.ws-options summary {\n  padding: 0 12px;\n  font-weight: 600;\n  line-height: calc(var(--ws-control) + 2px);\n  cursor: pointer;\n}\n\n.ws-section {\n  padding: 2px 12px 10px;\n}\n\n.ws-section > .ws-button {\n  white-space: normal;\n}\n\n.ws-compass {\n  display: grid;\n  grid-template-columns: repeat(\n      auto-fit,\n      minmax(max(var(--ws-finger), var(--ws-control) - 6px), 1fr)\n    );\n  gap: 2px;\n}\n\n.ws-compass .ws-button {\n  min-width: 0;\n}\n\n.ws-root .ws-report {\n  padding: 4px 12px 12px;\n  overflow-wrap: anywhere;\n}\n\n.ws-root .ws-report :is(dt, dd) {\n  float: none;\n  width: auto;\n}\n\n.ws-report dt {\n  margin-top: 8px;\n  color: var(--ws-muted);\n  font-weight: 400;\n}\n\n.ws-foot,\n.ws-progress {\n  display: flex;\n  gap: 10px;\n  align-items: center;\n  min-height: 50px;\n  padding: 6px 12px;\n  border-top: 1px solid var(--ws-line);\n}\n\n.ws-foot .ws-status {\n  flex: 1;\n  min-height: 0;\n}\n\n.ws-progress progress {\n  flex: 1;\n  accent-color: var(--ws-accent);\n}\n\n.ws-progress span {\n  font-variant-numeric: tabular-nums;\n}\n\n/* Most edits are answered before this shows. */\n.ws-waiting {\n  color: var(--ws-muted);\n  white-space: nowrap;\n  animation: ws-wait 0.3s step-end;\n}\n\n@keyframes ws-wait {\n  from {\n    visibility: hidden;\n  }\n}\n\n@container (max-width: 640px) {\n  .ws-bar:has(.ws-size) {\n    column-gap: 8px;\n  }\n\n  .ws-desk {\n    grid-template-columns: minmax(0, 1fr);\n    grid-template-rows: auto auto calc(150px + 5 * var(--ws-control));\n  }\n\n  /* Room for three lines, so that a message seldom moves the list below it. */\n  .ws-foot,\n  .ws-progress {\n    min-height: 68px;\n  }\n\n  .ws-panel {\n    order: 1;\n    border-top: 1px solid var(--ws-line);\n    border-left: 0;\n  }\n}\n\n@container (min-width: 1000px) {\n  .ws-desk {\n    grid-template-columns: minmax(0, 1fr) 460px;\n  }\n}\n\n@container (max-width: 640px) or (min-width: 1000px) {\n  .ws-words-page {\n    flex-direction: row;\n  }\n\n  .ws-word-list,\n  .ws-inspector {\n    flex: 1 1 0;\n    min-width: 0;\n    max-height: none;\n  }\n\n  .ws-inspector {\n    overflow-y: auto;\n    border-top: 0;\n    border-left: 1px solid var(--ws-line);\n  }\n}\n';

// js/editor/fields.ts
var TYPING_PAUSE_MS = 120;
var tidy = (text) => text.trim().replace(/\s+/g, " ").normalize();
function labelled(label, control, kind = "ws-field") {
  return h("label", { class: kind }, h("span", {}, label), control);
}
function bind(control, read, send, live = false) {
  let [dirty, sending, timer, burst] = [false, 0, 0, ""];
  const update = () => {
    if (!dirty && !sending && tidy(control.value) !== tidy(read())) control.value = read();
  };
  const commit = async () => {
    clearTimeout(timer);
    if (!dirty) return;
    dirty = false;
    sending++;
    await send(control.value, burst);
    sending--;
    update();
  };
  control.addEventListener("focus", () => {
    burst = Math.random().toString(36);
  });
  control.addEventListener("input", () => {
    dirty = true;
    clearTimeout(timer);
    if (live) timer = setTimeout(commit, TYPING_PAUSE_MS);
  });
  control.addEventListener("change", commit);
  control.addEventListener("blur", commit);
  return { element: control, update };
}
function textField(label, read, send, attributes = {}) {
  const input = h("input", { type: "text", autocomplete: "off", ...attributes });
  return { ...bind(input, read, send), element: labelled(label, input) };
}
function choiceField(label, choices, read, send) {
  const options = Object.entries(choices).map(([value, text]) => h("option", { value }, text));
  const select = h("select", {}, ...options);
  return { ...bind(select, read, send), element: labelled(label, select) };
}
function checkField(label, read, send) {
  let sending = 0;
  const update = () => {
    if (!sending) input.checked = read();
  };
  const onchange = async () => {
    sending++;
    await send(input.checked);
    sending--;
    update();
  };
  const input = h("input", { type: "checkbox", onchange });
  return { element: h("label", { class: "ws-check" }, input, h("span", {}, label)), update };
}
function group(element, ...members) {
  const parts = members.filter((member) => !(member instanceof HTMLElement));
  element.append(...members.map((m) => m instanceof HTMLElement ? m : m.element));
  return {
    element,
    update() {
      for (const part of parts) part.update();
    }
  };
}
function whenChanged(key, redraw) {
  let before;
  return () => {
    const now = key();
    if (before && now.every((value, index) => value === before?.[index])) return;
    before = now;
    redraw();
  };
}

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

// js/canvas/board.ts
var ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity]
};
var Board = class extends Surface {
  constructor(root, gestures) {
    super(root, gestures.label, gestures.largestCell, gestures.surroundings);
    this.gestures = gestures;
    const { frame } = this;
    frame.tabIndex = 0;
    frame.setAttribute("role", "application");
    frame.classList.add("ws-board");
    const on = (type, handle) => frame.addEventListener(type, root.guard(handle), { signal: root.signal });
    on("pointerdown", (event) => this.pointerDown(event));
    on("pointermove", (event) => this.pointerMove(event));
    on("pointerup", (event) => {
      const pressed = this.pressed;
      if (!pressed || !event.isPrimary) return;
      this.pressed = null;
      gestures.release?.(this.nearestCell(this.pointAt(event)), pressed.moved);
    });
    on("pointercancel", () => {
      this.pressed = null;
      gestures.abort?.();
    });
    on("pointerleave", () => gestures.hover?.(null));
    on("keydown", (event) => {
      frame.classList.remove("ws-pointed");
      if (this.keyDown(event)) event.preventDefault();
    });
    on("focus", () => {
      this.usingKeys = !this.pressed && frame.matches(":focus-visible");
      if (this.usingKeys) this.moveCursor(this.cursor);
    });
    on("blur", () => {
      frame.classList.remove("ws-pointed");
      this.usingKeys = false;
      this.redraw();
    });
  }
  gestures;
  cursor = [0, 0];
  usingKeys = false;
  pressed = null;
  focus() {
    this.frame.focus({ preventScroll: true });
  }
  nearestCell([row, column]) {
    const within = (value, count) => Math.max(0, Math.min(count - 1, Math.round(value)));
    return [within(row, this.rows), within(column, this.columns)];
  }
  /** Moves the keyboard cursor and tells a screen reader what is there. */
  moveCursor(to) {
    this.cursor = this.nearestCell(to);
    const tile = tileAt(this.scene.grid, this.cursor);
    const spoken = { [BLANK]: "Empty", [OUTSIDE]: "Outside the shape" }[tile] ?? tile;
    const parts = [spoken, cellName(this.cursor), this.gestures.describe?.(this.cursor)];
    this.root.announce(parts.filter(Boolean).join(", "));
    this.reveal(this.cursor);
    this.redraw();
  }
  visibleCursor() {
    return this.usingKeys ? this.nearestCell(this.cursor) : null;
  }
  pointerDown(event) {
    if (event.button !== 0 || !event.isPrimary || event.target === this.frame) return;
    this.cursor = this.nearestCell(this.pointAt(event));
    this.pressed = { cell: this.cursor, moved: false };
    this.usingKeys = false;
    this.frame.setPointerCapture(event.pointerId);
    this.frame.classList.add("ws-pointed");
    this.focus();
    this.gestures.press?.(this.cursor, event);
    this.redraw();
  }
  pointerMove(event) {
    if (!event.isPrimary) return;
    const point = this.pointAt(event);
    if (!this.pressed) {
      this.gestures.hover?.(point);
      return;
    }
    const cell = this.nearestCell(point);
    this.pressed.moved ||= !sameCell(cell, this.pressed.cell);
    if (this.pressed.moved) this.reveal(cell);
    this.gestures.drag?.(point);
  }
  keyDown(event) {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (event.key === "Enter" && (modified || event.shiftKey)) return false;
    if (this.gestures.key?.(event)) return true;
    const step = ARROWS[event.key];
    if (modified || !(step || event.key === "Enter" || event.key === " ")) return false;
    this.usingKeys = true;
    if (step) {
      this.moveCursor([this.cursor[0] + step[0], this.cursor[1] + step[1]]);
      this.gestures.cursor?.(this.cursor);
    } else {
      this.gestures.activate?.(this.nearestCell(this.cursor));
      this.redraw();
    }
    return true;
  }
};

// js/editor/picture.ts
function judge(snapshot, spot) {
  const verdict = { crossings: [], clashes: [] };
  cellsOfSpot(spot).forEach((cell, index) => {
    const tile = tileAt(snapshot.grid, cell);
    const taken = snapshot.wordsAt(cell).some(({ word }) => word !== spot.word);
    if (tile === OUTSIDE || taken && tile !== spot.tiles[index]) verdict.clashes.push(cell);
    else if (taken) verdict.crossings.push(cell);
  });
  return verdict;
}
var draftMarks = /* @__PURE__ */ new WeakMap();
function marksOfDraft(snapshot) {
  const known = draftMarks.get(snapshot);
  if (known) return known;
  const free = [];
  snapshot.grid.forEach((row, r) => {
    row.forEach((tile, c) => {
      if (tile !== OUTSIDE && tile !== BLANK && !snapshot.wordsAt([r, c]).length) free.push([r, c]);
    });
  });
  const light = free.splice(0, snapshot.lightFits ? snapshot.lightLetters : 0);
  const placed = snapshot.words.filter(({ cells }) => cells.length);
  const marks = [
    { kind: "fill", role: "light", points: light },
    { kind: "ink", role: "light", points: light },
    { kind: "ink", role: "muted", points: free },
    {
      kind: "ink",
      role: "given",
      points: placed.flatMap((word) => word.locked ? word.cells : [])
    },
    ...placed.map(
      ({ cells, hue, locked }) => locked ? { kind: "capsule", role: "locked", points: cells } : { kind: "capsule", role: "placed", points: cells, hue }
    )
  ];
  draftMarks.set(snapshot, marks);
  return marks;
}
function heatMarks(heat, columns) {
  const levels = [];
  [...heat].forEach((level, index) => {
    if (level === ".") return;
    const cells = levels[Number(level)] ?? [];
    cells.push([Math.floor(index / columns), index % columns]);
    levels[Number(level)] = cells;
  });
  return levels.flatMap((points, crossings) => {
    const size = crossings ? 1.2 + 1.4 * crossings / levels.length : 0.45;
    return [{ kind: "fill", role: "candidate", points, size }];
  });
}
function editorScene(store, sketch) {
  const { snapshot, selected, offers: offers2 } = store;
  const grid = [...snapshot.grid];
  const marks = [...marksOfDraft(snapshot)];
  const write = ([row, column], tile) => {
    const old = grid[row];
    if (old && column >= 0 && column < old.length) grid[row] = old.with(column, tile);
  };
  function lay(spot) {
    const cells = cellsOfSpot(spot);
    const { crossings, clashes } = judge(snapshot, spot);
    cells.forEach((cell, index) => {
      const clashing = clashes.some((other) => String(other) === String(cell));
      if (!clashing) write(cell, spot.tiles[index] ?? BLANK);
    });
    marks.push(
      { kind: "capsule", role: clashes.length ? "clash" : "trying", points: cells },
      { kind: "ink", role: "trying", points: cells },
      { kind: "ink", role: "crossing", points: crossings },
      { kind: "ring", role: "crossing", points: crossings },
      { kind: "ink", role: "clash", points: clashes },
      { kind: "fill", role: "clash", points: clashes, size: 1.5 },
      ...clashes.map(([row, column]) => {
        const points = [
          [row + 0.36, column - 0.36],
          [row - 0.36, column + 0.36]
        ];
        return { kind: "rule", role: "clash", points };
      })
    );
  }
  if (selected && !selected.locked && offers2?.heat) {
    const tint = marks.findIndex(({ kind, role }) => kind === "fill" && role === "light");
    marks.splice(tint, 1, ...heatMarks(offers2.heat, snapshot.saved.columns));
  }
  for (const points of store.report?.flagged ?? []) {
    marks.push({ kind: "capsule", role: "clash", points });
  }
  const run = sketch.run ?? store.run;
  const chosen = run ? cellsOf(run) : selected?.cells ?? [];
  marks.push(
    { kind: "capsule", role: "selected", points: chosen },
    { kind: "ink", role: "selected", points: chosen }
  );
  if (!run && !selected?.locked) {
    marks.push({ kind: "ring", role: "selected", points: chosen.slice(1).slice(-1) });
  }
  for (const { spot } of store.waiting) if (spot) lay(spot);
  if (sketch.anchor) marks.push({ kind: "ring", role: "selected", points: [sketch.anchor] });
  if (sketch.spot) lay(sketch.spot);
  for (const { stroke } of [...store.waiting, sketch]) {
    for (const cell of stroke?.cells ?? []) {
      if (!stroke?.inside) write(cell, OUTSIDE);
      else if (tileAt(grid, cell) === OUTSIDE) write(cell, BLANK);
    }
  }
  return { grid, marks, ruled: true };
}

// js/editor/gestures.ts
var LABEL = "Grid. Arrow keys move; Enter acts as a click. With a placed word selected: Shift and an arrow moves it, T turns, L locks, Delete lifts. Escape lets go.";
var SURROUNDINGS = 340;
var NUDGES = {
  ArrowUp: "N",
  ArrowRight: "E",
  ArrowDown: "S",
  ArrowLeft: "W"
};
var EditorBoard = class {
  constructor(root, store) {
    this.root = root;
    this.store = store;
    this.board = new Board(root, {
      label: LABEL,
      surroundings: SURROUNDINGS,
      press: (cell) => this.press(cell),
      drag: (point) => this.drag(point),
      release: (_, moved) => this.release(moved),
      abort: () => this.abort(),
      hover: (point) => this.hover(point),
      cursor: (cell) => {
        this.hover(cell);
        this.speak();
      },
      activate: (cell) => {
        this.press(cell);
        this.release(false);
      },
      key: (event) => this.key(event),
      describe: (cell) => store.snapshot.wordsAt(cell).map(({ word }) => `in ${word}`).join(", ")
    });
    this.picker = new RunPicker(
      this.board,
      () => this.draw(),
      (run) => sameCell(...run) ? store.select(null) : store.selectRun(run)
    );
  }
  root;
  store;
  board;
  gesture = null;
  previewed;
  hovered = null;
  picker;
  /** Shows a place from a list, or none. */
  preview(spot) {
    this.previewed = spot;
    if (spot) this.board.centre(spot.start);
    this.draw();
  }
  draw() {
    const { board, picker, store } = this;
    const { columns, rows } = store.snapshot.saved;
    const resized = columns !== board.columns || rows !== board.rows;
    if (resized || this.isOvertaken()) this.gesture = null;
    if (picker.run && (resized || store.selected || store.tool === "shape")) picker.clear();
    board.show(editorScene(store, this.sketch()));
  }
  /** Whether an undo, a cell or another view has taken the word from under the gesture. */
  isOvertaken() {
    const { gesture } = this;
    const { selected } = this.store;
    if (!gesture || gesture.kind === "paint") return false;
    if (gesture.word.word !== selected?.word) return true;
    return gesture.kind === "move" && String(gesture.word.cells) !== String(selected.cells);
  }
  sketch() {
    const { gesture, hovered } = this;
    if (gesture?.kind === "paint") return { stroke: gesture };
    if (gesture?.kind === "move") return { spot: gesture.spot };
    if (gesture) {
      const { word, start, direction } = gesture;
      return { anchor: start, spot: direction && { ...word, start, direction } };
    }
    const { selected } = this.store;
    const anchor = hovered && selected && !selected.cells.length ? hovered : void 0;
    return { spot: this.previewed, run: this.picker.run, anchor };
  }
  press(cell) {
    const { store, gesture, picker } = this;
    const { selected, snapshot, tool } = store;
    const here = snapshot.wordsAt(cell);
    this.previewed = void 0;
    if (store.progress) return;
    if (gesture?.kind === "aim") this.aim(cell);
    else if (tool === "shape") {
      const inside = tileAt(editorScene(store, {}).grid, cell) === OUTSIDE;
      this.gesture = { kind: "paint", cells: [cell], inside };
    } else if (tool === "fit" || picker.waiting) picker.press(cell);
    else if (selected && !selected.locked && !(selected.cells.length && here.length)) {
      this.gesture = { kind: "aim", word: selected, start: cell, waiting: false };
    } else if (here[0]) {
      const word = selected && here.includes(selected) ? selected : here[0];
      store.select(word.word);
      this.gesture = { kind: "move", word, grip: cell, wasSelected: word === selected };
    } else {
      store.select(null);
      picker.press(cell);
    }
    this.draw();
  }
  drag(point) {
    const { gesture, board } = this;
    const cell = board.nearestCell(point);
    if (gesture?.kind === "aim") {
      if (gesture.waiting && !sameCell(cell, board.cursor)) {
        Object.assign(gesture, { start: board.cursor, waiting: false });
      }
      this.aim(point);
    } else if (gesture?.kind === "move") gesture.spot = this.dragged(gesture, point);
    else if (gesture) this.extend(gesture.cells, cell);
    else this.picker.drag(board.cursor, point);
    this.draw();
  }
  /** The last letter turns a word about its first; any other carries it. */
  dragged({ word, grip }, point) {
    const { start, direction, cells } = word;
    const cell = this.board.nearestCell(point);
    if (!start || !direction || word.locked || sameCell(cell, grip)) return void 0;
    if (cells.length > 1 && sameCell(grip, cells.at(-1))) {
      return { ...word, start, direction: directionOf(start, point) };
    }
    const carried = [start[0] + cell[0] - grip[0], start[1] + cell[1] - grip[1]];
    return { ...word, start: this.board.nearestCell(carried), direction };
  }
  /** A quick stroke skips cells between two pointer events; this fills them in. */
  extend(cells, [row, column]) {
    const [fromRow, fromColumn] = cells.at(-1) ?? [row, column];
    const steps = Math.max(Math.abs(row - fromRow), Math.abs(column - fromColumn));
    for (let step = 1; step <= steps; step++) {
      const between = (from, to) => Math.round(from + (to - from) * step / steps);
      cells.push([between(fromRow, row), between(fromColumn, column)]);
    }
  }
  release(moved) {
    const { gesture, store } = this;
    this.gesture = null;
    if (gesture?.kind === "aim") {
      const { word, start } = gesture;
      const direction = word.tiles.length === 1 ? "E" : gesture.direction;
      if (direction) store.place({ ...word, start, direction });
      else if (!moved && !gesture.waiting) {
        this.gesture = { ...gesture, waiting: true };
        store.say(`Now click where ${word.word} ends, or any cell in that direction.`);
      }
    } else if (gesture?.kind === "move") {
      const { word, grip, spot } = gesture;
      const here = store.snapshot.wordsAt(grip);
      if (spot) store.place(spot);
      else if (moved && word.locked) store.say(`${word.word} is locked. Unlock it first.`, "bad");
      else if (!moved && gesture.wasSelected) {
        store.select(here[here.indexOf(word) + 1]?.word ?? null);
      }
    } else if (gesture) store.edit("paint", [gesture.cells, gesture.inside], { stroke: gesture });
    else this.picker.release(moved);
    this.draw();
  }
  abort() {
    if (!(this.gesture?.kind === "aim" && this.gesture.waiting)) this.gesture = null;
    this.picker.abort();
    this.draw();
  }
  hover(point) {
    const cell = point && this.board.nearestCell(point);
    const before = JSON.stringify(this.sketch());
    this.hovered = cell;
    if (point) this.aim(point);
    this.picker.aim(point);
    if (JSON.stringify(this.sketch()) !== before) this.draw();
  }
  aim(point) {
    const { gesture } = this;
    if (gesture?.kind !== "aim") return;
    const onStart = Math.hypot(point[0] - gesture.start[0], point[1] - gesture.start[1]) < 0.6;
    gesture.direction = onStart ? void 0 : directionOf(gesture.start, point);
  }
  speak() {
    const { spot } = this.sketch();
    if (!spot) return;
    const { crossings, clashes } = judge(this.store.snapshot, spot);
    const counts = `${plural(crossings.length, "crossing")}, ${plural(clashes.length, "clash", "clashes")}`;
    this.root.announce(`${spot.word} running ${DIRECTION_NAMES[spot.direction]}: ${counts}`);
  }
  key(event) {
    const { store } = this;
    const word = store.selected;
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    if (event.key === "Escape") {
      if (!this.gesture && !this.picker.run) store.useTool("words");
      this.gesture = null;
      store.say("");
      this.picker.clear();
      return true;
    }
    if (!word?.cells.length) return false;
    const nudge = event.shiftKey && NUDGES[event.key];
    const key = event.key.toLowerCase();
    if (nudge) store.edit("nudge", [word.word, nudge]);
    else if (key === "t") store.edit("turn", [word.word]);
    else if (key === "l") store.edit("lock", [[word.word], !word.locked]);
    else if (key === "delete" || key === "backspace") store.edit("lift", [word.word]);
    else return false;
    return true;
  }
};

// js/editor/listbox.ts
var JUMPS = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -8,
  PageDown: 8,
  Home: -Infinity,
  End: Infinity
};
var ROWS_ALWAYS_SHOWN = 120;
var ROWS_AROUND = 48;
var ListBox = class {
  element;
  current = -1;
  rows = [];
  topRow = 0;
  shown = /* @__PURE__ */ new Map();
  prefix = `ws-${Math.random().toString(36).slice(2)}-`;
  constructor(label, actions2) {
    const indexOf = ({ target }) => {
      const row = target.closest("[role=option]");
      return row ? Number(row.id.slice(this.prefix.length)) : null;
    };
    const onclick = (event) => {
      const index = indexOf(event);
      if (index !== null) actions2.choose(index, false);
    };
    const onkeydown = (event) => {
      const [jump, last] = [JUMPS[event.key], this.rows.length - 1];
      if (last < 0 || event.shiftKey || event.ctrlKey || event.metaKey) return;
      if (jump) actions2.choose(Math.max(0, Math.min(last, this.current + jump)), true);
      else if (this.current < 0) return;
      else if (event.key === "Enter" || event.key === " ") actions2.confirm(this.current);
      else if (event.key === "Delete" || event.key === "Backspace") actions2.remove?.(this.current);
      else return;
      event.preventDefault();
    };
    this.element = h("div", {
      class: "ws-list",
      role: "listbox",
      "aria-label": label,
      tabindex: 0,
      onclick,
      onkeydown,
      onscroll: () => this.scrolled(),
      onpointerover: (event) => actions2.hover?.(indexOf(event)),
      onpointerleave: () => actions2.hover?.(null),
      onblur: () => actions2.hover?.(null)
    });
  }
  show(rows) {
    this.rows = rows;
    this.element.hidden = rows.length === 0;
    if (this.current >= rows.length) this.current = -1;
    this.element.style.setProperty("--ws-rows", String(rows.length));
    this.topRow = Math.min(this.topRow, rows.length);
    this.render();
  }
  setCurrent(index) {
    const { element } = this;
    if (index === this.current) return;
    this.current = index;
    this.render();
    const row = this.shown.get(index)?.option;
    if (!row) return;
    const lowest = row.offsetTop + row.offsetHeight - element.clientHeight;
    element.scrollTop = Math.min(Math.max(element.scrollTop, lowest), row.offsetTop);
  }
  /** Only the rows near the view exist, and the current one: 1,500 would slow every frame. */
  render() {
    const { element, rows, shown, current } = this;
    const first = rows.length > ROWS_ALWAYS_SHOWN ? this.topRow - ROWS_AROUND / 4 : 0;
    const last = rows.length > ROWS_ALWAYS_SHOWN ? this.topRow + ROWS_AROUND : rows.length;
    const wanted = (index) => index === current || index >= first && index <= last;
    for (const [index, { option }] of shown) {
      if (index < rows.length && wanted(index)) continue;
      option.remove();
      shown.delete(index);
    }
    let previous;
    rows.forEach(({ signature, content }, index) => {
      if (!wanted(index)) return;
      const option = shown.get(index)?.option ?? this.option(index, previous);
      if (signature !== shown.get(index)?.signature) setChildren(option, ...content());
      shown.set(index, { option, signature });
      const selected = String(index === current);
      if (option.ariaSelected !== selected) option.ariaSelected = selected;
      option.ariaSetSize = String(rows.length);
      previous = option;
    });
    if (shown.has(current)) element.setAttribute("aria-activedescendant", this.prefix + current);
    else element.removeAttribute("aria-activedescendant");
  }
  option(index, previous) {
    const place = { "aria-posinset": index + 1, style: `--ws-row: ${index}` };
    const option = h("div", { role: "option", id: this.prefix + index, ...place });
    if (previous) previous.after(option);
    else this.element.prepend(option);
    return option;
  }
  scrolled() {
    const { scrollTop, scrollHeight } = this.element;
    this.topRow = Math.floor(scrollTop / scrollHeight * this.rows.length) || 0;
    if (this.rows.length > ROWS_ALWAYS_SHOWN) this.render();
  }
};

// js/ui/menu.ts
function menu(label, items, options) {
  const choices = items.map((item) => {
    const onclick = () => {
      close();
      item.choose();
    };
    return h(
      "button",
      { type: "button", role: "menuitem", tabindex: -1, onclick },
      h("span", {}, item.label),
      item.detail && h("small", {}, item.detail)
    );
  });
  const list = h("div", { class: "ws-menu-list", role: "menu", "aria-label": label }, ...choices);
  const opener = button(label, () => list.hidden ? open() : close(), options);
  opener.setAttribute("aria-haspopup", "menu");
  function setOpen(isOpen) {
    list.hidden = !isOpen;
    opener.setAttribute("aria-expanded", String(isOpen));
  }
  function open() {
    setOpen(true);
    choices[0]?.focus();
  }
  function close() {
    opener.focus({ preventScroll: true });
    setOpen(false);
  }
  function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (list.hidden || !(step || event.key === "Escape")) return;
    event.preventDefault();
    event.stopPropagation();
    const at = choices.indexOf(event.target);
    if (step) choices.at((at + step) % choices.length)?.focus();
    else close();
  }
  function onfocusout({ relatedTarget }) {
    if (!element.contains(relatedTarget)) setOpen(false);
  }
  list.addEventListener("mousedown", (event) => event.preventDefault());
  setOpen(false);
  const element = h("div", { class: "ws-menu", onkeydown, onfocusout }, opener, list);
  return element;
}

// js/editor/words.ts
function arrow(direction) {
  const element = icon("arrow");
  element.style.rotate = `${DIRECTIONS.indexOf(direction) * 45}deg`;
  return element;
}
function spaced({ text, word }) {
  const typed = text.toUpperCase();
  return typed.replace(/[^\p{L}\p{M}\p{N}]/gu, "") === word ? typed : word;
}
function importer(store) {
  let last;
  const [column, encoding] = [h("input", { type: "text" }), h("input", { type: "text" })];
  async function read(file, op = "import", options = {}) {
    last = file;
    const imported = await store.upload(op, [file.name, options], file);
    element.hidden = imported || !/column=|encoding=/.test(store.notice.text);
  }
  function again() {
    const name = column.value.trim();
    const options = {
      column: /^\d+$/.test(name) ? Number(name) : name || null,
      encoding: encoding.value.trim() || null
    };
    if (last) read(last, "import", options);
  }
  const element = h(
    "div",
    { class: "ws-retry", hidden: true },
    labelled("Column", column),
    labelled("Encoding", encoding),
    button("Read again", again)
  );
  return { element, read };
}
function typingBox(store, onImport) {
  const box = h("textarea", {
    rows: 1,
    "aria-label": "Words to add",
    placeholder: "Add words"
  });
  async function add() {
    const text = box.value;
    if (!text.trim()) return true;
    box.value = "";
    const added = await store.edit("add", [text]);
    if (!added) box.value = [text, box.value].join("\n").trim();
    return added;
  }
  box.addEventListener("keydown", (event) => {
    const plain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.isComposing);
    if (event.key !== "Enter" || !plain) return;
    event.preventDefault();
    add();
  });
  const element = h(
    "div",
    { class: "ws-adder" },
    box,
    button("Add", add, { icon: "plus", iconOnly: true }),
    button("Import", onImport, { title: "Import words from a text file or spreadsheet" })
  );
  return { element, add };
}
function wordsPart(root, store) {
  const wordAt = (index) => store.snapshot.words[index]?.word ?? null;
  const list = new ListBox("Words", {
    choose(index, byKeys) {
      store.select(wordAt(index));
      if (!byKeys) awaitDoubleClick(wordAt(index));
    },
    confirm: (index) => store.edit("place-best", [wordAt(index)]),
    remove: (index) => store.edit("remove", [[wordAt(index)]])
  });
  function awaitDoubleClick(word) {
    const second = (event) => {
      if (event.detail < 2) return;
      event.stopPropagation();
      store.edit("place-best", [word]);
    };
    root.element.addEventListener("click", second, { capture: true, once: true });
  }
  const imports = importer(store);
  const chooser = fileChooser(".txt,.csv,.tsv,.xlsx,text/*", imports.read);
  const typing = typingBox(store, () => chooser.click());
  const count = h("span", { class: "ws-heading ws-grow" });
  const everyWord = () => store.snapshot.words.map(({ word }) => word);
  const all = menu(
    "All words",
    [
      { label: "Lock all placed", choose: () => store.edit("lock", [[], true]) },
      { label: "Unlock all", choose: () => store.edit("lock", [[], false]) },
      { label: "Lift all unlocked", choose: () => store.edit("clear") },
      { label: "Remove all", choose: () => store.edit("remove", [everyWord()]) }
    ],
    { icon: "more", iconOnly: true }
  );
  const empty = h(
    "p",
    { class: "ws-empty" },
    "No words yet. Type or paste some above, or drop a file here."
  );
  function row(word, repeated) {
    const { text, direction, locked, bonus, picked, clue, hue } = word;
    const colour = styleOf(locked ? { role: "locked" } : { role: "placed", hue })[root.theme];
    const tags = [bonus && "bonus", picked && "pool", clue && "clue"].filter(Boolean).join(", ");
    const state = [direction ? "placed" : "not placed", locked && "locked"].filter(Boolean);
    return {
      signature: [text, word.word, direction, locked, tags, repeated, colour].join("\n"),
      content: () => [
        h(
          "span",
          { class: "ws-word-mark", style: direction && `--ws-hue: ${colour}` },
          direction && arrow(direction)
        ),
        h("span", { class: "ws-word", title: text }, spaced(word)),
        h("span", { class: "ws-speech" }, `, ${state.join(", ")}, `),
        repeated && h("small", { class: "ws-repeated" }, icon("warning"), "repeated"),
        tags && h("small", {}, tags),
        locked && icon("lock"),
        h("small", { class: "ws-length" }, String(word.tiles.length))
      ]
    };
  }
  const redraw = whenChanged(
    () => [store.snapshot, store.report?.repeated.join(), root.theme],
    () => {
      const { words } = store.snapshot;
      const repeated = new Set(store.report?.repeated);
      const placed = words.filter(({ cells }) => cells.length).length;
      list.show(words.map((word) => row(word, repeated.has(word.word))));
      count.textContent = `${placed} of ${words.length} placed`;
      empty.hidden = words.length > 0;
      setEnabled(all.firstChild, words.length > 0);
    }
  );
  return {
    element: h(
      "div",
      { class: "ws-word-list" },
      typing.element,
      chooser,
      imports.element,
      h("div", { class: "ws-row" }, count, all),
      list.element,
      empty
    ),
    update() {
      redraw();
      list.setCurrent(store.selected?.hue ?? -1);
    },
    importFile: imports.read,
    addTyped: typing.add
  };
}

// js/editor/inspector.ts
function details(store) {
  let shown = "";
  const word = () => store.snapshot.byWord.get(shown);
  async function rename(text) {
    const [before, index] = [shown, word()?.hue ?? -1];
    const renamed = await store.edit("rename", [before, text]);
    if (renamed && !store.selected) store.select(store.snapshot.words[index]?.word ?? null);
  }
  const fields = group(
    h("div", { class: "ws-details", hidden: true }),
    textField("Word", () => word()?.text ?? "", rename),
    textField(
      "Clue",
      () => word()?.clue ?? "",
      (clue) => store.edit("clue", [shown, clue])
    ),
    checkField(
      "Bonus: hidden, but not listed",
      () => !!word()?.bonus,
      (bonus) => store.edit("bonus", [shown, bonus])
    )
  );
  return {
    element: fields.element,
    update() {
      const next = store.selected?.word ?? "";
      if (next !== shown) fields.element.querySelector("input:focus")?.blur();
      shown = next;
      fields.update();
    }
  };
}
function actions(store) {
  const act = (op) => () => store.edit(op, [store.selected?.word]);
  const name = h("strong", { class: "ws-word" });
  const fields = details(store);
  const edit = button(
    "Rename or add a clue",
    () => {
      fields.element.hidden = !fields.element.hidden;
      edit.setAttribute("aria-pressed", String(!fields.element.hidden));
      fields.element.querySelector("input")?.focus();
    },
    { icon: "pencil", iconOnly: true }
  );
  const remove = button("Remove", () => store.edit("remove", [[store.selected?.word]]), {
    icon: "trash",
    iconOnly: true
  });
  const best = button("Place", act("place-best"), { title: "Place it at its best place" });
  const turn = button("Turn", act("turn"), { title: "Turn clockwise about the first letter (T)" });
  const lock = button(
    "Lock",
    () => store.edit("lock", [[store.selected?.word], !store.selected?.locked]),
    { title: "Keep it here when generating (L)" }
  );
  const lift = button("Lift", act("lift"), { title: "Send it back to the list (Delete)" });
  const element = h(
    "div",
    { class: "ws-actions" },
    h("div", { class: "ws-row" }, name, edit, remove),
    fields.element,
    h("div", { class: "ws-row ws-even" }, best, turn, lock, lift)
  );
  return {
    element,
    update() {
      const word = store.selected;
      fields.update();
      element.hidden = !word;
      if (!word) return;
      const placed = word.cells.length > 0;
      name.textContent = word.word;
      best.classList.toggle("ws-primary", !placed);
      lock.setAttribute("aria-pressed", String(!!word.locked));
      setEnabled(best, !word.locked);
      setEnabled(lock, placed);
      for (const control of [turn, lift]) setEnabled(control, placed && !word.locked);
    }
  };
}
function offers(store, preview) {
  function spotAt(index) {
    const place = store.offers?.places[index ?? -1];
    if (!place) return void 0;
    const [word, start, direction, , tiles] = place;
    return { word, start, direction, tiles: tiles ?? store.selected?.tiles ?? [] };
  }
  async function take(index) {
    const spot = spotAt(index);
    preview();
    if (spot && await store.place(spot) && store.run) store.select(null);
  }
  const list = new ListBox("On offer", {
    choose(index, byKeys) {
      list.setCurrent(index);
      if (byKeys) preview(spotAt(index));
      else take(index);
    },
    confirm: take,
    hover: (index) => preview(spotAt(index))
  });
  const heading = h("p", { class: "ws-heading" });
  const legend = h("small", { class: "ws-muted", "aria-hidden": "true" }, "crossings");
  const why = h("p", { class: "ws-muted" });
  const more = button("Show more", () => store.moreOffers());
  function row([text, start, direction, crossings, tiles]) {
    const word = store.selected;
    const here = word?.direction === direction && sameCell(word.start, start);
    return {
      signature: [text, start, direction, crossings, here].join(),
      content: () => [
        arrow(direction),
        h("span", { class: "ws-word" }, tiles?.join("") ?? cellName(start)),
        h(
          "span",
          { class: "ws-speech" },
          `, ${DIRECTION_NAMES[direction]}, ${here ? "current, " : ""}`
        ),
        here && icon("check"),
        h(
          "small",
          {},
          String(crossings),
          h("span", { class: "ws-speech" }, crossings === 1 ? " crossing" : " crossings")
        )
      ]
    };
  }
  return {
    element: h(
      "div",
      { class: "ws-offers" },
      h("div", { class: "ws-row" }, heading, legend),
      why,
      list.element,
      more
    ),
    update: whenChanged(
      () => [store.offers, store.run, store.selected],
      () => {
        const { offers: offered, run } = store;
        const { total = 0, places = [] } = offered ?? {};
        const found = run ? plural(total, "word fits", "words fit") : plural(total, "place");
        heading.textContent = offered ? found : "Looking…";
        why.textContent = offered?.why ?? "";
        why.hidden = !offered?.why;
        legend.hidden = !places.length;
        more.hidden = places.length >= total;
        list.show(places.map(row));
        if (!offered) preview();
      }
    )
  };
}
function inspectorPart(store, preview) {
  const element = h("div", { class: "ws-inspector" });
  const parts = group(element, actions(store), offers(store, preview));
  return {
    element,
    update() {
      element.hidden = !store.selected && !store.run;
      parts.update();
    }
  };
}

// js/editor/options.ts
var CUSTOM = "custom";
var capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
var choicesOf = (names) => Object.fromEntries(names.map((n) => [n, capitalised(n)]));
function section(title, open, ...members) {
  const body = group(h("div", { class: "ws-section" }), ...members);
  return { ...body, element: h("details", { open }, h("summary", {}, title), body.element) };
}
function compass(store) {
  const allowed = () => store.snapshot.saved.settings.directions;
  const toggle = (way) => () => {
    const directions = DIRECTIONS.filter((other) => allowed().includes(other) !== (other === way));
    if (directions.length) store.edit("configure", [{ directions }]);
    else store.say("Keep at least one direction.", "bad");
  };
  const buttons = DIRECTIONS.map((way) => {
    const control = button(capitalised(DIRECTION_NAMES[way]), toggle(way), { iconOnly: true });
    control.append(arrow(way));
    return { way, control };
  });
  const attributes = { class: "ws-compass", role: "group", "aria-label": "Allowed directions" };
  return {
    element: h("div", attributes, ...buttons.map(({ control }) => control)),
    update() {
      for (const { way, control } of buttons) {
        control.setAttribute("aria-pressed", String(allowed().includes(way)));
      }
    }
  };
}
function optionsPart(store) {
  const saved = () => store.snapshot.saved;
  const set = (name) => (value) => store.edit("configure", [{ [name]: value }]);
  const flag = (label, name) => checkField(label, () => saved().settings[name], set(name));
  const local = (name) => async (value) => {
    store.generator[name] = value;
  };
  const { shapes, presets } = store.snapshot;
  const shapeFile = fileChooser("image/*,.txt", (file) => store.upload("shape-file", [], file));
  const isCut = () => store.snapshot.rows.some((row) => row.includes(OUTSIDE));
  const shape = choiceField(
    "Shape",
    { "": "Rectangle", ...choicesOf(shapes), [CUSTOM]: "Painted by hand" },
    () => saved().shape ?? (isCut() || store.tool === "shape" ? CUSTOM : ""),
    async (name) => name === CUSTOM ? store.useTool("shape") : store.edit("shape", [name || null])
  );
  const preset = choiceField(
    "Directions",
    { ...choicesOf(Object.keys(presets)), [CUSTOM]: "Custom" },
    () => {
      const now = String(saved().settings.directions);
      return Object.keys(presets).find((name) => String(presets[name]) === now) ?? CUSTOM;
    },
    async (name) => name === CUSTOM || set("directions")(name)
  );
  const pool = () => saved().settings.pool;
  const themeWords = () => [pool()].flatMap((words) => Array.isArray(words) ? words : []);
  const poolBox = h("textarea", { rows: 2, placeholder: "Words that may be added" });
  const poolWords = bind(
    poolBox,
    () => themeWords().join(", "),
    (text) => set("pool")(text.split(/[,;\t\n]/).filter((word) => word.trim()))
  );
  return group(
    h("div", { class: "ws-options" }),
    section(
      "Sheet",
      true,
      textField("Title", () => saved().title, set("title")),
      textField("Author", () => saved().author, set("author")),
      shape,
      button("Shape from a picture or text art", () => shapeFile.click(), { icon: "upload" }),
      shapeFile,
      checkField("Show clues in place of words", () => saved().show_clues, set("show_clues"))
    ),
    section(
      "Placing",
      true,
      preset,
      compass(store),
      flag("Words may cross", "overlap"),
      flag("Fair: each word appears only once", "fair")
    ),
    section(
      "Free cells",
      false,
      flag("Pad a short light with filler", "pad"),
      flag("Decoys: near misses in the filler", "decoys"),
      checkField(
        "Leave no free cell at all",
        () => saved().light === "",
        (none) => store.edit("light", [none ? "" : null])
      ),
      choiceField(
        "Pool",
        { "": "None, or my own", common: "Common English", full: "Full English" },
        () => Array.isArray(pool()) ? "" : String(pool()),
        (tier) => set("pool")(tier || [])
      ),
      { ...poolWords, element: labelled("My pool", poolBox) },
      flag("Keep rude words out", "censor"),
      textField("Also ban", () => saved().settings.banned.join(", "), set("banned"))
    ),
    section(
      "Alphabet",
      false,
      choiceField(
        "Accents",
        { keep: "Keep (É stays É)", strip: "Strip (É becomes E)" },
        () => saved().spelling.accents,
        set("accents")
      ),
      textField("One tile", () => saved().spelling.digraphs.join(", "), set("digraphs"), {
        placeholder: "CH, IJ"
      }),
      textField(
        "Language",
        () => saved().spelling.language ?? "",
        (code) => set("language")(code.trim() || null),
        { placeholder: "cs, de, el, tr…" }
      )
    ),
    section(
      "Generator",
      false,
      checkField(
        "Choose the tightest size",
        () => store.generator.fit,
        (fit) => {
          store.generator.fit = fit;
          return void 0;
        }
      ),
      textField("Seed", () => store.generator.seed, local("seed"), {
        type: "number",
        min: 0,
        placeholder: "Random"
      }),
      textField("Seconds", () => store.generator.seconds, local("seconds"), {
        type: "number",
        min: 1
      })
    )
  );
}

// js/editor/tabs.ts
function tabsPart(pages) {
  const names = Object.keys(pages);
  let current = names[0] ?? "";
  const tabs = Object.entries(pages).map(([name, page]) => ({
    name,
    tab: h("button", { type: "button", role: "tab", onclick: () => open(name) }, name),
    panel: h("div", { class: "ws-page", role: "tabpanel", "aria-label": name }, page.element)
  }));
  function open(wanted) {
    current = wanted;
    for (const { name, tab, panel } of tabs) {
      tab.setAttribute("aria-selected", String(name === current));
      tab.tabIndex = name === current ? 0 : -1;
      panel.hidden = name !== current;
    }
    pages[current]?.update();
  }
  function onkeydown(event) {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    const next = step && tabs.at((names.indexOf(current) + step) % tabs.length);
    if (!next) return;
    open(next.name);
    next.tab.focus();
  }
  open(current);
  const strip = h(
    "div",
    { class: "ws-tabs", role: "tablist", onkeydown },
    ...tabs.map((t) => t.tab)
  );
  return {
    element: h("div", { class: "ws-panel" }, strip, ...tabs.map(({ panel }) => panel)),
    update: () => pages[current]?.update(),
    open
  };
}

// js/editor/toolbar.ts
var TOOLS = [
  ["words", "Place and move words", "M3.5 2.5v10l3-2.5 2 4 2-1-2-3.8 4-.2z"],
  [
    "fit",
    "Find words that fit a run of cells",
    "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3 14 14"
  ],
  ["shape", "Paint the shape", "M8 13.5 2.9 8.3a3.2 3.2 0 0 1 5.1-3.8 3.2 3.2 0 0 1 5.1 3.8z"]
];
var EXPORTS = [
  ["Grid and words", ".txt"],
  ["Sheet and solution", ".pdf"],
  ["Web page to play", ".html"],
  ["Picture", ".png"],
  ["Picture of the solution", ".png", true],
  ["Vector picture", ".svg"],
  ["Vector solution", ".svg", true],
  ["For puzzle apps", ".ipuz"]
];
function downloadDraft({ snapshot }) {
  download(snapshot.fileName, `${JSON.stringify(snapshot.file, null, 1)}
`);
}
function sizeField(store, label, side) {
  const input = h("input", { type: "number", min: 1, max: 100 });
  const resize = (text) => {
    const value = text.trim() ? Number(text) : text;
    return store.edit("resize", side === "columns" ? [value, null] : [null, value]);
  };
  const field = bind(input, () => String(store.snapshot.saved[side]), resize);
  return { ...field, element: labelled(label, input, "ws-size") };
}
function toolbarPart(store, onGenerate) {
  const tools = TOOLS.map(([tool, label, path]) => ({
    tool,
    control: button(label, () => store.useTool(tool), { icon: { path }, iconOnly: true })
  }));
  const undo = button("Undo", () => store.edit("undo"), { icon: "undo", iconOnly: true });
  const redo = button("Redo", () => store.edit("redo"), { icon: "redo", iconOnly: true });
  const chooser = fileChooser(
    ".json,.txt,.ipuz",
    (file) => store.upload("open", [file.name], file)
  );
  const downloads = [
    { label: "Everything, to edit later", detail: ".json", choose: () => downloadDraft(store) },
    ...EXPORTS.map(([label, suffix, solution = false]) => ({
      label,
      detail: suffix,
      choose: () => store.edit("download", [suffix, solution])
    }))
  ];
  const generate = button("Generate", onGenerate, {
    icon: "spark",
    primary: true,
    title: "Keep the locked words and set all the others"
  });
  const bar = group(
    h("div", { class: "ws-bar" }),
    group(
      h("div", { class: "ws-row" }),
      sizeField(store, "Columns", "columns"),
      sizeField(store, "Rows", "rows")
    ),
    h("div", { class: "ws-joined" }, ...tools.map(({ control }) => control)),
    h("div", { class: "ws-joined" }, undo, redo),
    h(
      "div",
      { class: "ws-row ws-bar-end" },
      generate,
      button("Open a puzzle", () => chooser.click(), { icon: "upload", iconOnly: true }),
      menu("Download", downloads, { icon: "download", iconOnly: true }),
      chooser
    )
  );
  return {
    element: bar.element,
    update() {
      bar.update();
      for (const { tool, control } of tools) {
        control.setAttribute("aria-pressed", String(tool === store.tool));
      }
      setEnabled(undo, store.snapshot.canUndo || store.waiting.length > 0);
      setEnabled(redo, store.snapshot.canRedo || store.waiting.length > 0);
      setEnabled(generate, !store.progress);
    }
  };
}
function lightPart(store) {
  const input = h("input", { type: "text", autocomplete: "off" });
  const field = bind(
    input,
    () => store.snapshot.saved.light ?? "",
    (text, burst) => store.edit("light", [text.trim() ? text : null], { burst }),
    true
  );
  const caption = h("span");
  const tally = h("p", { class: "ws-tally", role: "status" });
  const fill2 = button("Fill", () => store.edit("fill", [null]), {
    title: "Put fresh filler letters in the free cells"
  });
  const recount = whenChanged(
    () => [store.snapshot],
    () => {
      const { free, lightLetters, lightFits, saved, rows } = store.snapshot;
      const spare = free - lightLetters;
      const gap = `${plural(Math.abs(spare), "cell")} ${spare > 0 ? "over" : "short"}`;
      const verdict = lightFits ? [icon("check"), "fits"] : [gap];
      caption.textContent = saved.leftover ? "Leftover letters" : "Hidden message (light)";
      input.placeholder = saved.light === "" ? "No free cells" : "None: filler letters";
      setChildren(
        tally,
        h("span", {}, `${plural(free, "free cell")} `),
        h("span", {}, `${plural(lightLetters, "letter")} `),
        saved.light !== null && h("strong", { "data-fits": String(lightFits) }, ...verdict)
      );
      fill2.hidden = !(saved.light === null || saved.leftover || lightFits && spare > 0);
      fill2.textContent = rows.some((row) => row.includes(BLANK)) ? "Fill" : "Refill";
    }
  );
  return {
    element: h(
      "div",
      { class: "ws-light" },
      labelled(caption, input, "ws-light-field"),
      tally,
      fill2
    ),
    update() {
      field.update();
      recount();
    }
  };
}
function progressPart(store) {
  const meter = h("progress", { "aria-label": "Words placed" });
  const text = h("span");
  const cancel = button("Cancel", () => store.edit("cancel"));
  const element = h("div", { class: "ws-progress" }, meter, text, cancel);
  return {
    element,
    update() {
      const { progress } = store;
      element.hidden = !progress;
      if (!progress) return;
      const { placed, total, seconds, inCell } = progress;
      Object.assign(meter, { max: total || 1, value: placed });
      const stop = inCell ? " Interrupt the kernel to stop." : "";
      text.textContent = `${placed} of ${plural(total, "word")} placed, ${seconds} s.${stop}`;
      cancel.hidden = inCell;
    }
  };
}

// js/editor/wording.ts
var SECTIONS = {
  pad: "Free cells",
  pool: "Free cells",
  banned: "Free cells",
  censor: "Free cells",
  overlap: "Placing",
  directions: "Placing",
  fair: "Placing"
};
var KEYWORD = new RegExp(`\\((${Object.keys(SECTIONS).join("|")})=(?:\\(\\)|[^)]*)\\)`, "g");
function inControls(message) {
  return message.replace(KEYWORD, (_, name) => `(Options › ${SECTIONS[name]})`).replace("use fair=False", "turn off Fair (Options › Placing)").replace(/^time_limit /, "The time limit ").replace("time_limit", "time limit (Options › Generator)").replace(/^(columns|rows|seed) must/, (text) => text.charAt(0).toUpperCase() + text.slice(1));
}
function guidance({ tool, run, selected, snapshot }) {
  if (tool === "shape") return "Drag over cells to cut them away, or over gaps to bring them back.";
  if (run) return "Pick a word from the list to put it there.";
  if (tool === "fit") return "Drag over a run of cells to see the words that fit there.";
  if (selected?.locked) return `${selected.word} is locked: Generate will keep it where it is.`;
  if (selected?.cells.length) {
    return `Drag ${selected.word} to move it, or its ringed letter to turn it. It can also start on any shaded cell.`;
  }
  if (selected) {
    return `Drag from where ${selected.word} should start, or click its start and end. The stronger the shade, the more crossings from there.`;
  }
  if (!snapshot.words.length) return "Add some words, then place them by hand or press Generate.";
  if (snapshot.words.some(({ cells }) => !cells.length)) {
    return "Select a word to place it, or press Generate to set them all.";
  }
  return snapshot.unfinished || "The puzzle is ready to download.";
}
function statusText(store) {
  return inControls(store.notice.text) || guidance(store);
}

// js/editor/view.ts
var GLANCE_MS = 500;
function statusPart(store) {
  const status = new Status();
  const attempt = button("Use the best attempt", () => store.edit("take-attempt"));
  const waiting = h("small", { class: "ws-waiting" });
  const show = whenChanged(
    () => [statusText(store), store.notice.tone],
    () => status.show(statusText(store), store.notice.tone)
  );
  const element = h("div", { class: "ws-foot" }, status.element, attempt, waiting);
  return {
    element,
    update() {
      show();
      element.hidden = !!store.progress;
      attempt.hidden = !store.snapshot.hasAttempt;
      waiting.hidden = !store.waiting.length;
      waiting.textContent = `${plural(store.waiting.length, "edit")} waiting`;
    }
  };
}
function reportPart(store) {
  const element = h("dl", { class: "ws-report" });
  const redraw = () => {
    const { savedTo, saveFault } = store.snapshot;
    const saved = savedTo && !saveFault ? [["File", `Every change is saved to ${savedTo}`]] : [];
    const lines = [...store.report?.lines ?? [], ...saved];
    element.replaceChildren(
      ...lines.flatMap(([name, text]) => [h("dt", {}, name), h("dd", {}, text)])
    );
  };
  return { element, update: whenChanged(() => [store.report], redraw) };
}
function saveFaultPart(store) {
  const text = h("span");
  const rescue = button("Download a copy", () => downloadDraft(store), { icon: "download" });
  const element = h("div", { class: "ws-banner", role: "alert" }, icon("warning"), text, rescue);
  const redraw = () => {
    text.textContent = store.snapshot.saveFault;
    element.hidden = !store.snapshot.saveFault;
  };
  return { element, update: whenChanged(() => [store.snapshot.saveFault], redraw) };
}
function editorView(store, host) {
  const root = new Root(host, "Word search editor", [editor_default]);
  const grid = new EditorBoard(root, store);
  const words = wordsPart(root, store);
  const inspector = inspectorPart(store, (spot) => grid.preview(spot));
  const tabs = tabsPart({
    Words: group(h("div", { class: "ws-words-page" }), words, inspector),
    Options: optionsPart(store),
    Report: reportPart(store)
  });
  const rescue = button("Download last state", () => downloadDraft(store), { icon: "download" });
  const foot = group(h("div", { class: "ws-under" }), progressPart(store), statusPart(store));
  let glance = 0;
  async function generate() {
    if (!await words.addTyped()) return;
    store.generate();
    clearTimeout(glance);
    glance = setTimeout(() => {
      const news = store.progress || store.waiting.length || store.notice.tone === "bad";
      if (news) foot.element.scrollIntoView({ block: "nearest" });
    }, GLANCE_MS);
  }
  root.onClose(() => clearTimeout(glance));
  const all = group(
    root.element,
    toolbarPart(store, generate),
    lightPart(store),
    group(
      h("div", { class: "ws-desk" }),
      h("div", { class: "ws-easel" }, grid.board.element),
      tabs,
      foot
    ),
    // Last, so that a banner never pushes the grid from under the pointer.
    saveFaultPart(store),
    kernelBanner(root, store.kernel, "Edits need it; your work so far is safe here.", rescue)
  );
  const followSelection = whenChanged(
    () => [store.selected?.word, store.run],
    () => {
      if (store.selected || store.run) tabs.open("Words");
    }
  );
  const followPlacement = whenChanged(
    () => [store.selected?.word, String(store.selected?.start)],
    () => {
      const start = store.selected?.start;
      if (start && !grid.board.frame.matches(":focus")) grid.board.centre(start);
    }
  );
  const update = root.guard(() => {
    followSelection();
    all.update();
    grid.draw();
    followPlacement();
    root.element.dataset.revision = String(store.snapshot.revision);
  });
  acceptDrops(root.element, (file) => {
    if (/\.(json|ipuz)$/i.test(file.name)) store.upload("open", [file.name], file);
    else if (file.type.startsWith("image/")) store.upload("shape-file", [], file);
    else words.importFile(file, "drop");
  });
  root.element.addEventListener("keydown", (event) => {
    const op = historyKey(event);
    if (!op || isTyping(event)) return;
    event.preventDefault();
    store.edit(op);
  });
  store.watch(update, root.signal);
  store.kernel.watch(update, root.signal);
  root.onTheme(update);
  update();
  return root;
}

// js/editor/index.ts
var editor_default2 = defineWidget((model) => new Store(model), editorView);
export {
  editor_default2 as default
};
