// The server's routes. Addresses are relative, so each carries the page's token.

/**
 * @typedef {{name: string, title: string, file: string, starter: string}} Language
 * @typedef {{name: string, kills: string}} Family
 * @typedef {{id: string, title: string, place: string}} Listed
 * @typedef {object} Problem
 * @property {string} id
 * @property {string[]} former_ids under which earlier releases kept its drafts
 * @property {string} former_title
 * @property {string} title
 * @property {string} statement HTML
 * @property {string} example
 * @property {boolean} built_in whether it has answers and cases of its own making
 * @property {boolean} is_function whether its statement is known to be a function's
 * @property {boolean} only_samples whether Submit has no more cases than Run
 * @property {boolean} opens_list whether the server was given a folder of problems
 * @property {number} stress_seconds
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
 * @typedef {{input: string, answer: string}} Sample
 * @typedef {{statement: string, samples: Sample[]}} Pasted
 * @typedef {{text: string, replaces: string, said: string}} Edit
 * @typedef {{layout?: string, constraints?: string, edits?: Edit[], edited_in?: string}} Terms
 * @typedef {{language: string, source: string}} Code
 * @typedef {{problem: string} & Code & Terms & Partial<Pasted>} Request
 * @typedef {Request & {action: string, case: string}} Order
 *
 * @typedef {object} Reading
 * @property {boolean} is_function
 * @property {boolean} is_interactive
 * @property {string} limits
 * @property {string} answers
 * @property {string} [layout]
 * @property {string} [layout_source]
 * @property {{text: string, source: string, said: string}[]} rules
 * @property {{said: string, where: string}[]} unread
 * @property {Edit[]} edits the request's, in the names of its layout
 * @property {string[]} drawn
 * @property {string} findings HTML
 *
 * @typedef {object} Progress
 * @property {"progress"} type
 * @property {string} activity
 * @property {number} done
 * @property {number} total
 * @property {number} seconds
 * @typedef {object} Result
 * @property {"result"} type
 * @property {string} verdict
 * @property {string} html
 * @property {string} findings HTML
 * @property {string[]} inputs the route of each input that the HTML shows only the start of
 * @property {{unchecked: OpenRule[], html_if_valid: string}} [question]
 * @property {number[]} [unreached] the solution's lines that no input ran
 * @typedef {{text: string, to_add: string[]}} OpenRule
 * @typedef {{type: "error", message: string}} Trouble
 */

const UNREACHABLE = "The server does not answer. Start `gauntlet serve` and open its address.";

// The server hangs up on a longer request, which a browser would report as a dead server.
let maxRequestBytes = Infinity;

/** @param {number} bytes */
export function checkLength(bytes) {
  if (bytes <= maxRequestBytes) return;
  throw new Error(`That is too long: the server takes ${maxRequestBytes / 2 ** 20} MiB at most.`);
}

/**
 * @param {string} route
 * @param {object} [request]
 * @param {AbortSignal} [signal]
 */
async function call(route, request, signal) {
  const body = request && new Blob([JSON.stringify(request)], { type: "application/json" });
  checkLength(body?.size ?? 0);
  const response = await fetch(route, { method: body ? "POST" : "GET", body, signal }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** @returns {Promise<Listed[]>} */
export async function fetchProblems() {
  return (await (await call("problems")).json()).problems;
}

/**
 * @param {string} id empty for the one that the server was started with
 * @returns {Promise<Problem>}
 */
export async function fetchProblem(id) {
  const problem = await (await call(id ? `problem/${encodeURIComponent(id)}` : "problem")).json();
  maxRequestBytes = problem.max_request_bytes;
  return problem;
}

/**
 * @param {string} statement as it was pasted
 * @param {string} [html] of the same copy; `source` is the better of the two
 * @returns {Promise<{title: string, source: string, statement: string, examples: number}>}
 */
export async function readStatement(statement, html) {
  return (await call("statement", { statement, html })).json();
}

/**
 * @param {Request} request
 * @returns {Promise<Reading>}
 */
export async function fetchReading(request) {
  return (await call("reading", request)).json();
}

/** @param {string} route one of a result's inputs */
export async function fetchInput(route) {
  return (await call(route)).text();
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
