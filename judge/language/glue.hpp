// What the languages share in joining a solution to its driver. The problem's signature rules what
// the wire carries, and the source's declarations rule the types that it is handed over in.
#pragma once

#include "judge/language/recipe.hpp"

namespace gauntlet {

// The stem of the file that holds the glue. No diagnostic that names it reaches the user.
inline constexpr std::string_view kGlueName = "gauntlet_glue";

// The number by which every driver knows a type.
int code_of(Type type);

// The function, or the constructor or a method of the class.
struct Call {
  const Method& method;
  const Declaration& declaration;
  Type answer;
  int changed = -1;  // the argument that holds the answer, if it is not the result

  // What the source declares there, if the number of parameters is right and it has a type.
  const Declared* parameter(std::size_t position) const;
};

// The entry, and then each method.
std::vector<Call> calls_of(const Draft& draft);

// The arguments of a driver that needs no compiled glue: the entry's owners, with spaces between
// them; `changed`; and for each call "name answer parameter...", with the types as codes.
Words plan_of(const Draft& draft);

// "ListNode", "TreeNode" or "Node"; empty for any other kind.
std::string node_name(Kind kind);
// The names of the nodes that the signature has.
Words nodes_in(const Signature& signature);
// Those, and any other that the source names, unless it defines them.
Words nodes_to_supply(const Draft& draft);

// A file below checker/drivers/.
std::string driver_file(const std::string& name);

}  // namespace gauntlet
