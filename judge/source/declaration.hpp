// A function as a source declares it, and the parts from which each language reads its own.
#pragma once

#include <optional>

#include "checker/spec/type.hpp"
#include "judge/base/text.hpp"
#include "judge/source/outline.hpp"

namespace gauntlet {

// A parameter or a result.
struct Declared {
  std::string name;
  Words spelling;            // the tokens of its type; none if the source gives no type
  std::optional<Type> type;  // absent unless the wire has it
  bool is_optional = false;

  std::string spelled() const { return join(spelling, " "); }
};

struct Declaration {
  std::string name;
  Words owners;            // classes and namespaces, outermost first
  bool is_method = false;  // the last owner is a class
  bool is_constructor = false;
  bool takes_object = false;  // `self` came first, and is not among the parameters
  bool is_public = true;
  bool is_generic = false;
  std::string callee;  // the name to call it by, where that is another: stackPush for `push`
  std::vector<Declared> parameters;
  Declared result;
  int begin = 0;  // the token of its name
  int end = 0;    // one past its body

  const std::string& called() const { return callee.empty() ? name : callee; }
  std::string owner() const { return is_method ? owners.back() : ""; }
  bool takes(std::size_t arguments) const;
};

// What a language needs, beside its recipe and its driver, for a solution to be a function.
struct FunctionForm {
  std::vector<Declaration> (*declarations)(const Tokens&, const Outline&) = nullptr;
  // The expression that calls a method on a new object, with the class for {0} and the name for
  // {1}.
  std::string_view method_call;
  // Types are hints that nothing checks, and numbers have no width.
  bool is_dynamic = false;
  // Takes out the parameters that only carry another's size.
  Declaration (*without_sizes)(Declaration) = nullptr;
  // A library that the source uses, and that LeetCode supplies but the judge does not.
  std::string (*foreign_library)(const Tokens&) = nullptr;
};

// The words of which a language's types are made, beside the names of LeetCode's nodes.
struct Vocabulary {
  std::vector<std::pair<Kind, Names>> kinds;  // those of Kind::list add a level, as does `[]`
  Names ignored;
};

// A type is its innermost kind, within as many lists as it names. Absent if a word is unknown.
std::optional<Type> type_spelled(const Words& spelling, const Vocabulary& vocabulary);

struct TokenRange {
  int begin = 0;
  int end = 0;
};

// What the commas part within the bracket that opens there.
std::vector<TokenRange> items_within(const Tokens& tokens, int open);
// The first of these texts in the range that is within no bracket, or the range's end.
int find_outside_brackets(const Tokens& tokens, TokenRange range, Phrases texts);
Words words_of(const Tokens& tokens, TokenRange range);
Words words_of(std::string_view text, Syntax syntax);

// `name: type = default`, of which only the name is needed.
Declared annotated(const Tokens& tokens, TokenRange range);
// `type name`, `type name[]`, `type name = default`.
Declared type_first(const Tokens& tokens, TokenRange range);
// Fills in the name, the owners and the place.
Declaration declaration_at(const Outline& outline, const Scope& scope);
// The same for a function, or for a class whose header has its constructor's parameters.
Declaration callable_at(const Outline& outline, const Scope& scope);
void read_types(Declaration& declaration, const Vocabulary& vocabulary);

// Whether there is a class, a struct or a type of that name.
bool defines_type(const Tokens& tokens, std::string_view name);

}  // namespace gauntlet
