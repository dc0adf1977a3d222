// The types of one function, from what the source declares and what the examples show.
#pragma once

#include "judge/source/survey.hpp"

namespace gauntlet {

// Examples of calls to that function, with the arguments in its order. Both throw Unjudgeable.
Method typed_method(const Survey& survey, const Declaration& function,
                    const std::vector<Example>& calls);
// Also finds the argument that a function without a result changes.
Signature typed_function(const Survey& survey, const Declaration& function,
                         const std::vector<Example>& calls);

}  // namespace gauntlet
