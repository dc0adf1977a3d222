// What a valid input is: its form, from a signature or a layout, and the constraints on it,
// from a statement and from the user, in one language. docs/constraints.md describes that language.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/spec/account.hpp"
#include "checker/spec/layout.hpp"
#include "checker/spec/questions.hpp"
#include "checker/spec/rule.hpp"

namespace gauntlet {

// A sentence of a statement that has been put into the language, with positions counting from 0.
struct StatedRule {
  std::string text;
  std::string said;
};

struct SpecSources {
  std::vector<std::string> constraints;  // the statement's lines, as plain text
  std::vector<StatedRule> stated;   // its sentence is unread if one fails or an example breaks it
  std::vector<std::string> unread;  // sentences that restrict the input, in some unknown way
  std::string description;
  bool may_be_flattened = true;    // whether the statement's 105 may have been 10^5
  std::vector<std::string> where;  // the user's; these hold even if an example breaks them
  bool where_is_all = false;       // the rest is read only to tell what cannot be
  std::vector<std::string>
      withdrawn;  // texts of rules, and unread sentences, that the user struck out
  std::vector<std::string> guessed;  // each yields to any other bound on the same side
  std::vector<Example> examples;     // of a program, `arguments` is what read_input gives
};

struct Spec {
  std::optional<Signature> signature;  // it has this or a layout
  std::optional<Layout> layout;
  InputForm form;
  std::vector<Constraint> rules;
  std::vector<Constraint> answer_rules;  // such as "the answer fits in 32 bits"
  std::vector<Example> examples;         // those that fit the signature
  std::vector<Assumption> assumptions;
  std::vector<Constraint> chance_traits;  // all the examples keep these, but nothing says they must
  Account account;

  bool is_class() const { return signature && signature->is_class(); }
};

// An unreadable `where` is a UsageError that points at the place. Contradictions come to light when
// a Plan is made (generators/values/values.hpp).
Spec make_spec(const Signature& signature, const SpecSources& sources);
Spec make_spec(const Layout& layout, const SpecSources& sources);

// Takes out the guesses that were read from these lines.
Spec without_guesses(Spec spec, const std::vector<std::string>& lines);

// The first rule that the input breaks, if any. The input must fit the signature or the layout.
const Constraint* first_broken(const Spec& spec, const std::vector<Constraint>& rules,
                               const Values& input, const Value* answer = nullptr);
inline const Constraint* broken_rule(const Spec& spec, const Values& input) {
  return first_broken(spec, spec.rules, input);
}
inline const Constraint* broken_answer_rule(const Spec& spec, const Values& input,
                                            const Value& answer) {
  return first_broken(spec, spec.answer_rules, input, &answer);
}
inline bool obeys(const Spec& spec, const Values& input) {
  return broken_rule(spec, input) == nullptr;
}

// The lists of pairs that rules take for the edges of a graph.
std::vector<InputGraph> graphs_in(const Spec& spec, const Values& input);

// Rules and forms see a class's input as the constructor's arguments and then a list of choices,
// one for each call.
Values unfold_calls(const Signature& signature, const Values& input);
Values fold_calls(const Signature& signature, const Values& unfolded);

}  // namespace gauntlet
