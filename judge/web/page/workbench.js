// The editor with its controls. It holds a solution and the programs that judge it, each in any
// language.

import { byId } from "./dom.js";
import { draftsFor } from "./drafts.js";
import { createEditor } from "./editor.js";

/**
 * @typedef {import("./api.js").Language} Language
 * @typedef {keyof typeof HINTS} Role
 * @typedef {ReturnType<typeof openWorkbench>} Workbench
 */

const menu = byId("language", HTMLSelectElement);
const reset = byId("reset", HTMLButtonElement);
const undoReset = byId("undo-reset", HTMLButtonElement);
const HINTS = {
  source: "Paste a solution: a LeetCode function, or a whole program.",
  reference: "Paste a slow but sure solution, or any second one. It gives the expected answers.",
  checker: "A program whose arguments name three files: the input, the output and the expected answer. It exits with 0 to accept the output, and 1 to reject it.",
  validator: "A program that reads an input, and exits with 0 if that is valid.",
  interactor: "A program whose first argument names the input's file. It talks to the solution on its standard streams, and exits with 0 to accept, and 1 to reject.",
};
const ROLES = /** @type {Role[]} */ (Object.keys(HINTS));
const tabOf = (/** @type {Role} */ role) => byId(`${role}-tab`, HTMLButtonElement);

/**
 * @param {import("./api.js").Problem} problem
 * @param {import("./drafts.js").Drafts} drafts
 * @param {() => void} onChange is called when the code, its language or the shown sheet changes
 */
export function openWorkbench({ languages, built_in }, drafts, onChange) {
  const editor = createEditor(byId("source", HTMLTextAreaElement));
  const habits = draftsFor("all");
  const named = (/** @type {string | null} */ name) => languages.find((l) => l.name === name);
  const usual = named(habits.get("language")) ?? languages[0];
  const first = named(drafts.get("language")) ?? [usual, ...languages].find((l) => l.starter) ?? usual;
  /** @type {Partial<Record<Role, Language>>} */
  const chosen = { source: first };
  for (const role of ROLES.slice(1)) chosen[role] = named(drafts.get(`${role}-language`));
  /** @type {Map<string, import("./editor.js").Sheet>} by the name of its draft */
  const sheets = new Map();
  /** @type {Role} */
  let shown = "source";

  const languageOf = (/** @type {Role} */ role) => chosen[role] ?? chosen.source ?? first;
  const draftOf = (/** @type {Role} */ role) => `${role}/${languageOf(role).name}`;
  const starterOf = (/** @type {Role} */ role) => (role === "source" ? languageOf(role).starter : "");

  /** @returns {string[]} the texts that Reset has replaced, the latest first */
  function resets() {
    const only = drafts.get(`before-reset/${draftOf(shown)}`); // of release 2
    return JSON.parse(drafts.get(`resets/${draftOf(shown)}`) ?? JSON.stringify(only ? [only] : []));
  }

  /**
   * @param {string} text for the editor
   * @param {string[]} kept
   */
  function swap(text, kept) {
    const others = kept.filter((each) => each.trim() && each !== text && each !== starterOf(shown));
    drafts.set(`resets/${draftOf(shown)}`, JSON.stringify([...new Set(others)]));
    sheetOf(shown).replace(text);
    editor.focus();
  }

  /** @param {Role} role */
  function sheetOf(role) {
    const name = draftOf(role);
    const known = sheets.get(name);
    if (known) return known;
    const sheet = editor.newSheet(drafts.get(name) ?? starterOf(role), languageOf(role).file, () => {
      drafts.set(name, sheet.text());
      if (name === draftOf(role)) choose(role, languageOf(role));
      update();
    });
    drafts.follow(name, sheet.replace);
    sheets.set(name, sheet);
    return sheet;
  }

  /**
   * @param {Role} role
   * @param {Language} language
   */
  function choose(role, language) {
    chosen[role] = language;
    drafts.set(role === "source" ? "language" : `${role}-language`, language.name);
    if (role === "source") habits.set("language", language.name);
  }

  function update() {
    undoReset.hidden = resets().length === 0;
    for (const role of ROLES.slice(1)) {
      const isFilled = tabOf(role).classList.toggle("filled", Boolean(sheetOf(role).text().trim()));
      if (isFilled || role === shown) tabOf(role).hidden = false;
    }
    onChange();
  }

  /** @param {Role} role */
  function show(role) {
    shown = role;
    for (const each of ROLES) tabOf(each).ariaPressed = String(each === role);
    menu.value = languageOf(role).name;
    sheetOf(role).show();
    editor.hint(HINTS[role]);
    update();
  }

  menu.append(...languages.map(({ title, name }) => new Option(title, name)));
  menu.addEventListener("change", () => {
    const text = sheetOf(shown).text();
    choose(shown, languages[menu.selectedIndex]);
    // Code is often pasted before its language is chosen.
    const isNew = drafts.get(draftOf(shown)) === null && !starterOf(shown);
    if (isNew && text) sheetOf(shown).replace(text);
    show(shown);
  });
  reset.addEventListener("click", () => swap(starterOf(shown), [sheetOf(shown).text(), ...resets()]));
  // What it replaces goes last, so that pressing on leads through all of them.
  undoReset.addEventListener("click", () => swap(resets()[0], [...resets(), sheetOf(shown).text()]));
  for (const role of ROLES) tabOf(role).addEventListener("click", () => show(role));
  byId("tabs", HTMLElement).hidden = built_in;

  /** @param {Role} role */
  const code = (role) => ({ language: languageOf(role).name, source: sheetOf(role).text() });
  const isWritten = (/** @type {Role} */ role) => !built_in && code(role).source.trim();
  return {
    editor,
    show,
    code,
    shown: () => shown,
    file: () => languageOf("source").file,
    judges: () => Object.fromEntries(ROLES.slice(1).filter(isWritten).map((role) => [role, code(role)])),
  };
}
