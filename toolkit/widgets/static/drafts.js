// The autosave. Each piece of work is one draft in localStorage, so it outlives page and kernel.
// A tab also has its own copy in sessionStorage, which no other tab can change.

const PREFIX = "wargame-toolkit.draft.";
const FORMAT = 1;
const MOST_DRAFTS = 30;

function parsed(text) {
  try {
    const draft = JSON.parse(text);
    return draft?.format === FORMAT ? draft : null;
  } catch {
    return null;
  }
}

function read(key) {
  const draft = parsed(localStorage.getItem(PREFIX + key));
  return draft && { ...draft, key };
}

/** Every draft in this browser, newest first. */
function stored() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const drafts = keys.map((key) => read(key.slice(PREFIX.length))).filter(Boolean);
  return drafts.sort((one, other) => other.time - one.time);
}

function isWorked(draft) {
  return draft.edits || draft.unanswered?.length;
}

export class Drafts {
  // For each piece of work: where it is stored, the rules that this tab last put there, and what
  // each widget that shows it is waiting for.
  #slots = (globalThis.wargameToolkitDrafts ??= new Map());
  #current = null;

  /** `home` stands for the rules that the page starts with, and `place` for any version of them. */
  constructor(home, place) {
    Object.assign(this, { home, place });
  }

  /** What this tab was working on, or else the latest work that began from the same rules. */
  latest() {
    try {
      const drafts = stored();
      const here = drafts.find((draft) => draft.home === this.home);
      const draft = this.#own() ?? here ?? drafts.find((draft) => draft.place === this.place);
      return draft && { ...draft, outdated: draft.home !== this.home };
    } catch {
      return null; // Storage is switched off, which the first save will report.
    }
  }

  others() {
    try {
      return stored().filter((draft) => isWorked(draft) && draft.key !== this.#current);
    } catch {
      return [];
    }
  }

  /** Keep a draft, and the actions that the kernel has yet to answer. False if there is no room. */
  save(draft, actions) {
    try {
      const slot = this.#slotOf(draft.key);
      const there = read(slot.key);
      // It holds other edits, which another tab has made: keep both.
      if (there && there.rules !== slot.rules && there.rules !== draft.rules) slot.key = `${Date.now()}`;
      this.#current = slot.key;
      if (!read(slot.key)) this.#makeRoom();
      const unanswered = [...slot.waiting.set(this, actions).values()].flat().sort((one, other) => one.time - other.time);
      const about = { format: FORMAT, home: this.home, place: this.place, time: Date.now() };
      const text = JSON.stringify({ ...draft, ...about, key: slot.key, work: draft.key, unanswered });
      localStorage.setItem(PREFIX + slot.key, text);
      slot.rules = draft.rules;
      sessionStorage.setItem(PREFIX + this.place, text);
      return true;
    } catch {
      return false;
    }
  }

  #own() {
    return parsed(sessionStorage.getItem(PREFIX + this.place));
  }

  /** Work that carries on from a draft has that draft's key before a "~". */
  #slotOf(work) {
    if (!this.#slots.has(work)) {
      const own = this.#own();
      const [from] = work.split("~");
      const { key, rules } = own?.work === work || own?.key === from ? own : { key: from };
      this.#slots.set(work, { key, rules, waiting: new Map() });
    }
    return this.#slots.get(work);
  }

  #makeRoom() {
    const drafts = stored();
    const untouched = drafts.filter((draft) => !isWorked(draft));
    for (const { key } of [...drafts.filter(isWorked).slice(MOST_DRAFTS - 1), ...untouched.slice(2)]) {
      localStorage.removeItem(PREFIX + key);
    }
  }
}
