// Finds promises by their key words, in the sentences that introduce the input.
#include "checker/read/constraints/promises.hpp"

#include <fmt/format.h>

#include <cctype>

#include "checker/read/constraints/tokens.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::reading {
namespace {

constexpr std::size_t kMaxSentenceBytes = 1000;

Words sentences_of(std::string_view text) {
  Words sentences;
  std::size_t start = 0;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    const bool stops = at + 2 < text.size() && text[at] == '.' && text[at + 1] == ' ' &&
                       std::isupper(static_cast<unsigned char>(text[at + 2])) != 0;
    if (at < text.size() && text[at] != '\n' && !stops) continue;
    const std::string_view sentence = trim(text.substr(start, at + stops - start));
    if (!sentence.empty()) sentences.emplace_back(sentence.substr(0, kMaxSentenceBytes));
    start = at + 1;
  }
  return sentences;
}

// The variables with elements that the tokens name, each with its position.
std::vector<std::pair<std::size_t, Term>> lists_named(const Cursor& cursor, const Scope& scope) {
  std::vector<std::pair<std::size_t, Term>> found;
  for (std::size_t at = 0; at + 1 < cursor.tokens.size(); ++at) {
    const Token& token = cursor.tokens[at];
    // The article is no name.
    if (token.plain == "a" && !is_one_of(cursor.tokens[at + 1].plain, {"and", ",", ".", "of"})) {
      continue;
    }
    for (const Term& variable : scope.variables) {
      if (variable.has_elements() && token.is == Token::Is::word &&
          same_name(variable.text, token.text)) {
        found.emplace_back(at, variable);
      }
    }
  }
  return found;
}

// Those that a word at the cursor may describe: the ones in its own noun phrase, such as "two
// sorted arrays a and b", or if that names none, all.
Terms described(const Cursor& cursor, const Scope& scope) {
  const auto starts_phrase = [&](std::size_t at) {
    Cursor there{cursor.tokens, at};
    return there.sees("and|, a|an|two|another") && !there.sees("and|, a ,|.|and");
  };
  std::size_t first = cursor.at, last = cursor.at;
  while (first > 0 && !starts_phrase(first)) --first;
  while (last + 1 < cursor.tokens.size() && !starts_phrase(last)) ++last;
  Terms near, far;
  for (const auto& [at, variable] : lists_named(cursor, scope)) {
    Terms& terms = at >= first && at <= last ? near : far;
    if (std::ranges::count(terms, variable) == 0) terms.push_back(variable);
  }
  if (!near.empty()) return near;
  for (const Term& variable : scope.variables) {
    if (variable.has_elements() && far.empty()) near.push_back(variable);
  }
  return far.empty() ? near : far;
}

// The part of a sentence that introduces the input, if it does.
std::optional<Cursor> introduction(std::string_view sentence) {
  Cursor cursor{tokenize(sentence)};
  if (!cursor.sees_later("given") && !cursor.sees("there is|are|exists") &&
      !cursor.sees("you|we have")) {
    return std::nullopt;
  }
  while (!cursor.ended() && !cursor.sees("return|find|determine|write|compute|your|check|count")) {
    ++cursor.at;
  }
  cursor.tokens.resize(cursor.at);
  cursor.tokens.emplace_back();
  cursor.at = 0;
  return cursor;
}

struct KeyWord {
  std::string_view phrase;
  std::string_view line;  // about {0}
  bool binding;           // whether it is a fault if no list keeps it
};

constexpr KeyWord kKeyWords[] = {
    {"strictly increasing|ascending", "{0} is strictly increasing", true},
    {"sorted|nondecreasing|nonincreasing", "{0} is sorted", true},
    {"each row is? sorted", "{0}[i] is sorted", false},
    {"nonoverlapping intervals", "{0} is non-overlapping", true},
    {"distinct|unique", "{0} has distinct values", false},
    {"permutation|permutations", "{0} is a permutation", true},
    {"binary string|strings", "{0} is a binary string", false},
    {"binary array|arrays|matrix|matrices|grid", "{0} is 0 or 1", false},
    {"positive integers|numbers", "{0} is positive", false},
    {"nonnegative integers|numbers", "{0} is non-negative", false},
    {"even length", "{0} has even length", false},
    {"binary search tree|trees", "{0} is a binary search tree", true},
    {"bst", "{0} is a binary search tree", true},
    {"complete binary tree", "{0} is a complete binary tree", true},
    {"perfect binary tree", "{0} is a perfect binary tree", true},
    {"full binary tree", "{0} is a full binary tree", true},
    {"balanced|valid parentheses string", "{0} is a valid parentheses string", true},
    {"palindromic|palindrome string", "{0} is a palindrome", false},
    {"lowercase english? letters", "{0} consists of lowercase letters", false},
};

void add_key_words(Cursor cursor, const std::string& sentence, const Scope& scope,
                   std::vector<Promise>& promises) {
  const bool has_trees = std::ranges::any_of(scope.variables, &Term::is_tree);
  for (; !cursor.ended(); ++cursor.at) {
    for (const KeyWord& key : kKeyWords) {
      if (!cursor.sees(key.phrase)) continue;
      const bool is_rotated =
          key.line.ends_with("sorted") && contains(scope.description, "rotated");
      const std::string line = std::string(key.line) + (is_rotated ? " and rotated" : "");
      Promise promise{.sentence = key.binding ? sentence : ""};
      for (const Term& list : described(cursor, scope)) {
        promise.lines.push_back(fmt::format(fmt::runtime(line), list.text));
        if (list.type.depth > 1)
          promise.lines.push_back(fmt::format(fmt::runtime(line), list.text + "[i]"));
      }
      if (!promise.lines.empty()) promises.push_back(promise);
    }
    if (cursor.sees("same|equal length|lengths|size")) {
      const Terms lists = described(cursor, scope);
      Words names;
      for (const Term& list : lists) names.push_back(list.text);
      promises.push_back({{join(names, " and ") + " have the same length"}});
    }
    if (cursor.sees("tree|trees") && !has_trees) promises.push_back({{"the graph is a tree"}});
    if (cursor.sees("connected ,? undirected|weighted* graph")) {
      promises.push_back({{"the graph is connected"}, sentence});
    }
    if (cursor.sees("dag") || cursor.sees("directed acyclic")) {
      promises.push_back({{"the graph is a DAG"}, sentence});
    }
  }
}

// Says how often values occur in the input, or that what is sought is there.
bool restricts_the_input(std::string_view sentence) {
  Cursor whole{tokenize(sentence)};
  if (whole.sees_later("always exist|exists") || whole.sees_later("always be? present"))
    return true;
  std::optional<Cursor> given = introduction(sentence);
  return given &&
         (given->sees_later("appear|appears|occur|occurs exactly|only? once|twice|two|three") ||
          given->sees_later("only|exactly one repeated|duplicate|missing"));
}

}  // namespace

std::vector<Promise> definitions_in(std::string_view description, const Scope& scope) {
  std::vector<Promise> found;
  for (const std::string& sentence : sentences_of(description)) {
    Cursor cursor{tokenize(sentence)};
    const bool introduces = introduction(sentence).has_value();
    for (; !cursor.ended(); ++cursor.at) {
      const std::size_t start = cursor.at;
      const Token& token = cursor.peek();
      const auto is_size = [](const Token& size) {
        return size.is == Token::Is::number || (size.is == Token::Is::word && size.text.size() < 5);
      };
      if (token.is == Token::Is::word && !scope.find(token.text).empty()) {
        ++cursor.at;
        cursor.take("[ i|j|k ]");
        if (cursor.take("== [|(")) {
          while (!cursor.ended() && !cursor.take("]|)")) ++cursor.at;
          found.push_back({{cursor.text_from(start)}});
        }
        cursor.at = start;
      }
      if (!introduces) continue;
      if (is_size(token) && is_one_of(cursor.peek(1).plain, {"x", "*"}) &&
          is_size(cursor.peek(2))) {
        for (const Term& list : described(cursor, scope)) {
          found.push_back({{fmt::format("{0}.length == {1}, {0}[i].length == {2}", list.text,
                                        token.text, cursor.peek(2).text)}});
        }
      } else if (cursor.take("of|with length|size") && is_size(cursor.peek()) &&
                 !is_one_of(cursor.peek(1).plain, {"x"})) {
        const std::size_t size = cursor.at++;
        while (cursor.sees("+|-") || cursor.sees("*")) {
          cursor.at = std::min(cursor.at + 2, cursor.tokens.size() - 1);
        }
        for (const Term& list : described(cursor, scope)) {
          found.push_back({{fmt::format("{}.length == {}", list.text, cursor.text_from(size))}});
        }
      } else if (cursor.sees("n|m integers|elements|strings|numbers|nodes")) {
        for (const Term& list : described(cursor, scope)) {
          if (cursor.sees("n|m nodes") && !list.is_tree()) continue;
          found.push_back({{fmt::format("{}.length == {}", list.text, token.text)}});
        }
      }
      cursor.at = start;
    }
  }
  return found;
}

std::vector<Promise> promises_in(std::string_view description, const Scope& scope) {
  std::vector<Promise> found;
  for (const std::string& sentence : sentences_of(description)) {
    if (const auto cursor = introduction(sentence)) add_key_words(*cursor, sentence, scope, found);
    Cursor cursor{tokenize(sentence)};
    if (cursor.sees_later("guaranteed") || cursor.sees_later("may|can safely? assume") ||
        cursor.sees_later("generated so|such|in") ||
        cursor.sees_later("originally contains|contained") || restricts_the_input(sentence)) {
      found.push_back({{sentence}, sentence});
    }
    if (cursor.sees_later("form|forms a tree")) found.push_back({{"the graph is a tree"}});
    // An input that is made from something else is not just any.
    for (const auto& [at, variable] : lists_named(cursor, scope)) {
      cursor.at = at + 1;
      if (cursor.sees(
              "is|was|are|were generated|formed|obtained|constructed|built|encoded|shuffled")) {
        found.push_back({{}, sentence});
      }
    }
  }
  return found;
}

bool is_remark(std::string_view line) {
  Cursor cursor{tokenize(line)};
  if (cursor.ended() || cursor.sees("follow up") || trim(line).ends_with('?')) return true;
  if (cursor.sees("answers|answer within") || cursor.sees("please? do not use")) return true;
  if (cursor.sees("you may only use") || cursor.sees("you must|should")) return true;
  // A permission, unless it comes with a limit.
  return (cursor.sees_later("may|might not? be|have|contain") ||
          cursor.sees_later("can be|have|contain multiple|duplicate|duplicates|repeated|empty")) &&
         !cursor.sees_later("only|but|most|least|assume|guaranteed|no|<|<=") &&
         !cursor.sees_later("and is|are|has|must") &&
         !cursor.sees_later("consist|consists|contains") &&
         !cursor.sees_later("may not have|contain");
}

}  // namespace gauntlet::reading
