// A statement, which the server has rendered and cleaned. Its formulas are set here, by KaTeX.

import { byId, make } from "./dom.js";

/** @type {Promise<boolean> | undefined} */
let loading;

/** @returns {Promise<boolean>} false where KaTeX is not installed, and formulas stay TeX */
function loadKatex() {
  loading ??= new Promise((resolve) => {
    const script = Object.assign(make("script"), { src: "katex/katex.min.js" });
    script.addEventListener("load", () => resolve(true));
    script.addEventListener("error", () => resolve(false));
    const style = Object.assign(make("link"), { rel: "stylesheet", href: "katex/katex.min.css" });
    document.head.append(style, script);
  });
  return loading;
}

/** @param {Element} formula */
function typeset(formula) {
  const source = formula.textContent ?? "";
  const displayMode = formula.getAttribute("type") === "display";
  try {
    katex.render(source, formula, { displayMode, trust: false, strict: false, maxSize: 20 });
  } catch {
    formula.textContent = source;
  }
}

/**
 * The page has the title and the limits already.
 * @param {HTMLElement} target
 */
function dropHeader(target) {
  const limit = /^(cpu )?(time|memory) limit( per test)?[\s:]*[\d.]+ ?\w+( \/ memory limit: [\d.]+ \w+)?$/i;
  const title = byId("title", HTMLElement).textContent;
  for (const block of [...target.querySelectorAll("h1, h2, h3, p, li, div:not(.facts *)")].slice(0, 12)) {
    const text = block.textContent?.trim() ?? "";
    if (limit.test(text) || (block.matches("h1, h2, h3") && (text === title || !text))) block.remove();
  }
}

/**
 * @param {HTMLElement} target
 * @param {string} html
 */
export async function showStatement(target, html) {
  target.innerHTML = html;
  dropHeader(target);
  const formulas = target.querySelectorAll("x-equation");
  if (formulas.length > 0 && (await loadKatex())) formulas.forEach(typeset);
}
