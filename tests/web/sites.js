// One problem of our own, as each site's page would show it.

import { readFileSync } from "node:fs";
import path from "node:path";

const katexFolder = process.env.GAUNTLET_KATEX ?? "/usr/share/javascript/katex";

export const SAMPLE = { input: "4\n3 1 4 2\n", answer: "3\n" };
export const RIGHT = "input()\na = list(map(int, input().split()))\nprint(max(y - x for i, x in enumerate(a) for y in a[i:]))\n";
export const WRONG = "input()\na = list(map(int, input().split()))\nprint(max(a) - min(a))\n";

const STORY = "A trail passes $n$ posts. Find the greatest climb from a post to itself or a later one.";
const INPUT = [
  "The first line contains one integer $n$ ($1 \\le n \\le 10^3$).",
  "The second line contains $n$ integers $h_1, h_2, \\ldots, h_n$ ($1 \\le h_i \\le 10^9$).",
];
const paragraphs = (lines) => lines.map((line) => `<p>${line}</p>`).join("\n");

// Each formula is a row of [base, "_" or "^", script].
const SIGNS = { "\\le": "≤", "\\ldots": "…" };
const atomsOf = (tex) => [...tex.matchAll(/(\\\w+|\d+|\S)(?:([_^])(\w))?/g)].map(([, base, ...rest]) => [SIGNS[base] ?? base, ...rest]);
const kindOf = (token) => (/\d/.test(token) ? "mn" : /\w/.test(token) ? "mi" : "mo");
const scriptedOf = (sign) => (sign === "^" ? "msup" : "msub");

// The source is in a script and an attribute, and what is seen is flat.
function mathJax2(tex) {
  const token = (text) => `<${kindOf(text)}>${text}</${kindOf(text)}>`;
  const atom = ([base, sign, script]) => (sign ? `<${scriptedOf(sign)}>${token(base)}${token(script)}</${scriptedOf(sign)}>` : token(base));
  const mathml = `<math>${atomsOf(tex).map(atom).join("")}</math>`.replaceAll("<", "&lt;");
  const seen = atomsOf(tex).map(([base, , script = ""]) => `<span>${base}</span><span>${script}</span>`).join("");
  return `<span class="MathJax" data-mathml="${mathml}"><nobr aria-hidden="true"><span class="math">${seen}</span></nobr></span><script type="math/tex">${tex}</script>`;
}

// No character is text.
function mathJax3(tex) {
  const character = (letter) => `<mjx-c class="mjx-c${letter.codePointAt(0).toString(16).toUpperCase()}" style="display: inline-block; width: 1ch"></mjx-c>`;
  const token = (text) => `<mjx-${kindOf(text)}>${[...text].map(character).join("")}</mjx-${kindOf(text)}>`;
  const atom = ([base, sign, script]) =>
    sign ? `<mjx-${scriptedOf(sign)}>${token(base)}<mjx-script>${token(script)}</mjx-script></mjx-${scriptedOf(sign)}>` : token(base);
  return `<mjx-container class="MathJax"><mjx-math aria-hidden="true">${atomsOf(tex).map(atom).join("")}</mjx-math></mjx-container>`;
}

const withFormulas = (html, write) => html.replace(/\$(.+?)\$/g, (_, tex) => write(tex));

const codeforces = `<ul><li>Home<li>Contests</ul><div class="problem-statement"><div class="header"><div class="title">A. Climb</div>
<div class="time-limit"><div class="property-title">time limit per test</div>3 seconds</div>
<div class="memory-limit"><div class="property-title">memory limit per test</div>256 megabytes</div></div>
<div><p>${STORY}</p></div><div class="input-specification"><div class="section-title">Input</div>${paragraphs(INPUT)}</div>
<div class="output-specification"><div class="section-title">Output</div><p>Print one integer.</p></div>
<div class="sample-tests"><div class="section-title">Example</div><div class="sample-test">
<div class="input"><div class="title">Input<div class="input-output-copier">Copy</div></div><pre><div>4</div><div>3 1 4 2</div></pre></div>
<div class="output"><div class="title">Output<div class="input-output-copier">Copy</div></div><pre>\n3\n</pre></div></div></div></div><div>Codeforces (c) Copyright</div>`;

const atcoder = `<span class="h2">A - Climb</span><hr><p>Time Limit: 3 sec / Memory Limit: 256 MiB</p>
<div id="task-statement"><span class="lang"><span class="lang-en"><section><h3>Problem Statement</h3><p>${STORY}</p></section>
<section><h3>Constraints</h3><ul><li>$1 \\le n \\le 10^3$</li><li>$1 \\le h_i \\le 10^9$</li><li>All input values are integers.</li></ul></section>
<section><h3>Input</h3><p>The input is given from Standard Input in the following format:</p><pre>$n$\n$h_1$ $h_2$ $\\ldots$ $h_n$\n</pre></section>
<section><h3>Output</h3><p>Print the answer.</p></section>
<section><h3>Sample Input 1 <span class="btn btn-copy">Copy</span></h3><pre>${SAMPLE.input}</pre></section>
<section><h3>Sample Output 1 <span class="btn btn-copy">Copy</span></h3><pre>${SAMPLE.answer}</pre></section></span></span></div><p>Rules</p>`;

const kattis = `<h1>Climb</h1><p>CPU Time limit 3 seconds</p><p>Memory limit 256 MB</p><div class="problembody"><p>${STORY}</p>
<h2>Input</h2>${paragraphs(INPUT)}<h2>Output</h2><p>Output one integer.</p>
<table class="sample"><tr><th>Sample Input 1</th><th>Sample Output 1</th></tr>
<tr><td><pre>${SAMPLE.input}</pre></td><td><pre>${SAMPLE.answer}</pre></td></tr></table></div><p>Help</p>`;

const cses = `<h1>Climb</h1><ul class="task-constraints"><li><b>Time limit:</b> 3.00 s</li><li><b>Memory limit:</b> 256 MB</li></ul>
<div class="md"><p>${STORY}</p><h1>Input</h1><p>The first input line has an integer $n$: the number of posts.</p>
<p>The second line has $n$ integers $h_1,h_2,\\ldots,h_n$: their heights.</p><h1>Output</h1><p>Print one integer.</p>
<h1>Constraints</h1><ul><li>$1 \\le n \\le 10^3$</li><li>$1 \\le h_i \\le 10^9$</li></ul>
<h1>Example</h1><p>Input:</p><pre>${SAMPLE.input}</pre><p>Output:</p><pre>${SAMPLE.answer}</pre></div><p>Tasks</p>`;

export const SITES = {
  Codeforces: withFormulas(codeforces, mathJax2),
  AtCoder: withFormulas(atcoder, (tex) => `<var>${tex}</var>`),
  Kattis: withFormulas(kattis, mathJax3),
  CSES: withFormulas(cses, (tex) => `<span class="math math-inline">${tex}</span>`),
};

export const LEETCODE = `<div>1. Climb</div><p>Return the greatest climb in <code>h</code>.</p><p><strong>Example 1:</strong></p>
<pre><strong>Input:</strong> h = [3,1,4,2]\n<strong>Output:</strong> 3\n</pre><p><strong>Constraints:</strong></p>
<ul><li><code>1 &lt;= h.length &lt;= 105</code></li><li><code>1 &lt;= h[i] &lt;= 10<sup>9</sup></code></li></ul>`;

// Selects all of a page in another tab and copies it. KaTeX sets the formulas that the sites give it.
export async function copyPage(page, html) {
  const site = await page.context().newPage();
  await site.setContent(`<!DOCTYPE html>${html}`);
  const file = (name) => readFileSync(path.join(katexFolder, name), "utf8");
  if (/<var>|math-inline/.test(html)) {
    await site.addStyleTag({ content: file("katex.min.css") });
    await site.addScriptTag({ content: file("katex.min.js") });
    await site.evaluate(() => {
      for (const each of document.querySelectorAll("var, .math-inline")) globalThis.katex.render(each.textContent, each);
    });
  }
  await site.keyboard.press("Control+A");
  await site.keyboard.press("Control+C");
  await site.close();
}

export const markdownOf = (promise = "") =>
  `# Climb\n\n${STORY}\n\n## Input\n\n${INPUT.join("\n\n")} ${promise}\n\n## Output\n\nPrint one integer.\n\n` +
  `## Example\n\nInput:\n\n\`\`\`\n${SAMPLE.input}\`\`\`\n\nOutput:\n\n\`\`\`\n${SAMPLE.answer}\`\`\`\n`;
