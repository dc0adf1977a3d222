// CodeMirror 5 on a text box, or the bare text box where CodeMirror is not installed.

/**
 * @typedef {object} Editor
 * @property {() => string} text
 * @property {(text: string, file: string) => void} open starts a new undo history
 * @property {(text: string) => void} replace
 * @property {(line: number, message: string) => void} mark lines count from 1
 * @property {() => void} unmark
 * @property {(line: number) => void} goTo
 */

/**
 * @param {HTMLTextAreaElement} box
 * @param {() => void} onChange
 * @returns {Editor}
 */
function plainEditor(box, onChange) {
  box.addEventListener("input", onChange);
  const replace = (/** @type {string} */ text) => {
    box.value = text;
    onChange();
  };
  return {
    text: () => box.value,
    open: replace,
    replace,
    mark() {},
    unmark() {},
    goTo(line) {
      const lines = box.value.split("\n").slice(0, line);
      const end = lines.join("\n").length;
      box.focus();
      box.setSelectionRange(end - (lines.at(-1) ?? "").length, end);
    },
  };
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {() => void} onChange
 * @param {() => void} onLeave
 * @returns {Editor}
 */
function richEditor(box, onChange, onLeave) {
  const mirror = CodeMirror.fromTextArea(box, {
    lineNumbers: true,
    matchBrackets: true,
    indentUnit: 4,
    theme: "gauntlet",
    gutters: ["faults", "CodeMirror-linenumbers"],
    screenReaderLabel: "Source code",
    extraKeys: {
      // Spaces, since Python refuses a mixture.
      Tab: (cm) => cm.execCommand(cm.somethingSelected() ? "indentMore" : "insertSoftTab"),
      "Shift-Tab": "indentLess",
      Esc: onLeave,
    },
  });
  mirror.on("changes", onChange);
  new ResizeObserver(() => mirror.refresh()).observe(mirror.getWrapperElement());
  CodeMirror.modeURL = "codemirror/mode/%N/%N.js";

  /** @type {CodeMirror.LineHandle[]} */
  let marked = [];
  return {
    text: () => mirror.getValue(),
    open(text, file) {
      const mode = CodeMirror.findModeByFileName(file);
      mirror.swapDoc(CodeMirror.Doc(text, mode?.mime));
      if (mode) CodeMirror.autoLoadMode(mirror, mode.mode);
      marked = [];
    },
    replace: (text) => mirror.setValue(text),
    mark(line, message) {
      // An error at the end of the input is reported past the last line.
      const handle = mirror.getLineHandle(Math.min(line, mirror.lineCount()) - 1);
      if (!handle || marked.includes(handle)) return;
      const sign = Object.assign(document.createElement("span"), {
        textContent: "✗",
        title: message,
      });
      mirror.setGutterMarker(handle, "faults", sign);
      mirror.addLineClass(handle, "background", "faulty");
      if (marked.push(handle) === 1) mirror.scrollIntoView({ line: line - 1, ch: 0 }, 60);
    },
    unmark() {
      mirror.clearGutter("faults");
      for (const handle of marked.splice(0)) mirror.removeLineClass(handle, "background", "faulty");
    },
    goTo(line) {
      mirror.focus();
      mirror.setCursor(line - 1, 0);
    },
  };
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {() => void} onChange
 * @param {() => void} onLeave moves the focus on, as Tab does not
 */
export function createEditor(box, onChange, onLeave) {
  return "CodeMirror" in window ? richEditor(box, onChange, onLeave) : plainEditor(box, onChange);
}
