// The terminal while a solution is being written: what matters most comes last, where the eye is.
#include <fmt/format.h>

#include "judge/report/report.hpp"
#include "judge/report/text_blocks.hpp"
#include "judge/report/text_result.hpp"
#include "judge/report/wording.hpp"

namespace gauntlet {
namespace {

// Of more cases than this, only those that fail get a line, and only so many of them.
constexpr std::size_t kMostCaseLines = 30;
constexpr std::size_t kWidestName = 30;

std::string case_line(const CaseResult& each, std::size_t width, const Paint& paint) {
  const Verdict verdict = each.judgement.verdict;
  const bool only_ran = verdict == Verdict::AC && each.unchecked_output;
  const std::string start = "  " + padded(clipped(one_line(each.name), width), width) + "  ";
  const std::string time = fmt::format("{:>8}", format_seconds(each.cpu_seconds));
  const std::string code = fmt::format("{:<3}", only_ran ? "ran" : code_of(verdict));
  const std::string remark = only_ran                 ? "no answer to compare with"
                             : verdict == Verdict::AC ? ""
                                                      : one_line(detail_of(each.judgement.reason));
  const std::size_t used = width_of(start) + code.size() + time.size() + 3;
  std::string text =
      start + (only_ran ? code : paint.judged(verdict == Verdict::AC, code)) + paint.dim(time);
  if (!remark.empty() && used + 10 < paint.columns)
    text += "  " + clipped(remark, paint.columns - used);
  if (!only_ran) return text + "\n";
  const std::string output = block("", *each.unchecked_output, 10, paint);
  return text + (output.empty() ? "\n    (nothing)\n" : output.substr(output.find('\n', 1)));
}

std::string case_lines(const std::vector<CaseResult>& results, const Paint& paint) {
  std::size_t width = 0;
  for (const CaseResult& each : results) width = std::max(width, width_of(one_line(each.name)));
  std::string text;
  std::size_t shown = 0;
  for (const CaseResult& each : results) {
    if ((results.size() > kMostCaseLines && each.passed()) || shown == kMostCaseLines) continue;
    text += case_line(each, std::min(width, kWidestName), paint);
    ++shown;
  }
  if (shown == results.size() || shown == 0) return text;
  return text + "  and " + count_of(results.size() - shown, "other case") + "\n";
}

class TestReport {
 public:
  TestReport(Writer write, const Paint& paint) : write_(std::move(write)), paint_(paint) {}
  void operator()(const Event& event) {
    std::visit([this](const auto& kind) { take(kind); }, event);
  }

 private:
  void take(const Started& started) {
    files_ = started.files.size();
    if (!started.confined) write_(unconfined_text(paint_));
  }

  void take(const Progress& /*progress*/) {}
  void take(const Finding& finding) { write_(finding_text(finding, paint_)); }

  void take(const Result& result) {
    ++verdicts_[result.verdict()];
    if (files_ > 1) return take_one_of_many(result);
    if (!result.problem.empty())
      write_(paint_.bold(clipped(one_line(result.problem), paint_.columns - 1)) + "\n");
    const std::string details = details_text(result, paint_);
    write_(case_lines(result.by_case, paint_) + details +
           (result.problem.empty() && details.empty() ? "" : "\n"));
    const std::string headline = headline_text(result, paint_);
    // What it used goes above the verdict.
    const std::size_t usage =
        result.form ? headline.rfind('\n', headline.size() - 2) + 1 : headline.size();
    write_(headline.substr(usage) + headline.substr(0, usage));
  }

  void take_one_of_many(const Result& result) {
    const std::string tally =
        result.by_case.empty() ? ""
                               : fmt::format("{}/{}", result.passed_cases(), result.total_cases());
    const std::string file = one_line(result.file);
    const std::size_t used = width_of(file) + 14;
    const bool has_room =
        !result.problem.empty() && (!paint_.is_terminal || used + 10 < paint_.columns);
    write_(fmt::format(
        "{} {:>5}  {}{}\n",
        paint_.judged(result.passed(), fmt::format("{:<3}", code_of(result.verdict()))), tally,
        file,
        has_room ? "  " + paint_.dim(clipped(one_line(result.problem),
                                             paint_.is_terminal ? paint_.columns - used : 80))
                 : ""));
    if (!result.passed()) {
      write_(paragraph(summary_of(result).headline(), paint_) + details_text(result, paint_) +
             "\n");
    } else {
      write_(details_text(result, paint_));
    }
  }

  void take(const Finished& finished) {
    if (files_ != 1) {
      std::string summary = fmt::format("{} of {} accepted", verdicts_[Verdict::AC], files_);
      std::size_t judged = 0;
      for (const auto& [verdict, count] : verdicts_) {
        judged += count;
        if (verdict == Verdict::AC) continue;
        summary +=
            fmt::format(", {} {}", count, verdict == Verdict::JE ? "not judged" : code_of(verdict));
      }
      if (judged < files_) summary += fmt::format(", {} not reached", files_ - judged);
      write_(fmt::format("\n{}, in {}\n", paint_.judged(finished.exit_status == 0, summary),
                         format_seconds(finished.seconds)));
    }
    if (finished.interrupted)
      write_("Interrupted after " + format_seconds(finished.seconds) + "\n");
  }

  Writer write_;
  Paint paint_;
  std::size_t files_ = 0;
  std::map<Verdict, std::size_t> verdicts_;
};

}  // namespace

Sink test_report(Writer write, const Paint& paint) { return TestReport(std::move(write), paint); }

Sink run_report(Writer write, const Paint& paint) {
  return [write = std::move(write), paint](const Event& event) {
    if (const auto* started = std::get_if<Started>(&event);
        started != nullptr && !started->confined) {
      write(unconfined_text(paint));
    }
    const auto* result = std::get_if<Result>(&event);
    if (result == nullptr) return;
    Result rest = *result;
    std::erase_if(rest.notes, [](const Note& note) { return note.is<note::Unchecked>(); });
    if (result->passing_run && !result->passing_run->expected) {
      return write(paint.dim(usage_text(*result)) + "\n" + details_text(rest, paint));
    }
    if (rest.failure) rest.failure->run.prints = rest.failure->run.errors = "";
    write(result_text(rest, paint));
  };
}

}  // namespace gauntlet
