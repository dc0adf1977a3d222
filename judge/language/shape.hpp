// Function or program? A source that defines the problem's function is a function, unless its main
// reads standard input, itself or through what it uses. In a script, main is the top level.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/language/language.hpp"

namespace gauntlet {

struct Entry {
  std::string name;
  std::vector<std::string> owners;  // classes and namespaces, outermost first
  bool is_method = false;           // the last owner is a class
};

struct Shape {
  std::optional<Entry> function;
  std::optional<Entry> main;  // a script has one if it reads or prints
  bool reads_input = false;

  std::optional<Form> form() const {
    if (function && !(main && reads_input)) return Form::function;
    return main ? std::optional(Form::program) : std::nullopt;
  }
};

Shape shape_of(std::string_view text, Syntax syntax,
               const std::vector<std::string>& function_names);

}  // namespace gauntlet
