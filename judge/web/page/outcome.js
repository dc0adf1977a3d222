// The result's panel. A result belongs to what was judged, and says so once that changes.

import { announce, button, byId, make, say } from "./dom.js";
import { pointToControls } from "./flags.js";
import { linkDiagnostics, showResult } from "./result.js";

const outcome = byId("outcome", HTMLElement);
const content = byId("outcome-content", HTMLElement);
const staleness = byId("staleness", HTMLElement);

/**
 * @typedef {import("./api.js").Code & {file: string, isSameProblem: () => boolean}} Judged
 * @type {Judged | undefined}
 */
let judged;
/** @type {{line: number, message: string}[]} */
let faults = [];
/** @type {number[]} */
let unreached = [];

function bringIntoView() {
  const headline = content.querySelector("[open] .badge") ?? content.querySelector(".badge, p");
  announce(headline?.textContent ?? "");
  outcome.scrollTop = 0;
  headline?.scrollIntoView({ block: "nearest" });
}

/** @param {import("./workbench.js").Workbench} workbench */
export function compareWithCode({ code, editor, shown }) {
  const { language, source } = code("source");
  const isForeign = judged !== undefined && judged.language !== language;
  const isAsJudged = judged?.source === source;
  const isStale = judged !== undefined && (isForeign || !isAsJudged || !judged.isSameProblem());
  // While a bug is being mended, its counterexample is still wanted.
  content.hidden = isForeign;
  outcome.classList.toggle("stale", isStale);
  const sentence = isForeign
    ? "The code in this language has not been judged."
    : `The ${isAsJudged ? "problem" : "code"} has changed since this result.`;
  say(staleness, isStale ? sentence : "");
  for (const link of content.querySelectorAll(".diagnostics .link, .question button")) link.toggleAttribute("disabled", isStale);
  editor.unmark();
  if (isStale || shown() !== "source") return;
  for (const { line, message } of faults) editor.mark(line, message, true);
  for (const line of unreached) editor.mark(line, "No input reached this line.", false);
}

/**
 * What the run has to say beyond its result. The reading has all that concerns the rules.
 * @param {string} html
 */
function addFindings(html) {
  content.insertAdjacentHTML("beforeend", html);
  const shown = byId("remarks", HTMLElement).textContent ?? "";
  for (const item of content.querySelectorAll(":scope > .findings li")) {
    const text = item.lastChild?.textContent ?? "";
    if (/^(layout|constraints|guessed):/.test(text) || shown.includes(text)) item.remove();
  }
}

/**
 * Offers the two answers to a result's question.
 * @param {() => void} yes
 * @param {() => void} no
 */
export function offerAnswers(yes, no) {
  const bar = make("div", "bar");
  bar.append(button("Yes, it is valid", yes), button("No, it is not", no));
  const question = content.querySelector(".question");
  if (!question) return;
  question.append(bar);
  // The headline, the input and the question must be in view at once.
  question.parentElement?.firstElementChild?.after(...content.querySelectorAll(".paste"), question);
  question.scrollIntoView({ block: "nearest" });
}

/**
 * @param {import("./api.js").Result} result
 * @param {Judged} code
 * @param {import("./workbench.js").Workbench} workbench
 * @param {import("./result.js").Uses} uses
 * @param {string} remark
 */
export function showOutcome(result, code, workbench, uses, remark) {
  byId("desk", HTMLElement).classList.add("judged");
  showResult(content, result, uses);
  if (remark) content.querySelector(".headline")?.after(make("p", "quiet", remark));
  addFindings(result.findings);
  pointToControls(content);
  judged = code;
  unreached = result.unreached ?? [];
  faults = linkDiagnostics(content, code.file, (line) => {
    workbench.show("source");
    workbench.editor.goTo(line);
  });
  compareWithCode(workbench);
  bringIntoView();
}

/**
 * @param {string} text in place of a result
 * @param {string} className
 * @param {import("./workbench.js").Workbench} workbench
 */
export function showNoOutcome(text, className, workbench) {
  // Later lines point at a place in a constraint, or are a compiler's.
  const [first, ...rest] = text.split("\n");
  content.replaceChildren(make("p", className, first));
  if (rest.length > 0) content.append(make("pre", "said", rest.join("\n")));
  pointToControls(content);
  judged = undefined;
  faults = [];
  unreached = [];
  compareWithCode(workbench);
  bringIntoView();
}
