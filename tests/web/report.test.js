// The HTML report of a real run, opened from a file in a real browser.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { assertFitsWindow, gauntlet, launchBrowser, root, visit } from "./harness.js";

it("shows verdicts, plots and a counterexample with no other file", async (test) => {
  const folder = mkdtempSync(path.join(tmpdir(), "gauntlet-report-"));
  const browser = await launchBrowser();
  test.after(() => browser.close().then(() => rmSync(folder, { recursive: true })));

  const files = ["accepted/zero_one_bfs.js", "wrong_answer/flat_index_wraps.py"];
  const options = ["--cases", "200", "--seed", "1", "--format", "html"];
  const run = spawnSync(gauntlet, ["stress", ...files, ...options], { cwd: `${root}/solutions` });
  assert.equal(run.status, 1, String(run.stderr));
  const report = path.join(folder, "report.html");
  writeFileSync(report, run.stdout);

  const check = async (page) => {
    const verdicts = await page.locator("#verdicts .badge").allTextContents();
    assert.deepEqual(verdicts, ["Accepted", "Wrong answer"]);
    assert.ok(await page.locator(".plot .series").first().isVisible());
    assert.ok(await page.locator("#result-2 svg .walls").isVisible());
    await assertFitsWindow(page);

    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await page.emulateMedia({ colorScheme: "dark" });
    assert.notEqual(await background(), light);
  };
  await visit(browser, pathToFileURL(report).href, check, { viewport: { width: 360, height: 700 } });
});
