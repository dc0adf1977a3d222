// Words for reasons and notes.
#include "judge/report/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <csignal>

#include "judge/report/drawing_words.hpp"
#include "judge/report/visible.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kShownTokenBytes = 40;

template <class... Each>
struct Overloaded : Each... {
  using Each::operator()...;
};
template <class... Each>
Overloaded(Each...) -> Overloaded<Each...>;

template <class Wordings, class Held>
std::string worded(const Wordings& wordings, const Held& held) {
  std::string text;
  held.visit([&](const auto& kind) { text = wordings(kind); });
  return text;
}

std::string quoted_token(const std::string& token) {
  return fmt::format("\"{}{}\"", visible(token.substr(0, kShownTokenBytes)),
                     token.size() > kShownTokenBytes ? "..." : "");
}

std::string_view name_of_next(const std::string& next) {
  if (next.empty()) return "the end of the output";
  switch (next[0]) {
    case ' ':
      return "a space";
    case '\n':
      return "a line feed";
    case '\r':
      return "a carriage return";
    case '\t':
      return "a tab";
    case '\v':
    case '\f':
      return "a form feed or vertical tab";
    default:
      return "a token";
  }
}

std::string what_differs(const TokenDifference& difference) {
  using enum TokenDifference::Kind;
  const std::string& got = difference.got.token;
  const std::string& expected = difference.expected.token;
  if (difference.kind == spacing) {
    return fmt::format("expected {}, got {}", name_of_next(expected), name_of_next(got));
  }
  if (difference.kind == missing_break) return "expected a line break before " + quoted_token(got);
  if (difference.kind == extra_break) return "expected no line break before " + quoted_token(got);
  if (got.empty()) return "expected " + quoted_token(expected) + ", but the output ended";
  if (expected.empty()) return "expected no more output, got " + quoted_token(got);
  std::string remark;
  if (got.starts_with(kByteOrderMark)) {
    remark = ", which starts with a byte-order mark";
  } else if (const std::string name = name_of_character(got, difference.position - 1);
             !name.empty()) {
    remark = ", which has " + name;
  } else if (const std::string lacked = name_of_character(expected, difference.position - 1);
             !lacked.empty()) {
    remark = ", which lacks " + lacked;
  } else if (difference.kind == number) {
    remark = fmt::format(", which is off by {:.3g}",
                         std::abs(parse_number(got).value() - parse_number(expected).value()));
  } else if (difference.kind == not_a_number) {
    remark = ", which is not a number";
  } else if (difference.position > kShownTokenBytes) {
    remark = fmt::format(", which first differs at character {}", difference.position);
  }
  return fmt::format("expected {}, got {}{}", quoted_token(expected), quoted_token(got), remark);
}

std::string what_differs(const ValueDifference& difference) {
  if (difference.path.empty()) return "the value differs";
  const std::string place = fmt::format("[{}]", fmt::join(difference.path, "]["));
  switch (difference.kind) {
    case ValueDifference::Kind::missing:
      return "the expected element at " + place + " is missing";
    case ValueDifference::Kind::extra:
      return "the element at " + place + " is not expected";
    default:
      return "the first difference is at " + place;
  }
}

// Nothing but a stack comes so near to its limit and then faults.
bool overflowed_its_stack(const reason::Ended& ended) {
  return ended.end.signal == SIGSEGV && ended.end.exceeded == Exceeded::nothing &&
         ended.end.peak_bytes >= ended.limits.stack_bytes();
}

std::string unreached_text(const note::Unreached& unreached) {
  const auto& [constraint, bound, gap, is_upper] = unreached;
  if (!gap) return "no case has anything that " + constraint + " applies to";
  if (!bound)
    return fmt::format("no case is at the edge of {}; the nearest is {:.19g} away", constraint,
                       *gap);
  return fmt::format("no case reaches {:.19g} in {}; the {} is {:.19g}", *bound, constraint,
                     is_upper ? "most" : "least", is_upper ? *bound - *gap : *bound + *gap);
}

std::string left_out(const std::vector<Omission>& omissions) {
  constexpr std::size_t kMostNamed = 6;
  Words named;
  for (const Omission& omission : omissions) {
    if (named.size() == kMostNamed) {
      named.push_back(fmt::format("and {} more", omissions.size() - kMostNamed));
      break;
    }
    named.push_back(omission.line > 0 ? fmt::format("{} (line {})", omission.what, omission.line)
                                      : omission.what);
  }
  return "The judge left out or rewrote " + join(named, ", ") + ".";
}

}  // namespace

std::string_view name_of(Subcommand command) {
  constexpr std::string_view kNames[] = {"submit", "test",     "run",    "stress", "shrink",
                                         "verify", "generate", "doctor", "explain"};
  return kNames[static_cast<int>(command)];
}

std::string_view name_of(Activity activity) {
  constexpr std::string_view kNames[] = {"starting",   "building",  "judging",
                                         "confirming", "shrinking", "trying"};
  return kNames[static_cast<int>(activity)];
}

std::string detail_of(const Reason& reason, std::string_view actual) {
  using namespace reason;
  using std::string;
  return worded(
      Overloaded{
          [](const string& said) { return said; },
          [](const TokenDifference& at) {
            return fmt::format("line {}, token {}: {}", at.got.line, at.number, what_differs(at));
          },
          [](const ValueDifference& at) { return what_differs(at); },
          [](const Ended& ended) {
            if (!ended.place.empty() && ended.error_line.empty())
              return describe_end(ended.end, ended.limits) + " at " + ended.place;
            if (!ended.place.empty()) {
              return "crashed at " + ended.place + ": " + ended.error_line +
                     low_stack_remark(ended.end, ended.limits);
            }
            return describe_end(ended.end, ended.limits) +
                   (overflowed_its_stack(ended) ? " after a stack overflow" : "") +
                   (ended.end.succeeded() ? " without answering" : "") +
                   (ended.error_line.empty() ? "" : ": " + ended.error_line);
          },
          [](const OutOfMemory& out) {
            return "ran out of memory under the limit of " + format_bytes(out.limit);
          },
          [](const MissingLibrary& missing) {
            return "needs a library that is not installed: " + missing.remedy;
          },
          [&](const OtherType& other) {
            return fmt::format("returned {} instead of {}",
                               actual.empty() ? "something else" : actual,
                               other.wanted.kind() == Kind::nothing ? "what its method should"
                                                                    : name_of(other.wanted));
          },
          [](const TooLong& answer) {
            return "returned " + format_bytes(answer.bytes) + ", far more than the expected answer";
          },
          [](const NoOutputFile& file) {
            return "wrote no file named " + file.name + ", where the problem wants its output";
          },
          [](Cycle) { return string("returned nodes that form a cycle"); },
          [](Deadlock) {
            return string(
                "passed the wall-clock limit while both it and the interactor were waiting; flush "
                "the output after each line that the interactor must answer");
          },
          [](Graded) { return string("every case passed, and the problem's grader rejects it"); },
          [](TooFewCases) { return string("too few of the drawn cases counted for a verdict"); },
          [](Garbled) { return string("wrote to the descriptor on which its answers travel"); },
          [](const Undecided& doubt) {
            return fmt::format(
                "gave another answer than the expected one, but the statement allows several: "
                "\"{}\" Pass --checker FILE with a program that decides.",
                doubt.sentence);
          },
          [](const reason::Unjudgeable& unjudgeable) {
            return unjudgeable.obstacle + (unjudgeable.is_the_problems
                                               ? ". Such a problem needs a judge of its own: a "
                                                 "program that sets it up, with "
                                                 "--checker FILE to decide"
                                               : "");
          }},
      reason);
}

std::string sentence_of(const Note& note) {
  using namespace note;
  using std::string;
  return worded(
      Overloaded{
          [](const string& said) { return said; },
          [](const SuiteWritten& written) {
            const auto& [summary, changed, backups, kept] = written;
            string text = summary + "; " + count_of(changed, "file") + " changed";
            if (!backups.empty()) text += ", and the old ones are in " + join(backups, ", ");
            if (kept.empty()) return text;
            return text + ". Kept, as edited by hand (delete one to have it written again): " +
                   excerpt(join(kept, ", "), 1000, 1);
          },
          [](const LeftOut& out) { return left_out(out.omissions); },
          [](const Unchecked& unchecked) {
            return count_of(unchecked.cases, "case") +
                   " had no expected answer, and could show only crashes and limits.";
          },
          [](const NearLimit& near) {
            return fmt::format("takes {}, and the package wants it {:g} times {} the limit of {}",
                               format_seconds(near.seconds), near.margin,
                               near.must_be_below ? "below" : "above", format_seconds(near.limit));
          },
          [](const BelowBestScore& below) {
            return fmt::format("is accepted, but scores {} and not {}", points_text(below.points),
                               points_text(below.best));
          },
          [](const NotJudged& not_judged) { return "is not judged: " + not_judged.obstacle; },
          [](const Majority& majority) {
            if (majority.is_alone) {
              return "they are those of " + majority.tie_breaker +
                     ", which nothing checks but for crashes and limits";
            }
            return "with no --reference, they are the majority's; " + majority.tie_breaker +
                   " breaks a tie";
          },
          [](const OnlyDiffers& only) {
            const char* what = !only.in_case     ? "line breaks or spacing"
                               : only.in_spacing ? "letter case and spacing"
                                                 : "letter case";
            if (only.is_accepted) {
              return fmt::format(
                  "Its output differs from the answer in {}. Most judges allow that; --exact does "
                  "not.",
                  what);
            }
            const char* cure = !only.is_exact ? "pass --ignore-case" : "try without --exact";
            return fmt::format("Only the {} differs. If the problem allows that, {}.",
                               only.in_case ? what : "spacing", cure);
          },
          [](const WithinTolerance& within) {
            return fmt::format(
                "The numbers are close. If the problem allows such an error, pass --tolerance "
                "1e{}.",
                std::lround(std::log10(within.tolerance)));
          },
          [](const NamedFiles& files) {
            return fmt::format(
                "It opens files by name, but is given standard input and output. If the problem "
                "wants files, pass{}{}; otherwise put freopen under #ifndef ONLINE_JUDGE.",
                files.input.empty() ? "" : " --input-file " + files.input,
                files.output.empty() ? "" : " --output-file " + files.output);
          },
          [](const NotSanitized& cause) {
            return cause.stopped_by ? fmt::format(
                                          "Its run under the sanitizers ended early with {}, which "
                                          "does not count.",
                                          code_of(*cause.stopped_by))
                                    : string(
                                          "It was not run under the sanitizers, as it does not "
                                          "build with them here.");
          },
          [](const Unreached& unreached) { return unreached_text(unreached); },
          [](const auto& of_drawing) { return words_for(of_drawing); }},
      note);
}

std::string transcript_text(const Transcript& transcript, std::size_t max_lines) {
  if (transcript.lines.empty()) return "Neither side sent anything.";
  const std::size_t first = transcript.lines.size() - std::min(transcript.lines.size(), max_lines);
  const std::uint64_t earlier = transcript.earlier_lines + first;
  std::string text = earlier == 0 ? "" : "[" + count_of(earlier, "earlier line") + "]\n";
  for (std::size_t at = first; at < transcript.lines.size(); ++at) {
    const Transcript::Line& line = transcript.lines[at];
    text += fmt::format("{:<12}{}\n",
                        line.from == Side::solution ? "solution:" : "interactor:", line.text);
  }
  return transcript.is_cut ? text + "[the rest was too long to record]\n" : text;
}

std::string points_text(double points) { return fmt::format("{:.10g}", points); }

std::string points_text(double points, std::optional<double> best) {
  return points_text(points) + (best ? " of " + points_text(*best) : "");
}

std::vector<GroupScore> innermost_groups(const Score& score) {
  std::vector<GroupScore> groups;
  for (const GroupScore& group : score.groups) {
    if (!groups.empty() && group.name.starts_with(groups.back().name + "/")) groups.pop_back();
    groups.push_back(group);
  }
  return groups;
}

std::string scope_of(const StressScope& scope) {
  std::string text = scope.cases;
  if (scope.seconds)
    text += (scope.chooses_its_time ? ", for about " : ", for at most ") +
            format_seconds(*scope.seconds);
  if (scope.shard.count > 1) {
    text += fmt::format(", shard {}/{}", scope.shard.index + 1, scope.shard.count);
  }
  return text;
}

}  // namespace gauntlet
