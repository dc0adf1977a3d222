#include <fmt/format.h>

#include <algorithm>

#include "checker/read/markup/latex.hpp"
#include "checker/read/markup/limits.hpp"
#include "checker/read/markup/maths.hpp"
#include "checker/read/markup/pattern.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

// Commands, and the HTML in which #1 to #9 stand for their arguments, or @1 to @9 for the same as
// they were typed.
constexpr std::pair<std::string_view, std::string_view> kCommands[] = {
    {"problemname", "<h1>#1</h1><p>"},
    {"begin{problem}", "<h1>#1</h1><p hidden>Time limit: #4</p><p hidden>Memory limit: #5</p><p>"},
    {"section subsection subsubsection paragraph", "<h2>#1</h2><p>"},
    {"begin{Input} InputFile", "<h2>Input</h2><p>"},
    {"begin{Output} OutputFile", "<h2>Output</h2><p>"},
    {"begin{Interaction} Interaction", "<h2>Interaction</h2><p>"},
    {"Scoring", "<h2>Scoring</h2><p>"},
    {"Note Notes Explanation Explanations", "<h2>Notes</h2><p>"},
    {"nextsample", "<p>{{nextsample}}</p><p>"},
    {"remainingsamples Example Examples", "<p>{{remainingsamples}}</p><p>"},
    {"exmp", R"(<pre hidden><code class="language-input">@1</code></pre>)"
             R"(<pre hidden><code class="language-output">@2</code></pre>)"},
    {"exmpfile", "<!--#2-->"},
    {"illustration", "<!--#3-->"},
    {"includegraphics vspace hspace label begin{tabular}", "<!--#1-->"},
    {"emph textit", "<em>#1</em>"},
    {"textbf", "<strong>#1</strong>"},
    {"texttt t", "<code>#1</code>"},
    {"text textrm textsc underline mbox url", "#1"},
    {"href", "#2"},
    {"caption", "<p>#1</p>"},
    {"begin{itemize}", "<ul>"},
    {"end{itemize}", "</ul><p>"},
    {"begin{enumerate}", "<ol>"},
    {"end{enumerate}", "</ol><p>"},
    {"item", "<li>"},
    {"par begin{center} end{center} begin{figure} end{figure} end{tabular}", "<p>"},
    {"\\ newline", "<br>"},
    {"ldots dots", "..."},
    {"noindent centering hline tt bf it em smallskip medskip bigskip end{Input} end{Output} "
     "end{Interaction} end{problem} begin{example} end{example} - /",
     ""},
    {", ;", " "},
};

std::string escaped_html(std::string_view text) {
  return replace_all(replace_all(replace_all(std::string(text), "&", "&amp;"), "<", "&lt;"), ">",
                     "&gt;");
}

// A jury keeps its bounds in macros without arguments, which work in formulas too.
std::string with_macros_expanded(std::string_view source) {
  static const Pattern definition(
      R"(\\(?:(?:re)?newcommand\*?|def)\s*\{?\\([a-z]++)\}?\s*(\{((?:[^{}#]++|(?2))*+)\}))");
  static const Pattern command(R"(\\(?:([a-z]++)(?:\{\})?|.))");
  std::map<std::string, std::string, std::less<>> macros;
  std::size_t added = 0;
  const auto expanded = [&](std::string_view text) {
    return command.rewrite(text, [&](const Pattern::Match& found) {
      const auto macro = macros.find(found.group(1));
      if (macro == macros.end()) return std::string(found.text);
      added += macro->second.size();
      if (added > kMaxStatementBytes) throw StatementError("its macros are too long");
      return "{" + macro->second + "}";
    });
  };
  std::string result;
  while (const auto found = definition.find(source)) {
    result += expanded(source.substr(0, found->begin));
    macros[found->group(1)] = expanded(found->groups[2]);
    source.remove_prefix(found->end);
  }
  return result + expanded(source);
}

std::string html_of(std::string_view source, int depth);

std::string command_html(std::string_view form, std::string_view& source, int depth) {
  static const Pattern options(R"(\*?(?:\[[^\]\n]*\])?)");
  const std::size_t last = form.find_last_of("#@");
  if (last != form.npos || is_one_of(form, {"<p>", "<ul>", "<ol>"})) options.take(source);
  std::vector<std::string_view> arguments(last == form.npos ? 0 : form[last + 1] - '0');
  for (std::string_view& argument : arguments) argument = take_tex_argument(source);
  if (form.starts_with("<!--")) return "";
  std::string html;
  for (std::size_t at = 0; at < form.size(); ++at) {
    if (form[at] == '#') {
      html += html_of(arguments[form[++at] - '1'], depth + 1);
    } else {
      html += form[at] == '@' ? escaped_html(trim(arguments[form[++at] - '1']))
                              : std::string(1, form[at]);
    }
  }
  return html;
}

std::string html_of(std::string_view source, int depth) {
  static const Pattern display(
      R"((?s)(?|()\$\$(.*?)\$\$|()\\\[(.*?)\\\]|\\begin\{((?:equation|align|displaymath)\*?)\}(.*?)\\end\{\1\}))");
  static const Pattern formula(R"((?s)(?|\$((?:[^$\\]++|\\.)*+)\$|\\\((.*?)\\\)))");
  static const Pattern verbatim(R"((?s)\\begin\{(verbatim|lstlisting)\}\n?(.*?)\\end\{\1\})");
  static const Pattern verb(R"(\\verb\*?([^a-z\s])(.*?)\1)");
  static const Pattern command(R"(\\((?:begin|end)\{[^{}]*+\}|[a-z]++|(?s:.)))");
  static const Pattern gap(R"(\n\s*\n)"), quotes("``|''"), words(R"([^\\$~{}`'\n]++|(?s:.))");
  if (depth > kMaxStatementDepth) throw StatementError("its commands nest too deep");
  std::string html;
  while (!source.empty()) {
    std::optional<Pattern::Match> found;
    if ((found = display.take(source))) {
      html += fmt::format(R"(<x-equation type="display">{}</x-equation>)",
                          escaped_html(found->groups[1]));
    } else if ((found = formula.take(source))) {
      html += "<x-equation>" + escaped_html(found->groups[0]) + "</x-equation>";
    } else if ((found = verbatim.take(source))) {
      html += "<pre>" + escaped_html(found->groups[1]) + "</pre><p>";
    } else if ((found = verb.take(source))) {
      html += "<code>" + escaped_html(found->groups[1]) + "</code>";
    } else if ((found = command.take(source))) {
      const std::string_view name = found->groups[0];
      const auto* row = std::ranges::find_if(
          kCommands, [&](const auto& each) { return is_among(name, split(each.first)); });
      const bool is_escape = name.size() == 1 && contains("%$_#&{} \n", name);
      html += row != std::end(kCommands) ? command_html(row->second, source, depth)
                                         : escaped_html(is_escape ? name : found->text);
      // The braces of a command that is shown as it is written are shown too.
      if (row == std::end(kCommands) && !is_escape && source.starts_with('{'))
        html += "{" + html_of(take_tex_argument(source), depth + 1) + "}";
    } else if (gap.take(source)) {
      html += "<p>";
    } else if (quotes.take(source)) {
      html += '"';
    } else {
      const std::string_view piece = words.take(source)->text;
      if (piece != "{" && piece != "}")
        html += piece == "~" ? " " : piece == "`" ? "'" : escaped_html(piece);
    }
  }
  return html;
}

}  // namespace

std::string latex_to_html(std::string_view visible) {
  return "<p>" + html_of(with_macros_expanded(visible), 0);
}

}  // namespace gauntlet
