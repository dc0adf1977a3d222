#include "checker/read/contest/parts.hpp"
#include "checker/read/markup/pattern.hpp"

namespace gauntlet::contest {

std::optional<Label> label_of(std::string_view line) {
  const auto whole = [](const std::string& words) {
    return Pattern(R"(\A[\s#*]*+(?:)" + words + R"()[\s:.*]*+(?:copy\s*+)*+\z)");
  };
  static const std::pair<Pattern, Label> kLabels[] = {
      {whole(R"((?:problem|task)(?: statement| description)?|statement|description|legend|story)"),
       Label::legend},
      {whole(R"((?:sample|example)(?: \d+)? input(?: ?#?\d+)?|input(?: ?#?\d+| ?copy))"),
       Label::sample_input},
      {whole(R"((?:sample|example)(?: \d+)? output(?: ?#?\d+)?|output(?: ?#?\d+| ?copy))"
             R"(|output for (?:the )?sample input(?: \d+)?)"),
       Label::sample_output},
      {whole(R"(input(?: format| specification| description)?)"), Label::input},
      {whole(R"(output(?: format| specification| description)?)"), Label::output},
      {whole(R"(constraint?s?|limits|restrictions)"), Label::constraints},
      {whole(R"(interaction(?: protocol| format)?|input ?(?:and|/) ?output)"), Label::interaction},
      {whole(R"((?:example|sample)s?(?: tests?)?(?: ?#?\d+)?)"), Label::examples},
      {whole(R"(notes?|hints?|(?:sample )?explanations?(?: of samples?)?(?: \d+)?|scoring|subtasks)"
             R"(|partial (?:scores?|points))"
             R"(|hacks?(?: input)?(?: format)?|hacking|input format for hacks)"
             R"(|sample (?:interaction|input ?(?:and|/) ?output)(?: \d+)?)"),
       Label::notes},
      {whole(R"((?:my )?solutions?|editorial|tutorial|approach|codeforces \(c\) copyright.*)"),
       Label::end},
  };
  constexpr std::size_t kLongestLabel = 80;
  if (line.size() > kLongestLabel) return std::nullopt;
  for (const auto& [pattern, label] : kLabels) {
    if (pattern.is_in(line)) return label;
  }
  return std::nullopt;
}

std::optional<Label> Labeller::operator()(std::string_view line) {
  const std::optional<Label> label = label_of(line);
  if (label == Label::input && in_examples_ && has_input_) return Label::sample_input;
  if (label == Label::output && in_examples_ && has_input_) return Label::sample_output;
  if (label == Label::end && !has_input_ && !in_examples_) return std::nullopt;  // a link in a menu
  has_input_ = has_input_ || label == Label::input || label == Label::interaction;
  in_examples_ = in_examples_ || label == Label::examples || label == Label::sample_input;
  return label;
}

}  // namespace gauntlet::contest
