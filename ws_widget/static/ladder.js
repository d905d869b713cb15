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

// js/game/game.css
var game_default = '.ws-name {\n  min-width: 7em;\n  overflow-wrap: anywhere;\n}\n\n.ws-title {\n  display: inline;\n  font-size: 1.15em;\n  font-weight: 650;\n}\n\n.ws-clock {\n  color: var(--ws-muted);\n  font-variant-numeric: tabular-nums;\n}\n\n.ws-play {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr) minmax(190px, 32%);\n  gap: 12px 20px;\n  min-height: 170px;\n  padding: 14px 16px 8px;\n}\n\n.ws-stage {\n  display: flex;\n  flex-direction: column;\n  gap: 10px;\n}\n\n.ws-stage > .ws-status {\n  justify-content: center;\n}\n\n.ws-side {\n  min-width: 0;\n  padding-bottom: 8px;\n}\n\n.ws-result {\n  display: flex;\n  gap: 12px;\n  align-items: center;\n  padding: 12px 16px;\n  border-top: 1px solid var(--ws-line);\n  border-radius: 0 0 9px 9px;\n  background: var(--ws-light-tint);\n  animation: ws-arrive 0.4s ease-out;\n}\n\n@keyframes ws-arrive {\n  from {\n    transform: translateY(6px);\n  }\n}\n\n.ws-words {\n  position: relative;\n  max-height: max(440px, 68vh);\n  margin-top: 6px;\n  overflow-y: auto;\n}\n\n.ws-words ul {\n  columns: var(--ws-column, 8em);\n  column-gap: 12px;\n  list-style: none;\n}\n\n.ws-words li {\n  display: flex;\n  gap: 7px;\n  align-items: baseline;\n  padding: 2px 0;\n  overflow-wrap: anywhere;\n  break-inside: avoid;\n}\n\n.ws-words li::before {\n  flex: none;\n  box-sizing: border-box;\n  width: 9px;\n  height: 9px;\n  border: 1.5px solid var(--ws-hue, var(--ws-line));\n  border-radius: 50%;\n  background: var(--ws-hue, none);\n  content: "";\n}\n\n.ws-words s {\n  color: var(--ws-muted);\n}\n\n.ws-message {\n  margin-top: 2px;\n  color: var(--ws-light);\n  font-size: 1.5em;\n  font-weight: 700;\n  letter-spacing: 0.04em;\n  overflow-wrap: anywhere;\n}\n\n.ws-blanks {\n  margin-top: 4px;\n  color: var(--ws-muted);\n  letter-spacing: 0.22em;\n  word-spacing: 0.5em;\n  overflow-wrap: anywhere;\n}\n\n.ws-teaser {\n  margin-top: 14px;\n}\n\n.ws-print-only {\n  display: none;\n}\n\n@container (max-width: 640px) {\n  .ws-play {\n    grid-template-columns: minmax(0, 1fr);\n    gap: 0;\n    padding: 10px 8px 4px;\n  }\n\n  .ws-side {\n    padding: 0 6px 8px;\n  }\n\n  .ws-words {\n    max-height: none;\n  }\n}\n\n@container (max-width: 560px) {\n  .ws-tools {\n    flex-basis: 100%;\n  }\n\n  .ws-tools > .ws-button:not(.ws-square) {\n    flex: 1;\n  }\n}\n\n@media print {\n  .ws-root.ws-standalone {\n    border: 0;\n  }\n\n  .ws-standalone :is(.ws-tools, .ws-clock, .ws-status, .ws-zoom, .ws-warning, .ws-button) {\n    display: none;\n  }\n\n  .ws-standalone .ws-bar {\n    border: 0;\n    background: none;\n    font-size: 1.5em;\n    text-align: center;\n  }\n\n  .ws-standalone .ws-print-only {\n    display: block;\n    text-align: center;\n  }\n\n  .ws-standalone .ws-play {\n    display: block;\n  }\n\n  .ws-standalone .ws-side {\n    margin-top: 16px;\n  }\n\n  .ws-standalone .ws-words {\n    max-height: none;\n    overflow: visible;\n  }\n}\n';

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

// js/game/session.ts
var Session = class {
  constructor(rules, save) {
    this.rules = rules;
    this.save = save;
    this.now = { state: rules.start, gaveUp: false };
  }
  rules;
  save;
  hints = 0;
  moves = [];
  now;
  past = [];
  future = [];
  hint = null;
  stage = 0;
  banked = 0;
  runningSince = null;
  listeners = /* @__PURE__ */ new Set();
  get ending() {
    if (this.now.gaveUp) return "gave-up";
    return this.rules.solved(this.now.state) ? "solved" : null;
  }
  get position() {
    return { state: this.now.state, ending: this.ending, hint: this.hint?.marks ?? [] };
  }
  get canUndo() {
    return this.past.length > 0;
  }
  get canRedo() {
    return this.future.length > 0;
  }
  get running() {
    return this.runningSince !== null;
  }
  get seconds() {
    const lap = this.runningSince === null ? 0 : performance.now() - this.runningSince;
    return this.banked + lap / 1e3;
  }
  get progress() {
    return { moves: [...this.moves], seconds: Math.round(this.seconds * 10) / 10 };
  }
  watch(listener, signal) {
    this.listeners.add(listener);
    signal.addEventListener("abort", () => this.listeners.delete(listener));
  }
  /** Takes up a saved game. Moves that the rules refuse are passed over. */
  restore({ moves, seconds }) {
    this.perform({ type: "restart" });
    for (const move of moves) this.perform(move);
    this.banked = seconds;
    this.tell();
  }
  /** Makes a move of the game or of the session, and says whether it was accepted. */
  play(move) {
    const { accepted, notice = { text: "", tone: "plain" } } = this.perform(move);
    const given = accepted && move.type === "hint" ? this.hint?.move : void 0;
    if (given) this.perform(given);
    if (accepted) {
      this.setRunning(move.type !== "restart");
      this.save(this.progress);
    }
    this.tell(notice);
    return accepted;
  }
  /** The clock runs from the player's first touch, and not while the page is out of sight. */
  setRunning(wanted) {
    const running = wanted && !this.ending;
    if (running === this.running) return;
    this.banked = this.seconds;
    this.runningSince = running ? performance.now() : null;
  }
  pause() {
    if (!this.running) return;
    this.setRunning(false);
    this.save(this.progress);
  }
  tell(notice) {
    for (const listener of this.listeners) listener(notice);
  }
  perform(move) {
    const accept = (text = "", tone = "plain") => {
      this.moves.push(move);
      if (move.type !== "hint") [this.hint, this.stage] = [null, 0];
      return { accepted: true, notice: { text, tone } };
    };
    const advance = (turn) => {
      this.past.push(this.now);
      [this.now, this.future] = [turn, []];
    };
    if (move.type === "restart") {
      [this.moves, this.past, this.future] = [[], [], []];
      [this.hint, this.stage, this.hints, this.banked, this.runningSince] = [null, 0, 0, 0, null];
      this.now = { state: this.rules.start, gaveUp: false };
      return { accepted: true };
    }
    if (move.type === "undo" || move.type === "redo") {
      const undoing = move.type === "undo";
      const turn = (undoing ? this.past : this.future).pop();
      if (!turn) return { accepted: false };
      (undoing ? this.future : this.past).push(this.now);
      this.now = turn;
      return accept(undoing ? "Undone." : "Redone.");
    }
    if (this.ending) return { accepted: false };
    if (move.type === "give-up") {
      advance({ state: this.now.state, gaveUp: true });
      return accept();
    }
    if (move.type === "hint") {
      this.hints++;
      this.hint = this.rules.hint(this.now.state, this.stage++);
      return accept(this.hint.text, "hint");
    }
    const outcome = this.rules.apply(this.now.state, move);
    if ("refused" in outcome) {
      return { accepted: false, notice: { text: outcome.refused, tone: "bad" } };
    }
    advance({ state: outcome.state, gaveUp: false });
    return accept(outcome.say, outcome.tone ?? "good");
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

// js/game/shell.ts
function clockText(seconds) {
  const whole = Math.floor(seconds);
  const two = (value) => String(value).padStart(2, "0");
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}
function mountShell(root, game2, data, session) {
  const { signal } = root;
  const status = new Status();
  const view = game2.view(data.key, {
    root,
    play: (move) => session.play(move),
    say: (text, tone) => status.show(text, tone)
  });
  const send = (type) => root.guard(() => session.play({ type }));
  const undo = button("Undo", send("undo"), { icon: "undo", iconOnly: true });
  const redo = button("Redo", send("redo"), { icon: "redo", iconOnly: true });
  const hint = button("Hint", send("hint"), { icon: "hint" });
  const giveUp = button("Give up", send("give-up"), { icon: "flag" });
  const clock = h("span", { class: "ws-clock", role: "timer", "aria-label": "Time" });
  const tools = h("div", { class: "ws-row ws-tools" }, undo, redo, hint, giveUp);
  const title = h(
    "div",
    { class: "ws-grow ws-name" },
    h(root.standalone ? "h1" : "strong", { class: "ws-title" }, data.title || game2.name),
    data.author && h("span", { class: "ws-muted" }, ` by ${data.author}`)
  );
  const bar = h("div", { class: "ws-bar" }, title, clock, tools);
  const verdict = h("strong");
  const result = h(
    "div",
    { class: "ws-result" },
    h("div", { class: "ws-grow" }, verdict, view.finale),
    button("Play again", send("restart"))
  );
  const stage = h("div", { class: "ws-stage" }, view.board, status.element);
  const side = h("div", { class: "ws-side" }, view.panel);
  const printed = h("p", { class: "ws-print-only" }, data.instructions);
  root.element.append(bar, printed, h("div", { class: "ws-play" }, stage, side), result);
  if (data.warning) bar.after(h("p", { class: "ws-banner ws-warning" }, data.warning));
  let ticking = 0;
  function tick() {
    clearTimeout(ticking);
    clock.textContent = clockText(session.seconds);
    if (session.running) ticking = setTimeout(tick, 1010 - session.seconds % 1 * 1e3);
  }
  function update(notice) {
    const { position, hints } = session;
    const wasOver = !result.hidden;
    view.update(position);
    setEnabled(undo, session.canUndo);
    setEnabled(redo, session.canRedo);
    setEnabled(hint, !position.ending);
    setEnabled(giveUp, !position.ending);
    result.hidden = !position.ending;
    root.element.dataset.ending = position.ending ?? "";
    const help = hints ? `with ${plural(hints, "hint")}` : "with no hints";
    verdict.textContent = position.ending === "solved" ? `Solved in ${clockText(session.seconds)}, ${help}!` : "Here is the answer. Undo takes you back to where you were.";
    if (notice?.text) status.show(notice.text, notice.tone);
    else status.show(position.ending || session.canUndo ? "" : data.instructions);
    if (position.ending && !wasOver) {
      root.announce(`${verdict.textContent} ${view.finale?.textContent ?? ""}`);
      if (notice) result.scrollIntoView({ block: "nearest" });
    }
    tick();
  }
  const wake = () => {
    session.setRunning(true);
    tick();
  };
  for (const area of [stage, side]) {
    area.addEventListener("pointerdown", wake);
    area.addEventListener("keydown", wake);
  }
  root.element.addEventListener("keydown", (event) => {
    const type = historyKey(event);
    if (!type || isTyping(event) && event.target.value) return;
    event.preventDefault();
    session.play({ type });
  });
  let pausedByHiding = false;
  document.addEventListener(
    "visibilitychange",
    () => {
      if (document.hidden) {
        pausedByHiding = session.running;
        session.pause();
      } else if (pausedByHiding) wake();
    },
    { signal }
  );
  session.watch(root.guard(update), signal);
  root.onClose(() => clearTimeout(ticking));
  update();
  return { tools, status };
}

// js/game/notebook.ts
var EXPORTS = [
  { label: "Sheet to print", suffix: ".pdf" },
  { label: "Web page to play", suffix: ".html" },
  { label: "Picture", suffix: ".png" },
  { label: "Vector picture", suffix: ".svg" }
];
var NotebookGame = class {
  constructor(game2, model) {
    this.game = game2;
    this.model = model;
    this.kernel = new Kernel(model);
    this.begin();
    for (const [event, listener] of Object.entries(this.listeners)) model.on(event, listener);
  }
  game;
  model;
  kernel;
  data;
  session;
  handled = 0;
  serial = 0;
  views = /* @__PURE__ */ new Set();
  listeners = {
    "change:_game": () => this.begin(),
    "change:_requests": () => this.obey(),
    "change:_log": () => this.adopt()
  };
  /** Shows the game in `host`, anew for each puzzle loaded, until the result is closed. */
  mount(host) {
    let root = this.build(host);
    const rebuild = () => {
      const focused = root.element.matches(":focus-within");
      root.close();
      root = this.build(host);
      if (focused) root.element.focus({ preventScroll: true });
    };
    this.views.add(rebuild);
    return {
      close: () => {
        this.views.delete(rebuild);
        root.close();
      }
    };
  }
  close() {
    this.kernel.close();
    for (const [event, listener] of Object.entries(this.listeners)) this.model.off(event, listener);
  }
  begin() {
    const data = JSON.parse(this.model.get("_game"));
    if (data.kind !== this.game.kind) return;
    this.data = data;
    this.session = new Session(this.game.rules(data.key), (progress) => this.write(progress));
    this.session.restore(data.progress);
    [this.handled, this.serial] = [0, 0];
    this.adopt();
    this.obey();
    for (const rebuild of this.views) rebuild();
  }
  /** Takes up a log written before a reload, or by another tab. */
  adopt() {
    const log = this.model.get("_log");
    if (log.round !== this.data.round || log.serial <= this.serial) return;
    [this.handled, this.serial] = [log.handled, log.serial];
    this.session.restore(log);
  }
  obey() {
    const requests = this.model.get("_requests");
    for (const { round, number, move } of requests) {
      if (round !== this.data.round || number <= this.handled) continue;
      this.handled = number;
      if (!this.session.play(move)) this.write(this.session.progress);
    }
  }
  write(progress) {
    if (this.kernel.health === "gone") return;
    const { round } = this.data;
    this.model.set("_log", { ...progress, round, handled: this.handled, serial: ++this.serial });
    this.model.save_changes();
  }
  build(host) {
    const { game: game2, data, session, kernel } = this;
    const root = new Root(host, data.title || game2.name, [game_default, game2.styles]);
    const { tools, status } = mountShell(root, game2, data, session);
    const complain = (error) => status.show(error.message, "bad");
    const saveGame = () => {
      const saved = { ...data.file, progress: session.progress };
      download(data.fileName ?? "game.json", `${JSON.stringify(saved, null, 1)}
`);
    };
    const open = (file) => readUpload(file).then((bytes) => kernel.ask({ op: "open", name: file.name }, bytes)).catch(complain);
    const chooser = fileChooser(".txt,.json,.ipuz", open);
    const exports = EXPORTS.map(({ label, suffix }) => ({
      label,
      detail: suffix,
      choose: () => kernel.ask({ op: "download", suffix }).catch(complain)
    }));
    const downloads = [{ label: "Game so far", detail: ".json", choose: saveGame }, ...exports];
    tools.append(
      button("Open a puzzle", () => chooser.click(), { icon: "upload", iconOnly: true }),
      menu("Download", downloads, { icon: "download", iconOnly: true }),
      chooser
    );
    acceptDrops(root.element, open);
    const rescue = button("Save game", saveGame, { icon: "download" });
    root.element.append(kernelBanner(root, kernel, "You can play on.", rescue));
    return root;
  }
};

// js/game/index.ts
function gameWidget(game2) {
  return defineWidget(
    (model) => new NotebookGame(game2, model),
    (shared, host) => shared.mount(host)
  );
}
function gamePage(game2) {
  return (host, data) => {
    const slot = `ws_widget:${data.id}`;
    const session = new Session(game2.rules(data.key), (progress) => {
      try {
        localStorage.setItem(slot, JSON.stringify(progress));
      } catch {
      }
    });
    try {
      session.restore(JSON.parse(localStorage.getItem(slot) ?? "null") ?? data.progress);
    } catch {
      session.restore(data.progress);
    }
    const root = new Root(host, data.title || game2.name, [game_default, game2.styles], true);
    const { tools } = mountShell(root, game2, data, session);
    const printer = { path: "M4.5 6V2.5h7V6M4.5 11.5h-2V6h11v5.5h-2M4.5 9.5h7v4h-7z" };
    tools.append(button("Print", () => window.print(), { icon: printer, iconOnly: true }));
  };
}

// js/canvas/scene.ts
var BLANK = ".";
var OUTSIDE = "#";
function withMarks(scene, marks) {
  return { ...scene, marks: [...scene.marks, ...marks] };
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

// js/kinds/ladder/words.ts
function fold(word) {
  return word.trim().normalize("NFC").replaceAll("İ", "i").toLowerCase().replaceAll("ς", "σ");
}
function capitals(word) {
  return [...word].map((letter) => {
    const capital = letter.toUpperCase();
    return [...capital].length > 1 ? letter : capital;
  });
}
function shown(word) {
  return capitals(word).join("");
}
function changes(a, b) {
  const other = [...b];
  return [...a].flatMap((letter, place) => letter === other[place] ? [] : [place]);
}
function oneApart(a, b) {
  return changes(a, b).length === 1;
}
function split(...lists) {
  return lists.flatMap((list) => list ? list.split(" ") : []);
}

// js/kinds/ladder/picture.ts
var MOST_ROWS = 9;
var RUNGS_BEHIND = 6;
function tileCell(row, place) {
  return [row, place + 1];
}
function rowCells(row, word) {
  return [...word].map((_, place) => tileCell(row, place));
}
function finalLadder(key, { steps, rungs }, ending) {
  if (ending === "solved") return [key.start, ...rungs, key.end];
  return key.routes.find((route) => route.length - 1 === steps) ?? key.shortest;
}
function ladderScene(key, state, ending, typed) {
  const climbed = ending ? finalLadder(key, state, ending) : [key.start, ...state.rungs];
  const blanks = Math.max((state.steps ?? key.shortest.length - 1) - climbed.length - 1, 0);
  const words = ending ? climbed : [...climbed, typed, ...Array(blanks).fill(""), key.end];
  const places = [...key.start];
  const grid = words.map(capitals).map((tiles) => [OUTSIDE, ...places.map((_, place) => tiles[place] ?? BLANK), OUTSIDE]);
  const ends = [...rowCells(0, key.start), ...rowCells(words.length - 1, key.end)];
  const changed = climbed.slice(1).flatMap((word, at) => changes(climbed[at] ?? "", word).map((p) => tileCell(at + 1, p)));
  const numbered = state.steps || ending ? words.length - 1 : climbed.length;
  const marks = [
    { kind: "fill", role: "muted", points: ends },
    { kind: "ink", role: "given", points: ends },
    { kind: "ring", role: ending === "gave-up" ? "revealed" : "found", points: changed },
    ...Array.from({ length: numbered }, (_, at) => {
      return {
        kind: "label",
        role: "muted",
        points: [[at + 1, 0.1]],
        text: `${at + 1}`,
        size: 0.3
      };
    })
  ];
  if (!ending) {
    const points = rowCells(climbed.length, key.start);
    marks.push({ kind: "fill", role: "selected", points, size: 0.6 });
    marks.push({ kind: "ink", role: "selected", points });
  }
  return { grid, marks, ruled: true };
}
function rowsInView(count, current) {
  const all = Array.from({ length: count }, (_, row) => row);
  const first = Math.max(0, Math.min(current - RUNGS_BEHIND, count - MOST_ROWS));
  const isNear = (row) => row >= first && row <= first + MOST_ROWS - 1;
  const rows = all.map((row) => isNear(row) || row === 0 || row === count - 1 ? row : null);
  return rows.filter((row, at) => row !== null || rows[at - 1] !== null);
}
function foldedScene(scene, rows) {
  const gap = scene.grid[0]?.map(() => OUTSIDE) ?? [];
  const moved = scene.marks.map((mark) => ({
    ...mark,
    points: mark.points.map(([r, c]) => [rows.indexOf(r), c]).filter(([r]) => r >= 0)
  }));
  const dots = rows.flatMap((row, at) => {
    const points = [[at, (gap.length - 1) / 2]];
    return row === null ? [{ kind: "label", role: "muted", points, text: "⋮", size: 0.6 }] : [];
  });
  const grid = rows.map((row) => row === null ? gap : scene.grid[row] ?? gap);
  return { ...scene, grid, marks: [...moved, ...dots] };
}

// js/kinds/ladder/rules.ts
var MOST_STEPS = 99;
function isSolved({ end }, { steps, rungs }) {
  const last = rungs.at(-1);
  return !!last && (steps === null || steps === rungs.length + 1) && oneApart(last, end);
}
function goal(key, steps) {
  const length = steps ? `in exactly ${plural(steps, "step")}` : "in as few steps as you can";
  return `Turn ${shown(key.start)} into ${shown(key.end)} ${length}.`;
}
function ladderRules(key) {
  const accepted = new Set(split(key.familiar, key.rare, key.unspoken));
  const letters = [...key.start].length;
  const end = shown(key.end);
  function refusal({ steps, rungs }, word) {
    const above = rungs.at(-1) ?? key.start;
    const [name, typed, changed] = [shown(word), [...word].length, changes(above, word).length];
    if (typed !== letters) return `A rung has ${plural(letters, "letter")}, not ${typed}.`;
    if (word === key.start || rungs.includes(word)) return `${name} is already used.`;
    if (changed !== 1) {
      return `${name} changes ${changed} letters of ${shown(above)}. Change exactly one letter.`;
    }
    if (word === key.end) {
      return steps ? `It is too early for ${end}: that is ${plural(rungs.length + 1, "step")}, and you need ${steps}.` : `It is too early for ${end}: put at least one word between the ends.`;
    }
    if (!accepted.has(word)) return `${name} is not in the word list.`;
    if (rungs.length + 2 === (steps ?? MOST_STEPS) && !oneApart(word, key.end)) {
      return `${name} is a word, but the last rung must be one letter from ${end}.`;
    }
    return null;
  }
  function climb(state, word) {
    const refused = refusal(state, word);
    if (refused) return { refused };
    const next = { ...state, rungs: [...state.rungs, word] };
    if (isSolved(key, next)) return { state: next, say: `${shown(word)}, and on to ${end}!` };
    const left = next.steps && ` ${plural(next.steps - 1 - next.rungs.length, "word")} to go.`;
    return { state: next, say: `${shown(word)} fits.${left ?? ""}` };
  }
  function goBack(state, keep) {
    if (keep >= state.rungs.length) return { refused: "There is no rung to take back." };
    const rungs = state.rungs.slice(0, keep);
    const say = `Back at ${shown(rungs.at(-1) ?? key.start)}.`;
    return { state: { ...state, rungs }, say, tone: "plain" };
  }
  function resize(state, steps) {
    if (steps === state.steps) return { refused: "The ladder has that length already." };
    const cut = (room) => ({ steps, rungs: state.rungs.slice(0, room) });
    const whole = cut((steps ?? MOST_STEPS) - 1);
    const next = steps === null || isSolved(key, whole) ? whole : cut(steps - 2);
    return { state: next, say: goal(key, steps), tone: "plain" };
  }
  return {
    start: { steps: key.steps, rungs: [] },
    solved: (state) => isSolved(key, state),
    apply(state, move) {
      if (isSolved(key, state)) return { refused: "The ladder is finished." };
      if (move.type === "rung") return climb(state, fold(move.word));
      return move.type === "back" ? goBack(state, move.keep) : resize(state, move.steps ?? null);
    }
  };
}

// js/kinds/ladder/search.ts
var MOST_TRIES = 6e4;
var Network = class {
  families = /* @__PURE__ */ new Map();
  links = /* @__PURE__ */ new Map();
  constructor(words) {
    for (const word of words) {
      for (const pattern of patterns(word)) {
        const family = this.families.get(pattern) ?? [];
        this.families.set(pattern, family);
        family.push(word);
      }
    }
  }
  /** The fewest words, at least one, that lead from `from` to `to` and are not `used`. */
  bridge(from, to, used, most) {
    const landings = new Set(this.neighbours(to));
    const reached = /* @__PURE__ */ new Map([[from, []]]);
    for (const [word, way] of reached) {
      if (way.length >= most) break;
      for (const next of this.neighbours(word)) {
        if (next === to || used.has(next) || reached.has(next)) continue;
        if (landings.has(next)) return [...way, next];
        reached.set(next, [...way, next]);
      }
    }
    return null;
  }
  /** Exactly `count` words that lead from `from` to `to`. `used` holds both of those. */
  exact(from, to, used, count) {
    const direct = this.bridge(from, to, used, count);
    if (!direct) return "none";
    return this.stretch([from, ...direct, to], used, count) ?? this.exhaust(from, to, used, count);
  }
  /** Turns single steps into detours until the route is long enough, or none is left. */
  stretch(route, used, count) {
    const taken = /* @__PURE__ */ new Set([...used, ...route]);
    for (let at = route.length - 1; at > 0 && route.length - 2 < count; at--) {
      const [above = "", below = ""] = route.slice(at - 1);
      const detour = this.bridge(above, below, taken, count + 2 - route.length) ?? [];
      for (const word of detour) taken.add(word);
      route.splice(at, 0, ...detour);
      if (detour.length) at += detour.length + 1;
    }
    return route.length - 2 === count ? route.slice(1, -1) : null;
  }
  exhaust(from, to, used, count) {
    const toGo = /* @__PURE__ */ new Map([[to, 0]]);
    for (const [word, steps] of toGo) {
      for (const next of this.neighbours(word)) {
        if (!used.has(next) && !toGo.has(next)) toGo.set(next, steps + 1);
      }
    }
    toGo.delete(to);
    if (toGo.size < count) return "none";
    const pending = [[]];
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const way = pending.pop();
      if (!way) return "none";
      if (way.length === count) return way;
      for (const next of this.neighbours(way.at(-1) ?? from)) {
        const inReach = (toGo.get(next) ?? Infinity) <= count - way.length;
        if (inReach && !way.includes(next)) pending.push([...way, next]);
      }
    }
    return "unknown";
  }
  neighbours(word) {
    const found = this.links.get(word) ?? patterns(word).flatMap((pattern) => this.families.get(pattern) ?? []).filter((other) => other !== word);
    this.links.set(word, found);
    return found;
  }
};
function patterns(word) {
  const letters = [...word];
  return letters.map((_, gap) => letters.map((letter, at) => at === gap ? "_" : letter).join(""));
}

// js/kinds/ladder/hints.ts
var PLACES = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
function ladderHints(key) {
  const lists = [key.familiar, key.rare, key.unspoken];
  const networks = [];
  const plans = [...key.routes];
  function search({ steps, rungs }, tiers) {
    networks[tiers] ??= new Network(split(...lists.slice(0, tiers)));
    const [from, used] = [rungs.at(-1) ?? key.start, /* @__PURE__ */ new Set([key.start, ...rungs, key.end])];
    const count = (steps ?? MOST_STEPS) - 1 - rungs.length;
    if (steps) return networks[tiers].exact(from, key.end, used, count);
    return networks[tiers].bridge(from, key.end, used, count) ?? "none";
  }
  function wayOn(state) {
    const { steps, rungs } = state;
    const follows = (plan2) => plan2.length - 1 === steps && rungs.every((word, at) => word === plan2[at + 1]);
    const plan = plans.find(follows);
    if (plan) return plan.slice(rungs.length + 1, -1);
    const familiar = search(state, 1);
    const tried = steps && typeof familiar !== "string" ? [familiar] : [familiar, search(state, 2)];
    const [way] = tried.filter((way2) => typeof way2 !== "string").sort((a, b) => a.length - b.length);
    if (way) plans.push([key.start, ...rungs, ...way, key.end]);
    return way ?? null;
  }
  function onwards({ rungs }, word, stage) {
    const above = rungs.at(-1) ?? key.start;
    const move = { type: "rung", word };
    if (stage > 0) return { text: `${shown(above)} becomes ${shown(word)}.`, move };
    const [place = 0] = changes(above, word);
    const letter = PLACES[place] ? `the ${PLACES[place]} letter` : `letter ${place + 1}`;
    const points = [tileCell(rungs.length + 1, place)];
    return {
      text: `Change ${letter} of ${shown(above)}.`,
      marks: [
        { kind: "fill", role: "hint", points },
        { kind: "ring", role: "hint", points }
      ]
    };
  }
  function backwards(state, stage) {
    const { steps, rungs } = state;
    const upTo = (keep2) => ({ steps, rungs: rungs.slice(0, keep2) });
    let keep = rungs.length - 1;
    while (keep >= 0 && !wayOn(upTo(keep))) keep--;
    const wrong = rungs[keep];
    if (!wrong) return { text: "No ladder of this length is known. Pick another length." };
    const safe = shown(rungs[keep - 1] ?? key.start);
    if (stage > 0) return { text: `Back to ${safe}.`, move: { type: "back", keep } };
    const target = `${shown(key.end)}${steps ? ` in exactly ${plural(steps - keep - 1, "more step")}` : ""}`;
    const proved = search(upTo(keep + 1), lists.length) === "none";
    const verdict = proved ? "There is no way" : "The hints know no way";
    return {
      text: `${verdict} from ${shown(wrong)} to ${target}. Go back to ${safe}.`,
      marks: [{ kind: "capsule", role: "clash", points: rowCells(keep + 1, wrong) }]
    };
  }
  return (state, stage) => {
    const word = wayOn(state)?.[0];
    return word ? onwards(state, word, stage) : backwards(state, stage);
  };
}

// js/kinds/ladder/ladder.css
var ladder_default = '.ws-ladder .ws-board {\n  touch-action: manipulation;\n}\n\n.ws-ladder-entry {\n  display: flex;\n  gap: 6px;\n  justify-content: center;\n  margin-top: 12px;\n}\n\n.ws-root .ws-ladder-entry input {\n  width: 11em;\n  /* Phones zoom in on a smaller field. */\n  font-size: 16px;\n  text-align: center;\n}\n\n.ws-ladder-entry input:not(:placeholder-shown) {\n  letter-spacing: 0.15em;\n  text-transform: uppercase;\n}\n\n.ws-ladder-panel {\n  display: grid;\n  gap: 12px;\n}\n\n.ws-ladder-aim {\n  font-size: 1.15em;\n  font-weight: 600;\n  overflow-wrap: anywhere;\n}\n\n.ws-ladder-results {\n  display: grid;\n  grid-template-columns: repeat(2, minmax(0, 16em));\n  grid-template-rows: auto auto;\n  gap: 2px 16px;\n  margin-top: 8px;\n}\n\n.ws-ladder-results > div {\n  display: grid;\n  grid-row: span 2;\n  grid-template-rows: subgrid;\n}\n\n.ws-ladder-results ol {\n  font-family: ui-monospace, "DejaVu Sans Mono", monospace;\n  letter-spacing: 0.12em;\n  list-style: none;\n  overflow-wrap: anywhere;\n}\n\n.ws-ladder-results u {\n  color: var(--ws-good);\n  font-weight: 700;\n}\n\n@media print {\n  .ws-standalone :is(.ws-ladder-entry, .ws-ladder-panel) {\n    display: none;\n  }\n}\n';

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
  const shown2 = [];
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      if (grid[row]?.[column] !== OUTSIDE) shown2.push([row, column]);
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
    for (const [row, column] of shown2) {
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
  for (const at of cell < SMALLEST_LEGIBLE_CELL ? [] : shown2) {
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

// js/kinds/ladder/view.ts
var LABEL = "Word ladder, a word in each row. Arrow keys read it; type to write the next rung.";
var HELP = "Type a word and press Enter. Or pick a letter of the last word, and type its replacement.";
function ladderView(key, context) {
  const { root, play } = context;
  const letters = [...key.start].length;
  let position = { state: { steps: null, rungs: [] }, ending: null, hint: [] };
  let rows = [];
  const above = () => position.state.rungs.at(-1) ?? key.start;
  const entry = h("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    oninput: () => draw(),
    onkeydown: root.guard((event) => {
      if (event.isComposing || event.shiftKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "Enter") submit();
      else if (event.key === "Escape") write("");
      else if (event.key === "Backspace" && !entry.value && !event.repeat) goBack();
      else return;
      event.preventDefault();
    })
  });
  const back = button("Take back the last rung", root.guard(goBack), {
    icon: "arrow",
    iconOnly: true
  });
  const add = button("Add", root.guard(submit), { primary: true });
  const form = h("div", { class: "ws-ladder-entry" }, back, entry, add);
  window.addEventListener("beforeprint", () => draw(true), { signal: root.signal });
  window.addEventListener("afterprint", () => draw(), { signal: root.signal });
  const board = new Board(root, {
    label: LABEL,
    largestCell: 48,
    activate: pickLetter,
    key(event) {
      if (/^[\p{L}\p{N}]$/u.test(event.key) && !event.ctrlKey && !event.metaKey) entry.focus();
      return false;
    },
    describe([row]) {
      const word = [key.start, ...position.state.rungs][rows[row] ?? -1];
      return row === board.rows - 1 ? `in ${key.end}` : word && !position.ending ? `in ${word}` : "";
    }
  });
  board.frame.addEventListener("click", () => pickLetter(board.cursor));
  const lengths = key.routes.map((route) => route.length - 1);
  const stepsPicker = h(
    "select",
    {
      onchange: root.guard(() => play({ type: "steps", steps: Number(stepsPicker.value) || null }))
    },
    ...lengths.map((steps) => {
      const note = steps === key.shortest.length - 1 ? " (the fewest)" : "";
      return h("option", { value: steps }, `${steps}${note}`);
    }),
    h("option", { value: "" }, "Any number")
  );
  const aim = h("p", { class: "ws-ladder-aim" });
  const controls = h(
    "div",
    { class: "ws-ladder-panel" },
    h("label", { class: "ws-row" }, h("span", { class: "ws-heading" }, "Steps"), stepsPicker),
    h("p", { class: "ws-muted" }, HELP)
  );
  const finale = h("div", { class: "ws-ladder-results" });
  function write(text) {
    entry.value = text;
    draw();
  }
  function submit() {
    entry.focus();
    if (entry.value.trim() && !play({ type: "rung", word: fold(entry.value) })) entry.select();
  }
  function goBack() {
    const { length } = position.state.rungs;
    if (length) play({ type: "back", keep: length - 1 });
  }
  function pickLetter([row, column]) {
    if (position.ending) return;
    entry.focus();
    const [place, rung] = [column - 1, position.state.rungs.length];
    if (place < 0 || place >= letters || rows[row] !== rung && rows[row] !== rung + 1) return;
    const tiles = [...above()];
    const upTo = (count) => tiles.slice(0, count).join("").length;
    write(above());
    entry.setSelectionRange(upTo(place), upTo(place + 1));
  }
  function draw(whole = false) {
    const { state, ending, hint } = position;
    const typed = fold(entry.value).replace(/[^\p{L}\p{N}]/gu, "");
    const scene = withMarks(ladderScene(key, state, ending, typed), hint);
    const folds = !whole && !ending;
    rows = folds ? rowsInView(scene.grid.length, state.rungs.length + 1) : [...scene.grid.keys()];
    board.show(foldedScene(scene, rows));
  }
  function showResults() {
    const ladder = finalLadder(key, position.state, position.ending);
    const whose = position.ending === "solved" ? "Yours" : "Answer";
    const shortest = ladder.length < key.shortest.length ? ladder : key.shortest;
    setChildren(finale, ladderList(whose, ladder), ladderList("Shortest", shortest));
  }
  return {
    board: h("div", { class: "ws-ladder" }, board.element, form),
    panel: h("div", { class: "ws-ladder-panel" }, aim, controls),
    finale,
    update(next) {
      if (next.state.rungs !== position.state.rungs) entry.value = "";
      position = next;
      const { state, ending } = next;
      form.hidden = ending !== null;
      controls.hidden = ending !== null;
      stepsPicker.value = String(state.steps ?? "");
      aim.textContent = goal(key, state.steps);
      entry.placeholder = `After ${shown(above())}`;
      entry.ariaLabel = `Step ${state.rungs.length + 1}: the word after ${above()}`;
      setEnabled(back, state.rungs.length > 0);
      if (ending) showResults();
      draw();
    }
  };
}
function ladderList(caption, ladder) {
  const items = ladder.map((word, at) => {
    const [place] = changes(ladder[at - 1] ?? word, word);
    const tiles = [...shown(word)].map((tile, p) => p === place ? h("u", {}, tile) : tile);
    return h("li", {}, ...tiles, " ");
  });
  const heading = `${caption}: ${plural(ladder.length - 1, "step")} `;
  return h("div", {}, h("p", { class: "ws-heading" }, heading), h("ol", {}, ...items));
}

// js/kinds/ladder/index.ts
var game = {
  kind: "ladder",
  name: "Word ladder",
  styles: ladder_default,
  rules: (key) => ({ ...ladderRules(key), hint: ladderHints(key) }),
  view: ladderView
};
var mountPage = gamePage(game);
var ladder_default2 = gameWidget(game);
export {
  ladder_default2 as default,
  game,
  mountPage
};
