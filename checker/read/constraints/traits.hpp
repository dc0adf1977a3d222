// What all the examples have in common. A trait is a line of the language, so the evaluator
// recognises it, the plan draws it and the shrinker keeps it, as they do any rule.
#pragma once

#include <span>

#include "checker/read/constraints/phrases.hpp"
#include "checker/read/constraints/promises.hpp"
#include "checker/read/constraints/trial.hpp"

namespace gauntlet::reading {

struct Trait {
  enum class Of : std::uint8_t {
    sequence,    // a list of numbers or strings, a column, or an argument through all calls
    numbers,     // a list or a column of integers
    anything,    // that has elements
    table,       // of integers
    pairs,       // a table with two or three columns, or two columns side by side
    neighbours,  // any other table
    text,
    letters,     // those of one string
    mixed_text,  // whose examples have a sign that the row's example has
    tree,
    method,
    two_lists,  // {0} and {1}
  };
  Of of = Of::sequence;
  std::string_view line;  // about {0}
  std::string_view says;  // the phrases by which a statement hints at it
  // With so many elements in the examples, chance hardly explains it. With none, only words count.
  int evidence = 0;
  Illustration example;
  enum class Weight : std::uint8_t {
    hints,
    binds,     // a statement that says it, and whose examples lack it, is not understood
    suffices,  // a short sentence with its words has nothing else to say
  };
  Weight weight = Weight::hints;
  // A hint counts only if the statement has the one text somewhere, and the others nowhere.
  std::string_view needs, bars;
};
std::span<const Trait> traits();

struct Candidate {
  std::string line;
  Terms variables;  // that it is about
  Expr element;     // these count as evidence
};
std::vector<Candidate> candidates_for(const Trait& trait, const RuleTrial& trial);
// Forms of string that no row could list: a prefix, an alphabet for each position, and a skeleton.
std::vector<std::string> shared_forms(const RuleTrial& trial);
// A character that a grid of each example has just once, and that a corner of each has.
std::vector<std::string> shared_marks(const RuleTrial& trial);

struct FoundTrait {
  enum class Standing : std::uint8_t { chance, suspected, promised };
  std::string line;
  std::vector<Constraint> rules;
  Standing standing = Standing::chance;
  std::string said;
};
struct FoundTraits {
  std::vector<FoundTrait> kept;
  std::vector<std::string> explained;    // unread sentences that say no more than those
  std::vector<std::string> unexplained;  // sentences
};
FoundTraits find_traits(const RuleTrial& trial, const std::vector<Sentence>& sentences);

}  // namespace gauntlet::reading
