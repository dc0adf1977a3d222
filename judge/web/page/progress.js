// The progress bar and Cancel, while a run is under way.

import { byId } from "./dom.js";

const bar = byId("progress", HTMLProgressElement);
const activity = byId("activity", HTMLElement);
const elapsed = byId("elapsed", HTMLElement);
let began = 0;

/**
 * @param {import("./api.js").Progress} progress
 * @param {number} allowed the seconds after which judging ends, even if cases are left
 */
export function showProgress({ activity: doing, done, total, seconds }, allowed) {
  if (total > 0 || (done > 0 && allowed < Infinity)) bar.value = Math.max(total && done / total, seconds / allowed);
  else bar.removeAttribute("value");
  const count = done.toLocaleString("en") + (total > 0 ? ` of ${total.toLocaleString("en")}` : "");
  elapsed.textContent = `${((performance.now() - began) / 1000).toFixed(1)} s`;
  activity.textContent = done + total > 0 ? `${doing} ${count}` : doing;
}

/**
 * @param {boolean} busy
 * @param {HTMLButtonElement[]} actions
 */
export function showBusy(busy, actions) {
  // A button that is really disabled would drop the keyboard's focus.
  for (const action of actions) action.ariaDisabled = String(busy);
  byId("running", HTMLElement).hidden = !busy;
  byId("outcome", HTMLElement).ariaBusy = String(busy);
  bar.removeAttribute("value");
  activity.textContent = elapsed.textContent = "";
  began = performance.now();
}
