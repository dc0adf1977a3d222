// The grid explorer, in a real browser.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { assertFitsWindow, launchBrowser, press, serve, visit } from "./harness.js";

async function typeGrid(page, text, expected) {
  await page.getByLabel("Rows, with semicolons").fill(text);
  await page.getByText(expected).waitFor();
}

const deque = (page) => page.locator("#deque li").allTextContents();
const distances = (page) => page.getByRole("gridcell").allTextContents();

describe("the explorer", () => {
  let browser, server;
  before(async () => ([browser, server] = await Promise.all([launchBrowser(), serve()])));
  after(() => Promise.all([browser?.close(), server?.stop()]));
  const onPage = (use, options) => () =>
    visit(
      browser,
      `${server.address}#explore`,
      (page) => page.locator("#proof svg").waitFor().then(() => use(page)),
      options,
    );

  it(
    "steps and plays through 0-1 BFS",
    onPage(async (page) => {
      await typeGrid(page, "grid = [[0,1,0],[0,0,1]], health = 3", "health 3, least loss 1");
      assert.deepEqual(await deque(page), ["(0,0) 0"]);
      await press(page, "Step");
      assert.deepEqual(await deque(page), ["(1,0) 0", "(0,1) 1"]);
      assert.deepEqual(await distances(page), ["0", "1", "", "0", "", ""]);
      await press(page, "Step");
      await press(page, "Step");
      assert.deepEqual(await deque(page), ["(0,1) 1", "(1,2) 1"]);
      await press(page, "Back");
      assert.deepEqual(await deque(page), ["(1,1) 0", "(0,1) 1"]);
      await press(page, "Play");
      await page.getByText("That is the goal").waitFor();
      assert.deepEqual(await distances(page), ["0", "1", "1", "0", "0", "1"]);
    }),
  );

  it(
    "proves its answer again after each click, key and change of health",
    onPage(async (page) => {
      await typeGrid(page, "0,1;1,0", "health 2, least loss 1");
      assert.equal(await page.locator("#answer").textContent(), "true");
      await page.getByLabel("Health").fill("1");
      await page.getByText("health 1, least loss 1").waitFor();
      assert.equal(await page.locator("#answer").textContent(), "false");
      assert.deepEqual(await page.locator("#proof .walls text").allTextContents(), ["1", "1"]);

      await page.getByRole("gridcell", { name: "(0,1) unsafe" }).click();
      await page.getByText("health 1, least loss 0").waitFor();
      assert.ok(await page.locator("#proof .walk").isVisible());
      await page.keyboard.press("ArrowDown");
      await page.keyboard.press("Space");
      await page.getByText("health 1, least loss 1").waitFor();
      assert.equal(await page.getByLabel("Rows, with semicolons").inputValue(), "0,0;1,1");

      await typeGrid(page, "0,1;1,2", /line 1, column 7/);
    }),
  );

  it(
    "generates a family's 50x50 grid, which scrolls inside a narrow window",
    onPage(
      async (page) => {
        await page.getByLabel("Rows", { exact: true }).fill("50");
        await page.getByLabel("Columns").fill("50");
        await page.getByLabel("Family").selectOption("checkerboard");
        await page.getByText(/least loss [45]\d/).waitFor();
        assert.equal(await page.locator("#board .cell").count(), 2500);
        const { width } = await page.locator("#proof svg").boundingBox();
        assert.ok(width / 50 >= 13, `a cell is only ${width / 50} pixels wide`);
        await assertFitsWindow(page);
      },
      { viewport: { width: 360, height: 700 } },
    ),
  );
});
