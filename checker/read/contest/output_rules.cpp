// What a statement says about which outputs are right.
#include <cmath>

#include "checker/read/contest/parts.hpp"
#include "checker/read/markup/pattern.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::contest {
namespace {

Words sentences_of(std::string_view section) {
  static const Pattern end(R"((?<=[^.\s][.!?])(?<!e\.g\.|i\.e\.) (?-i)(?=[A-Z(]))");
  return split(end.replace(section, "\n"), "\n");
}

std::string first_with(const Words& sentences, const Pattern& phrase) {
  for (const std::string& sentence : sentences) {
    if (phrase.is_in(sentence)) return sentence;
  }
  return "";
}

}  // namespace

OutputRules output_rules_of(const ContestStatement& statement) {
  static const Pattern interactive(R"(\bis (?:an )?interactive\b)");
  OutputRules rules;
  rules.interactive = first_with(sentences_of(statement.legend), interactive);
  return rules;
}

}  // namespace gauntlet::contest
