// Runs the example of each row of each phrasebook.
#include <gtest/gtest.h>

#include "checker/read/contest/contest.hpp"
#include "checker/read/contest/output_phrases.hpp"
#include "checker/read/input/hint_phrases.hpp"
#include "checker/read/leetcode/answer_phrases.hpp"
#include "checker/read/leetcode/statement.hpp"

namespace gauntlet {
namespace {

template <class Meaning>
void expect_each_row_is_needed(const Phrasebook<Meaning>& book) {
  for (const auto& row : book.rows) {
    EXPECT_TRUE(book[row.meaning].is_in(row.example)) << row.example;
    for (const auto& other : book.rows) {
      if (other.meaning != row.meaning) continue;
      EXPECT_EQ(book.compile(other.pattern).is_in(row.example), &other == &row)
          << row.example << "\n"
          << other.pattern;
    }
  }
}

TEST(Phrasebooks, EachExampleIsMatchedByItsRowAlone) {
  expect_each_row_is_needed(answer_phrases());
  expect_each_row_is_needed(contest::output_phrases());
  expect_each_row_is_needed(described::hint_phrases());
}

TEST(Phrasebooks, EachPhraseOfAnAnswerTakesEffect) {
  using enum OfAnswer;
  const auto read = [](const std::string& rule, const std::string& remark = "") {
    return read_statement(rule + "\n\nInput: n = 1\nOutput: [1,2]\nExplanation: " + remark);
  };
  const std::map<OfAnswer, Doubt::Kind> doubts = {
      {hidden_api, Doubt::Kind::hidden_api},          {special_judge, Doubt::Kind::special_judge},
      {random_result, Doubt::Kind::random_answer},    {choice, Doubt::Kind::several_answers},
      {another_answer, Doubt::Kind::several_answers}, {another_thing, Doubt::Kind::several_answers},
  };
  for (const auto& row : answer_phrases().rows) {
    const std::string example(row.example);
    SCOPED_TRACE(example);
    const bool is_remark = row.meaning == another_answer || row.meaning == another_thing;
    const Statement statement = is_remark ? read("Light them.", example) : read(example);
    if (doubts.contains(row.meaning)) {
      EXPECT_EQ(statement.doubt, (Doubt{doubts.at(row.meaning), example}));
    } else if (row.meaning == settled_choice) {
      EXPECT_FALSE(statement.doubt);
    } else if (row.meaning == free_order || row.meaning == asks_for_all) {
      EXPECT_TRUE(statement.comparison.any_order);
      EXPECT_EQ(statement.order_is_guessed, row.meaning == asks_for_all);
    } else if (row.meaning == names_an_order) {
      EXPECT_FALSE(read("Return all dark lamps. " + example).comparison.any_order);
    }
  }
}

TEST(Phrasebooks, EachPhraseOfAnOutputTakesEffect) {
  using enum contest::OfOutput;
  const std::map<contest::OfOutput, std::string OutputRules::*> effects = {
      {any_case, &OutputRules::ignore_case},
      {any_order, &OutputRules::any_order},
      {interactive, &OutputRules::interactive},
      {choice, &OutputRules::several_answers},
      {choice_in_output, &OutputRules::several_answers},
  };
  for (const auto& row : contest::output_phrases().rows) {
    if (!effects.contains(row.meaning)) continue;
    const auto statement = read_contest_statement("A story.\n## Input\nA number.\n## Output\n" +
                                                  std::string(row.example) +
                                                  "\n```input1\n1\n```\n```output1\n2\n```\n");
    EXPECT_EQ(statement.value().output_rules.*effects.at(row.meaning), row.example);
  }
}

}  // namespace
}  // namespace gauntlet
