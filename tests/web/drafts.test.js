// Nothing that a user has typed is lost.

import assert from "node:assert/strict";
import { describe, it as plainIt } from "node:test";
import { choose, editorText, folderOf, launchBrowser, loaded, outcomeOf } from "./harness.js";
import { paste, press, reload, serve, testsOn, visit } from "./harness.js";

const pick = (page, language) => page.getByLabel("Language").selectOption(language);
const focused = (page) => page.evaluate(() => document.activeElement.id);

describe("drafts", () => {
  const twins = { "a/sum/1.in": "1\n", "a/sum/1.out": "1\n", "b/sum/1.in": "2\n", "b/sum/1.out": "2\n" };
  const it = testsOn([folderOf(twins)], "?problem=safe-walk");

  it("are kept for each language over a reload", async (page) => {
    await paste(page, "go", "// mine");
    await pick(page, "rust");
    await reload(page);
    await page.locator(".cm-keyword").first().waitFor();
    assert.match(await editorText(page), /fn find_safe_walk/);
    await pick(page, "go");
    assert.equal(await editorText(page), "// mine");
  });

  it("come back after Reset, by Ctrl+Z or its button", async (page) => {
    await paste(page, "go", "// mine");
    await press(page, "Reset");
    assert.match(await editorText(page), /func findSafeWalk/);
    await page.keyboard.press("Control+Z");
    assert.equal(await editorText(page), "// mine");

    await press(page, "Reset");
    await pick(page, "rust");
    await reload(page);
    await pick(page, "go");
    await paste(page, "go", "// a second try");
    await press(page, "Reset");
    await press(page, "Reset");
    for (const text of ["// a second try", "// mine", "// a second try"]) {
      await press(page, "Undo reset");
      assert.equal(await editorText(page), text);
    }
  });

  it("are not overwritten by an older tab", async (page) => {
    await paste(page, "go", "// old");
    const newer = await page.context().newPage();
    await newer.goto(page.url());
    await paste(newer, "go", "// new");
    await newer.getByLabel("Your case").fill("0\n1");
    await page.getByText("// new").waitFor();
    await page.locator(".CodeMirror").click();
    await page.keyboard.type("er");
    await reload(newer);
    assert.equal(await editorText(newer), "// newer");
    assert.equal(await page.getByLabel("Your case").inputValue(), "0\n1");
  });

  it("are not shared by two folders of one name", async (page) => {
    await choose(page, "a/sum");
    await paste(page, "python", "print(1)");
    await choose(page, "b/sum");
    assert.equal(await editorText(page), "");
    await choose(page, "a/sum");
    assert.equal(await editorText(page), "print(1)");
  });

  it("follow to the right language, when code is pasted before that is chosen", async (page) => {
    await choose(page, "a/sum");
    await paste(page, "cpp", "print(1)");
    await pick(page, "python");
    assert.match(await outcomeOf(page, "Submit"), /Accepted.*no cases here but its samples/s);
  });

  it("are left alone by Shift+Tab and Tab, which pass through the editor", async (page) => {
    await paste(page, "python", "    x");
    await page.keyboard.press("Shift+Tab");
    assert.equal(await focused(page), "reset");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    assert.equal(await focused(page), "test");
    await page.locator(".CodeMirror").click();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    assert.equal(await focused(page), "test");
    assert.equal(await editorText(page), "    x   ");
  });

  it("of release 1 still open, and give way to newer ones", async (page) => {
    const old = {
      "gauntlet/Safe Walk/language": "java",
      "gauntlet/Safe Walk/source/java": "// from before",
      "gauntlet/Safe Walk/case": "1,0\n2",
      "gauntlet/sum/source/cpp": "// of a folder",
    };
    await page.evaluate((drafts) => Object.assign(localStorage, drafts) && null, old);
    await reload(page);
    assert.equal(await page.getByLabel("Language").inputValue(), "java");
    assert.equal(await editorText(page), "// from before");
    assert.equal(await page.getByLabel("Your case").inputValue(), "1,0\n2");
    await paste(page, "java", "// from now");
    await reload(page);
    assert.equal(await editorText(page), "// from now");
    await choose(page, "b/sum");
    await pick(page, "cpp");
    assert.equal(await editorText(page), "// of a folder");
  });

  it("that cannot be stored are warned of", async (page) => {
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await paste(page, "go", "// mine");
    assert.match(await page.getByRole("alert").innerText(), /closing this tab loses work/);
  });
});

plainIt("keeps drafts, and undoes Reset, where CodeMirror is missing", async (test) => {
  const bare = { GAUNTLET_CODEMIRROR: "/nonexistent" };
  const [browser, server] = await Promise.all([launchBrowser(), serve([], bare)]);
  test.after(() => Promise.all([browser.close(), server.stop()]));
  await visit(browser, server.address, async (page) => {
    await paste(page, "python", "def findSafeWalk(g, h): return True");
    await press(page, "Reset");
    await page.reload().then(() => loaded(page));
    await press(page, "Undo reset");
    assert.equal(await page.locator(".CodeMirror").count(), 0);
    assert.match(await outcomeOf(page, "Run"), /2 of 3 cases passed/);
  });
});
