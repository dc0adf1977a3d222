// What must hold whatever text the parsers are given.
#pragma once

#include "generators/values/values.hpp"
#include "judge/base/errors.hpp"

namespace gauntlet {

inline bool draws_valid_inputs(const Spec& spec) {
  const auto plan = values::make_plan(spec);
  Values input;
  for (const std::uint64_t index : {0, 301, 302}) {
    if (!values::draw(*plan, 1, index, {6}, input)) continue;
    if (!obeys(spec, input)) return false;
    if (spec.signature && !fits(input, *spec.signature)) return false;
    values::shrink(*plan, input, [](const Values&) { return true; });
    if (!spec.layout) continue;
    try {
      read_input(*spec.layout, render_input(*spec.layout, input));
    } catch (const LayoutMismatch&) {
      return false;
    }
  }
  return true;
}

inline bool survives_program(std::string_view layout, const std::vector<std::string>& where) {
  try {
    return draws_valid_inputs(make_spec(parse_layout(layout), {.where = where}));
  } catch (const UsageError&) {
    return true;
  }
}

inline bool survives_statement(const std::vector<std::string>& lines) {
  const Signature signature{{"f",
                             {{"n", {Kind::int32}},
                              {"a", {Kind::int32, 1}},
                              {"edges", {Kind::int32, 2}},
                              {"s", {Kind::string}},
                              {"words", {Kind::string, 1}},
                              {"root", {Kind::tree}}},
                             {Kind::int32}}};
  try {
    return draws_valid_inputs(
        make_spec(signature, {.constraints = lines, .description = lines.at(0)}));
  } catch (const UsageError&) {
    return true;
  }
}

}  // namespace gauntlet
