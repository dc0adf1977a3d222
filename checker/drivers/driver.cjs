// Calls a JavaScript or TypeScript function; gauntlet_protocol.h has the protocol.
// The arguments are the solution's file and the function's name.
'use strict';

const fs = require('node:fs');
const { pathToFileURL } = require('node:url');
const { inspect } = require('node:util');

const [file, name] = process.argv.splice(2);
const input = Buffer.alloc(1 << 16);
const isWatched = 'GAUNTLET_WATCHED' in process.env;
let at = 0;
let end = 0;

function take() {
  if (at === end) {
    end = fs.readSync(3, input);
    at = 0;
    if (end === 0) process.exit(0);
  }
  return input[at++];
}

/** What the hook on the solution's first line names, if the solution got as far as that. */
function hooked() {
  try {
    return Reflect.get(globalThis, 'gauntletEntry')();
  } catch {
    return undefined;
  }
}

/**
 * A function that calls the solution's, on a new object if it is a method.
 * @param {any} found a function, a class or an object
 * @returns {((grid: number[][], health: number) => unknown) | undefined}
 */
function caller(found) {
  if (found?.prototype?.[name]) return (grid, health) => new found()[name](grid, health);
  if (found?.[name]) return (grid, health) => found[name](grid, health);
  if (typeof found !== 'function') return undefined;
  const isClass = Function.prototype.toString.call(found).startsWith('class');
  return isClass ? (grid, health) => new found()[name](grid, health) : found;
}

/** A demo that throws does no harm, provided that the function is defined by then. */
async function load() {
  let exported;
  let failure = new ReferenceError(`${name} is not defined`);
  const { exit } = process;
  process.exit = () => {
    throw new Error('the file called process.exit() as it was loaded');
  };
  try {
    exported = (await import(pathToFileURL(file).href)).default;
  } catch (error) {
    failure = /** @type {Error} */ (error);
  }
  process.exit = exit;
  const call = caller(hooked()) ?? caller(exported) ?? caller(exported?.default);
  if (!call) throw failure;
  return call;
}

/** @param {(grid: number[][], health: number) => unknown} call */
function serve(call) {
  let answers = '';
  fs.writeSync(4, 'ready\n');
  for (;;) {
    const rows = take();
    if (rows === 0) {
      fs.writeFileSync(4, answers);
      answers = '';
      continue;
    }
    const columns = take();
    const health = take();
    const grid = [];
    for (let row = 0; row < rows; row++) {
      const cells = [];
      for (let column = 0; column < columns; column++) cells.push(take());
      grid.push(cells);
    }
    const result = call(grid, health);
    const isBoolean = typeof result === 'boolean';
    answers += isBoolean ? `${result}\n` : `!${inspect(result).slice(0, 100).replace(/\s+/g, ' ')}\n`;
  }
}

// Node's streams queue a callback for every write, and serve() never lets them run.
for (const stream of [process.stdout, process.stderr]) {
  stream.write = (/** @type {string | Uint8Array} */ text) => {
    if (isWatched) fs.writeFileSync(stream.fd, text);
    return true;
  };
}

load().then(serve);
