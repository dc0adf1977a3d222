// What the judge has understood of the problem, with the user's edits. An edit replaces one rule or
// sentence, so that the others stay what they are: stated, inferred or only guessed.

import { fetchReading } from "./api.js";
import { useAsCase } from "./inputs.js";
import { button, byId, make, messageOf, say, whenCalm } from "./dom.js";
import { lead, pointToControls } from "./flags.js";
import { focusRow, isUnread, showRows } from "./rules.js";

/**
 * @typedef {import("./rules.js").Row} Row
 * @typedef {object} Edited
 * @property {Row[]} rows
 * @property {string} [layout]
 * @property {string} [names] the layout whose names the rows use
 * @property {boolean} [areAll] the rows replace all the statement's rules, as in release 2
 */

const panel = byId("reading", HTMLElement);
const layout = byId("layout", HTMLTextAreaElement);
const restore = byId("restore", HTMLButtonElement);
const fault = byId("reading-fault", HTMLElement);

/**
 * @param {import("./drafts.js").Drafts} drafts
 * @returns {Edited}
 */
function storedEdits(drafts) {
  const [draft, older] = [drafts.get("edits"), drafts.get("terms")];
  if (draft) return JSON.parse(draft);
  /** @type {import("./api.js").Terms} */
  const { layout, constraints } = JSON.parse(older || "{}");
  const lines = constraints?.split("\n").filter((line) => line.trim()) ?? [];
  const rows = lines.map((text, at) => ({ text, replaces: "", said: "", source: "given", at }));
  return { rows, layout, names: layout, areAll: constraints !== undefined };
}

/**
 * @param {import("./api.js").Reading} reading
 * @param {Row[]} own
 */
function rowsOf({ rules, unread }, own) {
  const isOwn = (/** @type {string} */ text) => own.some((row) => row.text.trim() === text.trim());
  /** @type {(text: string, at: number) => boolean} */
  const isFirst = (text, at) => rules.findIndex((rule) => rule.text === text) === at;
  return [
    ...unread.map(({ said, where }) => ({ text: "", replaces: "", said, source: "unread", hint: where })),
    ...rules
      .filter(({ text, source }, at) => isFirst(text, at) && (source !== "given" || !isOwn(text)))
      .map((rule) => ({ ...rule, replaces: rule.text })),
  ];
}

/** @param {import("./api.js").Reading} reading */
function showFacts({ limits, answers, findings, drawn }) {
  byId("reading-facts", HTMLElement).textContent = `Limits: ${limits}. Answers: ${answers}.`;
  byId("remarks", HTMLElement).innerHTML = findings;
  for (const item of byId("remarks", HTMLElement).querySelectorAll("li")) {
    item.hidden = /: gives a (time|memory) limit/.test(item.textContent ?? ""); // as the line above says
  }
  const blocks = drawn.map((text) => {
    const block = button("", () => useAsCase(text), "");
    block.append(make("samp", "", text));
    return Object.assign(block, { title: "Use as my case" });
  });
  const label = drawn.length > 0 ? [make("span", "label", "Some inputs that obey these rules")] : [];
  byId("drawn", HTMLElement).replaceChildren(...label, ...blocks);
}

/**
 * @param {import("./api.js").Problem} problem
 * @param {import("./drafts.js").Drafts} drafts
 * @param {() => import("./api.js").Request} request all but the edits
 * @param {() => void} onEdit
 */
export function openReading(problem, drafts, request, onEdit) {
  let edited = storedEdits(drafts);
  /** @type {Row[]} those that the user has not touched */
  let understood = [];
  let version = 0;

  /** @returns {import("./api.js").Terms} */
  const terms = () => ({
    layout: edited.layout,
    constraints: edited.areAll ? "" : undefined,
    edits: edited.rows.map((row) => ({ text: row.text, replaces: row.replaces, said: isUnread(row) ? "" : row.said })),
    edited_in: edited.names,
  });

  function draw() {
    restore.hidden = edited.rows.length === 0 && edited.layout === undefined && !edited.areAll;
    showRows(understood, edited.rows, (rows) => save({ ...edited, rows }));
  }

  /** @param {Edited} changed */
  function save(changed) {
    edited = changed;
    version += 1;
    drafts.set("edits", JSON.stringify(edited));
    draw();
    onEdit();
    refresh();
  }

  /** @param {import("./api.js").Reading} reading */
  function take(reading) {
    // A rule follows its variable's new name.
    reading.edits.forEach(({ text, replaces }, at) => Object.assign(edited.rows[at], { text, replaces }));
    edited.names = reading.layout;
    if (!restore.hidden) drafts.set("edits", JSON.stringify(edited));
    if (edited.layout === undefined) layout.value = reading.layout ?? "";
    showLayout(reading.is_function, reading.layout_source === "guessed");
    if (reading.is_interactive) byId("interactor-tab", HTMLElement).hidden = false;
    understood = rowsOf(reading, edited.rows);
    showFacts(reading);
    draw();
  }

  async function read() {
    const asked = version;
    const reading = await fetchReading({ ...request(), ...terms() }).catch(messageOf);
    if (asked !== version) return;
    say(fault, typeof reading === "string" ? reading : "");
    pointToControls(panel);
    if (typeof reading === "string") byId("drawn", HTMLElement).replaceChildren();
    else take(reading);
    panel.ariaBusy = "false";
  }
  const readSoon = whenCalm(read);
  function refresh() {
    panel.ariaBusy = "true";
    readSoon();
  }

  /** @param {string} text */
  function add(text) {
    const at = understood.length + edited.rows.length;
    save({ ...edited, rows: [...edited.rows, { text, replaces: "", said: "", source: "given", at }] });
    focusRow(() => true);
  }

  function load() {
    edited = storedEdits(drafts);
    version += 1;
    layout.value = edited.layout ?? "";
    draw();
    refresh();
  }

  showLayout(problem.is_function, false);
  load();
  drafts.follow("edits", load);
  layout.addEventListener("input", () => save({ ...edited, layout: layout.value }));
  restore.addEventListener("click", () => save({ rows: [] }));
  byId("add-rule", HTMLElement).addEventListener("click", () => add(""));
  for (const id of ["statement-box", "settings"]) byId(id, HTMLElement).addEventListener("input", refresh);

  return {
    terms,
    refresh,
    version: () => version,
    /**
     * Leads to where the user can forbid an input that breaks one of these rules.
     * @param {import("./api.js").OpenRule[]} rules
     * @returns {boolean} whether that is already done
     */
    ruleOut(rules) {
      const sure = rules.length === 1 ? rules[0].to_add : [];
      for (const text of sure) add(text);
      if (sure.length > 0) return true;
      const isAsked = (/** @type {Row} */ row) => rules.some(({ text }) => text === row.said || text === row.text);
      if (!focusRow(isAsked)) lead(byId("add-rule", HTMLElement));
      return false;
    },
  };
}

/**
 * @param {boolean} isFunction
 * @param {boolean} isGuessed
 */
function showLayout(isFunction, isGuessed) {
  for (const id of ["layout-field", "layout-examples"]) byId(id, HTMLElement).hidden = isFunction;
  byId("layout-label", HTMLElement).textContent = `Layout of the input${isGuessed ? ", guessed from the samples" : ""}`;
}
