// The controls beside Run, Submit and Stress while a run is under way.

import { byId } from "./dom.js";

const bar = byId("progress", HTMLProgressElement);
const activity = byId("activity", HTMLElement);

/** @param {import("./api.js").Progress} progress */
export function showProgress({ activity: doing, done, total }) {
  if (total > 0) bar.value = done / total;
  else bar.removeAttribute("value");
  const count = done.toLocaleString("en") + (total > 0 ? ` of ${total.toLocaleString("en")}` : "");
  activity.textContent = done + total > 0 ? `${doing} ${count}` : doing;
}

/**
 * @param {boolean} busy
 * @param {HTMLButtonElement[]} actions
 */
export function showBusy(busy, actions) {
  // A button that is really disabled would drop the keyboard's focus.
  for (const action of actions) action.ariaDisabled = String(busy);
  byId("cancel", HTMLElement).hidden = bar.hidden = !busy;
  byId("outcome", HTMLElement).ariaBusy = String(busy);
  bar.removeAttribute("value");
  activity.textContent = "";
}
