// The list of rules, each under the sentence that it came from, and each a box to edit.

import { button, byId, make, say } from "./dom.js";

/**
 * @typedef {import("./api.js").Edit & {source: string, hint?: string, at?: number, isWaived?: boolean}} Row
 * `at` is where one of the user's stands, and `hint` a rule that is near to an unread sentence.
 * A sentence is waived if the user has said that it is no rule.
 */

const list = byId("rules", HTMLElement);
/** @type {Record<string, string>} */
const SOURCES = { unread: "not read", inferred: "as in the samples", guessed: "guessed", given: "yours" };

/** @type {Row[]} */
let shown = [];
/** @type {(row: Row, changes?: Partial<Row>) => void} without changes, it takes an edit back */
let edit = () => {};

/** @param {Row} row */
const keyOf = ({ replaces, said, at }) => replaces || said || String(at);
/** @param {Row} row */
export const isUnread = ({ source, text, isWaived }) => source === "unread" && !text.trim() && !isWaived;
const boxes = () => [...list.querySelectorAll("textarea")];

function newItem() {
  const item = make("li");
  const row = () => shown[[...list.children].indexOf(item)];
  const box = Object.assign(make("textarea"), { rows: 1, spellcheck: false, ariaLabel: "Rule" });
  box.addEventListener("input", () => edit(row(), { text: box.value.replaceAll("\n", " "), isWaived: false }));
  box.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  const remove = button("", () => edit(row(), row().at === undefined ? { text: "", isWaived: true } : undefined));
  item.append(make("q", "quiet"), box, make("span", "source"), remove);
  return item;
}

/**
 * @param {Element} item
 * @param {Row} row
 * @param {Row | undefined} above
 */
function fill(item, row, above) {
  const { text, said, replaces, hint } = row;
  const isOwn = row.at !== undefined;
  const source = isOwn && !isUnread(row) ? "given" : row.source;
  const [quote, label, remove] = item.querySelectorAll(/** @type {"span"} */ ("q, span, button"));
  const [box] = item.getElementsByTagName("textarea");
  item.className = source;
  say(quote, said === text || (said === above?.said && above.said !== above.text) ? "" : said);
  if (box.value !== text) box.value = text;
  const example = hint ? `such as ${hint}` : "Write a rule";
  box.placeholder = replaces ? `without ${replaces}` : row.isWaived ? "taken as no rule" : example;
  say(label, SOURCES[source] ?? "");
  remove.textContent = isOwn && (replaces || said) ? "↶" : "×";
  remove.title = remove.ariaLabel = isOwn ? "Take back my edit" : replaces ? "Remove this rule" : "This is no rule";
}

/**
 * @param {Row[]} understood
 * @param {Row[]} own each takes the place of the one that it replaces
 * @param {(own: Row[]) => void} onEdit
 */
export function showRows(understood, own, onEdit) {
  const focused = boxes().findIndex((box) => box === document.activeElement);
  const focusedKey = focused >= 0 && keyOf(shown[focused]);
  shown = understood.filter((row) => !own.some((each) => keyOf(each) === keyOf(row)));
  for (const row of own.toSorted((a, b) => Number(a.at) - Number(b.at))) shown.splice(Number(row.at), 0, row);
  while (list.children.length > shown.length) list.lastChild?.remove();
  while (list.children.length < shown.length) list.append(newItem());
  shown.forEach((row, at) => fill(list.children[at], row, shown[at - 1]));
  if (focusedKey && keyOf(shown[focused] ?? {}) !== focusedKey) focusRow((row) => keyOf(row) === focusedKey);
  edit = (row, changes) => {
    const changed = changes ? [{ ...row, ...changes, at: row.at ?? shown.indexOf(row) }] : [];
    onEdit([...own.filter((each) => each !== row), ...changed]);
  };
}

/**
 * @param {(row: Row) => boolean} isWanted the last such row gets the focus
 * @returns {boolean} whether there is one
 */
export function focusRow(isWanted) {
  const at = shown.findLastIndex(isWanted);
  list.closest("details")?.toggleAttribute("open", true);
  boxes()[at]?.focus();
  return at >= 0;
}
