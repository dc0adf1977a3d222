// CodeMirror 5 on a text box, or the bare text box where CodeMirror is not installed. An editor
// shows one of several sheets, each with its own text and undo history.

/**
 * @typedef {object} Sheet
 * @property {() => string} text
 * @property {(text: string) => void} replace
 * @property {() => void} show
 *
 * @typedef {object} Editor
 * @property {(text: string, file: string, onChange: () => void) => Sheet} newSheet
 * @property {(hint: string) => void} hint is shown while the editor is empty
 * @property {() => void} focus
 * @property {(line: number, message: string, isFault: boolean) => void} mark lines count from 1
 * @property {() => void} unmark
 * @property {(line: number) => void} goTo
 */

/**
 * @param {HTMLTextAreaElement} box
 * @returns {Editor}
 */
function plainEditor(box) {
  /** @type {((text: string) => void) | undefined} the shown sheet's */
  let take;
  box.addEventListener("input", () => take?.(box.value));
  return {
    newSheet(text, _file, onChange) {
      const keep = (/** @type {string} */ changed) => {
        text = changed;
        onChange();
      };
      return {
        text: () => text,
        replace(changed) {
          if (take === keep) box.value = changed;
          keep(changed);
        },
        show() {
          take = keep;
          box.value = text;
        },
      };
    },
    hint: (hint) => (box.placeholder = hint),
    focus: () => box.focus(),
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
 * Shift+Tab always leaves. Tab indents, unless it has just led here or follows Esc.
 * @param {CodeMirror.Editor} mirror
 */
function letTabsPass(mirror) {
  let passing = false;
  /** @param {KeyboardEvent} event */
  function look(event) {
    const isTab = event.key === "Tab";
    if (isTab && (passing || event.shiftKey)) event.stopPropagation();
    passing = event.key === "Escape" || (isTab && (passing || !mirror.hasFocus()));
  }
  addEventListener("keydown", look, { capture: true });
  addEventListener("pointerdown", () => (passing = false));
  mirror.addKeyMap({
    // Spaces, since Python refuses a mixture.
    Tab: () => mirror.execCommand(mirror.somethingSelected() ? "indentMore" : "insertSoftTab"),
  });
}

/**
 * @param {HTMLTextAreaElement} box
 * @returns {Editor}
 */
function richEditor(box) {
  const mirror = CodeMirror.fromTextArea(box, {
    lineNumbers: true,
    matchBrackets: true,
    indentUnit: 4,
    theme: "gauntlet",
    gutters: ["faults", "CodeMirror-linenumbers"],
    screenReaderLabel: "Source code",
  });
  letTabsPass(mirror);
  new ResizeObserver(() => mirror.refresh()).observe(mirror.getWrapperElement());
  CodeMirror.modeURL = "codemirror/mode/%N/%N.js";

  /** @type {CodeMirror.LineHandle[]} */
  const marked = [];
  const unmark = () => {
    mirror.clearGutter("faults");
    for (const handle of marked.splice(0)) mirror.removeLineClass(handle, "background");
  };
  return {
    newSheet(text, file, onChange) {
      const mode = CodeMirror.findModeByFileName(file);
      const sheet = CodeMirror.Doc(text, mode?.mime);
      CodeMirror.on(sheet, "change", onChange);
      return {
        text: () => sheet.getValue(),
        replace: (changed) => sheet.setValue(changed),
        show() {
          if (mirror.getDoc() === sheet) return;
          unmark();
          mirror.swapDoc(sheet);
          if (mode) CodeMirror.autoLoadMode(mirror, mode.mode);
        },
      };
    },
    hint: (hint) => mirror.setOption("placeholder", hint),
    focus: () => mirror.focus(),
    mark(line, message, isFault) {
      // An error at the end of the input is reported past the last line.
      const handle = mirror.getLineHandle(Math.min(line, mirror.lineCount()) - 1);
      if (!handle || marked.includes(handle)) return;
      const sign = Object.assign(document.createElement("span"), {
        textContent: isFault ? "✗" : "○",
        className: isFault ? "" : "doubt",
        title: message,
      });
      mirror.setGutterMarker(handle, "faults", sign);
      mirror.addLineClass(handle, "background", isFault ? "faulty" : "unreached");
      marked.push(handle);
    },
    unmark,
    goTo(line) {
      mirror.focus();
      mirror.setCursor(line - 1, 0);
    },
  };
}

/** @param {HTMLTextAreaElement} box */
export function createEditor(box) {
  return "CodeMirror" in window ? richEditor(box) : plainEditor(box);
}
