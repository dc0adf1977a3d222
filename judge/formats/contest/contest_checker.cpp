#include "judge/formats/contest/contest_checker.hpp"

#include "checker/read/markup/pattern.hpp"

namespace gauntlet {
namespace {

using Rows = std::vector<Words>;

Rows rows_of(const Data& data) {
  return words_by_line(replace_all(data.text(), kByteOrderMark, ""));
}

Words tokens_of(const Rows& rows) {
  Words tokens;
  for (const Words& row : rows) tokens.insert(tokens.end(), row.begin(), row.end());
  return tokens;
}

template <typename List>
List sorted(List list) {
  std::ranges::sort(list);
  return list;
}

// A count stays in front of what it counts.
bool is_reordered(const Words& got, const Words& wanted) {
  const bool has_count = !wanted.empty() && wanted[0] == std::to_string(wanted.size() - 1);
  return sorted(got) == sorted(wanted) && (!has_count || got[0] == wanted[0]);
}

class ContestChecker : public Checker {
 public:
  ContestChecker(const ContestStatement& statement, std::unique_ptr<Checker> plain)
      : rules_(statement.output_rules), plain_(std::move(plain)) {
    static const Pattern tests(R"(\b(?:test ?cases?|each (?:test|query|case)|queries)\b)");
    static const Pattern compound(
        R"(\b(?:pair|edge|line|row|triple|point|cell|segment|interval|coordinate|operation|move)s\b)");
    static const Pattern inner(R"(\b(?:each|every|within|endpoints?|two|both)\b)");
    has_tests_ = tests.is_in(statement.output);
    frees_rows_ = !has_tests_ && !inner.is_in(rules_.any_order);
    frees_tokens_ = !compound.is_in(rules_.any_order);
    may_be_empty_ = contains(statement.output, "empty") || contains(statement.output, "nothing");
  }

  Judgement check(const Case& test, const Data& output, const Cancel& cancel) const override {
    Judgement judgement = plain_->check(test, output, cancel);
    if (judgement.verdict != Verdict::WA) return judgement;
    const Rows got = rows_of(output);
    const Rows wanted = rows_of(*test.answer);
    const auto same = [&](const Words& a, const Words& b) {
      const Case part{.group = test.group, .answer = Data(join(b, " "))};
      return plain_->check(part, Data(join(a, " ")), cancel).verdict == Verdict::AC;
    };
    if (!rules_.any_order.empty() && !rules_.order_is_in_doubt && is_in_allowed_order(got, wanted))
      return {};
    judgement.note = {};  // a flag that would let it pass is no help here
    if (rules_.several_answers.empty()) {
      if (!same(sorted(tokens_of(got)), sorted(tokens_of(wanted)))) return judgement;
      return {Verdict::JE, reason::Undecided{rules_.any_order}};
    }
    // The first token belongs to the first test, however many the input holds.
    if (got.empty() || wanted.empty()) {
      if (!may_be_empty_) return judgement;
    } else if (is_refusal(got) || is_refusal(wanted) || rules_.starts_with_optimum) {
      if (!same({got[0][0]}, {wanted[0][0]})) return judgement;
      if (is_refusal(wanted) && wanted.size() == 1) return judgement;
    }
    return {Verdict::JE, reason::Undecided{rules_.several_answers}};
  }

 private:
  // A list that has a number to a line may start with -1 too.
  bool is_refusal(const Rows& rows) const {
    const std::string word = lower_case(rows[0][0]);
    return is_among(word, rules_.refusals) && (word != "-1" || tokens_of(rows).size() == 1);
  }

  bool is_in_allowed_order(Rows got, Rows wanted) const {
    if (got.empty() || wanted.empty()) return false;
    const auto is_list = [](const Words& row) { return row.size() > 1; };
    // Each line is a list of its own, or the output has only one.
    if (frees_tokens_ && (has_tests_ || std::ranges::count_if(wanted, is_list) == 1) &&
        std::ranges::equal(got, wanted, is_reordered))
      return true;
    const bool has_count = wanted[0] == Words{std::to_string(wanted.size() - 1)};
    if (has_count || (!is_list(wanted[0]) && is_list(wanted.back()))) {
      if (got[0] != wanted[0]) return false;
      got.erase(got.begin());
      wanted.erase(wanted.begin());
    }
    const auto is_alike = [&](const Words& row) { return row.size() == wanted[0].size(); };
    return frees_rows_ && std::ranges::all_of(wanted, is_alike) && sorted(got) == sorted(wanted);
  }

  OutputRules rules_;
  std::unique_ptr<Checker> plain_;
  bool has_tests_ = false;
  bool frees_rows_ = false;    // "in any order" is said of the lines
  bool frees_tokens_ = false;  // or of the members of a line
  bool may_be_empty_ = false;
};

}  // namespace

std::unique_ptr<Checker> contest_checker(const ContestStatement& statement,
                                         std::unique_ptr<Checker> plain) {
  return std::make_unique<ContestChecker>(statement, std::move(plain));
}

}  // namespace gauntlet
