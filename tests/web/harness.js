// Starts the real `gauntlet serve` and the system's Chromium for the browser tests.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { after, before, it } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const gauntlet = process.env.GAUNTLET ?? path.join(root, "build/gauntlet");

export function solution(name) {
  return readFileSync(path.join(root, "solutions", name), "utf8");
}

export const PHONE = { viewport: { width: 360, height: 700 } };

// A folder with these files, which lasts as long as the process.
export function folderOf(files) {
  const folder = mkdtempSync(path.join(tmpdir(), "gauntlet-web-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

export async function serve(options = [], environment = {}) {
  const child = spawn(gauntlet, ["serve", "--port", "0", ...options], {
    env: { ...process.env, ...environment },
    stdio: ["ignore", "pipe", "pipe"],
  });
  process.once("exit", () => child.kill());
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  const closed = once(child, "close");
  const [address] = await Promise.race([once(createInterface(child.stdout), "line"), closed]);
  assert.equal(typeof address, "string", `gauntlet serve ended at once: ${errors}`);
  return {
    address,
    async stop() {
      child.kill("SIGINT");
      await closed;
    },
  };
}

export function launchBrowser() {
  // The shell has no windows or toolbars to set up, and so opens a page in about half the time.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const onPath = names.flatMap((name) =>
    (process.env.PATH ?? "").split(":").map((folder) => path.join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "Install chromium, or name the browser in CHROMIUM.");
  // Chromium's sandbox refuses to start for root. Playwright would turn it off for everyone.
  return chromium.launch({ executablePath, chromiumSandbox: process.getuid() !== 0 });
}

// Gives `use` a page with empty storage. Fails if the page throws, breaks its own security policy
// or asks for anything from outside its address.
export async function visit(browser, address, use, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 90) * 1000); // for a busy machine
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => /Security Policy/.test(line.text()) && faults.push(line.text()));
  page.on("request", (request) => {
    if (!request.url().startsWith(address.split(/[?#]/)[0])) faults.push(request.url());
  });
  try {
    await page.goto(address);
    // A served page fills itself in, all at once, when the problem has arrived.
    if (address.startsWith("http:")) await loaded(page);
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    if (process.env.SCREENSHOTS && options.name) {
      const name = `${options.name.replace(/\W+/g, "-")}.png`;
      await page.screenshot({ path: path.join(process.env.SCREENSHOTS, name) });
    }
    await context.close();
  }
}

// Starts a browser and a server for the tests of one `describe`. Returns an `it` whose tests get a
// page of that server.
export function testsOn(serveOptions = [], ending = "") {
  let browser, server;
  before(async () => {
    [browser, server] = await Promise.all([launchBrowser(), serve(serveOptions)]);
  });
  after(() => Promise.all([browser?.close(), server?.stop()]));
  return (name, use, options) =>
    it(name, () => visit(browser, server.address + ending, use, { name, ...options }));
}

export const loaded = (page) => page.locator("nav [aria-current]").waitFor();

export async function reload(page) {
  await page.reload();
  await loaded(page);
}

// Opens a problem from the list, by any words of its title or place.
export async function choose(page, words) {
  await page.getByRole("link", { name: "Problems" }).click();
  await page.locator("#problems li", { hasText: words }).getByRole("link").click();
  await page.locator("#solve-view").waitFor();
}

export function editorText(page) {
  return page.locator(".CodeMirror").evaluate((element) => element.CodeMirror.getValue());
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

export async function paste(page, language, text) {
  await page.getByLabel("Language").selectOption(language);
  await page.getByRole("textbox", { name: "Source code" }).focus();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("Control+A");
  await page.keyboard.press("Control+V");
}

// Waits for the end of the run that has just been started, and returns the result's text.
export async function outcome(page) {
  return page.locator('#outcome[aria-busy="false"]').innerText();
}

export async function outcomeOf(page, action) {
  await press(page, action);
  return outcome(page);
}

// Its first and its last pixel can be seen without scrolling anything.
export async function assertInView(locator) {
  const isSeen = await locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const corners = [[left + 4, top + 4], [right - 4, bottom - 4]];
    return corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
  });
  assert.ok(isSeen, `${locator} is not in view`);
}

export async function assertFitsWindow(page) {
  const excess = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(excess <= 0, `the page is ${excess} pixels wider than its window`);
}

// Waits until the reading is that of the statement and the edits. Returns the text of each rule.
export async function rulesOf(page) {
  await page.locator('#reading[aria-busy="false"]').waitFor();
  return page.locator("#rules textarea").evaluateAll((boxes) => boxes.map((box) => box.value));
}

// The solution and, if there is one, the reference; both in Python.
export async function pasteCode(page, source, reference) {
  await paste(page, "python", source);
  if (!reference) return;
  await press(page, "Reference");
  await paste(page, "python", reference);
  await press(page, "Solution");
}
