#include "judge/report/drawing_words.hpp"

#include <fmt/format.h>

#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kLongestQuote = 160;

std::string quoted_line(const Unread& unread) {
  return '"' + excerpt(unread.line, kLongestQuote, 1) + '"';
}

std::string for_a_shell(const std::string& word) {
  return "'" + replace_all(word, "'", "'\\''") + "'";
}

std::string layout_flags(const std::string& layout, const Words& constraints) {
  constexpr std::size_t kColumns = 68;  // with its margin, a line then fits into 80
  std::string flags = "--input " + for_a_shell(layout);
  for (const std::string& line : constraints) {
    const std::string flag = " " + where_flags({line});
    const std::size_t used = flags.size() - (flags.rfind('\n') + 1);
    flags += (used + flag.size() > kColumns ? " \\\n" : "") + flag;
  }
  return flags;
}

}  // namespace

std::string words_for(const note::Understood& understood) {
  return join(understood.constraints, "; ");
}

std::string_view name_of(RuleLine::Source source) {
  constexpr std::string_view kNames[] = {"stated", "given", "inferred", "guessed"};
  return kNames[static_cast<int>(source)];
}

std::string words_for(const note::Guessed& guessed) {
  Words parts;
  for (const RuleLine& rule : guessed.rules)
    parts.push_back(rule.text +
                    (rule.source == RuleLine::Source::inferred ? " (as in the examples)" : ""));
  return join(parts, "; ");
}

std::string where_flags(const Words& constraints) {
  Words flags;
  for (const std::string& line : constraints) flags.push_back("--where " + for_a_shell(line));
  return join(flags, " ");
}

std::string words_for(const note::GuessedLayout& layout) {
  return "guessed; save the problem's page beside the solution, or edit and pass\n" +
         layout_flags(layout.input, layout.where);
}

std::string words_for(const OpenRule& rule) {
  switch (rule.kind) {
    case OpenRule::Kind::layout:
      return "the layout and its bounds, which were guessed from the samples: " + rule.text;
    case OpenRule::Kind::guess:
      return "the real bound, where this was guessed: " + rule.text;
    case OpenRule::Kind::trait:
      return "this, if it is a rule, as it is of every example: " + rule.text;
    case OpenRule::Kind::overflow:
      return "the expected answer is right, although " + rule.text + " overflows on it";
    default:
      return rule.text;
  }
}

std::string settling_flags(const OpenRule& rule) {
  if (rule.kind == OpenRule::Kind::layout) return layout_flags(rule.text, rule.where);
  if (rule.kind == OpenRule::Kind::promise) return "--validator FILE";
  if (rule.kind == OpenRule::Kind::overflow) return "--reference FILE, with wider integers";
  if (rule.kind == OpenRule::Kind::sanitizers) return "--reference FILE";
  return rule.where.empty() ? "--where RULE --assume-valid, or --validator FILE"
                            : where_flags(rule.where);
}

std::string repeat_flags(const Searched& searched) {
  Words flags;
  if (searched.seed) flags.push_back(fmt::format("--seed {}", *searched.seed));
  if (searched.count)
    flags.push_back(fmt::format("--cases {}", std::max<std::uint64_t>(*searched.count, 1)));
  return join(flags, " ");
}

std::string worth_of(const Searched& searched) {
  const auto up_to = [](const Size& size) {
    return size.label.empty() ? "" : ", up to " + size.label;
  };
  if (searched.compared == 0) {
    return fmt::format(
        "No answer was compared. It ran on {}{}, which can show only a crash or a limit.",
        count_of(searched.only_run, "input"), up_to(searched.largest));
  }
  std::string compared =
      fmt::format("Its answers were compared on {}{}.", count_of(searched.compared, "input"),
                  up_to(searched.largest_compared));
  if (searched.only_run == 0) return compared;
  return fmt::format("{} On {} more{}, it was only run, which can show a crash or a limit.",
                     compared, count_of(searched.only_run, ""), up_to(searched.largest));
}

std::string words_for(const note::SlowPast& slow) {
  Words limits;
  if (slow.length) limits.push_back(fmt::format("lengths of {}", *slow.length));
  if (slow.magnitude) limits.push_back(fmt::format("numbers of {}", *slow.magnitude));
  return fmt::format("it is slow past {}, so most cases stay within that", join(limits, " and "));
}

std::string words_for(const note::TakenAsWritten& taken) {
  return "your own are taken as written, and do not read " + join(taken.powers, ", or ");
}

std::string words_for(const note::Breaks& breaks) {
  return "Check that this input is valid, as it breaks " +
         quoted_line({.line = breaks.constraint}) + ".";
}

std::string words_for(note::NotShrunk kept) {
  switch (kept.cause) {
    case note::NotShrunk::Cause::passes_a_limit:
      return "An input that exceeds a limit is not shrunk, as its size is the point.";
    case note::NotShrunk::Cause::no_reference:
      return "It was not shrunk, as smaller inputs need answers. Pass --reference FILE.";
    case note::NotShrunk::Cause::no_simpler_text:
      return "No simpler input that fails was found. A program's input is edited by its layout; "
             "pass --input if the right one cannot be guessed.";
    default:
      return "No simpler valid input that fails was found.";
  }
}

std::string words_for(const Unread& unread) {
  const std::string_view why = unread.why == Unread::Why::broken_by_example
                                   ? "an example breaks it, so it was dropped"
                               : unread.why == Unread::Why::promise ? "a promise that was not read"
                                                                    : "not read";
  return fmt::format("{}: {}", why, quoted_line(unread));
}

}  // namespace gauntlet
