// A problem that the user pastes: a statement, and any further samples.

import { readStatement } from "./api.js";
import { htmlIn } from "./clipboard.js";
import { button, byId, countOf, make, messageOf, whenCalm } from "./dom.js";
import { keepBox } from "./drafts.js";
import { showStatement } from "./statement.js";

/** @typedef {import("./api.js").Sample} Sample */

const text = byId("pasted-text", HTMLTextAreaElement);
const status = byId("found", HTMLElement);
const preview = byId("preview", HTMLButtonElement);
const statement = byId("statement", HTMLElement);
const list = byId("samples", HTMLElement);

/** @param {boolean} isSet whether the statement is shown as its site would, in place of its text */
function showPreview(isSet) {
  text.hidden = isSet;
  statement.hidden = !isSet;
  preview.textContent = isSet ? "Edit" : "Preview";
}

/**
 * A whole statement is taken in the better of the forms that the clipboard has.
 * @param {ClipboardEvent} event
 */
async function takeCopy({ clipboardData }) {
  const isWhole = !(text.value.slice(0, text.selectionStart) + text.value.slice(text.selectionEnd)).trim();
  if (!isWhole || !clipboardData) return;
  const copied = clipboardData.getData("text/plain").replaceAll("\r\n", "\n");
  const found = await readStatement(copied, htmlIn(clipboardData)).catch(() => undefined);
  if (!found || text.value.trim() !== copied.trim()) return;
  text.value = found.source;
  text.dispatchEvent(new Event("input", { bubbles: true }));
  if (!found.examples) return;
  if (found.title) byId("title", HTMLElement).textContent = found.title;
  showStatement(statement, found.statement);
  showPreview(true);
  preview.focus();
}

/**
 * @param {import("./drafts.js").Drafts} drafts
 * @param {(title: string) => void} onTitle
 */
function keepStatement(drafts, onTitle) {
  async function read() {
    const sent = text.value;
    const found = await readStatement(sent).catch(messageOf);
    if (sent !== text.value) return;
    if (typeof found === "string") return void (status.textContent = found);
    status.textContent = found.examples
      ? `Found ${countOf(found.examples, "sample")}.`
      : sent.trim() && "Found no sample. Add one below.";
    if (found.title) onTitle(found.title);
    showStatement(statement, found.statement);
    if (!sent.trim()) return;
    const opening = statement.querySelector(".facts + *")?.textContent ?? sent;
    const title = found.title || opening.trim().split("\n")[0].slice(0, 60);
    drafts.set("title", title);
    onTitle(title);
  }
  keepBox(text, drafts, "statement");
  text.addEventListener("input", whenCalm(read));
  text.addEventListener("paste", takeCopy);
  preview.addEventListener("click", () => showPreview(!text.hidden));
  showPreview(text.value.trimStart().startsWith("<"));
  read();
}

/** @param {import("./drafts.js").Drafts} drafts */
function keepSamples(drafts) {
  /** @type {Sample[]} */
  let samples = [];
  const save = () => drafts.set("samples", JSON.stringify(samples));

  /** @type {(sample: Sample, part: keyof Sample, label: string) => HTMLElement} */
  const field = (sample, part, label) => {
    const box = Object.assign(make("textarea"), { value: sample[part], rows: 3, spellcheck: false });
    box.addEventListener("input", () => {
      sample[part] = box.value;
      save();
    });
    const labelled = make("label", "field", label);
    labelled.append(box);
    return labelled;
  };
  function draw() {
    const fields = samples.flatMap((sample, at) => [
      field(sample, "input", `Input ${at + 1}`),
      field(sample, "answer", `Output ${at + 1}`),
    ]);
    list.replaceChildren(...fields);
  }
  /** @param {string | null} draft */
  function load(draft) {
    // A sample is removed by emptying it.
    samples = JSON.parse(draft ?? "[]").filter((/** @type {Sample} */ s) => s.input || s.answer);
    draw();
  }

  load(drafts.get("samples"));
  drafts.follow("samples", load);
  list.after(
    button("Add a sample", () => {
      samples.push({ input: "", answer: "" });
      draw();
      list.querySelectorAll("textarea")[2 * samples.length - 2].focus();
    }),
  );
  return () => samples.filter(({ input }) => input.trim());
}

/**
 * @param {import("./drafts.js").Drafts} drafts
 * @param {(title: string) => void} onTitle
 * @returns {() => import("./api.js").Pasted}
 */
export function startPasting(drafts, onTitle) {
  for (const id of ["pasting", "sampling"]) byId(id, HTMLElement).hidden = false;
  keepStatement(drafts, onTitle);
  const samples = keepSamples(drafts);
  return () => ({ statement: text.value, samples: samples() });
}
