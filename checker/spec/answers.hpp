// Checks with the reference what a statement promises of the answer: that there is one, or just
// one.
#pragma once

#include <functional>

#include "checker/spec/spec.hpp"

namespace gauntlet {

// The reference's answer, or none if it fails.
using AskReference = std::function<std::optional<Value>(const Values& input)>;

enum class PromiseCheck : std::uint8_t { kept, broken, unknown };

// `kept` closes the questions that are about the answer. It asks a few times at most, and only
// where uniqueness is promised of an answer that is a list of positions.
PromiseCheck check_answer_promises(const Spec& spec, const Values& input, const Value& answer,
                                   const AskReference& ask);

}  // namespace gauntlet
