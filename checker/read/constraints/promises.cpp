// Finds the sentences of a description that speak of the input, by their key words.
#include "checker/read/constraints/promises.hpp"

#include <fmt/format.h>

#include "checker/read/markup/plain_text.hpp"
#include "judge/base/text.hpp"

namespace gauntlet::reading {
namespace {

constexpr std::size_t kMaxSentenceBytes = 1000;

// The variables that the tokens name, also by a column, each with its position.
std::vector<std::pair<std::size_t, Term>> mentions_in(const Cursor& cursor, const Scope& scope) {
  std::vector<std::pair<std::size_t, Term>> found;
  for (std::size_t at = 0; at + 1 < cursor.tokens.size(); ++at) {
    for (const Term& variable : named_at({cursor.tokens, at}, scope))
      found.emplace_back(at, variable);
  }
  return found;
}

}  // namespace

Terms named_at(const Cursor& cursor, const Scope& scope) {
  // The article is no name.
  if (cursor.peek().is != Token::Is::word ||
      (cursor.peek().plain == "a" && cursor.peek(1).is == Token::Is::word &&
       !is_one_of(cursor.peek(1).plain,
                  {"and", "of", "is", "are", "has", "matches", "consists", "contains"}))) {
    return {};
  }
  Terms found;
  for (const Term& term : scope.find(cursor.peek().text)) {
    for (const Expr* part = &term.expr; part->op == Op::at; part = part->args.data()) {
      std::ranges::copy_if(scope.variables, back_inserter(found),
                           [&](auto& each) { return each.expr == *part; });
    }
  }
  return found;
}

Terms named_in(const Cursor& cursor, const Scope& scope) {
  Terms found;
  for (const auto& [at, variable] : mentions_in(cursor, scope)) found.push_back(variable);
  return found;
}

std::vector<Sentence> sentences_in(std::string_view description) {
  std::vector<Sentence> all;
  for (const std::string& text : split_sentences(description))
    all.push_back(sentence_of(std::string(trim(text).substr(0, kMaxSentenceBytes))));
  return all;
}

Terms described(const Cursor& cursor, const Scope& scope) {
  const auto starts_phrase = [&](std::size_t at) {
    return cursor.end_of("and|, a|an|two|another", at) && !cursor.end_of("and|, a ,|.|and", at);
  };
  std::size_t first = cursor.at, last = cursor.at;
  while (first > 0 && !starts_phrase(first)) --first;
  while (last + 1 < cursor.tokens.size() && !starts_phrase(last)) ++last;
  Terms near, far;
  for (const auto& [at, variable] : mentions_in(cursor, scope)) {
    if (!variable.has_elements()) continue;
    Terms& terms = at >= first && at <= last ? near : far;
    if (std::ranges::count(terms, variable) == 0) terms.push_back(variable);
  }
  if (!near.empty()) return near;
  for (const Term& variable : scope.variables) {
    if (variable.has_elements() && far.empty()) near.push_back(variable);
  }
  return far.empty() ? near : far;
}

std::vector<StatedRule> definitions_in(const std::vector<Sentence>& sentences, const Scope& scope) {
  std::vector<StatedRule> found;
  for (const Sentence& sentence : sentences) {
    Cursor cursor = sentence.whole;
    const auto add = [&](const std::string& line) { found.push_back({line, sentence.text}); };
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
          add(cursor.text_from(start));
        }
        cursor.at = start;
      }
      if (!sentence.introduces) continue;
      if (is_size(token) && is_one_of(cursor.peek(1).plain, {"x", "*"}) &&
          is_size(cursor.peek(2))) {
        for (const Term& list : described(cursor, scope)) {
          add(fmt::format("{0}.length == {1}, {0}[i].length == {2}", list.text, token.text,
                          cursor.peek(2).text));
        }
      } else if (cursor.take("of|with length|size") && is_size(cursor.peek()) &&
                 !is_one_of(cursor.peek(1).plain, {"x"})) {
        const std::size_t size = cursor.at++;
        while (cursor.sees("+|-") || cursor.sees("*")) {
          cursor.at = std::min(cursor.at + 2, cursor.tokens.size() - 1);
        }
        for (const Term& list : described(cursor, scope)) {
          add(fmt::format("{}.length == {}", list.text, cursor.text_from(size)));
        }
      } else if (cursor.sees("n|m integers|elements|strings|numbers|nodes")) {
        for (const Term& list : described(cursor, scope)) {
          if (cursor.sees("n|m nodes") && !list.is_tree()) continue;
          add(fmt::format("{}.length == {}", list.text, token.text));
        }
      }
      cursor.at = start;
    }
  }
  return found;
}

bool is_promise(const Sentence& sentence, const Scope& scope) {
  if (const Cue* cue = cue_in(sentence, promise_cues())) return cue->means == Cue::Means::promise;
  Cursor telling = sentence.telling;
  // An input that is made from something else is not just any.
  return std::ranges::any_of(mentions_in(telling, scope), [&](const auto& mention) {
    telling.at = mention.first + 1;
    return mention.second.has_elements() &&
           telling.sees(
               "is|was|are|were generated|formed|obtained|constructed|built|encoded|shuffled");
  });
}

std::vector<std::string> paraphrases_of(const std::string& text, const Scope& scope) {
  Words lines;
  const Sentence sentence = sentence_of(text);
  Cursor cursor = sentence.whole;
  // What fits in so many bits, and is neither the input nor a step on the way, is the answer.
  if (scope.answer && cursor.sees_later("fit|fits") && named_in(cursor, scope).size() <= 1 &&
      !cursor.sees_later("intermediate|all|any|each|every|input")) {
    for (const char* bits : {"32", "64"}) {
      if (cursor.sees_later(bits)) lines.push_back(fmt::format("answer fits in {} bits", bits));
    }
  }
  // "Given a list where each value occurs twice, find ..."
  for (cursor = sentence.telling; sentence.introduces && !cursor.ended(); ++cursor.at) {
    if (!cursor.take("where; in which; such that")) continue;
    const std::size_t start = std::exchange(cursor.at, cursor.tokens.size() - 1);
    if (!is_promise(sentence_of(text.substr(0, cursor.tokens[start].offset)), scope))
      lines.push_back(cursor.text_from(start));
    break;
  }
  return lines;
}

}  // namespace gauntlet::reading
