// Checks one rule, for those who have the input in the shape that rules see.
#pragma once

#include "checker/spec/rule.hpp"
#include "checker/spec/value.hpp"

namespace gauntlet {

// Without an answer, a rule about the answer holds.
bool holds(const Constraint& rule, const Values& unfolded, const Value* answer = nullptr);
// The least that a rule's test comes to over all of its indices, if it is a number at any.
std::optional<Number> least_value(const Constraint& rule, const Values& unfolded);
// What it comes to at each of its indices: a number as a real, a string or a list.
Values values_of(const Constraint& rule, const Values& unfolded);

}  // namespace gauntlet
