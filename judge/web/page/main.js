// Loads the problem, and shows the view, that the address names: ?problem=ID#VIEW.

import { fetchProblem } from "./api.js";
import { byId, messageOf, say } from "./dom.js";
import { draftsFor } from "./drafts.js";
import { startExploring } from "./explorer.js";
import { useAsCase } from "./inputs.js";
import { addressOf, isPasted, newPastedId, showLibrary } from "./library.js";
import { startPasting } from "./pasted.js";
import { startSolving } from "./solve.js";
import { showStatement } from "./statement.js";

const links = [...byId("views", HTMLElement).querySelectorAll("a")];
/** @param {string} view */
const linkTo = (view) => links.find(({ hash }) => hash === `#${view}`) ?? links[0];

/** @param {unknown} error */
const showTrouble = (error) => say(byId("trouble", HTMLElement), messageOf(error));

function showView() {
  const offered = links.filter((link) => !link.hidden);
  const current = offered.find(({ hash }) => hash === location.hash) ?? offered[0];
  for (const link of links) {
    link.ariaCurrent = link === current ? "page" : null;
    byId(`${link.hash.slice(1)}-view`, HTMLElement).hidden = link !== current;
  }
  if (current === linkTo("problems")) showLibrary().catch(showTrouble);
}

/** @param {string} title */
function showTitle(title) {
  document.title = `${title} · Gauntlet`;
  byId("title", HTMLElement).textContent = title;
}

/**
 * @param {string} view
 * @param {(text: string) => void} take
 * @returns {(text: string) => void} hands a case over to that view
 */
function handTo(view, take) {
  return (text) => {
    take(text);
    // The button that was pressed is about to be hidden, so the focus needs a new place.
    linkTo(view).click();
    linkTo(view).focus();
  };
}

/** @param {string} id */
async function openProblem(id) {
  const problem = await fetchProblem(isPasted(id) ? "pasted" : id);
  if (!id && problem.opens_list) return showTitle("Problems");
  const titles = [problem.title, problem.former_title];
  const drafts = isPasted(id) ? draftsFor(id) : draftsFor(problem.id, problem.former_ids, titles);
  if (isPasted(id)) drafts.whenForgotten(() => location.replace("./#problems"));
  showTitle(problem.title);
  linkTo("solve").hidden = false;
  linkTo("explore").hidden = !problem.families;

  const box = byId("statement-box", HTMLDetailsElement);
  box.hidden = !problem.statement && !isPasted(id);
  // In one column, an open statement would push the editor off the screen.
  box.open = isPasted(id) || matchMedia("(min-width: 60rem)").matches;
  showStatement(byId("statement", HTMLElement), problem.statement);

  const pasted = isPasted(id) ? startPasting(drafts, showTitle) : () => ({});
  /** @type {import("./result.js").Uses} */
  const uses = {};
  if (problem.families) {
    const explore = startExploring(problem.families, drafts, handTo("solve", useAsCase));
    uses.Explore = handTo("explore", explore);
  }
  startSolving(problem, drafts, pasted, uses);
}

if (new URLSearchParams(location.search).get("problem") === "new") {
  history.replaceState(null, "", addressOf(newPastedId()));
}
await openProblem(new URLSearchParams(location.search).get("problem") ?? "").catch((error) => {
  showTitle("Problems");
  showTrouble(error);
});
addEventListener("hashchange", showView);
showView();
