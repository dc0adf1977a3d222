// Turns what sentences claim of the input into rules, each of which is tried on the samples.
#pragma once

#include <span>

#include "checker/read/constraints/trial.hpp"
#include "checker/read/input/variables.hpp"

namespace gauntlet::described {

// What an attribute can be said of.
enum class About : std::uint8_t { text, characters, number, sign, many, graph, tree };

// A row of data. In `meaning`, $1 is the pattern's first group, @ the subject, and ; parts claims.
struct Wording {
  std::string_view pattern;
  std::string_view meaning;
  std::string_view
      example;  // a whole sentence about the input of tests/read/input/wordings_test.cpp
  About about = About::text;
  // For an attribute that a legend may mention in passing: a word of each rule that implies it.
  std::string_view trait;
  std::string_view of_two;   // its meaning of each two subjects, $1 and $2, if it compares them
  std::string_view one_way;  // its meaning of a directed graph, if that is another
};

std::span<const Wording> paraphrases();
std::span<const Wording> attributes();

inline std::vector<Pattern> patterns_of(std::span<const Wording> rows) {
  std::vector<Pattern> patterns;
  for (const Wording& row : rows) patterns.push_back(phrase(row.pattern));
  return patterns;
}
// With each group in its place, and a number in digits.
std::string filled_in(std::string_view meaning, const Pattern::Match& match);

struct Subject {
  std::string text;  // in the statement's notation
  const Variable* variable = nullptr;
  bool is_length = false;
  bool is_each_character = false;

  bool is(About about) const;
};
using Subjects = std::vector<Subject>;

// An attribute that a text has, with what it means of the subject @.
struct Attribute {
  const Wording* wording = nullptr;
  std::string meaning;
};
// Takes them out of the text.
std::vector<Attribute> take_attributes(std::string& text, const Subjects& subjects);

// By so many of the first rows.
std::string paraphrased(std::string text, std::size_t rows = SIZE_MAX);

struct Claims {
  Variables variables;
  RuleTrial trial;
  std::string story;         // the legend and the input's section
  bool is_directed = false;  // the graph, as the statement tells of it
  bool has_tests = false;

  std::vector<StatedRule> rules;
  // Where the reading stands.
  std::string said;
  int sentence = 0;  // of the input's section; past its end for any other
  std::string kind;  // of query, if the claims are about only one

  int clauses = 0;          // tried so far of this sentence
  bool was_broken = false;  // the last rule that was tried, by a sample

  // claims.cpp. Each is false unless all of it became rules, or restricts nothing.
  bool add(const std::string& claim);
  bool add(const Attribute& attribute, const Subjects& subjects);
  bool add_of_graph(const Attribute& attribute);
  bool read(const std::string& text);
  bool read_clause(const std::string& text);
  bool read_clauses(const Words& texts);
  bool has_rule(std::string_view word, const Variable* about = nullptr) const;

  // subjects.cpp
  Subjects named_in(const std::string& text) const;
  Subjects subjects_of(const std::string& noun_phrase) const;
  Subjects latest(About about) const;
  Subjects described_as(const std::string& words) const;
  std::vector<std::pair<const Variable*, const Variable*>> edges() const;
  std::string with_subjects(const std::string& claim) const;

  // hints.cpp
  bool read_item(std::string description, const Subjects& subjects);
  bool read_asides(const Words& asides);
  bool read_remark(const std::string& text);
  bool read_legend(const std::string& text);
  bool read_traits(std::string text, const Subjects& subjects);
  void tie_lengths();
  void add_shown_alphabets(const std::vector<Sentence>& sentences);
};

}  // namespace gauntlet::described
