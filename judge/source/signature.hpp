// Which function or class a source offers for judging, and with which types.
#pragma once

#include <span>
#include <stdexcept>

#include "checker/spec/type.hpp"
#include "judge/source/source.hpp"

namespace gauntlet {

// The problem is of a kind that a plain call cannot judge. The message says why.
struct Unjudgeable : std::runtime_error {
  explicit Unjudgeable(const std::string& obstacle, bool is_the_problems = true)
      : runtime_error(obstacle), is_the_problems(is_the_problems) {}
  bool is_the_problems;  // or else only this solution has the obstacle
};

// The examples pick the entry point among helpers, unless a name is wanted, and give the types that
// the source lacks. Their arguments, put in order, and their answers all fit the result. Parameters
// take the examples' names. A class has the methods that the examples call, or without examples its
// public ones, ordered by name.
//
// Throws Unjudgeable, or a UsageError if the wanted name is not there. A source whose brackets do
// not match gets a signature all the same, so that building it says what is wrong.
Signature signature_of(const Source& source, std::span<const Example> examples,
                       const std::string& wanted_name);

// An example may name the arguments in another order than the function takes them in.
Values arguments_in_order(const Example& example, const Signature& signature);

// Whether it has some function or class to judge, and no main that reads input, mistyped or not.
bool defines_function(const Source& source);
// Whether it has a function or class of that name, in any language's spelling.
bool defines(const Source& source, const std::string& name);

}  // namespace gauntlet
