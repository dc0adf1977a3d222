// The Solve view: the editor, the three actions and their result.

import { judge } from "./api.js";
import { announce, byId, make, messageOf } from "./dom.js";
import { draftsFor } from "./drafts.js";
import { createEditor } from "./editor.js";
import { showBusy, showProgress } from "./progress.js";
import { linkDiagnostics, showResult } from "./result.js";

const menu = byId("language", HTMLSelectElement);
const caseBox = byId("case-box", HTMLDetailsElement);
const caseText = byId("case", HTMLTextAreaElement);
const outcome = byId("outcome", HTMLElement);
const cancel = byId("cancel", HTMLButtonElement);
const actions = ["run", "submit", "stress"].map((id) => byId(id, HTMLButtonElement));
const [run, submit, stress] = actions;

/** @param {string} text */
export function useAsCase(text) {
  caseText.value = text;
  caseText.dispatchEvent(new Event("input"));
  caseBox.open = true;
}

/**
 * Fills the editor and the case from the drafts, and keeps those up to date.
 * @param {import("./api.js").Problem} problem
 */
function openWorkbench({ title, languages, example }) {
  const drafts = draftsFor(title);
  const language = () => languages[Math.max(menu.selectedIndex, 0)];
  const editor = createEditor(
    byId("source", HTMLTextAreaElement),
    () => drafts.set(`source/${language().name}`, editor.text()),
    () => caseBox.querySelector("summary")?.focus(),
  );
  const openDraft = () => {
    const { name, file, starter } = language();
    drafts.set("language", name);
    editor.open(drafts.get(`source/${name}`) ?? starter, file);
  };
  const chosen = drafts.get("language");
  menu.append(...languages.map((l) => new Option(l.title, l.name, false, l.name === chosen)));
  menu.addEventListener("change", openDraft);
  openDraft();
  byId("reset", HTMLElement).addEventListener("click", () => editor.replace(language().starter));

  caseText.value = drafts.get("case") ?? example;
  caseText.addEventListener("input", () => drafts.set("case", caseText.value));
  return { editor, language };
}

/**
 * @param {import("./api.js").Problem} problem
 * @param {Record<string, (text: string) => void>} uses what else can be done with a failing case
 */
export function startSolving(problem, uses) {
  const { editor, language } = openWorkbench(problem);
  /** @type {AbortController | undefined} */
  let running;

  /** @param {HTMLButtonElement} action */
  async function start(action) {
    if (running) return;
    const { signal } = (running = new AbortController());
    const { name, file } = language();
    const source = editor.text();
    const order = { action: action.id, language: name, source, case: caseText.value };
    if (action === run) caseBox.open = true;
    editor.unmark();
    showBusy(true, actions);
    try {
      const { html } = await judge(order, showProgress, signal);
      showResult(outcome, html, { "Use as my case": useAsCase, ...uses });
      // Line numbers mean nothing in a text that has changed since.
      if (editor.text() === source) linkDiagnostics(outcome, file, editor);
    } catch (error) {
      const text = signal.aborted ? "Cancelled." : messageOf(error);
      outcome.replaceChildren(make("p", signal.aborted ? "quiet" : "note", text));
    }
    if (document.activeElement === cancel) action.focus();
    showBusy(false, actions);
    running = undefined;
    const headline = outcome.querySelector(".badge, p");
    announce(headline?.textContent ?? "");
    headline?.scrollIntoView({ block: "nearest" });
  }

  stress.hidden = !problem.stress;
  for (const action of actions) action.addEventListener("click", () => start(action));
  cancel.addEventListener("click", () => running?.abort());
  byId("solve-view", HTMLElement).addEventListener("keydown", (event) => {
    const action = { Enter: submit, "'": run }[event.key];
    if (!action || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    action.click();
  });
}
