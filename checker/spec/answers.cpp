// A list or a string that the reference has found shows that an answer exists; a number shows
// nothing, as a reference gives one for any input. Any second list of positions lacks one of the
// first's, so the first is unique if the reference finds nothing once any of those is taken away.
#include "checker/spec/answers.hpp"

#include <algorithm>

namespace gauntlet {
namespace {

constexpr std::size_t kMostPositions = 4;

bool is_found(const std::optional<Value>& answer) {
  if (answer && answer->is<std::string>()) return !answer->text().empty();
  return answer && answer->is<Values>() && !answer->items().empty() &&
         answer->items()[0] != Value{std::int64_t{-1}};
}

// The answer is taken for positions in the only list, counted from `first`. Absent if it cannot be.
std::optional<bool> is_unique(const Values& input, const Value& answer, int first,
                              const AskReference& ask) {
  const auto is_list = [](const Value& value) { return value.is<Values>(); };
  if (std::ranges::count_if(input, is_list) != 1 || !is_list(answer) ||
      answer.items().size() > kMostPositions) {
    return std::nullopt;
  }
  const auto list = std::ranges::find_if(input, is_list) - input.begin();
  for (const Value& position : answer.items()) {
    Values rival = input;
    Values& elements = rival[list].items();
    if (!position.is<std::int64_t>() || position.integer() < first ||
        position.integer() - first >= std::ssize(elements)) {
      return std::nullopt;
    }
    elements.erase(elements.begin() + (position.integer() - first));
    // Too few are left for an answer, and a reference may make one up.
    if (elements.size() >= answer.items().size() && is_found(ask(rival))) return false;
  }
  return true;
}

}  // namespace

PromiseCheck check_answer_promises(const Spec& spec, const Values& input, const Value& answer,
                                   const AskReference& ask) {
  const auto promises = [&](Unread::About about) {
    return std::ranges::count(spec.account.unread, about, &Unread::about) > 0;
  };
  const auto all_examples = [&](const auto& test) {
    return !spec.examples.empty() && std::ranges::all_of(spec.examples, test);
  };
  if (spec.is_class() || !is_found(answer) ||
      !all_examples([](const Example& example) { return is_found(example.answer); })) {
    return PromiseCheck::unknown;
  }
  if (!promises(Unread::About::one_answer))
    return promises(Unread::About::an_answer) ? PromiseCheck::kept : PromiseCheck::unknown;
  // The examples show how the positions count, and whether the reference can say that it has none.
  for (const int first : {0, 1}) {
    const auto passes = [&](const Example& example) {
      return is_unique(example.arguments, example.answer.value(), first, ask) == true;
    };
    if (!all_examples(passes)) continue;
    const std::optional<bool> unique = is_unique(input, answer, first, ask);
    if (unique) return *unique ? PromiseCheck::kept : PromiseCheck::broken;
  }
  return PromiseCheck::unknown;
}

}  // namespace gauntlet
