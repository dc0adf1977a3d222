// What the code of a script shows about types that it does not declare. The notation of a tree or a
// linked list is that of a plain list, so only the code can tell them apart.
#pragma once

#include "judge/source/survey.hpp"

namespace gauntlet {

// Whether it has a `return` with a value, outside the functions within it.
bool returns_value(const Survey& survey, const Declaration& function);

// The kind of node that a variable of that name holds, or that a function returns, if any.
std::optional<Kind> node_in_variable(const Survey& survey, const std::string& name);
std::optional<Kind> node_returned(const Survey& survey, const Declaration& function);

// Whether the code does with that parameter what no value of this type allows, so that LeetCode
// must be handing it something else than the examples show.
bool is_used_as_another_type(const Survey& survey, const Declaration& function,
                             const std::string& name, Type type);

// What a list with nulls in it stands for.
Kind usual_tree(const Survey& survey);

}  // namespace gauntlet
