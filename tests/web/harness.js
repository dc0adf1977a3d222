// Starts the real `gauntlet serve` and the system's Chromium for the browser tests.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const gauntlet = process.env.GAUNTLET ?? path.join(root, "build/gauntlet");

export function solution(name) {
  return readFileSync(path.join(root, "solutions", name), "utf8");
}

export async function serve(options = [], environment = {}) {
  const child = spawn(gauntlet, ["serve", ...options], {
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
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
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
    viewport: { width: 1280, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(90_000); // for a busy machine
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => /Security Policy/.test(line.text()) && faults.push(line.text()));
  page.on("request", (request) => {
    if (!request.url().startsWith(address.split("#")[0])) faults.push(request.url());
  });
  try {
    await page.goto(address);
    // A served page fills itself in, all at once, when the problem has arrived.
    if (address.startsWith("http:")) {
      await page.locator("#language option").first().waitFor({ state: "attached" });
    }
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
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

export async function assertFitsWindow(page) {
  const excess = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(excess <= 0, `the page is ${excess} pixels wider than its window`);
}
