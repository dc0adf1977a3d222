// The grid explorer, in a real browser.

import assert from "node:assert/strict";
import { describe } from "node:test";
import { PHONE, assertFitsWindow, assertInView, press, reload, testsOn } from "./harness.js";

const box = (page) => page.getByLabel("A grid with one row");
const deque = (page) => page.locator("#deque li").allTextContents();
const distances = (page) => page.getByRole("gridcell").allTextContents();
const flip = (page, name) => page.getByRole("gridcell", { name }).click();
const sees = (page, text) => page.getByText(text).waitFor();

async function typeGrid(page, text, expected) {
  await box(page).fill(text);
  await sees(page, expected);
}

async function generate(page, side) {
  await sees(page, "least loss 1");
  await page.getByLabel("Rows", { exact: true }).fill(side);
  await page.getByLabel("Columns").fill(side);
  await page.getByLabel("Family").selectOption("checkerboard");
  await press(page, "Generate");
  await page.getByRole("rowheader", { name: String(side - 1) }).waitFor({ state: "attached" });
}

describe("the explorer", () => {
  const it = testsOn([], "#explore");

  it("steps and plays through 0-1 BFS", async (page) => {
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
    await sees(page, "That is the goal");
    assert.deepEqual(await distances(page), ["0", "1", "1", "0", "0", "1"]);
  });

  it("proves its answer again after each click, key and change of health", async (page) => {
    await typeGrid(page, "0,1;1,0\n3", "health 3, least loss 1");
    assert.equal(await page.locator("#answer").textContent(), "true");
    await page.getByLabel("Health").fill("1");
    await sees(page, "health 1, least loss 1");
    assert.equal(await page.locator("#answer").textContent(), "false");
    assert.deepEqual(await page.locator("#proof .walls text").allTextContents(), ["1", "1"]);
    assert.equal(await box(page).inputValue(), "0,1\n1,0", "the box has no other health");

    await flip(page, "(0,1) unsafe");
    await sees(page, "health 1, least loss 0");
    assert.ok(await page.locator("#proof .walk").isVisible());
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Space");
    await sees(page, "health 1, least loss 1");
    assert.equal(await box(page).inputValue(), "0,0\n1,1");
  });

  it("reads rows on lines, and keeps the health while they are typed", async (page) => {
    await page.getByLabel("Health").fill("7");
    // On the way, the text is a whole case with a health of 1.
    await typeGrid(page, "1,1,1\n1", "health 1, least loss 3");
    await box(page).pressSequentially(",1,1\n1,1,1");
    await sees(page, "health 7, least loss 5");
    await typeGrid(page, "1", "health 3 (the most that this grid allows), least loss 1");
    await typeGrid(page, "1 1 1\r\n1 0 1\r\n1 1 1\r\n", "health 7, least loss 4");
    await typeGrid(page, "000\n111\n000", "health 7, least loss 1");
  });

  it("reads a health below the rows, and keeps a typed size as the health changes", async (page) => {
    await typeGrid(page, "0,1\n1,0\n3", "health 3, least loss 1");
    await page.getByLabel("Rows", { exact: true }).fill("50");
    await page.getByLabel("Health", { exact: true }).fill("4");
    await sees(page, "health 4, least loss 1");
    assert.equal(await page.getByLabel("Rows", { exact: true }).inputValue(), "50");
  });

  it("takes no health for a missing cell", async (page) => {
    for (const text of ["0,,1", "0,1;1,", "0,1;1,\n1", "2 2 3\n0 1\n1", "2 2 3 0 1 1", "0,1\n1,0\n0,", "0,1;1,2"]) {
      await typeGrid(page, "0,0", "least loss 0");
      await box(page).fill(text);
      await page.locator("#grid-error").waitFor();
      assert.equal(await page.getByRole("gridcell").count(), 2, text);
      assert.ok((await page.locator("#answer").isHidden()) && (await page.locator("#proof").isHidden()), text);
      await box(page).fill("1");
      await sees(page, "least loss 1");
    }
  });

  it("takes a click at once while Health is invalid", async (page) => {
    await typeGrid(page, "0,0,0", "health 2, least loss 0");
    await page.getByLabel("Health").fill("");
    await sees(page, "Health is a whole number");
    await flip(page, "(0,1)");
    await sees(page, "health 2, least loss 1");
  });

  it("keeps a drawing, and undoes, clears and resizes it", async (page) => {
    await typeGrid(page, "0,0,0", "least loss 0");
    await flip(page, "(0,2)");
    await page.getByLabel("Family").selectOption("checkerboard");
    await page.getByLabel("Seed").fill("5");
    await page.getByLabel("Rows", { exact: true }).fill("9");
    await reload(page);
    await page.getByRole("gridcell", { name: "(0,2) unsafe" }).waitFor();

    await page.getByLabel("Rows", { exact: true }).fill("2");
    const texts = [];
    for (const name of ["Resize", "Clear", "Undo", "Undo", "Redo"]) {
      await press(page, name);
      texts.push(await box(page).inputValue());
    }
    assert.deepEqual(texts, ["0,0,1\n0,0,0", "0,0,0\n0,0,0", "0,0,1\n0,0,0", "0,0,1", "0,0,1\n0,0,0"]);
    await page.getByLabel("Columns").fill("4");
    await press(page, "Generate");
    await page.getByRole("gridcell", { name: "(1,3)" }).waitFor();
    await page.keyboard.press("Control+z");
    assert.equal(await box(page).inputValue(), "0,0,1\n0,0,0");
  });

  it("keeps Generate in its place in a narrow window", async (page) => {
    const place = async () => (await page.locator("#generate").boundingBox()).y;
    await sees(page, "least loss 1");
    await page.getByLabel("Rows", { exact: true }).fill("30");
    await page.getByLabel("Family").selectOption("checkerboard");
    await page.locator("#generate").scrollIntoViewIfNeeded();
    const before = await place();
    await press(page, "Generate");
    await page.getByRole("rowheader", { name: "29" }).waitFor({ state: "attached" });
    assert.ok(Math.abs((await place()) - before) <= 1);
  }, PHONE);

  for (const [size, options] of [["a desktop", {}], ["a phone", PHONE]]) {
    it(`keeps the controls, the answer and the narration of 50x50 in view on ${size}`, async (page) => {
      await generate(page, "50");
      await page.evaluate(() => scrollTo(0, 0));
      await page.locator("#position").fill("1500");
      for (const part of ["#play", "#answer", "#narration", "#deque", "#board .popped"]) {
        await assertInView(page.locator(part));
      }
      await assertFitsWindow(page);
      const digits = () => page.locator("#board .popped").evaluate((cell) => parseFloat(getComputedStyle(cell).fontSize));
      const usual = await digits();
      assert.ok(usual >= 13, `${usual} pixels`);
      await press(page, "Zoom in");
      assert.ok((await digits()) > usual);
      await press(page, "Fit");
      const hidden = await page.locator("#frame").evaluate((frame) => frame.scrollWidth - frame.clientWidth + frame.scrollHeight - frame.clientHeight);
      assert.equal(hidden, 0);
    }, options);
  }
});
