#include "judge/web/statement.hpp"

#include <fmt/format.h>
#include <md4c-html.h>

#include "checker/read/contest/contest.hpp"
#include "checker/read/leetcode/statement.hpp"
#include "checker/read/markup/pattern.hpp"
#include "checker/read/markup/plain_text.hpp"
#include "checker/spec/literal.hpp"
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

// A copied text has lost its headings, and may have its formulas in pieces, so it is set anew.
std::string sections_html(const ContestStatement& statement) {
  static const Pattern block(R"(^```\n((?s:.*?))^```$|^(.+)$)"), empty("<p></p>|<pre></pre>");
  const auto section = [](const std::string& title, const std::string& text) {
    if (text.empty()) return text;
    return (title.empty() ? "" : "<h2>" + title + "</h2>") +
           empty.replace(block.replace(escaped(text), "<pre>$1</pre><p>$2</p>"), "");
  };
  return section("", statement.legend) + section("Constraints", statement.constraints) +
         section("Input", statement.input) + section("Output", statement.output) +
         "{{remainingsamples}}" + section("Notes", statement.notes);
}

bool shows(const ContestStatement& statement, const Case& test) {
  return std::ranges::any_of(statement.samples, [&](const ContestSample& sample) {
    return split(sample.input) == split(test.input.head(2 * sample.input.size()));
  });
}

bool is_copied(const Facts& facts, const ContestStatement& statement) {
  static const Pattern heading(R"(^#{1,6} |^\\)");
  return !statement.samples.empty() && statement.unread_samples.empty() &&
         markup_of(facts.statement) == Markup::none && !heading.is_in(facts.statement);
}

std::string text_html(const Facts& facts, bool has_examples, bool is_contest) {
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
  if (has_examples || is_contest) text = without_surroundings(text);
  const bool is_named_plain = has_examples || extension == ".txt";
  const bool is_one_element = text.starts_with("<div>") && trim(text).ends_with("</div>");
  if (extension.starts_with(".htm") || is_one_element ||
      (is_contest && trim(text).starts_with('<') && markup_of(text) == Markup::html))
    return text;
  if (extension != ".txt") text = comment.replace(text, "");
  if (is_named_plain && !to_plain_text(text).had_markup)
    return "<p class=\"plain\">" + escaped(text) + "</p>";
  return markdown_html(text);
}

std::string limits_html(const ProblemLimits& limits) {
  pugi::xml_document document;
  const html::Node list = html::add(document, "dl", {{"class", "facts"}});
  const std::optional<double>& seconds = limits.cpu_seconds;
  html::add_fact(list, "Time limit", seconds ? format_seconds(*seconds) : "by language");
  html::add_fact(list, "Memory limit", format_bytes(limits.memory_bytes));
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

Gist gist_of(const std::string& statement) {
  if (const std::optional<ContestStatement> read = read_contest_statement(statement))
    return {read->title, read->samples.size() + read->joined_samples.size()};
  const Statement read = read_statement(statement);
  return {read.title, read.examples.size(), read.constraints.size(),
          read.examples.empty() ? "" : to_lines(read.examples[0].arguments)};
}

std::string statement_html(const Problem& problem, std::vector<Case> samples,
                           const std::string& route) {
  static const Pattern title(R"(\A(?:\s|<div>)*+\K<h1>.*?</h1>)");
  const Facts& facts = problem.facts;
  const Attachments attachments{facts.statement_file.parent_path(), route};
  std::string html;
  bool has_examples = false;
  try {
    const std::optional<ContestStatement> contest =
        facts.package.empty() ? read_contest_statement(facts.statement) : std::nullopt;
    has_examples = !contest && !read_statement(facts.statement).examples.empty();
    if (contest && is_copied(facts, *contest)) {
      html = sections_html(*contest);
    } else {
      // The page has the title already.
      html = title.replace(
          clean_html(text_html(facts, has_examples, contest.has_value()), attachments), "");
      std::erase_if(samples, [&](const Case& test) { return contest && shows(*contest, test); });
    }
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
  return trim(html).empty() ? "" : limits_html(problem.limits) + html;
}

}  // namespace gauntlet::web
