// The Solve view with Safe Walk, in a real browser.

import assert from "node:assert/strict";
import { describe } from "node:test";
import { PHONE, assertFitsWindow, assertInView, editorText, outcome } from "./harness.js";
import { outcomeOf, paste, press, solution, testsOn } from "./harness.js";

const SLEEPER = "import time\ndef findSafeWalk(grid, health):\n    time.sleep(300)\n";
const MARKUP = "<img src=x id=injected>";

describe("the Solve view", () => {
  // No limit must end a sleeper for the tests that end it themselves.
  const it = testsOn(["--time-limit", "300"]);

  it("shows a wrong solution its counterexample, and accepts a right one", async (page) => {
    assert.match(await page.locator("#statement").innerText(), /health/);
    await paste(page, "python", solution("wrong_answer/right_down_only.py"));
    const verdict = await outcomeOf(page, "Submit");
    assert.match(verdict, /Wrong answer.*shrunk.*Expected\s+true\s+Got\s+false/s);
    await assertInView(page.locator("#outcome svg"));

    await press(page, "Copy");
    await page.getByRole("button", { name: "Copied" }).waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    const [grid, health] = copied.split("\n").map((line) => JSON.parse(line));
    assert.ok(grid.flat().length <= 10 && health >= 1, copied);

    await press(page, "Use as my case");
    assert.match(await outcomeOf(page, "Run"), /Wrong answer\s+on your case/);

    await press(page, "Explore");
    await page.getByText(`health ${health}, least loss ${health - 1}`).waitFor();
    assert.equal(await page.getByRole("gridcell").count(), grid.flat().length);
    await page.goBack();

    await paste(page, "javascript", solution("accepted/zero_one_bfs.js"));
    await page.keyboard.press("Control+Enter");
    assert.match(await outcome(page), /Accepted\s+on \d{3} cases/);
  });

  it("submits at Ctrl+Enter before anything has the focus", async (page) => {
    await paste(page, "python", "def findSafeWalk(grid, health): return None");
    await page.reload();
    await page.locator(".CodeMirror").waitFor();
    assert.equal(await page.evaluate(() => document.activeElement.tagName), "BODY");
    await page.keyboard.press("Control+Enter");
    assert.match(await outcome(page), /Wrong answer/);
  });

  it("has a highlighted starter in every language", async (page) => {
    for (const title of await page.locator("#language option").allTextContents()) {
      await page.getByLabel("Language").selectOption({ label: title });
      await page.locator(".CodeMirror-line [class^=cm-]").first().waitFor();
    }
  });

  it("points a compiler's error at its line", async (page) => {
    await paste(page, "python", "def findSafeWalk(grid, health):\n    pass\n    return ) 1\n");
    assert.match(await outcomeOf(page, "Run"), /Compile error/);
    assert.match(await page.locator("div:has(> .faulty)").innerText(), /return \) 1/);
    await page.locator("#outcome .link").first().click();
    await page.keyboard.type("#");
    assert.match(await editorText(page), /^# {4}return/m);
  });

  it("keeps progress and Cancel in view on a phone, and then stresses", async (page) => {
    await paste(page, "python", SLEEPER);
    await page.keyboard.press("Control+Enter");
    await page.getByText(/judging 0 of \d+/).waitFor();
    await page.getByText("Statement", { exact: true }).click();
    for (const id of ["#cancel", "#progress", "#elapsed", "#activity"]) await assertInView(page.locator(id));
    await page.getByRole("timer").getByText(/^[1-9]\d*\.\d s$/).waitFor();
    assert.equal(await outcomeOf(page, "Cancel"), "Cancelled.");
    await paste(page, "python", solution("wrong_answer/skips_start_cell.py"));
    assert.match(await outcomeOf(page, "Stress"), /Wrong answer.*Expected\s+false.*Seed \d+/s);
    assert.equal(await page.locator("#outcome svg .walls").textContent(), "1");
    await assertInView(page.locator("#outcome .badge"));
  }, PHONE);

  it("fills the bar while it stresses", async (page) => {
    const slow = solution("accepted/zero_one_bfs.py").replace(/^( +)(def findSafeWalk.*)$/m, "$1$2\n$1    __import__('time').sleep(0.002)");
    await paste(page, "python", slow);
    await press(page, "Stress");
    await page.waitForFunction(() => document.getElementById("progress").value > 0.03);
    await press(page, "Cancel");
  });

  it("ends the runs of tabs that are closed", async (page) => {
    const tabs = [await page.context().newPage(), await page.context().newPage()];
    for (const tab of tabs) {
      await tab.goto(page.url());
      await paste(tab, "python", SLEEPER);
      await press(tab, "Run");
      await tab.getByText("judging").waitFor();
    }
    await paste(page, "python", "def findSafeWalk(grid, health): return True");
    assert.match(await outcomeOf(page, "Run"), /Other runs are under way/);
    await Promise.all(tabs.map((tab) => tab.close()));
    const deadline = Date.now() + 30_000;
    while (!/2 of 3 cases passed/.test(await outcomeOf(page, "Run"))) assert.ok(Date.now() < deadline);
  });

  it("has printed output and a traceback in view at 1280x800", async (page) => {
    await paste(page, "python", 'def findSafeWalk(g, h):\n    print("seen", h)\n    1 / 0');
    await outcomeOf(page, "Run");
    await assertInView(page.locator("#outcome [open] .diagnostics pre"));
    await assertInView(page.locator("#outcome [open] .output pre"));
  });

  it("shows output and a faulty case as text, in a narrow window too", async (page) => {
    const printed = MARKUP + "x".repeat(300);
    await paste(page, "python", `def findSafeWalk(g, h):\n    print("${printed}")\n    1 / 0`);
    assert.ok((await outcomeOf(page, "Run")).includes(printed));
    await assertFitsWindow(page);
    await page.getByLabel("Your case").fill(`1 1 1\n${MARKUP}`);
    assert.match(await outcomeOf(page, "Run"), /line 2/);
    assert.equal(await page.locator("#injected").count(), 0);
  }, { ...PHONE, colorScheme: "dark" });
});
