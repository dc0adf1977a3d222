// Loads the problem, and shows the view that the address names.

import { fetchProblem } from "./api.js";
import { byId, messageOf } from "./dom.js";
import { exploreCase, startExploring } from "./explorer.js";
import { startSolving, useAsCase } from "./solve.js";
import { showStatement } from "./statement.js";

const views = byId("views", HTMLElement);

function showView() {
  const current = !views.hidden && location.hash === "#explore" ? "explore" : "solve";
  for (const link of views.querySelectorAll("a")) {
    const name = link.hash.slice(1);
    link.ariaCurrent = name === current ? "page" : null;
    byId(`${name}-view`, HTMLElement).hidden = name !== current;
  }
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
    const link = [...views.querySelectorAll("a")].find(({ hash }) => hash === `#${view}`);
    link?.click();
    link?.focus();
  };
}

try {
  const problem = await fetchProblem();
  document.title = `${problem.title} · Gauntlet`;
  byId("title", HTMLElement).textContent = problem.title;
  views.hidden = !problem.families;
  window.addEventListener("hashchange", showView);
  showView();
  showStatement(problem.statement);
  startSolving(problem, problem.families ? { Explore: handTo("explore", exploreCase) } : {});
  if (problem.families) startExploring(problem.families, handTo("solve", useAsCase));
} catch (error) {
  const trouble = byId("trouble", HTMLElement);
  trouble.textContent = messageOf(error);
  trouble.hidden = false;
}
