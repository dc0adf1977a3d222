// The Solve view, in a real browser.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { assertFitsWindow, launchBrowser, outcome, paste, press } from "./harness.js";
import { root, serve, solution, visit } from "./harness.js";

const SLEEPER = "import time\ndef findSafeWalk(grid, health):\n    time.sleep(300)\n";
const MARKUP = "<img src=x id=injected>";

const editorText = (page) => page.locator(".CodeMirror").evaluate((e) => e.CodeMirror.getValue());

describe("the Solve view", () => {
  let browser, server;
  before(async () => {
    // No limit must end a sleeper for the tests that end it themselves.
    [browser, server] = await Promise.all([launchBrowser(), serve(["--time-limit", "300"])]);
  });
  after(() => Promise.all([browser?.close(), server?.stop()]));
  const onPage = (use, options) => () => visit(browser, server.address, use, options);

  it(
    "shows a wrong solution its counterexample, and accepts a right one",
    onPage(async (page) => {
      assert.match(await page.locator("#statement").innerText(), /health/);
      await paste(page, "python", solution("wrong_answer/right_down_only.py"));
      await press(page, "Submit");
      assert.match(await outcome(page), /Wrong answer.*shrunk.*Expected\s+true\s+Got\s+false/s);
      assert.ok(await page.locator("#outcome svg .walk").isVisible());

      await press(page, "Copy");
      await page.getByRole("button", { name: "Copied" }).waitFor();
      const copied = await page.evaluate(() => navigator.clipboard.readText());
      const [grid, health] = copied.split("\n").map((line) => JSON.parse(line));
      assert.ok(grid.flat().length <= 10 && health >= 1, copied);

      await press(page, "Use as my case");
      await press(page, "Run");
      assert.match(await outcome(page), /Wrong answer\s+on your case/);

      await press(page, "Explore");
      await page.getByText(`health ${health}, least loss ${health - 1}`).waitFor();
      assert.equal(await page.getByRole("gridcell").count(), grid.flat().length);
      await page.goBack();

      await paste(page, "javascript", solution("accepted/zero_one_bfs.js"));
      await page.keyboard.press("Control+Enter");
      assert.match(await outcome(page), /Accepted\s+on \d{3} cases/);
    }),
  );

  it(
    "points a compiler's error at its line",
    onPage(async (page) => {
      await paste(page, "python", "def findSafeWalk(grid, health):\n    pass\n    return ) 1\n");
      await press(page, "Submit");
      assert.match(await outcome(page), /Compile error/);
      assert.match(await page.locator("div:has(> .faulty)").innerText(), /return \) 1/);
      await page.locator("#outcome .link").first().click();
      await page.keyboard.type("#");
      assert.match(await editorText(page), /^# {4}return/m);
    }),
  );

  it(
    "keeps a draft for each language over a reload",
    onPage(async (page) => {
      await paste(page, "go", "// mine");
      await page.getByLabel("Language").selectOption("rust");
      await page.reload();
      await page.locator(".cm-keyword").first().waitFor();
      assert.match(await editorText(page), /fn find_safe_walk/);
      await page.getByLabel("Language").selectOption("go");
      assert.equal(await editorText(page), "// mine");
      await press(page, "Reset");
      assert.match(await editorText(page), /func findSafeWalk/);
    }),
  );

  it(
    "shows progress, cancels, and then stresses",
    onPage(async (page) => {
      await paste(page, "python", SLEEPER);
      await press(page, "Submit");
      await page.getByText(/judging 0 of \d+/).waitFor();
      await press(page, "Cancel");
      assert.equal(await outcome(page), "Cancelled.");
      await paste(page, "python", solution("wrong_answer/skips_start_cell.py"));
      await press(page, "Stress");
      assert.match(await outcome(page), /Wrong answer.*Expected\s+false.*Seed \d+/s);
      assert.equal(await page.locator("#outcome svg .walls").textContent(), "1");
    }),
  );

  it(
    "ends the runs of tabs that are closed",
    onPage(async (page) => {
      const tabs = [await page.context().newPage(), await page.context().newPage()];
      for (const tab of tabs) {
        await tab.goto(server.address);
        await paste(tab, "python", SLEEPER);
        await press(tab, "Run");
        await tab.getByText("judging").waitFor();
      }
      const runOnce = () => press(page, "Run").then(() => outcome(page));
      await paste(page, "python", "def findSafeWalk(grid, health): return True");
      assert.match(await runOnce(), /Other runs are under way/);
      await Promise.all(tabs.map((tab) => tab.close()));
      const deadline = Date.now() + 30_000;
      while (!/Accepted/.test(await runOnce())) assert.ok(Date.now() < deadline);
    }),
  );

  it(
    "shows output and a faulty case as text, in a narrow window too",
    onPage(
      async (page) => {
        const printed = MARKUP + "x".repeat(300);
        await paste(page, "python", `def findSafeWalk(g, h):\n    print("${printed}")\n    1 / 0`);
        await press(page, "Run");
        assert.ok((await outcome(page)).includes(printed));
        await assertFitsWindow(page);
        await page.getByLabel("Your case").fill(`1 1 1\n${MARKUP}`);
        await press(page, "Run");
        assert.match(await outcome(page), /line 2/);
        assert.equal(await page.locator("#injected").count(), 0);
      },
      { viewport: { width: 360, height: 700 }, colorScheme: "dark" },
    ),
  );

  it("judges a package, also where CodeMirror is missing", async (test) => {
    const other = await serve(["--problem", `${root}/tests/web/package`], {
      GAUNTLET_CODEMIRROR: "/nonexistent",
    });
    test.after(other.stop);
    await visit(browser, other.address, async (page) => {
      await page.getByRole("heading", { name: "Sum <b>of</b> two" }).waitFor();
      assert.ok((await page.locator("#statement").innerText()).includes(MARKUP));
      assert.equal(await page.locator("#statement a, #statement img, .CodeMirror").count(), 0);
      assert.equal(await page.getByText(/^(Explore|Stress)$/).filter({ visible: true }).count(), 0);

      await paste(page, "python", "a, b = map(int, input().split())\nprint(a - b)");
      await press(page, "Submit");
      assert.match(await outcome(page), /Wrong answer.*Expected\s+5\s+Got\s+-1.*Input.*2 3/s);
      await paste(page, "python", "print(sum(map(int, input().split())))");
      await press(page, "Submit");
      assert.match(await outcome(page), /Accepted/);
      await page.getByText("Your case, for Run").click();
      await page.getByLabel("Your case").fill("20 22");
      await press(page, "Run");
      assert.match(await outcome(page), /Accepted.*Expected\s+42\s+Got\s+42/s);
    });
  });
});
