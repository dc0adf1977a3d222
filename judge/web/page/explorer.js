// The Explore view: the ways to choose a grid and a health, and their answer.

import { explore } from "./api.js";
import { listenToBoard } from "./board.js";
import { byId, messageOf, say } from "./dom.js";
import { caseOf, gridOf, readGrid, textOf } from "./grid.js";
import { historyOf } from "./history.js";
import { listenToPlayback, loadSearch } from "./playback.js";
import { showResult } from "./result.js";

/**
 * @typedef {object} Drawing
 * @property {import("./grid.js").Grid} grid
 * @property {number} health as the user set it, though a small grid may allow less
 * @property {string} text in the box; while that is faulty, the grid is the last one that was not
 * @property {string} [fault] of that text
 * @property {number} [typedHealth] that of a whole case in the box, for as long as it is there
 */

const FIRST_GRID = "0,1,0,0,0,1,0\n0,1,0,1,0,1,0\n0,1,0,1,1,0,0\n0,0,0,1,0,0,1\n1,1,0,1,0,0,0";

const view = byId("explore-view", HTMLElement);
const tools = byId("tools", HTMLElement);
const gridText = byId("grid-text", HTMLTextAreaElement);
const fault = byId("grid-error", HTMLElement);
const family = byId("family", HTMLSelectElement);
const [health, rows, columns, seed] = ["health", "rows", "columns", "seed"].map((id) =>
  byId(id, HTMLInputElement),
);

/** @param {Drawing} drawing */
const wantedHealth = ({ health, typedHealth }) => typedHealth ?? health;

/** @param {Drawing} drawing */
function caseIn(drawing) {
  const { grid } = drawing;
  return caseOf(grid, Math.min(wantedHealth(drawing), grid.length + grid[0].length + 1));
}

/**
 * @param {import("./api.js").Exploration} found
 * @param {number} wanted the health
 */
function display(found, wanted) {
  const top = tools.getBoundingClientRect().top;
  rows.max = columns.max = String(found.max_side);
  const answer = byId("answer", HTMLElement);
  answer.textContent = found.answer;
  answer.className = found.answer === "true" ? "badge good" : "badge bad";
  const cut = wanted > found.health ? " (the most that this grid allows)" : "";
  byId("loss", HTMLElement).textContent = `health ${found.health}${cut}, least loss ${found.loss}`;
  showResult(byId("proof", HTMLElement), found);
  loadSearch(found);
  // In one column, the tools stand below a proof whose height has just changed.
  if (tools.contains(document.activeElement)) scrollBy(0, tools.getBoundingClientRect().top - top);
}

/** @param {string} text why the answer that is shown is not that of the boxes; empty if it is */
function refuse(text) {
  say(fault, text);
  view.classList.toggle("refused", Boolean(text));
}

/**
 * A health in the box would contradict a newer one under Health.
 * @param {Drawing} drawing
 */
function boxTextOf({ grid, text, fault, typedHealth }) {
  return fault || typedHealth !== undefined || Array.isArray(readGrid(text)) ? text : textOf(grid);
}

/**
 * @param {string} text a bare grid, or a whole case
 * @returns {Promise<{grid: number[][], typedHealth?: number}>}
 */
async function readTyped(text) {
  const bare = readGrid(text);
  if (Array.isArray(bare)) return { grid: (await explore({ case: caseOf(bare, 1) })).grid };
  const whole = await explore({ case: text }).catch((error) => {
    // Rows with a health below them. A 0 or a 1 there might be a row that lacks cells.
    const [, above = "", last] = /^(.*)\n\s*(\d+)$/s.exec(text.trim()) ?? [];
    const grid = bare ?? readGrid(above);
    return Array.isArray(grid) ? explore({ case: caseOf(grid, Number(last)) }) : Promise.reject(bare ?? error);
  });
  return { grid: whole.grid, typedHealth: whole.health };
}

/** @param {import("./api.js").Family[]} families */
function listFamilies(families) {
  const describe = () => {
    byId("kills", HTMLElement).textContent = `Catches ${families[family.selectedIndex].kills}.`;
  };
  family.append(...families.map(({ name }) => new Option(name)));
  family.addEventListener("change", describe);
  describe();
}

/**
 * @param {import("./api.js").Family[]} families
 * @param {import("./drafts.js").Drafts} drafts
 * @param {(text: string) => void} useAsCase
 * @returns {(text: string) => void} explores a case in any form that the judge reads
 */
export function startExploring(families, drafts, useAsCase) {
  /** @param {unknown} error */
  const complain = (error) => refuse(messageOf(error));
  let shownSize = "";

  /** @param {Drawing} drawing */
  async function show(drawing) {
    refuse(drawing.fault ?? "");
    // Rewriting a box that is being typed in would move the caret.
    if (gridText.value !== boxTextOf(drawing)) gridText.value = boxTextOf(drawing);
    if (health.valueAsNumber !== wantedHealth(drawing)) health.valueAsNumber = wantedHealth(drawing);
    // A size that was typed for Resize or Generate stays until the grid's own changes.
    const size = [drawing.grid.length, drawing.grid[0].length];
    if (shownSize !== size.join()) [rows.valueAsNumber, columns.valueAsNumber] = size;
    shownSize = size.join();
    const found = await explore({ case: caseIn(drawing) }).catch(complain);
    if (found && drawing === history.now()) display(found, wantedHealth(drawing));
  }
  const first = { grid: /** @type {number[][]} */ (readGrid(FIRST_GRID)), text: FIRST_GRID };
  const history = historyOf(/** @type {Drawing} */ ({ ...first, health: 2 }), drafts, show);

  /** @param {import("./grid.js").Grid} grid */
  const draw = (grid, level = wantedHealth(history.now())) =>
    history.add({ grid, health: level, text: textOf(grid) });
  /** @param {(cell: number, row: number, column: number) => number} paint */
  const repaint = (paint) =>
    draw(history.now().grid.map((cells, row) => cells.map((cell, at) => paint(cell, row, at))));
  /** @param {Record<string, string>} request */
  const fetchCase = (request) => explore(request).then((e) => draw(e.grid, e.health), complain);

  gridText.addEventListener("input", async () => {
    const text = gridText.value;
    const read = await readTyped(text).catch(messageOf);
    if (text !== gridText.value) return;
    const now = history.now();
    const drawing = typeof read === "string" ? { ...now, fault: read } : { health: now.health, ...read };
    history.add({ ...drawing, text }, gridText);
  });
  health.addEventListener("input", () => {
    if (!health.validity.valid) return refuse("Health is a whole number, 1 or more.");
    const changes = { health: health.valueAsNumber, typedHealth: undefined };
    history.add({ ...history.now(), ...changes, text: gridText.value }, health);
  });
  const resize = () => {
    if (!rows.reportValidity() || !columns.reportValidity()) return;
    const { grid } = history.now();
    draw(gridOf(rows.valueAsNumber, columns.valueAsNumber, (row, at) => grid[row]?.[at] ?? 0));
  };
  byId("resize", HTMLElement).addEventListener("click", resize);
  byId("clear", HTMLElement).addEventListener("click", () => repaint(() => 0));
  listenToBoard((row, column) => repaint((cell, r, c) => cell ^ Number(r === row && c === column)));

  listFamilies(families);
  byId("generate", HTMLElement).addEventListener("click", () => {
    if (![rows, columns, seed].every((field) => field.reportValidity())) return;
    fetchCase({ family: family.value, seed: seed.value, rows: rows.value, columns: columns.value });
  });
  byId("use-case", HTMLElement).addEventListener("click", () => useAsCase(caseIn(history.now())));
  addEventListener("keydown", (event) => view.hidden || history.takeKey(event));
  listenToPlayback();
  show(history.now());
  return (text) => fetchCase({ case: text });
}
