// Problems and drafts, as the second release (2f5a85c) kept them in the browser's storage.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { describe } from "node:test";
import { editorText, folderOf, outcomeOf, paste, press, reload, rulesOf, testsOn } from "../web/harness.js";
import { markdownOf } from "../web/sites.js";

const STORED = {
  title: "Twice",
  statement: "Twice\n\nPrint twice the number.",
  samples: '[{"input":"2\\n","answer":"4\\n"}]',
  language: "python",
  "source/python": "print(2 * int(input()))",
  "before-reset/source/python": "print(4)",
  "reference-language": "python",
  "reference/python": "k = int(input())\nprint(k + k + (k == 8))",
  terms: '{"layout":"k","constraints":"7 <= k <= 8\\n"}',
};

describe("a problem that release 2 stored", () => {
  const it = testsOn([], "?problem=pasted-m1");

  it("opens and is judged", async (page) => {
    await page.evaluate((stored) => {
      for (const [name, text] of Object.entries(stored))
        localStorage.setItem(`gauntlet:pasted-m1:${name}`, text);
    }, STORED);
    await reload(page);
    assert.equal(await page.getByLabel("Pasted statement").inputValue(), STORED.statement);
    assert.equal(await editorText(page), STORED["source/python"]);
    assert.match(await outcomeOf(page, "Submit"), /Accepted/);
    assert.deepEqual(await rulesOf(page), ["7 <= k <= 8"]);
    assert.match(await outcomeOf(page, "Stress"), /Wrong answer.*Expected\s+17/s);
    await press(page, "Undo reset");
    assert.equal(await editorText(page), "print(4)");
  });
});

describe("a folder's problem whose statement release 2 did not read", () => {
  const folder = folderOf({ "trail/1.in": "1\n1\n", "trail/1.out": "0\n" });

  testsOn([folder])("keeps its drafts", async (page) => {
    await paste(page, "python", "print(0)");
    writeFileSync(`${folder}/trail/README.md`, markdownOf());
    const isRead = async () => (await (await fetch("problems")).text()).includes("Climb");
    while (!(await page.evaluate(isRead))) await page.waitForTimeout(200);
    await reload(page);
    assert.equal(await page.locator("#title").innerText(), "Climb");
    assert.equal(await editorText(page), "print(0)");
  });
});
