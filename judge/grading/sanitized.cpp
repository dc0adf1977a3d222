#include "judge/grading/sanitized.hpp"

namespace gauntlet {
namespace {

constexpr std::uint64_t kMostCases = 640;
constexpr std::size_t kLargestInputBytes = 600;
// The sanitizers take this much more of both.
constexpr int kTimeFactor = 5;
constexpr int kMemoryFactor = 2;

class SmallCases : public CaseSource {
 public:
  explicit SmallCases(const CaseSource& cases) : cases_(cases) {}
  std::uint64_t size() const override { return std::min(cases_.size(), kMostCases); }

  CaseOrGap at(std::uint64_t index, const Cancel& cancel) const override {
    CaseOrGap found = cases_.at(index, cancel);
    const Case* test = std::get_if<Case>(&found);
    return test != nullptr && test->input.size() <= kLargestInputBytes ? std::move(found)
                                                                       : Gap::undrawn;
  }

 private:
  const CaseSource& cases_;
};

}  // namespace

SanitizedBuild::SanitizedBuild(const Problem& problem, const Submission& submission, bool is_wanted,
                               const Cancel& cancel) {
  if (!language_of(submission).has_sanitizers || problem.build.sanitize ||
      !problem.checks_small_cases)
    return;
  program_.emplace([&](const Cancel& dropped) -> std::optional<Program> {
    try {
      return build_for(problem, submission, Role::sanitized,
                       [&] { return dropped() || (cancel && cancel()); });
    } catch (const CompileError&) {
      return std::nullopt;  // as where the sanitizers' libraries are not installed
    } catch (const JudgeError&) {
      return std::nullopt;
    }
  });
  if (is_wanted) program_->start();
}

std::optional<Solution> SanitizedBuild::beside(const Solution& plain, const Cancel& cancel) const {
  if (!is_possible() || !program_->get(cancel)) return std::nullopt;
  Limits limits = plain.limits;
  limits.cpu_seconds *= kTimeFactor;
  limits.memory_bytes *= kMemoryFactor;
  return Solution{plain.problem, *program_->get(cancel), limits};
}

std::unique_ptr<CaseSource> small_cases_of(const CaseSource& cases) {
  return std::make_unique<SmallCases>(cases);
}

Words lines_named(const std::string& errors, const std::string& file) {
  constexpr std::string_view kDigits = "0123456789";
  const std::string name = fs::path(file).filename();
  Words lines;
  for (std::size_t at = 0; !name.empty() && (at = errors.find(name, at)) != errors.npos;) {
    at += name.size();
    const std::size_t start = std::min(errors.find_first_of(kDigits, at), errors.size());
    const std::size_t end = std::min(errors.find_first_not_of(kDigits, start), errors.size());
    if (start < end && is_one_of(errors.substr(at, start - at), {":", "\", line ", ":line "}))
      lines.push_back(errors.substr(start, end - start));
  }
  return lines;
}

void name_the_line(Run& run, const std::string& file) {
  auto* ended = run.judgement.reason.as<reason::Ended>();
  const Words lines = lines_named(run.errors, file);
  if (ended != nullptr && !lines.empty())
    ended->place = fs::path(file).filename().string() + ":" + lines[0];
}

}  // namespace gauntlet
