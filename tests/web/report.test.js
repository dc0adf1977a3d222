// The HTML report of a real run, opened from a file in a real browser.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import path from "node:path";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { PHONE, assertFitsWindow, assertInView, folderOf, gauntlet } from "./harness.js";
import { launchBrowser, solution, visit } from "./harness.js";

it("shows verdicts, plots and a counterexample with no other file", async (test) => {
  const browser = await launchBrowser();
  test.after(() => browser.close());

  const files = {
    "a-course-with-a-long-name/the-first-week/ann/walk.py": solution("accepted/zero_one_bfs.py"),
    "a-course-with-a-long-name/the-first-week/bob/walk.py": solution("wrong_answer/flat_index_wraps.py"),
  };
  const options = ["--cases", "200", "--seed", "1", "--format", "html"];
  const run = spawnSync(gauntlet, ["stress", ...Object.keys(files), ...options], { cwd: folderOf(files) });
  assert.equal(run.status, 1, String(run.stderr));
  const report = path.join(folderOf({ "report.html": run.stdout }), "report.html");

  const check = async (page) => {
    const verdicts = await page.locator("#verdicts .badge").allTextContents();
    assert.deepEqual(verdicts, ["No failure found", "Wrong answer"]);
    for (const badge of await page.locator("#verdicts .badge").all()) await assertInView(badge);
    const plotted = await page.locator(".plot figcaption :last-child").allTextContents();
    assert.deepEqual(plotted.sort(), ["ann/walk.py", "bob/walk.py"]);
    assert.ok(await page.locator(".plot .series").first().isVisible());
    assert.ok(await page.locator("#result-2 svg .walls").isVisible());
    await assertFitsWindow(page);

    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await page.emulateMedia({ colorScheme: "dark" });
    assert.notEqual(await background(), light);
  };
  await visit(browser, pathToFileURL(report).href, check, { ...PHONE, name: "report" });
});
