#include "judge/formats/icpc/audit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/text.hpp"
#include "judge/formats/icpc/test_data.hpp"
#include "judge/formats/package_parts.hpp"

namespace gauntlet {
namespace {

using enum Finding::Level;

struct Audit {
  void check_each(const std::vector<Case>& some, const std::string& subject, const Remark& claim,
                  const std::function<std::string(const Case&)>& fault_in) {
    audit_cases(some, subject, claim, fault_in, findings);
  }

  std::vector<Case> validator_tests(const std::string& folder) {
    return metadata.is_modern() ? read_validator_tests(metadata, folder, findings)
                                : std::vector<Case>{};
  }

  void check_layout() {
    const auto is_secret = [](const Case& test) { return test.name.starts_with("secret/"); };
    if (std::ranges::none_of(cases, is_secret))
      findings.push_back({failed, "data/secret", say(Says::no_cases)});
    if (std::ranges::none_of(problem.jury.solutions, &JurySolution::is_accepted)) {
      findings.push_back({failed, "submissions/accepted", say(Says::no_accepted)});
    }
    const fs::path statement = metadata.is_modern() ? "statement" : "problem_statement";
    if (problem.facts.statement.empty() && list_folder(metadata.root / statement).empty()) {
      findings.push_back({warning, statement, say(Says::no_statement)});
    }
    const auto is_windows_text = [](const Case& test) {
      const std::string start = test.input.head(4096);
      return start.starts_with(kByteOrderMark) || contains(start, "\r\n");
    };
    if (const auto found = std::ranges::find_if(cases, is_windows_text); found != cases.end()) {
      findings.push_back({warning, found->name, say(Says::windows_text)});
    }
  }

  void check_inputs(const std::vector<Case>& with_outputs) {
    const auto& [tools, unusable] = validators.built(cancel);
    for (const Remark& reason : unusable) findings.push_back({failed, "inputs", reason});
    if (tools.empty() && unusable.empty()) {
      findings.push_back({warning, "inputs", say(Says::no_input_validator)});
    }
    if (tools.empty()) return;
    std::vector<Case> valid = cases;
    valid.insert(valid.end(), with_outputs.begin(), with_outputs.end());
    check_each(valid, "inputs",
               say(Says::all_accepted_by, count_of(tools.size(), "input validator")),
               [&](const Case& test) { return validators.fault_in(test, cancel); });
    // A validator that cannot run may be the one that rejects them.
    if (!unusable.empty()) return;
    check_each(validator_tests("invalid_input"), "invalid inputs", say(Says::all_rejected),
               [&](const Case& test) {
                 return validators.fault_in(test, cancel).empty() ? "no input validator rejects it"
                                                                  : "";
               });
  }

  std::string judge_stored(const Case& test, const char* extension, Verdict wanted) const {
    const fs::path path = fs::path(test.input.path()).replace_extension(extension);
    if (!fs::exists(path)) return path.filename().string() + " is missing";
    const Judgement judgement = problem.checker->check(test, Data::from_file(path), cancel);
    if (judgement.verdict == wanted) return {};
    const auto* said = judgement.reason.as<std::string>();
    return fmt::format("{} gets {} and should get {}{}", path.filename().string(),
                       code_of(judgement.verdict), code_of(wanted),
                       said == nullptr || said->empty() ? "" : ": " + *said);
  }

  // Only what solvers are shown must be a right output; other answers may be hints to the
  // validator.
  void check_samples() {
    const auto has = [](const Case& test, const char* extension) {
      return fs::exists(fs::path(test.input.path()).replace_extension(extension));
    };
    std::vector<Case> shown = cases;
    std::erase_if(shown, [&](const Case& test) {
      if (has(test, ".out") && metadata.is_modern()) return false;
      return !test.name.starts_with("sample/") || has(test, ".ans.statement") ||
             has(test, ".interaction");
    });
    check_each(shown, "samples", say(Says::shown_accepted), [&](const Case& test) {
      return judge_stored(test, has(test, ".out") && metadata.is_modern() ? ".out" : ".ans",
                          Verdict::AC);
    });
  }

  void check_all() {
    check_layout();
    const std::vector<Case> right = validator_tests("valid_output");
    const std::vector<Case> wrong = validator_tests("invalid_output");
    std::vector<Case> both = right;
    both.insert(both.end(), wrong.begin(), wrong.end());
    check_inputs(both);
    if (metadata.needs_interactor()) return;
    check_samples();
    check_each(right, "valid outputs", say(Says::all_accepted),
               [&](const Case& test) { return judge_stored(test, ".out", Verdict::AC); });
    check_each(wrong, "invalid outputs", say(Says::all_rejected),
               [&](const Case& test) { return judge_stored(test, ".out", Verdict::WA); });
  }

  const Problem& problem;
  const Metadata& metadata;
  const InputValidators& validators;
  const Cancel& cancel;
  const std::vector<Case>& cases = problem.tests;
  Remarks findings;
};

}  // namespace

Remarks audit_package(const Problem& problem, const Metadata& metadata,
                      const InputValidators& validators, const Cancel& cancel) {
  Audit audit{problem, metadata, validators, cancel};
  audit.check_all();
  return std::move(audit.findings);
}

}  // namespace gauntlet
