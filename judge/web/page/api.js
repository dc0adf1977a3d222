// The server's three routes. Addresses are relative, so each carries the page's token.

/**
 * @typedef {{name: string, title: string, file: string, starter: string}} Language
 * @typedef {{name: string, kills: string}} Family
 * @typedef {object} Problem
 * @property {string} title
 * @property {string} statement HTML
 * @property {string} example
 * @property {boolean} stress
 * @property {number} max_request_bytes
 * @property {Language[]} languages
 * @property {Family[] | null} families null where there is no explorer
 *
 * @typedef {{popped: number, front: number[], back: number[]}} Step
 * @typedef {object} Exploration
 * @property {number[][]} grid
 * @property {number} health
 * @property {number} max_health
 * @property {number} max_side
 * @property {number} loss
 * @property {number[]} distances
 * @property {Step[]} steps
 * @property {string} answer
 * @property {string} html
 *
 * @typedef {{action: string, language: string, source: string, case: string}} Order
 * @typedef {{type: "progress", activity: string, done: number, total: number}} Progress
 * @typedef {{type: "result", verdict: string, html: string}} Result
 * @typedef {{type: "error", message: string}} Trouble
 */

const UNREACHABLE = "The server does not answer. Start `gauntlet serve` and open its address.";

// The server hangs up on a longer request, which a browser would report as a dead server.
let maxRequestBytes = Infinity;

/**
 * @param {string} route
 * @param {object} [request]
 * @param {AbortSignal} [signal]
 */
async function call(route, request, signal) {
  const body = request && new Blob([JSON.stringify(request)], { type: "application/json" });
  if (body && body.size > maxRequestBytes) {
    throw new Error(`That is too long: the server takes ${maxRequestBytes / 2 ** 20} MiB at most.`);
  }
  const response = await fetch(route, { method: body ? "POST" : "GET", body, signal }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** @returns {Promise<Problem>} */
export async function fetchProblem() {
  const problem = await (await call("problem")).json();
  maxRequestBytes = problem.max_request_bytes;
  return problem;
}

/**
 * @param {Record<string, string>} request a case, or a family with rows, columns and a seed
 * @returns {Promise<Exploration>}
 */
export async function explore(request) {
  return (await call("explore", request)).json();
}

/**
 * Aborting the signal closes the connection, and that ends the run.
 * @param {Order} order
 * @param {(progress: Progress) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Result>}
 */
export async function judge(order, onProgress, signal) {
  const { body } = await call("judge", order, signal);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (;;) {
    const piece = await reader?.read().catch(() => undefined);
    if (!piece || piece.done) throw new Error(UNREACHABLE);
    const lines = (unread + piece.value).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines) {
      /** @type {Progress | Result | Trouble} */
      const update = JSON.parse(line);
      if (update.type === "result") return update;
      if (update.type === "error") throw new Error(update.message);
      onProgress(update);
    }
  }
}
