#include "judge/report/search_words.hpp"

#include <fmt/format.h>

namespace gauntlet {
namespace {

// "4, 10-12"
std::string ranges_of(const std::vector<int>& lines) {
  constexpr std::size_t kMostRanges = 12;
  Words ranges;
  for (std::size_t first = 0, last = 0; first < lines.size(); first = ++last) {
    if (ranges.size() == kMostRanges)
      return fmt::format("{} and {} more", join(ranges, ", "), lines.size() - first);
    while (last + 1 < lines.size() && lines[last + 1] == lines[last] + 1) ++last;
    ranges.push_back(first == last ? std::to_string(lines[first])
                                   : fmt::format("{}-{}", lines[first], lines[last]));
  }
  return join(ranges, ", ");
}

}  // namespace

Words further_worth_of(const Searched& searched) {
  Words sentences;
  if (searched.self_checked > 0) {
    sentences.push_back(fmt::format("On {} of them, it gave the same answer twice.",
                                    count_of(searched.self_checked, "")));
  }
  if (searched.sanitized > 0)
    sentences.push_back(count_of(searched.sanitized, "input") + " also ran under the sanitizers.");
  if (const std::vector<int>& lines = searched.unreached_lines; searched.traced > 0) {
    const std::string traced = count_of(searched.traced, "traced input");
    sentences.push_back(lines.empty() ? fmt::format("The {} reached every line.", traced)
                                      : fmt::format("None of the {} reached line{} {}.", traced,
                                                    lines.size() > 1 ? "s" : "", ranges_of(lines)));
  } else if (!searched.untraced.empty()) {
    sentences.push_back("It could not be traced, so the search was not guided: " +
                        searched.untraced);
  }
  return sentences;
}

std::string words_for(Evidence evidence) {
  const std::string expected = " With no reference, what is expected here is its own answer";
  switch (evidence) {
    case Evidence::other_tests:
      return "Its answer to a test depends on the tests before it, so something is not reset." +
             expected + " to each test alone.";
    case Evidence::second_run:
      return "Its answer to one input changes from run to run." + expected + " in another run.";
    case Evidence::fresh_memory:
      return "Its answer changes with what fresh memory holds, so it reads something that it never "
             "set." +
             expected + " in its usual build.";
    default:
      return {};
  }
}

}  // namespace gauntlet
