#include "judge/formats/sample_checker.hpp"

namespace gauntlet {
namespace {

constexpr double kUsualTolerances[] = {1e-6, 1e-5, 1e-4, 1e-3};

Data with_sorted_lines(const Data& data) {
  Words lines;
  for (const Words& words : words_by_line(replace_all(data.text(), kByteOrderMark, "")))
    lines.push_back(join(words, " "));
  std::ranges::sort(lines, {},
                    [](const std::string& line) { return std::pair(lower_case(line), line); });
  return Data(join(lines, "\n"));
}

bool is_fraction(const std::string& token) {
  return parse_number(token) && token.find_first_of(".eE") != token.npos;
}

class SampleChecker : public Checker {
 public:
  SampleChecker(AnswerTerms terms, bool is_exact) : terms_(std::move(terms)), is_exact_(is_exact) {}

  Judgement check(const Case& test, const Data& output, const Cancel& /*cancel*/) const override {
    const Data& answer = *test.answer;
    const TokenComparison how = comparison_for(*test.group);
    // Whether they are the same by a comparison that is so edited.
    const auto same = [&](const auto& edit) {
      TokenComparison other = how;
      edit(other);
      return !compare_tokens(output, answer, other);
    };
    const auto by_lines = [](TokenComparison& other) { other.line_sensitive = true; };
    const auto by_case = [&](TokenComparison& other) {
      other.case_sensitive = terms_.letter_case != LetterCase::free;
      other.verdicts_in_any_case = false;
    };
    if (same([&](TokenComparison& other) { by_lines(other), by_case(other); })) return {};
    const auto difference = compare_tokens(output, answer, how);
    if (!difference)
      return {Verdict::AC, {}, note::OnlyDiffers{!same(by_case), !same(by_lines), true}};

    if (!is_exact_ && !compare_tokens(with_sorted_lines(output), with_sorted_lines(answer), how)) {
      return terms_.any_order ? Judgement{}
                              : Judgement{Verdict::WA, *difference, say(Says::only_order)};
    }
    const auto any_case = [](TokenComparison& other) { other.case_sensitive = false; };
    const auto any_space = [](TokenComparison& other) { other.space_change_sensitive = false; };
    if (same([&](TokenComparison& other) { any_case(other), any_space(other); })) {
      return {Verdict::WA, *difference,
              note::OnlyDiffers{!same(any_space), !same(any_case), false, is_exact_}};
    }
    if (is_fraction(difference->got.token) || is_fraction(difference->expected.token)) {
      for (const double each : kUsualTolerances) {
        if (same([&](TokenComparison& other) {
              other.absolute_tolerance = other.relative_tolerance = each;
            }))
          return {Verdict::WA, *difference, note::WithinTolerance{each}};
      }
    }
    return {Verdict::WA, *difference};
  }

 private:
  TokenComparison comparison_for(const Group& group) const {
    if (is_exact_) return {.case_sensitive = true, .space_change_sensitive = true};
    TokenComparison how = group.options.comparison;
    if (terms_.absolute_tolerance || terms_.relative_tolerance) {
      how.absolute_tolerance = terms_.absolute_tolerance;
      how.relative_tolerance = terms_.relative_tolerance;
    }
    if (terms_.letter_case != LetterCase::by_group)
      how.case_sensitive = terms_.letter_case != LetterCase::free;
    how.verdicts_in_any_case = terms_.letter_case == LetterCase::free_in_verdicts;
    return how;
  }

  AnswerTerms terms_;
  bool is_exact_;
};

}  // namespace

std::unique_ptr<Checker> sample_checker(const AnswerTerms& terms, bool is_exact) {
  return std::make_unique<SampleChecker>(terms, is_exact);
}

}  // namespace gauntlet
