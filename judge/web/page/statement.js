// The statement, which the server rendered from Markdown.

import { byId } from "./dom.js";

/** @param {string} html */
export function showStatement(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const statement = template.content;
  // The page has the title already, and the files beside a statement are not served.
  if (statement.firstElementChild?.matches("h1")) statement.firstElementChild.remove();
  for (const image of statement.querySelectorAll("img")) image.replaceWith(`[${image.alt}]`);
  for (const link of statement.querySelectorAll("a")) {
    if (/^https?:/.test(link.getAttribute("href") ?? "")) link.target = "_blank";
    else link.replaceWith(...link.childNodes);
  }
  const box = byId("statement-box", HTMLDetailsElement);
  box.hidden = !statement.firstElementChild;
  // In one column, an open statement would push the editor off the screen.
  box.open = matchMedia("(min-width: 60rem)").matches;
  byId("statement", HTMLElement).replaceChildren(statement);
}
