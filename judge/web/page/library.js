// The Problems view: those that the server found, and those that were pasted into this browser.

import { fetchProblems } from "./api.js";
import { button, byId, countOf, make } from "./dom.js";
import { draftsFor, idsWithDrafts } from "./drafts.js";

const list = byId("problems", HTMLElement);
const filter = byId("filter", HTMLInputElement);
/** @type {Map<HTMLElement, string>} by which each item is found */
const words = new Map();

/** @param {string} id */
export const isPasted = (id) => id.startsWith("pasted-");
export const newPastedId = () => `pasted-${Date.now().toString(36)}`;
/** @param {string} id */
export const addressOf = (id) => `?problem=${encodeURIComponent(id)}`;

/** @param {import("./api.js").Listed} problem */
function itemFor({ id, title, place }) {
  const item = make("li");
  item.append(Object.assign(make("a", "", title), { href: addressOf(id) }));
  item.append(make("span", "quiet", place));
  words.set(item, `${title} ${place}`.toLowerCase());
  if (!isPasted(id)) return item;
  const remove = () => {
    if (!confirm(`Delete "${title}" with its code?`)) return;
    draftsFor(id).forget();
    words.delete(item);
    item.remove();
    applyFilter();
  };
  item.append(button("Delete", remove));
  return item;
}

function applyFilter() {
  const wanted = filter.value.toLowerCase().split(/\s+/);
  let count = 0;
  for (const [item, text] of words) {
    item.hidden = !wanted.every((word) => text.includes(word));
    count += Number(!item.hidden);
  }
  byId("problem-count", HTMLElement).textContent = countOf(count, "problem");
}

/** @param {import("./api.js").Listed[]} served */
function draw(served) {
  const pasted = idsWithDrafts()
    .filter(isPasted)
    .sort()
    .reverse()
    .map((id) => ({ id, title: draftsFor(id).get("title") ?? "Untitled", place: "pasted" }));
  words.clear();
  const items = document.createDocumentFragment();
  for (const problem of [...pasted, ...served]) items.append(itemFor(problem));
  list.replaceChildren(items);
  applyFilter();
}

/** @returns {string | null} the server's last list, which stands while its folder is searched again */
function lastList() {
  try {
    return sessionStorage.getItem(location.pathname);
  } catch {
    return null;
  }
}

export async function showLibrary() {
  const last = lastList();
  if (last) draw(JSON.parse(last));
  else byId("problem-count", HTMLElement).textContent = "Searching…";
  const served = await fetchProblems();
  if (JSON.stringify(served) === last) return;
  draw(served);
  try {
    sessionStorage.setItem(location.pathname, JSON.stringify(served));
  } catch {
    // Without storage, the list only comes later.
  }
}

filter.addEventListener("input", applyFilter);
