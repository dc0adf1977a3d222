// The phrases of the language that are data. tests/read/constraints/phrases_test.cpp runs each
// row's example.
#pragma once

#include <span>
#include <string_view>

namespace gauntlet::reading {

// A line, an input that obeys it, and a twin that does not. The names have these types: n and k are
// integers, x is a real, s and t strings, a a list, g a table, root a tree, and edges has pairs of
// 0 to 3. The answer is 1, and a class has the methods put(n), which is given 1, and get().
struct Illustration {
  std::string_view line, kept, broken;
};

// What may be said of a subject.
struct Phrase {
  std::string_view words;    // as Cursor::take has them
  std::string_view meaning;  // of the subject x, and of the term y that follows the words
  Illustration example;
  std::string_view otherwise;  // the meaning if an example breaks the first
};
std::span<const Phrase> property_phrases();

struct CharacterClass {
  std::string_view words;
  std::string_view characters;  // as a regular expression
  Illustration example;
};
std::span<const CharacterClass> character_classes();

struct GraphPhrase {
  std::string_view words;
  int flags = 0;
  Illustration example;
};
// The first are said of a graph, and the second are what it has none of.
std::span<const GraphPhrase> graph_kinds();
std::span<const GraphPhrase> graph_lacks();

}  // namespace gauntlet::reading
