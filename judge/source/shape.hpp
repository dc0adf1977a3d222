// Function or program? A source that defines the problem's function is a function, unless its main
// reads standard input, itself or through what it uses. In a script, main is the top level.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/source/declaration.hpp"
#include "judge/source/source.hpp"

namespace gauntlet {

struct Shape {
  std::optional<Declaration> function;  // of a class, its constructor
  std::vector<Declaration> methods;     // one for each of the signature's
  std::optional<Declaration> main;      // a script has one if it reads or prints
  bool reads_input = false;

  std::optional<Form> form() const {
    if (function && !(main && reads_input)) return Form::function;
    return main ? std::optional(Form::program) : std::nullopt;
  }
};

// Follows names from that function, through functions, macros, variables and constructors.
bool reaches_input(const Tokens& tokens, const Outline& outline, const Language& language,
                   std::string_view root);

// Without a signature, it looks only for a main.
Shape shape_of(std::string_view text, const Language& language, const Signature* signature);

// The expression that calls the function, such as "Solution().findSafeWalk". Absent for a program.
std::optional<std::string> call_of(const Source& source, const std::string& function_name);

// In the order of the source. A class that declares no constructor is given one.
std::vector<Declaration> declarations_in(const Tokens& tokens, const Outline& outline,
                                         const Language& language);

}  // namespace gauntlet
