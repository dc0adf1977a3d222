// Adds behaviour to a result that the server drew with the code of the HTML report.

import { announce, button } from "./dom.js";

/**
 * @param {Element} samp
 * @param {HTMLButtonElement} control
 */
async function copy(samp, control) {
  try {
    await navigator.clipboard.writeText(samp.textContent ?? "");
    control.textContent = "Copied";
  } catch {
    getSelection()?.selectAllChildren(samp);
    control.textContent = "Press Ctrl+C";
  }
  announce(control.textContent);
  setTimeout(() => (control.textContent = "Copy"), 2000);
}

/**
 * Fills `target` with the server's HTML, in which all of the user's text is escaped.
 * @param {HTMLElement} target
 * @param {string} html
 * @param {Record<string, (text: string) => void>} uses further buttons for the case, by label
 */
export function showResult(target, html, uses = {}) {
  target.innerHTML = html;
  const blocks = [...target.querySelectorAll(".paste")];
  for (const block of blocks) {
    const label = block.querySelector(".label");
    const samp = block.querySelector("samp");
    if (!label || !samp) continue;
    // Where state leaks, an earlier block holds several cases.
    for (const [name, use] of block === blocks.at(-1) ? Object.entries(uses) : []) {
      label.append(button(name, () => use(samp.textContent ?? "")));
    }
    const control = button("Copy", () => copy(samp, control));
    label.append(control);
  }
}

/**
 * Turns each mention of a line of `file` into a link to it, and marks that line in the editor.
 * @param {HTMLElement} target
 * @param {string} file
 * @param {import("./editor.js").Editor} editor
 */
export function linkDiagnostics(target, file, editor) {
  // Python writes `"FILE", line 3`; the other languages write `FILE:3` or `FILE:3:14`.
  const name = file.replaceAll(".", "\\.");
  const place = new RegExp(`\\b${name}(?:", line |:)(\\d+)(?::\\d+)?`);
  for (const samp of target.querySelectorAll(".diagnostics samp")) {
    const pieces = (samp.textContent ?? "").split(/(?<=\n)/).flatMap((text) => {
      const found = place.exec(text);
      if (!found) return [text];
      const line = Number(found[1]);
      if (!/: (note|warning):/.test(text)) editor.mark(line, text.trim());
      const link = button(found[0], () => editor.goTo(line), "link");
      return [text.slice(0, found.index), link, text.slice(found.index + found[0].length)];
    });
    samp.replaceChildren(...pieces);
  }
}
