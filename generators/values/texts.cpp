#include "generators/values/texts.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace gauntlet::values {
namespace {

constexpr std::size_t kMostEndings = 4096;
constexpr int kTriesForAUsualCharacter = 8;

char any_character(const Domain& usual, Random& random) {
  return static_cast<char>(usual.raw(usual.any(random)));
}

}  // namespace

TextForm::TextForm(const Regex& regex, const std::string& alphabet)
    : regex_(regex & Regex("[" + regex_literal(alphabet) + "]*")) {
  std::vector<std::set<int>> successors;
  std::vector<bool> ending;
  for (const Regex::State& state : regex_.states()) {
    successors.emplace_back(state.next.begin(), state.next.end()).erase(Regex::kRejects);
    ending.push_back(state.accepts);
  }
  std::map<std::vector<bool>, std::size_t> seen;
  while (seen.emplace(ending, endings_.size()).second) {
    endings_.push_back(ending);
    for (std::size_t state = 0; state < ending.size(); ++state) {
      const auto ends = [&](int next) -> bool { return endings_.back()[next]; };
      ending[state] =
          endings_.size() < kMostEndings && std::ranges::any_of(successors[state], ends);
    }
  }
  period_start_ = seen[ending];
}

bool TextForm::can_end(int state, std::size_t steps) const {
  if (steps >= endings_.size())
    steps = period_start_ + (steps - period_start_) % (endings_.size() - period_start_);
  return state != Regex::kRejects && endings_[steps][state];
}

void TextForm::impose(std::string& text, const Domain& usual, Random& random) const {
  std::size_t length = text.size();
  for (std::size_t distance = 1; !can_end(0, length); ++distance) {
    const bool is_shorter = distance <= text.size() && can_end(0, text.size() - distance);
    length = is_shorter ? text.size() - distance : text.size() + distance;
  }
  text.resize(length);
  int state = 0;
  for (char& c : text) {
    const auto& next = regex_.states()[state].next;
    --length;
    const auto fits = [&](int each) { return each > 0 && can_end(next[each], length); };
    const auto fits_as_it_is = [&] { return (c & 0x80) == 0 && fits(c); };
    for (int tries = 0; tries < kTriesForAUsualCharacter && !fits_as_it_is(); ++tries)
      c = any_character(usual, random);
    if (!fits_as_it_is()) {
      int choices = 0;
      for (int each = ' '; each <= '~'; ++each) {
        if (fits(each) && random.one_in(++choices)) c = static_cast<char>(each);
      }
    }
    state = next[c];
  }
}

Regex balanced_brackets() {
  constexpr int kDeepest = 8;
  std::string source = "[^()]*";
  for (int depth = 0; depth < kDeepest; ++depth) source = "([^()]|\\(" + source + "\\))*";
  return Regex(source);
}

void make_balanced(std::string& text, const Domain& usual, Random& random) {
  int open = 0, left = static_cast<int>(text.size());
  for (char& c : text) {
    if (c == ')' && open == 0) c = '(';
    if (open >= left) c = ')';
    const bool is_late = c == '(' && open + 2 > left;
    for (int tries = 0; is_late && tries < 30 && (c == '(' || c == ')'); ++tries)
      c = any_character(usual, random);
    open += (c == '(') - (c == ')');
    --left;
  }
}

}  // namespace gauntlet::values
