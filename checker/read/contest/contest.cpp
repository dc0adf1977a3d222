// Each form of statement becomes a row of blocks, which its headings then cut into sections.
#include "checker/read/contest/contest.hpp"

#include <fmt/format.h>

#include <deque>
#include <set>

#include "checker/read/contest/parts.hpp"
#include "checker/read/markup/latex.hpp"
#include "checker/read/markup/limits.hpp"
#include "checker/read/markup/maths.hpp"
#include "checker/read/markup/pattern.hpp"
#include "checker/read/markup/plain_text.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace contest {
namespace {

using Kind = Block::Kind;

constexpr std::size_t kMaxCopiedBytes = 128 << 10;  // a longer text without markup is data

std::string sample_text(std::string_view block) {
  static const Pattern padding(R"((?<![ \t])[ \t]++$|\A\n++)");
  std::string text = padding.replace(replace_all(std::string(block), "\u00A0", " "), "");
  text.erase(text.find_last_not_of('\n') + 1);
  return text.empty() ? "" : text + "\n";
}

// Sorts the blocks into the statement's sections and samples.
class Sorter {
 public:
  explicit Sorter(ContestStatement& statement) : statement_(statement) {}

  // Returns false at the end of the statement.
  bool add(const Block& block) {
    if (block.kind == Kind::preformatted) {
      add_preformatted(block);
    } else if (const auto label = block.kind == Kind::item ? std::nullopt : labeller_(block.text)) {
      if (label == Label::end) return false;
      open(*label);
    } else if (block.kind == Kind::heading && statement_.title.empty() && is_at_start()) {
      statement_.title = block.text;
    } else {
      *section_ += (block.kind == Kind::item ? "- " : "") + block.text + "\n";
    }
    return true;
  }

  void pair_samples() {
    if (inputs_.size() != answers_.size()) {
      statement_.unread_samples.push_back(fmt::format("it shows {} and {}",
                                                      count_of(inputs_.size(), "sample input"),
                                                      count_of(answers_.size(), "sample output")));
      return;
    }
    for (std::size_t at = 0; at < inputs_.size(); ++at)
      statement_.samples.push_back({inputs_[at], answers_[at]});
  }

  bool has_interaction = false;

 private:
  bool is_at_start() const { return section_ == &statement_.legend && section_->size() < 200; }

  void open(Label label) {
    has_interaction = has_interaction || label == Label::interaction;
    if (label == Label::sample_input || label == Label::sample_output) awaited_.push_back(label);
    section_ = label == Label::legend        ? &statement_.legend
               : label == Label::input       ? &statement_.input
               : label == Label::output      ? &statement_.output
               : label == Label::constraints ? &statement_.constraints
                                             : &statement_.notes;
    // Some collections give a section twice.
    if (label == Label::input || label == Label::output) section_->clear();
  }

  void add_preformatted(const Block& block) {
    static const Pattern fence(R"(\A(in|out)put(?:\d|\z))");
    const std::string text = sample_text(block.text);
    // An explanation may show another right output under the same number.
    const auto named = fence.find(block.label);
    if (named && (block.label.ends_with("put") || fences_.insert(block.label).second)) {
      awaited_ = {named->groups[0] == "in" ? Label::sample_input : Label::sample_output};
      section_ = &statement_.notes;
    }
    if (!awaited_.empty()) {
      (awaited_.front() == Label::sample_input ? inputs_ : answers_).push_back(text);
      awaited_.pop_front();
      return;
    }
    // Markdown and a copy run the formats of several kinds of query together.
    static const Pattern choice(R"((?:one of|either|formats).*\n\z)");
    const bool has_kinds =
        choice.find(*section_, section_->rfind('\n', section_->size() - 2) + 1).has_value();
    *section_ += "```\n";
    for (const std::string& line : split(text, "\n")) {
      if (has_kinds && contains("0123456789+-?", line.substr(0, 1)) &&
          !section_->ends_with("```\n"))
        *section_ += "```\n```\n";
      const bool is_tex = contains(line, "\\") && !contains(line, "$");
      *section_ += join(split(is_tex ? normal_maths(line) : with_plain_maths(line)), " ") + "\n";
    }
    *section_ += "```\n";
  }

  ContestStatement& statement_;
  std::string* section_ = &statement_.legend;
  Labeller labeller_;
  std::deque<Label> awaited_;  // the samples that are announced, as a table does two at once
  std::set<std::string> fences_;
  Words inputs_;
  Words answers_;
};

// A limit is a line of its own, or one of a pair, and never part of a sentence of the story.
void read_limits(const Blocks& blocks, ContestStatement& statement) {
  static const std::string start = R"((?:^|[/|,;] ?|\ds | s )(?:cpu )?)";
  static const std::string amount =
      R"((?: per test)?[\s:]*+(?=[0.]*[1-9])(\d{1,6}(?:\.\d{1,9})?) ?)";
  static const Pattern time(start + "time limit" + amount + R"((ms|milli|s))");
  static const Pattern memory(start + "memory limit" + amount + R"(([kmg])(?:i?b|[a-z]{3}byte))");
  std::string text;
  for (const Block& block : blocks) {
    if (block.kind != Kind::preformatted) text += block.text + "\n";
  }
  if (const auto limit = time.find(text))
    statement.seconds =
        std::stod(limit->group(1)) / (lower_case(limit->group(2)) == "s" ? 1 : 1000);
  if (const auto limit = memory.find(text)) {
    const std::size_t shift = 10 * std::string_view(" kmg").find(lower_case(limit->group(2)));
    statement.memory_bytes = static_cast<std::uint64_t>(std::stod(limit->group(1)) * (1 << shift));
  }
}

// Sets aside the limits under the title, and all before them. Returns the title.
std::string take_header(Blocks& blocks) {
  static const Pattern limit(R"(\A(?:- )?(?:cpu )?time limit)"), sentence(R"([a-z]{2}\.(?: |\z))");
  static const Pattern detail(
      R"(\A(?:(?:time|memory) limit.{0,50}|[\d.]+ \w+|(?:(?:in|out)put )?(?:standard |std)(?:in|out)(?:put)?)\z)");
  static const Pattern menu(
      R"(\A(?:(?:task|submit|results|analysis|statistics|tests|queue|hacking) ?)+\z)");
  static const Pattern stream(R"(\A(?-i)(?:in|out)put\z)");
  static const Pattern site(R"(\ACSES - | (?:–|-) (?:Kattis|Codeforces).*| Editorial\z)");
  const auto first = std::ranges::find_if(blocks, [](const Block& block) {
    return !block.is_outside && (limit.is_in(block.text) || sentence.is_in(block.text));
  });
  auto title = std::ranges::find(blocks, Kind::heading, &Block::kind);
  if (title != blocks.end() && !title->is_outside) title = blocks.end();
  if (first != blocks.end() && limit.is_in(first->text)) {
    auto above = first;
    while (above != blocks.begin() && menu.is_in(above[-1].text)) --above;
    if (above != blocks.begin() && !above[-1].is_outside) title = above - 1;
    const auto end = std::find_if(first + 1, blocks.end(), [](const Block& block) {
      return !detail.is_in(block.text) &&
             (block.kind == Kind::heading || !stream.is_in(block.text));
    });
    std::for_each(blocks.begin(), end, [](Block& block) { block.is_outside = true; });
  }
  return title == blocks.end() ? "" : site.replace(title->text, "");
}

// A quick look, which spares reading a function's statement or a file of data. A function's
// examples give their values on the label's line.
bool may_be_of_a_contest(std::string_view text) {
  static const Pattern topic("input|interaction");
  static const Pattern example(
      R"([\n>][ \t*]*+input\b(?:[ \t*:`]|</?(?:strong|b|span|code)\b[^>]*+>|&nbsp;)++(?:\[|[a-z_]\w*+ ?= ?[\["&\d-]))");
  return topic.is_in(text) && !example.is_in("\n" + std::string(text));
}

// Those of a class give theirs as lists, under the label.
bool is_of_a_function(const ContestStatement& statement) {
  static const Pattern values(R"(\A[\s`]*+(?:\[["\[]|[a-z_]\w*+ = [\["\d-]))");
  return values.is_in(statement.input) || (statement.output.empty() && !statement.samples.empty() &&
                                           values.is_in(statement.samples[0].input));
}

// A whole contest in one file would give each solution the samples of all.
void refuse_several_problems(const Blocks& blocks) {
  static const Pattern description(
      R"(\A(?:the|input|each|there)\b.*\b(?:contains?|consists|given|has)\b)");
  bool has_samples = false;
  for (std::size_t at = 0; at + 1 < blocks.size(); ++at) {
    const std::optional<Label> label = label_of(blocks[at].text);
    if (has_samples && label == Label::input && description.is_in(blocks[at + 1].text))
      throw StatementError("it holds several problems; save each in a file of its own");
    has_samples = has_samples || blocks[at].label.starts_with("output") ||
                  label == Label::sample_output || (label == Label::examples && at > 1);
  }
}

// A tool's README may also have an "Input" and an "Output", but it has no samples and no bounds.
bool is_of_a_contest(const ContestStatement& statement, bool has_interaction) {
  static const Pattern bound(R"(<=? ?\d|\d ?<|(?:at most|between) \d)");
  const bool has_samples = !statement.samples.empty() || !statement.unread_samples.empty() ||
                           !statement.joined_samples.empty();
  const bool has_sections =
      has_interaction || (!statement.input.empty() && !statement.output.empty());
  return has_samples ||
         (has_sections && (statement.seconds || bound.is_in(statement.input) ||
                           bound.is_in(statement.constraints) || bound.is_in(statement.notes)));
}

CopiedText blocks_of(const std::string& text) {
  static const Pattern latex(R"(^[ \t]*+\\(?:problemname\b|begin\{(?:problem|Input)\}|InputFile\b)"
                             R"(|(?:sub)?section\*?\{Input))");
  static const Pattern page(R"(\A\s*+(?:<!--(?s:.*?)-->\s*+)*+<(?:!doctype|html|\?xml))");
  static const Pattern element(R"(\A\s*+<(?:div|span)\b)"), fence("^```");
  if (latex.is_in(text)) return {html_blocks(latex_to_html(visible_latex(text, {}, {})))};
  if (page.is_in(text) || (element.is_in(text) && !fence.is_in(text))) return {html_blocks(text)};
  const Markup markup = markup_of(text);
  if (markup == Markup::html) return {html_blocks(text)};
  // A sample may have a line that looks like markup, so the labels must be marked too.
  static const Pattern marked(
      R"(^(?:```|~~~|[ \t]*+(?:#{1,6} |\*\*|<h\d).*(?:input|example|sample)))");
  if (markup == Markup::none || !marked.is_in(text))
    return text.size() > kMaxCopiedBytes ? CopiedText{} : read_copied_text(text);
  if (markup == Markup::markdown) return {html_blocks(markdown_to_html(text, false, true))};
  // A converter leaves a page's entities in code. Only if it kept the paragraphs too can the code
  // blocks be told from those that a person wrote.
  static const std::string entity = "&amp;(lt|gt|amp|quot|nbsp);";
  static const Pattern anywhere(entity), in_lines("<pre>(?s:.*?)</pre>(*SKIP)(*FAIL)|" + entity),
      converted("</(?:p|div)>");
  const std::string html = markdown_to_html(text, true, true);
  return {html_blocks((converted.is_in(text) ? anywhere : in_lines).replace(html, "&$1;"))};
}

std::optional<ContestStatement> contest_in(std::string_view text) {
  if (text.size() > kMaxPageBytes)
    throw StatementError("it is larger than " + format_bytes(kMaxPageBytes));
  if (text.find('\0') != text.npos) throw StatementError("it is not text in UTF-8; is it UTF-16?");
  const std::string lines = with_plain_lines(text);
  if (!may_be_of_a_contest(lines)) return std::nullopt;
  CopiedText read = blocks_of(valid_utf8(lines));

  ContestStatement statement{.may_be_flattened = read.may_be_flattened,
                             .unread_samples = read.unread_samples};
  for (const std::string& joined : read.joined_samples)
    statement.joined_samples.push_back(sample_text(joined));
  statement.title = take_header(read.blocks);
  Sorter sorter(statement);
  for (const Block& block : read.blocks) {
    if (!block.is_outside && !sorter.add(block)) break;
  }
  sorter.pair_samples();
  read_limits(read.blocks, statement);
  if (is_of_a_function(statement) || !is_of_a_contest(statement, sorter.has_interaction))
    return std::nullopt;
  refuse_several_problems(read.blocks);
  statement.output_rules = output_rules_of(statement);
  if (sorter.has_interaction && statement.output_rules.interactive.empty())
    statement.output_rules.interactive = "Interaction";
  return statement;
}

}  // namespace
}  // namespace contest

// A command asks about one text several times in a row.
std::optional<ContestStatement> read_contest_statement(std::string_view text) {
  thread_local std::pair<std::string, std::optional<ContestStatement>> last;
  if (text != last.first) last = {std::string(text), contest::contest_in(text)};
  return last.second;
}

}  // namespace gauntlet
