// The classes and functions of a source, found without parsing it.
#pragma once

#include "judge/source/tokens.hpp"

namespace gauntlet {

struct Scope {
  std::string_view name;
  std::string_view keyword;  // "class", "namespace", "impl"...; empty for a function
  std::string_view
      qualifier;  // the class in `Class::name`, `Class.prototype.name` or a Go receiver
  int begin = 0;  // the token of the name
  int end = 0;    // one past the body
  int parent = -1;
  int open = 0;  // where a function's parameters start, or those in a class's header

  bool is_function() const { return keyword.empty(); }
};

struct Outline {
  Outline(const Tokens& tokens, Syntax syntax);

  // The names of the classes and namespaces around a scope, outermost first.
  std::vector<std::string> owners(const Scope& scope) const;

  std::vector<Scope> scopes;  // in the order of the source, without those inside functions
  std::vector<int> scope_at;  // for each token the innermost, or -1
};

// The first token of the declaration that holds this one, with its attributes and modifiers.
int statement_start(const Tokens& tokens, int at, Syntax syntax);

}  // namespace gauntlet
