// A regular expression of PCRE2's. It matches bytes, so a Chinese character counts as three, needs
// brackets before a ?, and cannot stand in a [class]. It ignores case. ^ and $ match at each line.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gauntlet {

class Pattern {
 public:
  struct Match {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::vector<std::string_view> groups;  // from the first bracket to the last one that took part
    std::string_view text;

    // Counts from 1, and is empty if the group took no part.
    std::string group(std::size_t number) const {
      return number <= groups.size() ? std::string(groups[number - 1]) : "";
    }
  };

  explicit Pattern(std::string_view expression);

  std::optional<Match> find(std::string_view text, std::size_t from = 0) const;
  bool is_in(std::string_view text) const { return find(text).has_value(); }
  std::vector<Match> find_all(std::string_view text) const;
  // Removes a match from the very start of the text.
  std::optional<Match> take(std::string_view& text) const;
  // In the replacement, $1 stands for the first group.
  std::string replace(std::string_view text, std::string_view replacement) const;
  // Puts what `change` makes of each match in its place.
  template <class Change>
  std::string rewrite(std::string_view text, const Change& change) const {
    std::string changed;
    std::size_t at = 0;
    for (const Match& each : find_all(text)) {
      changed.append(text.substr(at, each.begin - at)).append(change(each));
      at = each.end;
    }
    return changed.append(text.substr(at));
  }

 private:
  std::optional<Match> match(std::string_view text, std::size_t from, bool anchored) const;
  std::shared_ptr<void> code_;
};

}  // namespace gauntlet
