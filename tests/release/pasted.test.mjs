// A pasted problem, as the second release (2f5a85c) kept it in the browser's storage.

import assert from "node:assert/strict";
import { describe } from "node:test";
import { editorText, outcomeOf, reload, testsOn } from "../web/harness.js";

const STORED = {
  title: "Twice",
  statement: "Twice\n\nPrint twice the number.",
  samples: '[{"input":"2\\n","answer":"4\\n"}]',
  language: "python",
  "source/python": "print(2 * int(input()))",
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
  });
});
