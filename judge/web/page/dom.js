// Finding and making elements. Text goes into the page only as text.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} #${id}.`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
export function make(tag, className = "", text = "") {
  const element = document.createElement(tag);
  element.className = className;
  element.textContent = text;
  return element;
}

/**
 * @param {string} label
 * @param {() => void} act
 */
export function button(label, act, className = "small") {
  const element = make("button", className, label);
  element.addEventListener("click", act);
  return element;
}

/**
 * Says something to a screen reader, without moving the focus.
 * @param {string} text
 */
export function announce(text) {
  byId("announcer", HTMLElement).textContent = text;
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Shows a sentence in an element, which is hidden without one.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function say(element, text) {
  element.textContent = text;
  element.hidden = !text;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function countOf(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Work that is asked for at each key: it waits for a pause, and never runs twice at once.
 * @param {() => Promise<void>} work
 */
export function whenCalm(work) {
  let last = Promise.resolve();
  let asked = 0;
  return () => {
    const turn = ++asked;
    setTimeout(() => (last = last.then(() => (turn === asked ? work() : undefined))), 250);
  };
}
