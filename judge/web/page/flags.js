// The judge's sentences advise by the flags of the command line. Here each flag becomes a link to its
// control, and advice that the page has no control for is left out.

import { button } from "./dom.js";

/** @type {Record<string, [string, string]>} the rest are under Answers and limits, by their names */
const CONTROLS = {
  input: ["the Layout box", "#layout"],
  where: ["a rule", "#add-rule"],
  reference: ["a reference", "#reference-tab"],
  case: ["a case of your own", "#case"],
};
const FLAG = /(?<=^|[\s(])--([a-z][a-z-]+)(?: [A-Z]{3,}\b)?/g;
const COMMAND = /`gauntlet (?!serve)/;
const QUOTE = /("[^"\n]*"|(?<!\w)'[^'\n]*')/; // of the user's own text

/**
 * @param {string} flag
 * @returns {[string, HTMLElement] | undefined} what to call its control, and that
 */
function controlFor(flag) {
  const [name, selector] = Object.hasOwn(CONTROLS, flag) ? CONTROLS[flag] : ["", `#settings [name="${flag}"]`];
  const control = document.querySelector(selector);
  if (!(control instanceof HTMLElement) || control.closest("details[hidden]")) return undefined;
  return [name || (control.closest("label") ?? control).textContent?.trim().replace(/^Write /, "") || "", control];
}

/** @param {HTMLElement} control */
export function lead(control) {
  control.closest("details")?.toggleAttribute("open", true);
  if (control instanceof HTMLButtonElement) control.click();
  else control.focus();
}

/** @param {string} text */
const flagsIn = (text) => [...text.split(QUOTE).filter((_, at) => at % 2 === 0).join("").matchAll(FLAG)];

/** @param {string} text */
function withoutUselessAdvice(text) {
  const isUseful = (/** @type {string} */ clause) =>
    !COMMAND.test(clause) && flagsIn(clause).every(([, flag]) => controlFor(flag));
  const sentences = text.split(/(?<=\. |\n)/).map((sentence) => {
    const [, body = "", end = ""] = /^(.*?)(\.?\s*)$/s.exec(sentence) ?? [];
    const kept = body.split(/(?=; |, or )/).filter(isUseful).join("");
    return kept === body || kept ? kept + end : "";
  });
  return sentences.join("");
}

/** @param {string} text */
function withLinks(text) {
  const advice = text.replace(/\b([pP])ass(?= --)/g, (_, initial) => (initial === "p" ? "use" : "Use"));
  return advice.split(FLAG).map((piece, at) => {
    const found = at % 2 === 1 && controlFor(piece);
    return found ? button(found[0], () => lead(found[1]), "link") : piece;
  });
}

/** @param {HTMLElement} target holds the judge's sentences, and in <samp> what a program wrote */
export function pointToControls(target) {
  for (const element of target.querySelectorAll(".message, .note, .said, .headline > *, .findings div")) {
    for (const node of [...element.childNodes].filter((each) => each instanceof Text)) {
      if (flagsIn(node.data).length === 0 && !COMMAND.test(node.data)) continue;
      const pieces = withoutUselessAdvice(node.data).split(QUOTE);
      node.replaceWith(...pieces.flatMap((piece, at) => (at % 2 === 1 ? [piece] : withLinks(piece))));
    }
    if (element.matches(".message, .note") && !element.textContent && !element.id) element.remove();
  }
}
