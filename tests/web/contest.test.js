// A contest statement: how it is pasted, what is shown of its reading, and the edits to that.

import assert from "node:assert/strict";
import { describe } from "node:test";
import { PHONE, assertFitsWindow, assertInView, folderOf, outcome, outcomeOf, paste } from "./harness.js";
import { pasteCode, press, reload, rulesOf, testsOn } from "./harness.js";
import { LEETCODE, RIGHT, SAMPLE, SITES, WRONG, copyPage, markdownOf } from "./sites.js";

const PROMISE = "It is guaranteed that the moon is fond of the posts.";
const RULES = ["1<=n<=10^3", "1<=h[i]<=10^9"];

const plainRules = async (page) => (await rulesOf(page)).map((rule) => rule.replaceAll(" ", ""));
const rule = (page, at) => page.getByLabel("Rule", { exact: true }).nth(at);
const drawn = (page) => page.locator("#drawn samp").allTextContents();

async function pasteCopy(page, html, keys = "Control+V") {
  await copyPage(page, html);
  await page.getByLabel("Pasted statement").focus();
  await page.keyboard.press(keys);
  await page.getByText("Found 1 sample.").waitFor();
}

describe("a pasted contest statement", () => {
  const it = testsOn([], "?problem=new");

  for (const [site, html] of Object.entries(SITES)) {
    it(`of ${site} is read, shown and judged`, async (page) => {
      await pasteCopy(page, html);
      assert.deepEqual(await plainRules(page), RULES);
      assert.equal(await page.getByLabel("Layout").inputValue(), "n; h[n]");
      assert.match(await page.locator("#reading-facts").innerText(), /3(\.0+)? s, 256 MiB/);
      assert.match(await page.locator("#title").innerText(), /^(A\W+)?Climb$/);
      const blocks = await page.locator("#statement pre").allInnerTexts();
      assert.deepEqual(blocks.slice(-2).map((text) => text.trim()), [SAMPLE.input.trim(), "3"]);
      assert.doesNotMatch(await page.locator("#statement").innerText(), /Copy|Home|Copyright|per test|Limit:/);
      await pasteCode(page, RIGHT);
      assert.match(await outcomeOf(page, "Submit"), /Accepted\s+on 1 case/);
      await assertFitsWindow(page);
    }, site === "Kattis" ? PHONE : {});
  }

  it("without its HTML keeps its sample's lines, and takes further samples", async (page) => {
    await pasteCopy(page, SITES.Codeforces, "Control+Shift+V");
    assert.match(await page.getByLabel("Pasted statement").inputValue(), /≤103\)/);
    assert.equal(await page.locator("#statement .sample pre").first().textContent(), SAMPLE.input);
    await press(page, "Add a sample");
    await page.getByLabel("Input 1").fill("2\n9 1");
    await page.getByLabel("Output 1").fill("0");
    await pasteCode(page, WRONG);
    assert.match(await outcomeOf(page, "Run"), /1 of 2 cases passed/);
  });

  it("or LeetCode's has its powers told from its numbers", async (page) => {
    await pasteCopy(page, LEETCODE);
    assert.deepEqual(await plainRules(page), ["1<=h.length<=105", "1<=h[i]<=10^9"]);
    assert.ok(await page.getByLabel("Layout").isHidden());
    assert.ok(await page.getByRole("button", { name: "Add a sample" }).isVisible());
  });

  it("has rules beside their sentences, which follow an edit and a new name", async (page) => {
    await page.getByLabel("Pasted statement").fill(markdownOf());
    assert.deepEqual(await plainRules(page), RULES);
    assert.match(await page.locator("#rules li").nth(1).innerText(), /The second line contains n integers/);
    await rule(page, 0).fill("n == 5");
    await page.getByLabel("Layout").fill("count; high[count]");
    assert.deepEqual(await plainRules(page), ["count==5", "1<=high[i]<=10^9"]);
    await reload(page);
    assert.deepEqual(await plainRules(page), ["count==5", "1<=high[i]<=10^9"]);
    assert.deepEqual((await drawn(page)).map((input) => input[0]), ["5", "5", "5"]);

    await rule(page, 0).fill("1 <= cuont <= 5");
    await page.getByRole("alert").getByText(/cannot read this constraint/).waitFor();
    assert.deepEqual(await drawn(page), []);
    await press(page, "Discard my edits");
    assert.deepEqual(await plainRules(page), RULES);
  });

  it("has examples of layouts and rules that are all understood", async (page) => {
    const [layouts, rules] = await Promise.all(["#layout-examples dt", "#layout-examples + dl dt"].map((part) => page.locator(part).allTextContents()));
    assert.ok(layouts.length > 0 && rules.length > 0);
    const all = { layout: "n k; a[n]; s:string; repeat n - 1 { u v }", constraints: rules.join("\n") };
    for (const terms of [all, ...layouts.map((layout) => ({ layout }))]) {
      const data = { problem: "pasted", language: "python", source: "", ...terms };
      const reply = await page.request.post(new URL("reading", page.url()).href, { data });
      assert.ok(reply.ok(), await reply.text());
    }
  });

  it("asks about a rule that was not read, and takes either answer", async (page) => {
    await page.getByLabel("Pasted statement").fill(markdownOf(PROMISE));
    await pasteCode(page, WRONG, RIGHT);
    const doubt = await outcomeOf(page, "Stress");
    assert.match(doubt, /^Possible counterexample.*the moon is fond/s);
    assert.equal(await page.locator("#outcome-content :is(.bad, .note)").count(), 0);
    await assertInView(page.getByRole("button", { name: "Yes, it is valid" }));
    for (const part of [".paste pre", ".badge"]) await assertInView(page.locator(`#outcome ${part}`).first());
    const input = await page.locator("#outcome .paste samp").textContent();
    await press(page, "Yes, it is valid");
    assert.match(await outcome(page), /^Wrong answer/);
    assert.equal(await page.locator("#outcome .paste samp").textContent(), input);

    await outcomeOf(page, "Stress");
    await press(page, "No, it is not");
    await page.keyboard.insertText("n >= 3");
    await page.keyboard.press("Control+A");
    await page.keyboard.press("Delete");
    assert.match(await outcomeOf(page, "Stress"), /^Possible counterexample/, "an empty box settles nothing");
    await rule(page, 0).fill("n >= 3");
    await rulesOf(page);
    assert.doesNotMatch(await page.locator("#rules").innerText(), /not read/);
    assert.match(await outcomeOf(page, "Stress"), /^Wrong answer/);
  });

  it("is not called Accepted by Stress, which marks the lines that no input reached", async (page) => {
    await pasteCopy(page, LEETCODE);
    const climb = "def climb(h):\n    return max(y - x for i, x in enumerate(h) for y in h[i:])\n";
    await pasteCode(page, climb.replace("\n", '\n    if not h:\n        return "never"\n'), climb);
    assert.match(await outcomeOf(page, "Stress"), /^No failure found/);
    assert.equal(await page.locator("#outcome .good").count(), 0);
    assert.match(await page.locator("div:has(> .unreached)").innerText(), /never/);
  });

  it("is vouched for by a validator, and judged by a checker", async (page) => {
    await page.getByLabel("Pasted statement").fill(markdownOf(PROMISE));
    await pasteCode(page, WRONG, RIGHT);
    await page.getByText("Answers and limits").click();
    await press(page, "Write a validator");
    await paste(page, "python", "exit(int(input()) < 2)");
    assert.match(await outcomeOf(page, "Stress"), /^Wrong answer/);
    await press(page, "Write a checker");
    await paste(page, "python", "import sys\nprint('too low', file=sys.stderr)\nexit(1)");
    assert.match(await outcomeOf(page, "Submit"), /Wrong answer.*too low/s);
  });
});

describe("a served contest problem", () => {
  const it = testsOn([folderOf({ "trail/README.md": markdownOf() })]);

  it("has its sample for a case, and advises by controls and not by flags", async (page) => {
    assert.equal(await page.getByLabel("Your case").inputValue(), SAMPLE.input);
    assert.equal(await page.locator("#statement pre").count(), 2);
    await pasteCode(page, "print(3.0000001)");
    const advice = await outcomeOf(page, "Run");
    assert.match(advice, /The numbers are close.*Tolerance/s);
    assert.doesNotMatch(advice, /--|pass /);
    await press(page, "Tolerance");
    await page.keyboard.insertText("2");
    assert.match(await outcomeOf(page, "Run"), /tolerance must be a number/);
    await page.getByRole("textbox", { name: "Tolerance" }).fill("1e-6");
    await reload(page);
    assert.match(await outcomeOf(page, "Run"), /1 of 1 case passed/);

    const reworded = await page.evaluate(async (sentences) => {
      const { pointToControls } = await import("./flags.js");
      return sentences.map((text) => {
        const holder = document.createElement("div");
        holder.append(Object.assign(document.createElement("p"), { className: "note", textContent: text }));
        pointToControls(holder);
        return holder.textContent;
      });
    }, [
      "It got 1 s; --thorough gives it more. Pass --checker FILE with a program.",
      "It is unknown; pass --input with a layout, or --generator",
      "`gauntlet test` shows how. It printed \"--exact\". If so, pass --ignore-case.",
    ]);
    assert.deepEqual(reworded, [
      "It got 1 s. Use a checker with a program.",
      "It is unknown; use the Layout box with a layout",
      "It printed \"--exact\". If so, use Any letter case.",
    ]);
  });
});
