// A statement's plain text is cut into sections at its labels, and each is read by its kind.
#include "checker/read/leetcode/statement.hpp"

#include <algorithm>

#include "checker/read/leetcode/answer_rules.hpp"
#include "checker/read/leetcode/notation.hpp"
#include "checker/read/leetcode/prose.hpp"
#include "checker/read/markup/pattern.hpp"
#include "checker/read/markup/plain_text.hpp"
#include "checker/spec/literal.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

struct StatementPart {
  std::optional<Label> label;  // the opening has none
  std::string_view text;
};

bool is_answer_label(std::optional<Label> label) {
  return label == Label::output || label == Label::expected;
}

bool has_line_with(Label label, std::string_view text) {
  while (!text.empty() && label_at(text) != label) take_line(text);
  return !text.empty();
}

// An example runs from its "Input" to the end of its answer, so "Output" starts no section. Before
// the examples, a note is part of the description, and a bare 提示 is the button for a hint. So is
// an "Input" that only describes the input, and comes before the first "Example".
std::vector<StatementPart> sections_of(std::string_view text) {
  static const Pattern prose(R"(\s*+(?:[a-z]++ [a-z]|[\xE4-\xE9]))");
  std::vector<StatementPart> sections = {{std::nullopt, text.substr(0, 0)}};
  const bool has_headings = has_line_with(Label::example, text);
  while (!text.empty()) {
    std::string_view rest = text;
    const std::optional<Label> label = take_label(rest);
    const char* const start = rest.data();
    const std::string_view line = take_line(text);
    const bool is_described =
        sections.size() == 1 &&
        (label == Label::note || label == Label::explanation || trim(line) == "提示" ||
         (label == Label::input && has_headings && prose.take(rest)));
    const bool is_follow_up = sections.back().label == Label::follow_up && label == Label::input;
    if (label && !is_answer_label(label) && !is_described && !is_follow_up) {
      sections.push_back({label, {start, start}});
    }
    sections.back().text = {sections.back().text.data(), text.data()};
  }
  return sections;
}

struct ReadExample {
  Example example;
  std::string remarks;  // what follows the answer
  std::optional<Doubt> doubt;
};

ReadExample example_from(std::string_view text) {
  static const Pattern changed_argument(R"([ \t]*+(?:,|，) *+\w++ *+= *+\[)");
  std::vector<Argument> arguments = take_arguments(text);
  const auto is_named = [](const Argument& argument) { return !argument.name.empty(); };
  if (!std::is_partitioned(arguments.rbegin(), arguments.rend(), is_named)) {
    throw LiteralError("a value in its input has no name");
  }
  ReadExample read{example_of(std::move(arguments))};
  if (!is_answer_label(take_label(text))) throw LiteralError("it has no output");
  if (is_answer_label(label_at(text))) take_label(text);
  std::string_view rest = text;
  read.example.answer = take_literal(rest);
  if (changed_argument.take(rest)) {
    text = trim(text);
    read.doubt = {Doubt::Kind::special_judge, "Output: " + std::string(take_line(text))};
  } else {
    take_answer(text);
  }
  read.remarks = text;
  return read;
}

// Tools that wrap long lines cut even numbers in two. Where they cut a string, nobody can tell
// whether a space was lost, so that stays a fault.
std::optional<ReadExample> unwrapped_example_from(std::string_view text) {
  static const Pattern cut(R"((?<=[\w.-])\n(?![ \t]*+(?:output|输出))(?=[\w.,\]]))");
  static const Pattern open_string(R"(^(?:[^"\n]*+"[^"\n]*+")*+[^"\n]*+")");
  static const Pattern wrapped_line(R"(^.{85,}+\n)");
  if (!wrapped_line.is_in(text) || open_string.is_in(text)) return std::nullopt;
  try {
    return example_from(cut.replace(text, ""));
  } catch (const LiteralError&) {
    return std::nullopt;
  }
}

void add_example(std::string_view text, Statement& statement, std::string& remarks) {
  std::optional<ReadExample> read;
  try {
    read = example_from(text);
  } catch (const LiteralError& error) {
    read = unwrapped_example_from(text);
    if (!read) {
      const std::size_t number = statement.examples.size() + statement.unread.size() + 1;
      statement.unread.push_back({number, error.what()});
      remarks.append(text) += '\n';
      return;
    }
  }
  statement.examples.push_back(std::move(read->example));
  remarks += read->remarks + "\n\n";
  if (!statement.doubt) statement.doubt = read->doubt;
}

// Whether an input follows before the next example does.
bool has_input(std::vector<StatementPart>::const_iterator example,
               const std::vector<StatementPart>& sections) {
  const auto next = std::find_if(example + 1, sections.end(), [](const StatementPart& section) {
    return section.label == Label::input || section.label == Label::example;
  });
  return next != sections.end() && next->label == Label::input;
}

void check_text(std::string_view text) {
  if (text.size() > kMaxStatementBytes) {
    throw StatementError("it is larger than " + format_bytes(kMaxStatementBytes));
  }
  if (text.find('\0') != text.npos) throw StatementError("it is not text in UTF-8; is it UTF-16?");
}

}  // namespace

Statement read_statement(std::string_view text) {
  check_text(text);
  const PlainText plain = to_plain_text(text);
  const std::vector<StatementPart> sections = sections_of(plain.text);
  const bool has_constraints =
      std::ranges::count(sections, std::optional(Label::constraints), &StatementPart::label) > 0;

  // Older statements list their constraints under a last "Note".
  const Label limits = has_constraints ? Label::constraints : Label::note;

  Statement statement;
  statement.may_be_flattened = !plain.had_markup && !contains(plain.text, "^");
  std::string_view opening = sections[0].text;
  statement.title = take_title(opening);
  Words description = paragraphs_of(opening);
  std::string remarks;
  bool in_example = false;
  for (auto section = sections.begin() + 1; section != sections.end(); ++section) {
    if (section->label == Label::input) {
      in_example = true;
      add_example(section->text, statement, remarks);
    } else if (section->label == Label::constraints ||
               (section->label == limits && contains(section->text, "<="))) {
      in_example = false;
      std::ranges::move(constraint_lines(section->text), std::back_inserter(statement.constraints));
    } else if (section->label == Label::follow_up) {
      in_example = false;
    } else if (in_example || section->label == Label::example) {
      remarks.append(section->text) += '\n';
    } else {
      std::ranges::move(paragraphs_of(section->text), std::back_inserter(description));
    }
    if (section->label == Label::example && !has_input(section, sections) &&
        (in_example || has_line_with(Label::output, section->text))) {
      const std::size_t number = statement.examples.size() + statement.unread.size() + 1;
      statement.unread.push_back({number, "it has no line that starts with \"Input:\""});
    }
  }
  statement.description = join(description, "\n");
  read_answer_rules(paragraphs_of(remarks), statement);
  return statement;
}

}  // namespace gauntlet
