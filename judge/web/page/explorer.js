// The Explore view: the ways to choose a grid, and its answer.

import { explore } from "./api.js";
import { listenToBoard } from "./board.js";
import { byId, messageOf } from "./dom.js";
import { listenToPlayback, loadSearch } from "./playback.js";
import { showResult } from "./result.js";

/** @typedef {import("./api.js").Exploration} Exploration */

const gridText = byId("grid-text", HTMLTextAreaElement);
const health = byId("health", HTMLInputElement);
const family = byId("family", HTMLSelectElement);
const fault = byId("grid-error", HTMLElement);
const [rows, columns, seed] = ["rows", "columns", "seed"].map((id) => byId(id, HTMLInputElement));

/** @type {number[][]} */
let grid = [];
/** @type {Promise<Exploration> | undefined} an answer to any earlier question is dropped */
let latest;

const gridAsText = () => grid.map((row) => row.join(",")).join(";");
const caseAsText = () => `${gridAsText()}\n${health.value}`;

/** @param {Exploration} found */
function display(found) {
  grid = found.grid;
  // Rewriting the box that is being typed in would move the caret.
  if (document.activeElement !== gridText) gridText.value = gridAsText();
  if (health.valueAsNumber !== found.health) health.valueAsNumber = found.health;
  health.max = String(found.max_health);
  rows.max = columns.max = String(found.max_side);
  const answer = byId("answer", HTMLElement);
  answer.textContent = found.answer;
  answer.className = found.answer === "true" ? "badge good" : "badge bad";
  byId("loss", HTMLElement).textContent = `health ${found.health}, least loss ${found.loss}`;
  showResult(byId("proof", HTMLElement), found.html);
  loadSearch(found);
}

/** @param {Promise<Exploration>} question */
async function settle(question) {
  latest = question;
  const found = await question.catch(messageOf);
  if (latest !== question) return;
  const failed = typeof found === "string";
  fault.hidden = !failed;
  fault.textContent = failed ? found : "";
  byId("boards", HTMLElement).classList.toggle("stale", failed);
  if (!failed) display(found);
}

/** The box may hold a bare grid, whose health is then kept in range, or a whole case. */
async function exploreTyped() {
  const text = gridText.value;
  /** @type {Exploration} */
  let bare;
  try {
    bare = await explore({ case: `${text}\n1` });
  } catch (error) {
    return explore({ case: text }).catch(() => Promise.reject(error));
  }
  return explore({ case: `${text}\n${Math.min(health.valueAsNumber || 1, bare.max_health)}` });
}

/** @param {string} text a case in any form that the judge reads */
export function exploreCase(text) {
  return settle(explore({ case: text }));
}

/**
 * @param {import("./api.js").Family[]} families
 * @param {(text: string) => void} useAsCase
 */
export function startExploring(families, useAsCase) {
  const describeFamily = () => {
    byId("kills", HTMLElement).textContent = `Catches ${families[family.selectedIndex].kills}.`;
  };
  family.append(...families.map(({ name }) => new Option(name)));
  family.addEventListener("change", describeFamily);
  describeFamily();

  const generator = byId("generator", HTMLFormElement);
  generator.addEventListener("change", () => generator.requestSubmit());
  generator.addEventListener("submit", (event) => {
    event.preventDefault();
    const size = { rows: rows.value, columns: columns.value };
    settle(explore({ family: family.value, seed: seed.value, ...size }));
  });

  byId("typed", HTMLFormElement).addEventListener("submit", (event) => event.preventDefault());
  gridText.addEventListener("input", () => settle(exploreTyped()));
  health.addEventListener("input", () => exploreCase(caseAsText()));
  byId("use-case", HTMLElement).addEventListener("click", () => useAsCase(caseAsText()));
  listenToBoard((row, column) => {
    grid[row][column] ^= 1;
    exploreCase(caseAsText());
  });
  listenToPlayback();
  exploreCase("0,1,0,0,0,1,0;0,1,0,1,0,1,0;0,1,0,1,1,0,0;0,0,0,1,0,0,1;1,1,0,1,0,0,0\n2");
}
