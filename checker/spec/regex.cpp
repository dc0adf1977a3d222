// Thompson's construction, and then the subset construction. Tested against std::regex.
#include "checker/spec/regex.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <cctype>
#include <functional>
#include <map>
#include <set>

namespace gauntlet {
namespace {

using Characters = std::bitset<Regex::kCharacters>;
using States = std::vector<Regex::State>;

constexpr std::size_t kMostNodes = 8000, kMostStates = 2000;
constexpr int kDeepestGroup = 40;
constexpr const char* kTooLarge = "the regular expression is too large";

// Each part of the expression is given the node where it starts, and returns the one where it ends.
struct RegexParser {
  struct Node {
    Characters takes;  // on the way to the node after it
    std::vector<int> jumps;
  };
  std::string_view rest;
  std::vector<Node> nodes{1};
  int depth = 0;

  bool take(char c) {
    if (!rest.starts_with(c)) return false;
    rest.remove_prefix(1);
    return true;
  }

  int character() {
    if (rest.empty()) throw RegexError("the regular expression ends too soon");
    const auto c = static_cast<unsigned char>(rest[0]);
    if (c >= Regex::kCharacters) throw RegexError("a regular expression takes only ASCII");
    rest.remove_prefix(1);
    return c;
  }

  int node_after(int from) {
    if (nodes.size() == kMostNodes) throw RegexError(kTooLarge);
    if (from >= 0) nodes[from].jumps.push_back(static_cast<int>(nodes.size()));
    nodes.emplace_back();
    return static_cast<int>(nodes.size()) - 1;
  }

  Characters escape() {
    const int name = character(), kind = std::tolower(name);
    Characters all;
    if (std::isalnum(name) == 0) return all.set(name);
    for (int c = 0; c < Regex::kCharacters; ++c) {
      all[c] = kind == 'd'   ? std::isdigit(c) != 0
               : kind == 's' ? std::isspace(c) != 0
                             : kind == 'w' && (std::isalnum(c) != 0 || c == '_');
    }
    if (all.none()) throw RegexError(fmt::format("\\{:c} is not supported", name));
    return name == kind ? all : ~all;
  }

  Characters character_class() {
    const bool is_negated = take('^');
    Characters all;
    do {
      if (rest.starts_with("[:")) throw RegexError("named classes are not supported");
      if (rest.size() > 1 && rest[0] == '\\' && std::isalnum(rest[1] & 0x7F) != 0 && take('\\')) {
        all |= escape();
        continue;
      }
      take('\\');
      const int first = character();
      const int last = !rest.starts_with("-]") && take('-') ? (take('\\'), character()) : first;
      if (last < first) throw RegexError("a range of characters runs backward");
      for (int c = first; c <= last; ++c) all.set(c);
    } while (!take(']'));
    return is_negated ? ~all : all;
  }

  int atom(int from) {
    if (take('(')) {
      if (take('?') && !take(':')) throw RegexError("only plain groups are supported");
      if (++depth > kDeepestGroup) throw RegexError(kTooLarge);
      const int end = alternatives(from);
      --depth;
      if (!take(')')) throw RegexError("a ( is not closed");
      return end;
    }
    if (std::string_view("*+?{^$").find(rest[0]) != rest.npos)
      throw RegexError(fmt::format("write \\{0} for the character {0}", rest[0]));
    const Characters takes = take('.')    ? ~Characters()
                             : take('[')  ? character_class()
                             : take('\\') ? escape()
                                          : Characters().set(character());
    nodes[node_after(from)].takes = takes;
    return node_after(-1);
  }

  std::optional<std::size_t> count() {
    std::optional<std::size_t> number;
    while (!rest.empty() && rest[0] >= '0' && rest[0] <= '9') {
      number = std::min(number.value_or(0) * 10 + character() - '0', kMostNodes);
    }
    return number;
  }

  // The least and the most times; there may be no most.
  std::pair<std::size_t, std::optional<std::size_t>> repetitions() {
    if (take('*')) return {0, std::nullopt};
    if (take('+')) return {1, std::nullopt};
    if (take('?')) return {0, 1};
    if (!take('{')) return {1, 1};
    const std::optional<std::size_t> least = count(), most = take(',') ? count() : least;
    if (!least || !take('}') || most.value_or(*least) < *least)
      throw RegexError("write a count as {3}, {3,} or {3,5}");
    return {*least, most};
  }

  // Each repetition parses the atom again.
  int repeated(int from) {
    const std::string_view text = rest;
    int start = node_after(from), end = atom(start);
    const auto [least, most] = repetitions();
    const std::string_view after = rest;
    if (most == 0) nodes[from].jumps.pop_back();
    std::vector<int> exits = least == 0 ? std::vector{from} : std::vector<int>{};
    for (std::size_t done = 1; done < most.value_or(least); ++done) {
      if (done >= least) exits.push_back(end);
      rest = text;
      start = node_after(end);
      end = atom(start);
    }
    rest = after;
    if (!most) nodes[end].jumps.push_back(start);
    end = node_after(end);
    for (const int exit : exits) nodes[exit].jumps.push_back(end);
    return end;
  }

  int alternatives(int from) {
    const int end = node_after(-1);
    do {
      int last = node_after(from);
      if (depth == 0) take('^');
      while (!rest.empty() && rest[0] != '|' && rest[0] != ')') {
        if (depth == 0 && (rest == "$" || rest.starts_with("$|")) && take('$')) break;
        last = repeated(last);
      }
      nodes[last].jumps.push_back(end);
    } while (take('|'));
    return end;
  }

  // Those that take a character or end the whole, among all that jumps lead to.
  std::vector<int> closure(std::vector<int> open) const {
    std::vector<bool> seen(nodes.size());
    std::vector<int> found;
    while (!open.empty()) {
      const int node = open.back();
      open.pop_back();
      if (seen[node]) continue;
      seen[node] = true;
      if (nodes[node].jumps.empty()) found.push_back(node);
      open.insert(open.end(), nodes[node].jumps.begin(), nodes[node].jumps.end());
    }
    std::ranges::sort(found);
    return found;
  }
};

// Cuts the ways into states from which none that accepts can be reached.
States without_dead_ends(States states) {
  std::vector<bool> alive(states.size());
  const auto is_alive = [&](int state) { return state >= 0 && alive[state]; };
  for (bool grew = true; grew;) {
    grew = false;
    for (std::size_t at = states.size(); at-- > 0;) {
      if (!alive[at] && (states[at].accepts || std::ranges::any_of(states[at].next, is_alive)))
        alive[at] = grew = true;
    }
  }
  if (!alive[0]) throw RegexError("no string matches the regular expression");
  for (Regex::State& state : states)
    std::ranges::replace_if(state.next, std::not_fn(is_alive), Regex::kRejects);
  return states;
}

// Makes a state of each key that can be reached. `step` gives the key after a character, or an
// empty one, and `settle` its normal form.
template <class Step, class Settle, class Accepts>
States explore(const std::vector<int>& start, Step step, Settle settle, Accepts accepts) {
  std::vector<std::vector<int>> keys = {settle(start)};
  std::map<std::vector<int>, std::int16_t> ids = {{keys[0], 0}, {{}, Regex::kRejects}};
  States states;
  for (std::size_t at = 0; at < keys.size(); ++at) {
    if (keys.size() > kMostStates) throw RegexError(kTooLarge);
    Regex::State state{.accepts = accepts(keys[at])};
    std::vector<int> last;
    std::int16_t id = Regex::kRejects;
    for (int c = 0; c < Regex::kCharacters; ++c) {
      if (std::vector<int> key = step(keys[at], c); key != last) {
        const auto [entry, is_new] = ids.emplace(settle(last = std::move(key)), keys.size());
        if (is_new) keys.push_back(entry->first);
        id = entry->second;
      }
      state.next[c] = id;
    }
    states.push_back(state);
  }
  return without_dead_ends(std::move(states));
}

std::set<int> successors(const States& states, const std::set<int>& from) {
  std::set<int> next;
  for (const int state : from) {
    for (int c = 0; c < Regex::kCharacters; ++c) {
      const auto& ways = states[state].next;
      if (ways[c] != Regex::kRejects && (c == 0 || ways[c] != ways[c - 1])) next.insert(ways[c]);
    }
  }
  return next;
}

}  // namespace

Regex::Regex(std::string_view source) {
  RegexParser parser{source};
  const int end = parser.alternatives(0);
  if (!parser.rest.empty()) throw RegexError("a ) closes nothing");
  const auto step = [&](const std::vector<int>& nodes, int c) {
    std::vector<int> next;
    for (const int node : nodes) {
      if (parser.nodes[node].takes[c]) next.push_back(node + 1);
    }
    return next;
  };
  automaton_ = std::make_shared<Automaton>(Automaton{
      std::string(source),
      explore(
          {0}, step, [&](const std::vector<int>& nodes) { return parser.closure(nodes); },
          [&](const std::vector<int>& nodes) { return std::ranges::count(nodes, end) > 0; })});
}

Regex Regex::operator&(const Regex& other) const {
  const auto step = [&](const std::vector<int>& pair, int c) {
    const int own = states()[pair[0]].next[c], theirs = other.states()[pair[1]].next[c];
    return own == kRejects || theirs == kRejects ? std::vector<int>{} : std::vector{own, theirs};
  };
  const auto accepts = [&](const std::vector<int>& pair) {
    return states()[pair[0]].accepts && other.states()[pair[1]].accepts;
  };
  Regex both;
  both.automaton_ = std::make_shared<Automaton>(
      Automaton{automaton_->source + "\n" + other.automaton_->source,
                explore(
                    {0, 0}, step, [](const std::vector<int>& pair) { return pair; }, accepts)});
  return both;
}

bool Regex::matches(std::string_view text) const {
  int state = 0;
  for (const unsigned char c : text) {
    // A byte beyond ASCII goes where DEL does: through `.` and negated classes.
    state = states()[state].next[std::min<int>(c, kCharacters - 1)];
    if (state == kRejects) return false;
  }
  return states()[state].accepts;
}

std::string Regex::alphabet() const {
  std::string all;
  for (char c = ' '; c <= '~'; ++c) {
    const auto takes = [&](const State& state) { return state.next[c] != kRejects; };
    if (std::ranges::any_of(states(), takes)) all += c;
  }
  return all;
}

int Regex::shortest() const {
  const auto accepts = [&](int state) { return states()[state].accepts; };
  int length = 0;
  for (std::set<int> at = {0}; std::ranges::none_of(at, accepts); at = successors(states(), at))
    ++length;
  return length;
}

std::optional<int> Regex::longest() const {
  std::set<int> at = {0};
  for (int length = 0; length < std::ssize(states()); ++length) {
    at = successors(states(), at);
    if (at.empty()) return length;
  }
  return std::nullopt;
}

std::string regex_literal(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (std::string_view("\\.[](){}*+?|^$-\"").find(c) != text.npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

}  // namespace gauntlet
