// What the user typed, kept in the browser for each problem. Every tab follows the stored drafts,
// so that one that was left open cannot bring an old text back.

import { byId, say } from "./dom.js";

/** @typedef {ReturnType<typeof draftsFor>} Drafts */

/** @type {Map<string, string>} what the browser's storage has refused */
const unsaved = new Map();

/** @param {string} key */
function read(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
function write(key, text) {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  const warning = "The browser's storage is full or turned off, so closing this tab loses work.";
  say(byId("unsaved", HTMLElement), unsaved.size > 0 ? warning : "");
}

/** @param {() => void} look */
function onStorage(look) {
  // A tab that slept, or lay in the history, was sent no storage events.
  for (const event of ["storage", "focus", "pageshow"]) addEventListener(event, look);
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/**
 * @param {string} id the problem's
 * @param {string[]} [ids] under which release 2 kept its drafts; they are read until replaced
 * @param {string[]} [titles] the same for release 1
 */
export function draftsFor(id, ids = [], titles = []) {
  const prefix = `gauntlet:${id}:`;
  const prefixes = [id, ...ids].map((each) => `gauntlet:${each}:`);
  prefixes.push(...titles.map((title) => `gauntlet/${title}/`));
  /** @type {Map<string, string | null>} as this tab last knew them */
  const known = new Map();
  const stored = (/** @type {string} */ name) =>
    prefixes.map((each) => read(each + name)).find((text) => text !== null) ?? null;
  // Only forget() removes a draft, and it removes them all.
  const isForgotten = () => [...known].some(([name, text]) => text !== null && stored(name) === null);
  return {
    /** @param {string} name */
    get(name) {
      known.set(name, stored(name));
      return stored(name);
    },
    /**
     * @param {string} name
     * @param {string} text
     */
    set(name, text) {
      if (known.get(name) === text || isForgotten()) return;
      known.set(name, text);
      write(prefix + name, text);
    },
    /**
     * Calls `take` whenever another tab has changed a draft that this one has read.
     * @param {string} name
     * @param {(text: string) => void} take
     */
    follow(name, take) {
      const look = () => {
        const text = stored(name);
        if (text === null || text === known.get(name)) return;
        known.set(name, text);
        take(text);
      };
      onStorage(look);
    },
    /** @param {() => void} leave is called once any tab has deleted the problem */
    whenForgotten: (leave) => onStorage(() => isForgotten() && leave()),
    forget() {
      for (const key of storedKeys()) if (key.startsWith(prefix)) localStorage.removeItem(key);
      dispatchEvent(new Event("storage"));
    },
  };
}

/**
 * Fills a box from a draft, and keeps the two alike.
 * @param {HTMLTextAreaElement | HTMLInputElement} box
 * @param {Drafts} drafts
 * @param {string} name
 */
export function keepBox(box, drafts, name, initial = "") {
  box.value = drafts.get(name) ?? initial;
  box.addEventListener("input", () => drafts.set(name, box.value));
  drafts.follow(name, (text) => {
    box.value = text;
    box.dispatchEvent(new Event("input"));
  });
}

/** @returns {string[]} the problems that have drafts */
export function idsWithDrafts() {
  return [...new Set(storedKeys().flatMap((key) => /^gauntlet:([^:]+):/.exec(key)?.[1] ?? []))];
}
