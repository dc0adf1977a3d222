#include "judge/web/statement.hpp"

#include <fmt/format.h>
#include <md4c-html.h>

#include "checker/read/leetcode/statement.hpp"
#include "checker/read/markup/pattern.hpp"
#include "checker/read/markup/plain_text.hpp"
#include "judge/report/html_parts.hpp"
#include "judge/web/clean_html.hpp"
#include "judge/web/latex.hpp"
#include "judge/web/samples.hpp"

namespace gauntlet::web {
namespace {

std::string markdown_html(const std::string& markdown) {
  std::string html;
  const auto append = [](const MD_CHAR* text, MD_SIZE size, void* to) {
    static_cast<std::string*>(to)->append(text, size);
  };
  md_html(markdown.data(), markdown.size(), append, &html,
          MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_LATEXMATHSPANS, 0);
  return html;
}

std::string text_html(const Facts& facts, bool has_examples) {
  // Markdown would show one that holds a blank line. Code and examples' strings are left alone.
  static const Pattern comment(
      R"((?:^```(?s:.*?)^```|`[^`\n]++`|"[^"\n]*+")(*SKIP)(*FAIL)|<!--(?s:.*?)-->)");
  const fs::path& file = facts.statement_file;
  if (fs::is_symlink(file) && Attachments{file.parent_path()}.file(file.filename()).empty())
    throw UsageError("it is a link that leaves its folder");
  const std::string extension = lower_case(file.extension().native());
  std::string text = printable(with_plain_lines(facts.statement));
  if (extension == ".tex") return latex_html(text, facts);
  // A saved LeetCode page often goes on with its solution.
  if (has_examples) text = without_surroundings(text);
  const bool is_named_plain = has_examples || extension == ".txt";
  if (extension.starts_with(".htm")) return text;
  if (extension != ".txt") text = comment.replace(text, "");
  if (is_named_plain && !to_plain_text(text).had_markup)
    return "<p class=\"plain\">" + escaped(text) + "</p>";
  return markdown_html(text);
}

std::string limits_html(const Problem& problem) {
  pugi::xml_document document;
  const html::Node list = html::add(document, "dl", {{"class", "facts"}});
  const std::optional<double>& seconds = problem.limits.cpu_seconds;
  html::add_fact(list, "Time limit", seconds ? format_seconds(*seconds) : "by language");
  html::add_fact(list, "Memory limit", format_bytes(problem.limits.memory_bytes));
  return html::inner_html(document);
}

// Each goes where the statement asks for it, and the rest at its end.
std::string with_samples(std::string_view html, std::span<const Case> samples,
                         bool is_interactive) {
  static const Pattern slot(R"((?:<p>\s*)?\{\{(nextsample|remainingsamples)\}\}(?:\s*</p>)?)");
  std::string filled;
  std::size_t shown = 0;
  const auto show_up_to = [&](std::size_t count) {
    for (; shown < std::min(count, samples.size()); ++shown)
      filled += sample_html(samples[shown], shown + 1, is_interactive);
  };
  while (const auto found = slot.find(html)) {
    filled += html.substr(0, found->begin);
    show_up_to(found->groups[0] == "nextsample" ? shown + 1 : samples.size());
    html.remove_prefix(found->end);
  }
  filled += html;
  show_up_to(samples.size());
  return filled;
}

}  // namespace

std::string statement_html(const Problem& problem, std::span<const Case> samples,
                           const std::string& route) {
  static const Pattern title(R"(\A\s*<h1>.*?</h1>)");
  const Facts& facts = problem.facts;
  const Attachments attachments{facts.statement_file.parent_path(), route};
  std::string html;
  bool has_examples = false;
  try {
    has_examples = !read_statement(facts.statement).examples.empty();
    // The page has the title already.
    html = title.replace(clean_html(text_html(facts, has_examples), attachments), "");
  } catch (const UsageError& error) {
    html = fmt::format("<p class=\"note\">The statement cannot be shown: {}.</p>",
                       escaped(error.what()));
  }
  if (const fs::path pdf = facts.statement_file.stem() += ".pdf"; !attachments.file(pdf).empty()) {
    html.insert(0, fmt::format(R"(<p><a href="{}" download>The statement as a PDF</a></p>)",
                               attachments.address(pdf)));
  }
  if (has_examples || problem.function) samples = {};  // a function's statement has its own
  html = with_samples(html, samples, problem.interactor != nullptr);
  return trim(html).empty() ? "" : limits_html(problem) + html;
}

}  // namespace gauntlet::web
