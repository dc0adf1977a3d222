// Short ways to state a problem in a test.
#pragma once

#include <gmock/gmock.h>

#include "checker/spec/literal.hpp"
#include "generators/values/values.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {

inline constexpr Type kInt{Kind::int32}, kInts{Kind::int32, 1}, kGrid{Kind::int32, 2},
    kText{Kind::string}, kTexts{Kind::string, 1}, kTree{Kind::tree};

inline Signature function_of(std::vector<Parameter> parameters) {
  return {{"f", std::move(parameters), kInt}};
}

inline std::vector<Example> examples_of(const Words& texts) {
  std::vector<Example> examples;
  for (const std::string& text : texts) examples.push_back({.arguments = read_literals(text)});
  return examples;
}

// The lines must all be read.
inline auto plan_for(std::vector<Parameter> parameters, const Words& where) {
  return values::make_plan(make_spec(function_of(std::move(parameters)), {.where = where}));
}
inline auto plan_for_layout(std::string_view layout, const Words& where) {
  return values::make_plan(make_spec(parse_layout(layout), {.where = where}));
}

inline std::vector<std::int64_t> integers(const Value& list) {
  std::vector<std::int64_t> all;
  for (const Value& item : list.items()) all.push_back(item.integer());
  return all;
}

}  // namespace gauntlet
