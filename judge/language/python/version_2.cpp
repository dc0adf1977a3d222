// Python 2 runs as Python 3, which is often enough. Where it is not, the solution is not blamed.
#include <fmt/format.h>

#include "judge/language/recipe.hpp"

namespace gauntlet {
namespace {

// Those that Python 3 lacks, unless the source defines them for itself.
bool has_old_names(const Tokens& tokens) {
  for (const std::string name : {"xrange", "raw_input", "unichr", "basestring", "cmp", "long"}) {
    if (tokens.find({name + " ("}) >= 0 &&
        tokens.find({name + " =", "def " + name, ", " + name}) < 0)
      return true;
  }
  return tokens.find({"sys . maxint", ". iteritems (", ". itervalues (", ". iterkeys (",
                      ". has_key ("}) >= 0;
}

// The first place that computes something else in Python 3, or -1.
int changed_meaning(const Tokens& tokens) {
  const bool divides_truly = tokens.find({"import division"}) >= 0;
  for (int at = 0; at < tokens.size(); ++at) {
    const bool divides = tokens[at] == "/" && tokens[at - 1] != "/" && tokens[at + 1] != "/";
    if ((divides && !divides_truly) || tokens.match(at, "round (") ||
        tokens.match_any(at - 1, {"= map (", "= filter (", "= zip (", "= input ("}))
      return at;
  }
  return -1;
}

}  // namespace

Excuse allow_for_python_2(const std::string& text) {
  const Tokens tokens(text, Syntax::python);
  for (int at = tokens.next(0, "print"); at < tokens.size(); at = tokens.next(at + 1, "print")) {
    const Token& next = tokens[at + 1];
    const bool is_statement = tokens[at].starts_line && !next.starts_line && !next.text.empty() &&
                              (std::isalnum(next.text[0] & 0xff) != 0 || next.text.size() > 1);
    if (is_statement && tokens.find({"print ("}) < 0) {
      throw UsageError(
          fmt::format("line {} has Python 2's print statement, and Python 2 is not supported",
                      tokens.line(at)));
    }
  }
  const bool has_old_starter =
      tokens.find({"class Solution ( object )"}) >= 0 && contains(text, ":rtype:");
  const bool is_surely_old = has_old_names(tokens) || text.starts_with("#!/usr/bin/env python2") ||
                             text.starts_with("#!/usr/bin/python2");
  if (!is_surely_old && !has_old_starter) return {};
  const int at = changed_meaning(tokens);
  const std::string start = "it is written for Python 2, and ran as Python 3, ";
  std::string difference = at < 0 ? ""
                                  : fmt::format("{}where `{}` on line {} gives something else",
                                                start, tokens[at].text, tokens.line(at));
  return [=](std::string_view errors) {
    if (!difference.empty()) return difference;
    const auto is_said = [&](std::string_view words) { return contains(errors, words); };
    const Names lacks = {"'dict_",      "'range' object",  "'map'",        "'zip'",
                         "'filter'",    "attribute 'iter", "'has_key'",    "'cmp'",
                         "'raw_input'", "name 'uni",       "'basestring'", "not supported between"};
    return std::ranges::any_of(lacks, is_said) ? start + "which lacks something that it uses" : "";
  };
}

}  // namespace gauntlet
