// Problems other than Safe Walk: pasted ones, and those found in a folder.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe } from "node:test";
import { PHONE, assertFitsWindow, assertInView, choose, editorText, folderOf } from "./harness.js";
import { loaded, outcomeOf, paste, pasteCode, press, reload, rulesOf, testsOn } from "./harness.js";

const statementOf = (title, task, example, constraints) =>
  `${title}\n\n${task}\n\nExample 1:\n\nInput: ${example[0]}\nOutput: ${example[1]}\n\nConstraints:\n\n${constraints.join("\n")}\n`;

// As a browser copies it, with 10^4 flattened.
const RISE = statementOf(
  "1. Largest Rise",
  "Return the largest nums[j] - nums[i] with i <= j.",
  ["nums = [1,5,3]", "4"],
  ["1 <= nums.length <= 104", "0 <= nums[i] <= 100", "nums is as the moon wills"],
);
const RISE_WRONG = "def rise(nums):\n    return max(nums) - min(nums)\n";
const RISE_SLOW = "def rise(nums):\n    return max(b - a for i, a in enumerate(nums) for b in nums[i:])\n";

const SHAPES = {
  grid: {
    statement: statementOf("2. Ones", "Count the ones.", ["grid = [[1,0],[0,0]]", "1"], [
      "m == grid.length", "n == grid[i].length", "2 <= m, n <= 9", "grid[i][j] is either 0 or 1.",
    ]),
    wrong: "def ones(grid): return sum(grid[0])",
    right: "def ones(grid): return sum(map(sum, grid))",
    values: ["0", "0", "0", "1"],
  },
  tree: {
    statement: statementOf("3. Depth", "Return its depth.", ["root = [1,2]", "2"], [
      "The number of nodes in the tree is in the range [1, 20].", "0 <= Node.val <= 9",
    ]),
    wrong: "def depth(root: TreeNode) -> int: return 1 + depth(root.left) if root else 0",
    right: "def depth(root: TreeNode) -> int: return 1 + max(depth(root.left), depth(root.right)) if root else 0",
    values: ["0", "0"],
  },
  graph: {
    statement: statementOf("4. Hub", "Return the largest degree.", ["n = 2, edges = [[0,1]]", "1"], [
      "2 <= n <= 20", "edges.length == n - 1", "edges[i] = [ai, bi]", "0 <= ai, bi < n", "edges represents a valid tree.",
    ]),
    wrong: "def hub(n, edges): return min(n - 1, 2)",
    right: "def hub(n, edges): return max(sum(v in e for e in edges) for v in range(n))",
    values: ["0", "1", "2", "3"],
  },
};

async function pasteProblem(page, statement, source, reference) {
  await page.getByRole("link", { name: "Paste a problem" }).click();
  await page.getByLabel("Pasted statement").fill(statement);
  await pasteCode(page, source, reference);
}

const drawn = (page, kind) => page.locator(`#outcome [data-kind="${kind}"] .value`).allTextContents();

describe("a pasted problem", () => {
  const it = testsOn();

  it("gets a drawn counterexample beside its constraints, which can be edited", async (page) => {
    await pasteProblem(page, RISE, RISE_WRONG, RISE_SLOW);
    await page.getByText("Found 1 sample.").waitFor();
    assert.match(await outcomeOf(page, "Run"), /1 of 1 case passed/);
    assert.match(await outcomeOf(page, "Stress"), /Possible counterexample.*moon wills.*Expected\s+0\s+Got\s+1/s);
    assert.deepEqual(await drawn(page, "array"), ["1", "0"]);
    assert.deepEqual(await rulesOf(page), ["", "1 <= nums.length <= 10^4", "0 <= nums[i] <= 100"]);
    const rules = page.getByLabel("Rule", { exact: true });
    await assertInView(rules.last());

    // These are outside the statement's, which they must therefore replace.
    await press(page, "This is no rule");
    await rules.nth(1).fill("3 <= nums.length <= 5");
    await rules.nth(2).fill("200 <= nums[i] <= 300");
    await reload(page);
    assert.match(await outcomeOf(page, "Stress"), /Wrong answer/);
    assert.deepEqual((await drawn(page, "array")).sort(), ["200", "200", "201"]);
    await assertInView(page.locator("#outcome .figure"));

    await rules.nth(1).fill("1 <= numz <= 5");
    assert.match(await outcomeOf(page, "Stress"), /cannot read this constraint.*numz.*\^/s);
    await press(page, "Discard my edits");
    await outcomeOf(page, "Stress");
    assert.deepEqual(await drawn(page, "array"), ["1", "0"]);
  });

  it("has a row for each call of a class", async (page) => {
    const example = ['["Tally","add","add"]\n[[],[2],[1]]', "[null,2,3]"];
    const statement = statementOf("5. Tally", "int add(int x) returns the total so far.", example, ["1 <= x <= 9", "At most 20 calls will be made to add."]);
    const tally = (total) => `class Tally:\n    def __init__(self): self.all = []\n    def add(self, x):\n        self.all.append(x)\n        return ${total}\n`;
    await pasteProblem(page, statement, tally("sum(self.all[-2:])"), tally("sum(self.all)"));
    await outcomeOf(page, "Stress");
    const rows = await page.locator(".call-rows tbody tr").allInnerTexts();
    assert.deepEqual(rows, ["Tally()\tnull\tnull", "add(1)\t1\t1", "add(1)\t2\t2", "add(1)\t3\t2"]);
    assert.deepEqual(await page.locator("#outcome mark").allTextContents(), ["3", "2"]);
  });

  for (const [kind, { statement, wrong, right, values }] of Object.entries(SHAPES)) {
    it(`has its ${kind} drawn`, async (page) => {
      await pasteProblem(page, statement, wrong, right);
      assert.match(await outcomeOf(page, "Stress"), /Wrong answer/);
      assert.deepEqual((await drawn(page, kind)).sort(), values);
      await assertFitsWindow(page);
    }, kind === "tree" ? PHONE : {});
  }

  it("is stressed as a program, by a guessed layout and then by the user's", async (page) => {
    const read = "n, m = map(int, input().split())\ne = [input().split() for _ in range(m)]\n";
    await pasteProblem(page, "Count the towns that have a road.", "print(4)", `${read}print(len({v for r in e for v in r}))`);
    assert.match(await outcomeOf(page, "Submit"), /Check that it is Python.*add a\s+sample/s);
    assert.match(await outcomeOf(page, "Stress"), /Type it under Layout/);
    await press(page, "Add a sample");
    await page.getByLabel("Input 1").fill("4 3\n1 2\n2 3\n2 4");
    await page.getByLabel("Output 1").fill("4");
    assert.match(await outcomeOf(page, "Submit"), /Accepted/);
    await page.getByLabel("Output 1").fill("4\n");
    await page.getByText("The problem has changed since this result.").waitFor();
    await rulesOf(page);
    const guessed = await page.getByLabel("Layout").inputValue();
    assert.match(guessed, /repeat/);
    assert.match(await page.locator("#reading").innerText(), /guessed from the samples/);
    await page.getByLabel("Layout").fill("n");
    await press(page, "Discard my edits");
    await rulesOf(page);
    assert.equal(await page.getByLabel("Layout").inputValue(), guessed);

    await paste(page, "python", `${read}print(min(n, 2 * m))`);
    await page.getByLabel("Layout").fill("n m; repeat m { a b }");
    // The guesses have taken the new names. This one would hide the fault.
    const connected = (await rulesOf(page)).indexOf("(a, b) form a connected graph");
    await page.locator("#rules li").nth(connected).getByRole("button").click();
    for (const rule of ["2 <= n <= 9", "1 <= m <= 9", "1 <= a, b <= n", "(a, b) form a simple graph"]) {
      await press(page, "Add a rule");
      await page.keyboard.insertText(rule);
    }
    assert.match(await outcomeOf(page, "Stress"), /Expected\s+3\s+Got\s+4/);
    assert.deepEqual(await drawn(page, "graph"), ["1", "2", "3", "4"]);
  });

  it("gets its slowest input with a growth plot", async (page) => {
    await pasteProblem(page, RISE.replace("104", "1000"), RISE_SLOW);
    const report = await outcomeOf(page, "Slowest");
    assert.match(report, /slowest input found.*growth of its (time|counted work)/s);
    assert.doesNotMatch(report, /saved as|Accepted/);
    const points = await page.locator("#outcome .growth .series").getAttribute("points");
    assert.ok(points.trim().split(" ").length >= 5, points);
    await press(page, "Use as my case");
    assert.ok(JSON.parse(await page.getByLabel("Your case").inputValue()).length >= 500);
  });

  it("says what is wrong with the reference or the code", async (page) => {
    await pasteProblem(page, RISE, RISE_WRONG, "def rise(nums):\n    return )");
    assert.match(await outcomeOf(page, "Stress"), /reference cannot be built/);
    await paste(page, "python", "def rise(nums)\n    return (");
    assert.match(await outcomeOf(page, "Run"), /Compile error/);
    await paste(page, "cpp", "class Solution { public: int rise(vector<int>& nums) { return 0; ");
    assert.match(await outcomeOf(page, "Run"), /Compile error/);
    await paste(page, "python", " ");
    assert.match(await outcomeOf(page, "Run"), /solution.py is empty/);
  });

  it("stays in the list beside the next one, until it is deleted", async (page) => {
    await pasteProblem(page, RISE, RISE_WRONG);
    await page.getByRole("heading", { name: "1. Largest Rise" }).waitFor();
    await pasteProblem(page, SHAPES.grid.statement, SHAPES.grid.wrong);
    await page.getByRole("heading", { name: "2. Ones" }).waitFor();
    await choose(page, "Largest Rise");
    assert.equal(await editorText(page), RISE_WRONG);
    await page.getByRole("link", { name: "Problems" }).click();
    page.once("dialog", (dialog) => dialog.accept());
    await page.locator("li", { hasText: "Ones" }).getByRole("button").click();
    await page.getByText("2 problems").waitFor();

    // It closes in every tab that has it open, and nothing of it comes back.
    const other = await page.context().newPage();
    await other.goto(page.url().split("#")[0]);
    await other.getByText("Found 1 sample.").waitFor();
    page.once("dialog", (dialog) => dialog.accept());
    await page.locator("li", { hasText: "Largest Rise" }).getByRole("button").click();
    for (const tab of [page, other]) await tab.waitForURL((url) => !url.search);
    await page.getByText("1 problem", { exact: true }).waitFor();
    assert.doesNotMatch(await page.evaluate(() => Object.keys(localStorage).join()), /pasted/);
  });
});

describe("a statement that --problem names", () => {
  testsOn(["--problem", folderOf({ "rise.txt": RISE })])("is shown and judged", async (page) => {
    await page.getByRole("heading", { name: "1. Largest Rise" }).waitFor();
    assert.equal(await page.getByLabel("Your case").inputValue(), "[1,5,3]\n");
    await paste(page, "python", RISE_SLOW);
    assert.match(await outcomeOf(page, "Submit"), /Accepted/);
  });
});

describe("a folder of problems", () => {
  const folder = folderOf({
    "contest/a.py": "",
    "contest/a_1.in": "1\n",
    "contest/a_1.out": "a\n",
    "contest/b.py": "",
    "contest/b_1.in": "1\n",
    "contest/b_1.out": "b\n",
    "examples/sum/a.py": "",
    "examples/sum/1.in": "1\n",
    "examples/sum/1.out": "1\n",
    "flat/depth.py": `"""\n${SHAPES.tree.statement}"""\n${SHAPES.tree.right}\n`,
    "flat/hub.txt": SHAPES.graph.statement,
    "flat/ones.md": SHAPES.grid.statement,
    "half/gauntlet.yaml": "tolerance: 0.1\n",
    "half/README.md": "# One Half\n\nHalve it.\n",
    "half/tests/1.in": "1\n",
    "half/tests/1.out": "0.5\n",
    "more.zip": "no archive",
    "notes/README.md": "# Nothing to judge\n",
    "rise/README.md": `${RISE}\n## Solution\n\nA spoiler.\n`,
    "wrecked/problem.yaml": "name: [\n",
  });
  const zipped = folderOf({ "p/problem.yaml": "name: {sv: Packad, en: Zipped}\n" });
  execFileSync("python3", ["-m", "zipfile", "-c", `${folder}/z.zip`, `${zipped}/p`]);
  const it = testsOn([folder]);

  it("is listed, and can be searched", async (page) => {
    await page.getByText("12 problems").waitFor();
    const titles = ["a", "b", "sum", "4. Hub", "2. Ones", "3. Depth", "One Half", "more", "1. Largest Rise", "wrecked", "Zipped", "Safe Walk"];
    assert.deepEqual(await page.locator("#problems a").allTextContents(), titles);
    await page.getByLabel("Find a problem").fill("flat on");
    assert.deepEqual(await page.locator("#problems a:visible").allTextContents(), ["2. Ones"]);
    await page.getByLabel("Find a problem").fill("");
    await assertFitsWindow(page);
  }, PHONE);

  it("judges each problem by its own files and settings", async (page) => {
    const right = { "contest/b": "print('b')", Ones: SHAPES.grid.right, half: "print(0.52)", Rise: RISE_SLOW };
    for (const [name, source] of Object.entries(right)) {
      await choose(page, name);
      await paste(page, "python", source);
      assert.match(await outcomeOf(page, "Submit"), /Accepted\s+on 1 case/, name);
    }
    assert.doesNotMatch(await page.locator("#statement").innerText(), /spoiler/);
    await choose(page, "Depth");
    assert.match(await outcomeOf(page, "Submit"), /Accepted/);
  });

  it("says why one cannot be opened", async (page) => {
    await page.getByRole("link", { name: "wrecked" }).click();
    await loaded(page);
    await page.getByRole("alert").getByText(/problem.yaml/).waitFor();
  });
});
