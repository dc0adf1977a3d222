// The user's own case, and the settings for answers and limits.

import { checkLength } from "./api.js";
import { byId } from "./dom.js";

// A longer case would crowd the code out of the browser's storage.
const LONGEST_KEPT_CASE = 200_000;

const caseText = byId("case", HTMLTextAreaElement);
const settings = byId("settings", HTMLDetailsElement);

/** @param {string} text */
export function useAsCase(text) {
  checkLength(text.length);
  caseText.value = text;
  caseText.dispatchEvent(new Event("input"));
  caseText.scrollIntoView({ block: "nearest" });
}

/**
 * @param {import("./drafts.js").Drafts} drafts
 * @param {string} example
 */
export function keepCase(drafts, example) {
  caseText.value = drafts.get("case") ?? example;
  drafts.follow("case", (text) => (caseText.value = text));
  caseText.addEventListener("input", () => {
    const fits = caseText.value.length <= LONGEST_KEPT_CASE;
    if (fits) drafts.set("case", caseText.value);
    byId("case-unkept", HTMLElement).hidden = fits;
  });
  return () => caseText.value;
}

/**
 * Each control has the name of its flag.
 * @param {import("./drafts.js").Drafts} drafts
 * @returns {() => Record<string, string | boolean>} those that are set
 */
export function keepSettings(drafts) {
  const controls = [...settings.querySelectorAll("input")];
  const valueOf = (/** @type {HTMLInputElement} */ control) =>
    control.type === "checkbox" ? control.checked : control.value.trim();
  const now = () => Object.fromEntries(controls.filter(valueOf).map((each) => [each.name, valueOf(each)]));
  /** @param {string | null} draft */
  function load(draft) {
    const values = JSON.parse(draft ?? "{}");
    for (const control of controls) {
      if (control.type === "checkbox") control.checked = control.name in values;
      else control.value = values[control.name] ?? "";
    }
    settings.open ||= controls.some(valueOf);
  }
  load(drafts.get("settings"));
  drafts.follow("settings", load);
  settings.addEventListener("input", () => drafts.set("settings", JSON.stringify(now())));
  return now;
}
