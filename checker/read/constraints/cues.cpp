// tests/read/constraints/phrases_test.cpp holds each row to its example.
#include "checker/read/constraints/cues.hpp"

#include <utility>

namespace gauntlet::reading {
namespace {

using enum Cue::Means;
using In = Cue::In;

// Where a sentence stops telling what is so.
constexpr std::string_view kAsking =
    "return|find|determine|write|compute|calculate|your|check|count|delete|remove|create|construct|"
    "should|convert|merge|rearrange|sort|asked|whether|if|called|defined|considered|may|might|"
    "necessarily|example";

// clang-format off
// A permission restricts nothing, unless it comes with a limit.
constexpr Cue kRemarks[] = {
    {nothing, "Do not use a library.", "answer|answers within; please? no use; you must|should", "", "", In::start},
    {nothing, "It can be shown that a way exists.", "be shown|proved|proven"},
    {promise, "A way may be long, but it exists.",
     "only|but|most|least|assume|guaranteed|<|<=|consist|consists|contains; and is|are|has|must"},
    {nothing, "The graph may not be connected.", "may|might no be; no necessarily"},
    {nothing, "The graph may have loops.",
     "may|might be|have|contain; can be|have|contain multiple|duplicate|duplicates|repeated|empty|negative", "", "no"},
};

// What follows from the rest, or lies outside the input, restricts nothing.
constexpr Cue kPromises[] = {
    {nothing, "It can be shown that a way always exists.", "be shown|proved|proven; given|these constraints"},
    {nothing, "You may assume an unlimited supply.", "infinite|infinitely|unlimited|surrounded|outside|beyond; no|constant|) time", "assume"},
    {promise, "You may assume that a way exists.", "guaranteed; we guarantee; may|can safely? assume; generated so|such|in"},
    {promise, "Assume that a way exists.", "assume", "exist|exists|always|least|unique|distinct|valid|never; exactly one", "", In::start},
    {promise, "The tests ensure that a way exists.", "test|tests|cases|testcases|input|inputs|data ensure|ensures|guarantee|guarantees"},
    {promise, "A way exists in every test.", "exist|exists|holds|true|possible in|for each|every|all test|tests|testcases|input|inputs"},
    {promise, "There will always be a way.", "there will always; there is always a|an|exactly|one", "", "", In::telling},
    {promise, "Such a value is always present.", "always be? exist|exists|present; originally contains|contained|was|were", "", "", In::telling},
    {promise, "Given a list in which each value appears twice, name the least.",
     "appear|appears|occur|occurs exactly|only? once|twice|two|three; where|which no two", "", "", In::introduction},
    {promise, "Given a list that has exactly one peak, name it.", "is|contains|has exactly one; special binary? tree|string", "given", "", In::introduction},
};

constexpr Cue kAnswers[] = {
    {one_answer, "There is exactly one solution.", "one|unique valid? answer|solution", "", "least"},
    {one_answer, "The answer is always unique.", "answer|solution is|will always|guaranteed|to|be* unique"},
    {an_answer, "At least one solution exists.", "answer|solution", "exist|exists|least"},
};
// clang-format on

}  // namespace

std::span<const Cue> remark_cues() { return kRemarks; }
std::span<const Cue> promise_cues() { return kPromises; }
std::span<const Cue> answer_cues() { return kAnswers; }

Sentence sentence_of(const std::string& text) {
  const Cursor whole{tokenize(text)};
  Cursor telling = whole;
  while (!telling.ended() && !telling.sees(kAsking)) ++telling.at;
  telling.tokens.resize(std::exchange(telling.at, 0));
  telling.tokens.emplace_back();
  return {text, whole, telling,
          telling.sees_later("given") || telling.sees("there is|are|exists; you|we have")};
}

const Cue* cue_in(const Sentence& sentence, std::span<const Cue> cues) {
  for (const Cue& cue : cues) {
    const Cursor& part = cue.part < In::telling ? sentence.whole : sentence.telling;
    if ((cue.part == In::start ? part.sees(cue.words) : part.sees_later(cue.words)) &&
        (cue.part != In::introduction || sentence.introduces) &&
        (cue.with.empty() || part.sees_later(cue.with)) &&
        (cue.without.empty() || !part.sees_later(cue.without))) {
      return &cue;
    }
  }
  return nullptr;
}

bool is_remark(const std::string& line) {
  const Sentence sentence = sentence_of(line);
  const Cue* cue = cue_in(sentence, kRemarks);
  return sentence.whole.ended() || line.ends_with('?') || (cue != nullptr && cue->means == nothing);
}

Unread::About subject_of(const std::string& sentence) {
  const Cue* cue = cue_in(sentence_of(sentence), kAnswers);
  if (cue == nullptr) return Unread::About::input;
  return cue->means == one_answer ? Unread::About::one_answer : Unread::About::an_answer;
}

}  // namespace gauntlet::reading
