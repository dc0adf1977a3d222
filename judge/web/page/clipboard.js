// The HTML of a statement that a browser has copied. A copy leaves out the hidden source of
// MathJax's formulas, so they are put back from what it does hold.

/**
 * MathJax 3 draws each character by the name of a class, and a plain copy has none of them.
 * @param {Element} element
 * @returns {string}
 */
function texOf(element) {
  const code = /mjx-c([0-9A-F]+)\b/.exec(element.className)?.[1];
  if (code) return String.fromCodePoint(parseInt(code, 16)).normalize("NFKC").replace(/[{}#%&_]/, "\\$&");
  const inner = element.children.length > 0 ? [...element.children].map(texOf).join("") : (element.textContent ?? "");
  const isLowered = element.parentElement?.matches("mjx-msub, mjx-munder");
  const forms = {
    script: `${isLowered ? "_" : "^"}{${inner}}`,
    spacer: "}_{", // between a superscript and the subscript below it
    over: `^{${inner}}`,
    under: `_{${inner}}`,
    num: `\\frac{${inner}}`,
    den: `{${inner}}`,
    surd: "\\sqrt",
    box: element.parentElement?.matches("mjx-sqrt") ? `{${inner}}` : inner,
    mspace: "\\,",
  };
  return Object.entries(forms).find(([name]) => element.localName === `mjx-${name}`)?.[1] ?? inner;
}

/**
 * @param {DataTransfer} clipboard
 * @returns {string | undefined} none if it would lose what the plain text has
 */
export function htmlIn(clipboard) {
  // Each element comes with its whole style. The parsed document is inert: it loads and runs nothing.
  const html = clipboard.getData("text/html").replace(/(<\w[^<>]*?) style="[^"]*"/g, "$1");
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const formula of body.querySelectorAll("[data-mathml]")) formula.outerHTML = formula.getAttribute("data-mathml") ?? "";
  for (const formula of body.querySelectorAll("mjx-container:has(mjx-math)")) {
    const tex = texOf(formula.querySelector("mjx-math") ?? formula);
    formula.replaceWith(Object.assign(document.createElement("var"), { textContent: tex }));
  }
  for (const drawing of body.querySelectorAll(".katex-mathml + .katex-html")) drawing.remove();
  return html && !body.querySelector(".MathJax, .katex-html") ? body.innerHTML : undefined;
}
