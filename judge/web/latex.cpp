#include "judge/web/latex.hpp"

#include <fmt/format.h>

#include "checker/read/markup/latex.hpp"
#include "judge/base/installation.hpp"
#include "judge/language/toolchain.hpp"
#include "judge/web/clean_html.hpp"

namespace gauntlet::web {
namespace {

Outcome run_pandoc(const std::string& pandoc, const std::string& source) {
  const std::string macros = read_file(installation().root / "judge/web/latex/macros.tex");
  // -V0 does without the clock of Haskell's runtime, whose system call the sandbox lacks.
  return run({.command = {.arguments = {pandoc, "+RTS", "-V0", "-RTS", "--sandbox", "--from=latex",
                                        "--to=html", "--katex", "--no-highlight", "--quiet",
                                        "--wrap=none", "--shift-heading-level-by=1"},
                          .readable = {fs::canonical(pandoc), "/usr/share/pandoc"},
                          .limits = {.cpu_seconds = 10}},
              .input = Data(macros + source)});
}

}  // namespace

std::string latex_html(const std::string& source, const Facts& facts) {
  const std::string visible =
      visible_latex(source, facts.statement_file.parent_path(), facts.constants);
  const std::string pandoc = find_on_path("pandoc");
  std::string obstacle = "pandoc is not installed";
  if (!pandoc.empty()) {
    const Outcome outcome = run_pandoc(pandoc, visible);
    if (outcome.execution.succeeded()) return outcome.output.text();
    // Its first line gives a place in a text that the reader never sees.
    const Words said = split(outcome.errors, "\n");
    obstacle = "pandoc cannot read this statement";
    if (!said.empty()) obstacle += " (" + excerpt(said[said.size() > 1 ? 1 : 0], 80, 1) + ")";
  }
  return fmt::format(R"(<p class="note">{}, so some LaTeX is shown as it is written.</p>{})",
                     escaped(obstacle), latex_to_html(visible));
}

}  // namespace gauntlet::web
