#include "judge/source/looks.hpp"

#include <algorithm>

#include "judge/source/tokens.hpp"

namespace gauntlet {
namespace {

struct Look {
  std::string_view language;
  Phrases phrases;
};

// Where a text has the phrases of several, the earliest is meant.
const Look kLooks[] = {
    {"cpp", {"using namespace", "include < iostream", "include < bits", "std : : cin", "public :"}},
    {"c", {"# include <"}},
    {"go", {"package main", "func main (", ": = range"}},
    {"rust", {"fn main (", "impl Solution", "let mut"}},
    {"kotlin", {"fun main ("}},
    {"csharp", {"using System", "Console . WriteLine"}},
    {"java", {"import java .", "System . out", "public class", "public static"}},
    {"javascript", {"console . log", "= function", "= require ("}},
    {"python", {"def", "elif", "input ( )", "print (", "import sys"}}};

}  // namespace

const Language* looks_like_another(std::string_view text, const Language& claimed) {
  const Tokens tokens(text, Syntax::c);
  const auto* look = std::ranges::find_if(
      kLooks, [&](const Look& each) { return tokens.find(each.phrases) >= 0; });
  if (look == std::end(kLooks) || claimed.function_form == nullptr) return nullptr;
  const Language& seen = language_named(look->language);
  if (seen.syntax == claimed.syntax)
    return claimed.name == "c" && &seen != &claimed ? &seen : nullptr;
  const auto is_own = [&](const Look& each) {
    return language_named(each.language).syntax == claimed.syntax &&
           Tokens(text, claimed.syntax).find(each.phrases) >= 0;
  };
  // Python's phrases are plain words, which only braces tell from another language's names.
  const bool has_blocks = tokens.find({"; }", ") {"}) >= 0;
  return std::ranges::any_of(kLooks, is_own) || (seen.name == "python" && has_blocks) ? nullptr
                                                                                      : &seen;
}

}  // namespace gauntlet
