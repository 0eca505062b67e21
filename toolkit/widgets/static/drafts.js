// The autosave. Each piece of work is one draft in localStorage, so it outlives page and kernel.

const PREFIX = "wargame-toolkit.draft.";
const FORMAT = 1;
const MOST_DRAFTS = 30;

function read(key) {
  try {
    const draft = JSON.parse(localStorage.getItem(PREFIX + key));
    return draft?.format === FORMAT ? { ...draft, key } : null;
  } catch {
    return null;
  }
}

/** Every draft in this browser, newest first. */
function stored() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const drafts = keys.map((key) => read(key.slice(PREFIX.length))).filter(Boolean);
  return drafts.sort((one, other) => other.time - one.time);
}

export class Drafts {
  // For each piece of work: where it is stored, and the rules that this tab last put there.
  #slots = (globalThis.wargameToolkitDrafts ??= new Map());
  #current = null;

  /** `home` stands for the rules that the page starts with. */
  constructor(home) {
    this.home = home;
  }

  /** What this tab was working on, or else the latest work that began from the same rules. */
  latest() {
    try {
      return read(sessionStorage.getItem(PREFIX + this.home)) ?? stored().find((draft) => draft.home === this.home);
    } catch {
      return null; // Storage is switched off, which the first save will report.
    }
  }

  others() {
    try {
      return stored().filter((draft) => draft.edits && draft.key !== this.#current);
    } catch {
      return [];
    }
  }

  /** Keep a draft, and the actions that the kernel has yet to answer. False if there is no room. */
  save(draft, unanswered) {
    try {
      const slot = this.#slots.get(draft.key) ?? { key: draft.key, rules: read(draft.key)?.rules };
      const there = read(slot.key);
      // Another tab has since edited the same work: keep both.
      if (there && there.rules !== slot.rules && there.rules !== draft.rules) slot.key = `${Date.now()}`;
      this.#slots.set(draft.key, slot);
      this.#current = slot.key;
      if (!read(slot.key)) this.#makeRoom();
      const kept = { ...draft, format: FORMAT, home: this.home, time: Date.now(), unanswered };
      localStorage.setItem(PREFIX + slot.key, JSON.stringify(kept));
      sessionStorage.setItem(PREFIX + this.home, slot.key);
      slot.rules = draft.rules;
      return true;
    } catch {
      return false;
    }
  }

  #makeRoom() {
    const drafts = stored();
    const worked = drafts.filter((draft) => draft.edits || draft.unanswered?.length);
    const untouched = drafts.filter((draft) => !worked.includes(draft));
    for (const { key } of [...worked.slice(MOST_DRAFTS - 1), ...untouched.slice(2)]) {
      localStorage.removeItem(PREFIX + key);
    }
  }
}
