// The terminal: results as they come, and a table where there are several.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "judge/report/report.hpp"
#include "judge/report/text_result.hpp"
#include "judge/report/text_scores.hpp"
#include "judge/report/wording.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kFamiliesShown = 3;
// A longer result would push its verdict off a small screen, so that is said again.
constexpr int kScreenLines = 23;

// "12 cases in detour, 8 in comb, 2 in maze and 5 more groups"
std::string kills_text(const Expectation& expectation) {
  std::vector<std::pair<std::string, int>> kills(expectation.kills.begin(),
                                                 expectation.kills.end());
  std::ranges::stable_sort(kills, std::greater(), &std::pair<std::string, int>::second);
  Words parts;
  for (const auto& [group, count] :
       std::span(kills).first(std::min(kills.size(), kFamiliesShown))) {
    parts.push_back(count_of(count, parts.empty() ? "case" : "") + " in " + one_line(group));
  }
  const std::size_t more = kills.size() - parts.size();
  return join(parts, ", ") + (more > 0 ? " and " + count_of(more, "more group") : "");
}

class TextReport {
 public:
  TextReport(Writer write, const Paint& paint) : write_(std::move(write)), paint_(paint) {}
  void operator()(const Event& event) {
    std::visit([this](const auto& kind) { take(kind); }, event);
  }

 private:
  void take(const Started& started) {
    command_ = started.command;
    files_ = started.files.size();
    has_one_problem_ = !started.problem.empty();
    if (command_ == Subcommand::shrink) write_(one_line(started.problem) + "\n\n");
    for (const std::string& file : started.files)
      width_ = std::max(width_, width_of(one_line(file)));
    if (!started.confined) write_(unconfined_text(paint_));
    if (const std::optional<StressScope>& scope = started.scope) {
      const std::string seed = scope->seed ? fmt::format(", with --seed {}", *scope->seed) : "";
      write_(fmt::format("{}: stress on {}{}\n\n", one_line(started.problem),
                         one_line(scope_of(*scope)), seed));
    }
  }

  void take(const Progress& /*progress*/) {}

  void take(const Finding& finding) {
    if (std::exchange(in_table_, false)) write_("\n");
    write_(finding_text(finding, paint_));
    failed_checks_ += finding.level == Finding::Level::failed ? 1 : 0;
  }

  void take(const Result& result) {
    ++judged_;
    if (!has_one_problem_ && files_ == 1 && !result.problem.empty())
      write_(one_line(result.problem) + "\n");
    if (!result.passed()) ++rejected_;
    if (command_ == Subcommand::verify) {
      const std::optional<Score>& score = result.score;
      if (!std::exchange(in_table_, true))
        write_("\n" + heading(score ? "score (" + group_names_text(*score) + ")" : "fails"));
      write_(row(result, score ? points_text(score->points) + " (" + group_points_text(*score) + ")"
                               : kills_text(*result.expectation)));
      if (result.passed()) return;
      held_back_ +=
          fmt::format("\n{}  {}: expected {}, but {}\n{}", paint_.judged(false, "FAILED "),
                      one_line(result.file), one_line(result.expectation->label),
                      one_line(breach_of(result)), result_text(result, paint_));
    } else if (files_ == 1) {
      const std::string text = result_text(result, paint_);
      const bool scrolls = paint_.is_terminal && std::ranges::count(text, '\n') >= kScreenLines;
      write_(scrolls ? text + "\n" + headline_text(result, paint_) : text);
    } else {
      if (result.verdict() != Verdict::AC || !result.notes.empty() || result.slowest_input ||
          result.searched || !result.remarks.empty())
        write_(result_text(result, paint_) + "\n");
      held_back_ += row(result, result.failure ? one_line(result.failure->name) : "");
    }
  }

  void take(const Finished& finished) {
    const std::size_t good = judged_ - rejected_;
    std::string summary;
    if (command_ == Subcommand::verify) {
      write_(held_back_);
      summary = fmt::format("{} of {} as expected", good, count_of(files_, "solution"));
      if (judged_ < files_) summary += fmt::format(", {} not reached", files_ - judged_);
      if (failed_checks_ > 0) summary += ", and " + count_of(failed_checks_, "check") + " failed";
    } else if (files_ != 1 && command_ == Subcommand::stress) {
      write_(heading("fails on") + held_back_);
      summary = fmt::format("{} of {} agree with the expected answers", good, files_);
      if (judged_ < files_) summary += fmt::format(", {} not reached", files_ - judged_);
    }
    if (!summary.empty()) {
      write_(fmt::format("\n{}, in {}\n", paint_.judged(finished.exit_status == 0, summary),
                         format_seconds(finished.seconds)));
    }
    if (finished.interrupted)
      write_(fmt::format("Interrupted after {}\n", format_seconds(finished.seconds)));
  }

  std::string heading(std::string_view last) const {
    return paint_.dim(fmt::format("{}  verdict  form          cases  slowest   memory  {}",
                                  padded("file", width_), last)) +
           "\n";
  }

  std::string row(const Result& result, const std::string& last) const {
    const bool is_marked = result.expectation && !result.passed();
    const std::optional<double>& slowest = result.measures.slowest_seconds;
    const std::string verdict =
        fmt::format("{:<3} {:<3}", code_of(result.verdict()), is_marked ? "!!" : "");
    const std::string line = fmt::format(
        "{}  {}  {:<8} {:>10} {:>8} {:>8}  {}", padded(one_line(result.file), width_),
        paint_.judged(result.passed(), verdict), result.form ? name_of(*result.form) : "-",
        count_of(result.measures.cases, ""), slowest ? format_seconds(*slowest) : "-",
        result.measures.peak_bytes == 0 ? "-" : format_bytes(result.measures.peak_bytes), last);
    return line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }

  Writer write_;
  Paint paint_;
  Subcommand command_ = Subcommand::submit;
  std::size_t files_ = 0;
  std::size_t width_ = 4;
  std::size_t judged_ = 0;
  std::size_t rejected_ = 0;
  std::size_t failed_checks_ = 0;
  bool has_one_problem_ = true;
  bool in_table_ = false;
  std::string held_back_;
};

}  // namespace

Sink text_report(Writer write, const Paint& paint) { return TextReport(std::move(write), paint); }

Sink progress_line(Writer write, int columns) {
  return [write = std::move(write), columns, is_drawn = false](const Event& event) mutable {
    const auto* progress = std::get_if<Progress>(&event);
    if (progress == nullptr) {
      if (std::exchange(is_drawn, false)) write("\r\x1b[K");
      return;
    }
    std::string status(name_of(progress->activity));
    if (progress->done > 0) {
      status += " " + count_of(progress->done, "") +
                (progress->total > 0 ? " of " + count_of(progress->total, "") : "");
      status += ", " + format_rate(progress->done, progress->seconds);
    }
    // A line that wraps cannot be rewritten, so it loses its start.
    std::string line = one_line(progress->file) + "  " + status;
    while (!line.empty() &&
           (std::cmp_greater_equal(width_of(line), columns) || (line[0] & 0xc0) == 0x80))
      line.erase(0, 1);
    write("\r" + line + "\x1b[K");
    is_drawn = true;
  };
}

}  // namespace gauntlet
