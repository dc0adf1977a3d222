#include "judge/formats/package_parts.hpp"

#include "judge/problem/admit.hpp"

namespace gauntlet {
namespace {

bool leaves(const fs::path& target, const fs::path& root) {
  const fs::path relative = target.lexically_relative(root);
  return relative.empty() || *relative.begin() == "..";
}

void check_links(const fs::path& path, const fs::path& root, std::set<fs::path>& seen) {
  if (fs::is_symlink(path)) {
    std::error_code error;
    const fs::path target = fs::canonical(path, error);
    if (error) throw UsageError(path.string() + " is a broken link: " + error.message());
    if (leaves(target, root)) {
      throw UsageError(path.string() +
                       " is a link that leaves the package, which the format forbids");
    }
  }
  if (!fs::is_directory(path) || !seen.insert(fs::canonical(path)).second) return;
  for (const fs::path& entry : list_folder(path)) check_links(entry, root, seen);
}

}  // namespace

void refuse_outside_links(const fs::path& path, const fs::path& root) {
  std::set<fs::path> seen;
  check_links(path, fs::canonical(root), seen);
}

fs::path path_within(const fs::path& root, const std::string& name) {
  std::error_code error;
  if (leaves(fs::weakly_canonical(root / name, error), fs::canonical(root))) {
    throw UsageError(root.string() + ": the path \"" + name + "\" leaves the package");
  }
  return root / name;
}

void audit_cases(const std::vector<Case>& cases, const std::string& subject, Remark claim,
                 const std::function<std::string(const Case&)>& fault_in,
                 std::vector<Finding>& findings) {
  using enum Finding::Level;
  constexpr std::size_t kMaxListed = 5;  // one broken validator would otherwise fill the screen
  std::size_t faults = 0;
  try {
    for (const Case& test : cases) {
      const std::string fault = fault_in(test);
      if (!fault.empty() && ++faults <= kMaxListed) findings.push_back({failed, test.name, fault});
    }
  } catch (const ProblemFault& fault) {
    findings.push_back({failed, subject, fault.what()});
    return;
  }
  if (faults > kMaxListed) {
    findings.push_back(
        {failed, subject, say(Says::and_more, count_of(faults - kMaxListed, "more case"))});
  }
  if (faults == 0 && !cases.empty()) {
    claim.details.insert(claim.details.begin(), count_of(cases.size(), "case"));
    findings.push_back({passed, subject, claim});
  }
}

std::vector<ReferenceSource> accepted_solutions(const Jury& jury) {
  std::vector<ReferenceSource> accepted;
  for (const bool wants_model : {true, false}) {
    for (const JurySolution& solution : jury.solutions) {
      if (solution.is_accepted() && solution.is_model == wants_model)
        accepted.push_back({solution.submission, solution.submission.name});
    }
  }
  return accepted;
}

Saver package_saver(const Problem& problem) {
  return [&problem](std::span<const Case> calls) {
    Case test = calls.back();
    const auto is_same = [&](const Case& stored) {
      return stored.input.size() == test.input.size() && stored.input.text() == test.input.text();
    };
    const auto stored = std::ranges::find_if(problem.tests, is_same);
    if (stored != problem.tests.end() && !stored->input.path().empty()) return stored->input.path();
    std::string fault;
    for (auto folder = problem.case_folders.rbegin(); folder != problem.case_folders.rend();
         ++folder) {
      test.group = folder->group;
      const Admission admission = admit(problem, test, {});
      fault = admission.fault;
      if (!admission.is_admitted()) continue;
      if (!test.answer && !problem.oracle)
        throw UsageError("cannot save a case that has no answer");
      if (!test.answer) test.answer = problem.oracle->answer_afresh(test, {});
      return saver_beside(folder->path, "")({&test, 1});
    }
    throw UsageError("cannot save the case, as no group of the package takes it: " + fault);
  };
}

}  // namespace gauntlet
