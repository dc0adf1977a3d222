// Tells the type checker about the scripts that index.html loads before the modules.
import "codemirror";
import "codemirror/addon/edit/matchbrackets";
import "codemirror/mode/meta";

declare module "codemirror" {
  // From addon/mode/loadmode.js.
  let modeURL: string;
  function autoLoadMode(editor: Editor, mode: string): void;
}
