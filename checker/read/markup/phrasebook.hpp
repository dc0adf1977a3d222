// Phrases as rows of data. Each has an example, which tests/read/phrasebooks_test.cpp runs.
#pragma once

#include <map>
#include <span>

#include "checker/read/markup/pattern.hpp"

namespace gauntlet {

template <class Meaning>
struct Saying {
  Meaning meaning;
  std::string_view pattern;
  std::string_view example;  // which no other row of that meaning matches
};

template <class Meaning>
class Phrasebook {
 public:
  using Compile = Pattern (*)(std::string_view);

  explicit Phrasebook(
      std::span<const Saying<Meaning>> its_rows,
      Compile its_compile = [](std::string_view pattern) { return Pattern(pattern); })
      : rows(its_rows), compile(its_compile) {
    std::map<Meaning, std::string> joined;
    for (const Saying<Meaning>& row : rows) {
      std::string& all = joined[row.meaning];
      all.append(all.empty() ? "(?:" : "|(?:").append(row.pattern).append(")");
    }
    for (const auto& [meaning, all] : joined) patterns_.emplace(meaning, compile(all));
  }

  // Matches whatever any row of that meaning does.
  const Pattern& operator[](Meaning meaning) const { return patterns_.at(meaning); }

  const std::span<const Saying<Meaning>> rows;
  const Compile compile;

 private:
  std::map<Meaning, Pattern> patterns_;
};

}  // namespace gauntlet
