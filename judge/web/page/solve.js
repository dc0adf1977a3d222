// The Solve view: sends the code, and all that the user says of the problem,
// with each of the four actions.

import { judge } from "./api.js";
import { byId, messageOf } from "./dom.js";
import { keepCase, keepSettings, useAsCase } from "./inputs.js";
import { compareWithCode, offerAnswers, showNoOutcome, showOutcome } from "./outcome.js";
import { showBusy, showProgress } from "./progress.js";
import { openReading } from "./reading.js";
import { openWorkbench } from "./workbench.js";

const view = byId("solve-view", HTMLElement);
const cancel = byId("cancel", HTMLButtonElement);
const actions = ["test", "submit", "stress", "slowest"].map((id) => byId(id, HTMLButtonElement));
const [run, submit, stress] = actions;

const ONLY_SAMPLES = "This problem has no cases here but its samples. Stress tries fresh ones.";
const VOUCHED_FOR = "You have said that this input is valid.";

/**
 * @param {import("./api.js").Problem} problem
 * @param {import("./drafts.js").Drafts} drafts
 * @param {() => Partial<import("./api.js").Pasted>} pasted
 * @param {import("./result.js").Uses} uses what else can be done with a failing case
 */
export function startSolving(problem, drafts, pasted, uses) {
  const workbench = openWorkbench(problem, drafts, () => compareWithCode(workbench));
  const ownCase = keepCase(drafts, problem.example);
  const settings = keepSettings(drafts);
  const request = () => ({ problem: problem.id, ...workbench.code("source"), ...pasted(), settings: settings() });
  const reading = problem.built_in ? undefined : openReading(problem, drafts, request, () => compareWithCode(workbench));
  const problemNow = () => JSON.stringify([pasted(), settings(), reading?.version(), workbench.judges()]);
  /** @type {AbortController | undefined} */
  let running;

  /**
   * @param {import("./api.js").Result} result
   * @param {Parameters<typeof showOutcome>[1]} judged
   */
  function show(result, judged, remark = "") {
    showOutcome(result, judged, workbench, { "Use as my case": useAsCase, ...uses }, remark);
    const { question } = result;
    if (!question) return;
    const yes = () => {
      show({ ...result, html: question.html_if_valid, question: undefined }, judged, VOUCHED_FOR);
      byId("outcome", HTMLElement).focus();
    };
    offerAnswers(yes, () => reading?.ruleOut(question.unchecked) && start(stress));
  }

  /** @param {HTMLButtonElement} action */
  async function start(action) {
    if (running) return;
    const { signal } = (running = new AbortController());
    const order = { action: action.id, case: ownCase(), ...request(), ...reading?.terms(), ...workbench.judges() };
    const asked = problemNow();
    const isSameProblem = () => problemNow() === asked;
    const judged = { ...workbench.code("source"), file: workbench.file(), isSameProblem };
    const allowed = action === stress ? problem.stress_seconds : Infinity;
    showBusy(true, actions);
    try {
      const result = await judge(order, (progress) => showProgress(progress, allowed), signal);
      const isThin = action === submit && problem.only_samples && result.verdict === "AC";
      show(result, judged, isThin ? ONLY_SAMPLES : "");
    } catch (error) {
      if (signal.aborted) showNoOutcome("Cancelled.", "quiet", workbench);
      else showNoOutcome(messageOf(error), "note", workbench);
    }
    if (document.activeElement === cancel) action.focus();
    showBusy(false, actions);
    running = undefined;
    if (action === stress) reading?.refresh(); // the code may have told a function's types
  }

  workbench.show("source");
  for (const action of actions) action.addEventListener("click", () => start(action));
  view.addEventListener("input", () => compareWithCode(workbench));
  for (const id of ["reading", "settings"]) byId(id, HTMLElement).hidden = problem.built_in;
  for (const writer of byId("settings", HTMLElement).querySelectorAll("button")) {
    writer.addEventListener("click", () => {
      workbench.show(/** @type {import("./workbench.js").Role} */ (writer.name));
      workbench.editor.focus();
    });
  }
  cancel.addEventListener("click", () => running?.abort());
  addEventListener("keydown", (event) => {
    const action = { Enter: submit, "'": run }[event.key];
    if (!action || !(event.ctrlKey || event.metaKey) || view.hidden) return;
    event.preventDefault();
    action.click();
  });
}
