// The page shows what the kernel describes, and tells it what the user does. It decides nothing.
import { chart, receivePlotly, wantsPlotly } from "./chart.js";
import { code } from "./code.js";
import { button, entry, select, tick } from "./controls.js";
import { box, dialog, make, patch } from "./dom.js";
import { Drafts } from "./drafts.js";
import { grid } from "./grid.js";
import { menu, prompt } from "./popovers.js";
import { download, link, takeLink, upload } from "./transfers.js";

const PATIENCE_MS = 6000;
const FADE_AFTER_MS = 75; // so that an answer which is quick to come does not flicker
const SILENT = "Python is not answering. If this lasts, reload the page (in a notebook, run the cell again): your edits are kept in this browser.";
const NO_ROOM = "This browser has no room to keep your edits. Download them before you leave.";

export function mount(model, el) {
  const page = new Page(model);
  el.append(page.root);
  return () => page.close();
}

class Page {
  components = { box, button, chart, code, dialog, entry, grid, link, menu, prompt, select, tick, upload };
  charts = new Set();
  answered = false; // whether controls that the user has touched must be set right again
  #unanswered = [];
  #regions = {};
  #draft = {};
  #count = 0;
  #name = Math.random().toString(36).slice(2);
  #closing = new AbortController();
  #silence;
  #fading = null;

  constructor(model) {
    this.model = model;
    this.drafts = new Drafts(model.get("_home"), model.get("_place"));
    this.alarm = make("div", { class: "wt-alarm", role: "alert", hidden: "" });
    this.body = make("div", { class: "wt-body" }, make("p", { class: "wt-empty" }, "Opening the rules…"));
    // These two attributes stop JupyterLab from taking keys and right clicks for itself.
    const ours = { "data-lm-suppress-shortcuts": "true", "data-jp-suppress-context-menu": "" };
    this.root = make("div", { class: `wt ${model.get("_style")}`, tabindex: "-1", ...ours }, this.alarm, this.body);
    this.root.addEventListener("keydown", (event) => this.#shortcut(event));
    this.themes = new MutationObserver(() => this.charts.forEach((each) => each.redraw()));
    this.themes.observe(document.body, { attributeFilter: ["data-jp-theme-light", "data-jp-theme-name"] });
    const { signal } = this.#closing;
    addEventListener("beforeunload", () => this.root.contains(document.activeElement) && document.activeElement.blur(), { signal });
    // Focus falls to the page when a control goes; a dashboard owns the page's keys.
    const strayKey = (event) => event.target === document.body && this.#shortcut(event);
    if (this.root.matches(".served")) addEventListener("keydown", strayKey, { signal });
    addEventListener("hashchange", () => this.#followLink(), { signal });
    model.on("msg:custom", (message, buffers) => this.#receive(message, buffers));
    const titles = this.drafts.others().map((draft) => draft.title);
    this.#ask({ hello: { link: takeLink(), draft: this.drafts.latest(), titles } });
    if (wantsPlotly()) this.send({ plotly: true });
  }

  send(message, buffers = []) {
    try {
      this.model.send(message, undefined, buffers);
    } catch {
      this.#warn(SILENT);
    }
  }

  /** Report what the user did to the control with this key. */
  act(key, value = null, buffers = []) {
    this.#ask({ key, value }, buffers);
    this.#save();
  }

  awaits(key) {
    return this.#unanswered.some((message) => message.key === key);
  }

  earlierWork() {
    return this.drafts.others().map((draft) => {
      const when = new Date(draft.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      const edits = `${draft.edits} ${draft.edits === 1 ? "edit" : "edits"}`;
      const more = draft.unanswered?.length ? " and what was typed after Python stopped" : "";
      return [draft, draft.title, `${edits}${more}, ${when}`, "Earlier work in this browser"];
    });
  }

  close() {
    this.#closing.abort();
    this.themes.disconnect();
    this.charts.forEach((each) => each.dispose());
    clearTimeout(this.#silence);
  }

  #ask(message, buffers = []) {
    const numbered = { ...message, id: `${this.#name}-${++this.#count}` };
    this.#unanswered.push({ ...numbered, time: Date.now(), repeatable: "key" in message && !buffers.length });
    this.#wait();
    this.send(numbered, buffers);
  }

  #wait() {
    const waiting = this.#unanswered.length > 0;
    this.root.classList.toggle("waiting", waiting);
    clearTimeout(this.#silence);
    if (waiting) this.#silence = setTimeout(() => this.#warn(SILENT), PATIENCE_MS);
    if (waiting || this.body.querySelector(".wt-answer.stale")) {
      this.#fading ??= setTimeout(() => this.root.classList.add("late"), FADE_AFTER_MS);
    } else {
      clearTimeout(this.#fading);
      this.#fading = null;
      this.root.classList.remove("late");
    }
  }

  #warn(text) {
    this.alarm.textContent = text;
    this.alarm.hidden = !text;
  }

  #save() {
    if (!this.#draft.key || !this.#draft.rules) return;
    const actions = this.#unanswered.filter((message) => message.repeatable);
    if (!this.drafts.save(this.#draft, actions.map(({ key, value, time }) => ({ key, value, time })))) this.#warn(NO_ROOM);
  }

  #receive(message, buffers) {
    if (message.plotly) return receivePlotly(buffers[0]);
    const answered = this.#unanswered.findIndex(({ id }) => id === message.answers);
    this.#unanswered.splice(0, answered + 1);
    this.answered = answered >= 0;
    if (this.alarm.textContent === SILENT) this.#warn("");
    if (message.draft?.key) this.#save(); // or the work that is left would keep the action that left it
    Object.assign(this.#draft, message.draft);
    if (message.draft) this.#save();
    if (message.download && message.for?.startsWith(this.#name)) download(message.download, buffers[0]);
    Object.assign(this.#regions, message.regions);
    patch(this.body, Object.values(this.#regions), this);
    this.#wait();
    this.charts.forEach((each) => this.root.contains(each) || each.dispose());
  }

  #followLink() {
    const text = takeLink();
    if (text) this.#ask({ link: text });
  }

  #shortcut(event) {
    if (!(event.ctrlKey || event.metaKey) || event.target.isTyping?.() || event.target.closest(".wt-popover, dialog")) return;
    const key = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
    if (!key) return;
    event.preventDefault();
    this.act(key);
  }
}
