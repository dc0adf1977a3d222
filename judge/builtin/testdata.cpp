#include "judge/builtin/testdata.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "checker/compare/tokens.hpp"
#include "checker/safe_walk/format.hpp"
#include "checker/safe_walk/verifier.hpp"
#include "generators/safe_walk/extremes.hpp"
#include "judge/base/text.hpp"
#include "judge/builtin/grid_cases.hpp"

namespace gauntlet {
namespace {

struct Stored {
  safewalk::NamedCase named;
  std::string group;
  fs::path answer_path;
  std::optional<std::string> answer;
};

// "secret/detour-04" is of the family detour.
std::string group_of(const std::string& name) {
  const std::size_t slash = name.find('/');
  const std::size_t dash = name.rfind('-');
  if (!name.starts_with("secret/") || dash == name.npos) return name.substr(0, slash);
  return name.substr(slash + 1, dash - slash - 1);
}

// `refuse` is told what is wrong with a file.
void read_cases(const SafeWalkOptions& options, const std::function<void(Stored)>& take,
                const std::function<void(std::string)>& refuse) {
  std::vector<std::pair<std::string, fs::path>> folders;
  for (const char* name : {"sample", "regression", "secret"})
    folders.emplace_back(name, options.testdata / name);
  std::error_code missing;
  if (!options.regression.empty() &&
      !fs::equivalent(options.regression, folders[1].second, missing)) {
    folders.insert(folders.begin() + 2, {"regression", options.regression});
  }
  for (const auto& [prefix, folder] : folders) {
    const std::vector<fs::path> files = list_files(folder);
    for (const fs::path& file : files) {
      if (!lower_case(file.native()).ends_with(".in")) continue;
      const std::string stem = file.native().substr(0, file.native().size() - 3);
      Stored stored{{prefix + "/" + stem.substr((folder / "").native().size())}, {}, stem + ".ans"};
      if (!fs::exists(stored.answer_path)) stored.answer_path = stem + ".ANS";
      stored.group = group_of(stored.named.name);
      try {
        stored.named.test = safewalk::parse_case(read_file(file, safewalk::kMaxCaseBytes));
        if (::access(stored.answer_path.c_str(), F_OK) == 0)
          stored.answer = read_file(stored.answer_path, 1024);
      } catch (const safewalk::FormatError& error) {
        refuse(file.string() + ": " + error.what());
        continue;
      } catch (const UsageError& error) {
        refuse(error.what());
        continue;
      }
      take(std::move(stored));
    }
  }
}

// Empty if the answer file agrees, or there is none.
std::string disagreement(const Stored& stored, const Data& answer) {
  if (!stored.answer || !compare_tokens(Data(*stored.answer), answer)) return {};
  return fmt::format("{} holds '{}', but the answer is {}", stored.answer_path.string(),
                     excerpt(trim(*stored.answer), 20, 1), trim(answer.text()));
}

}  // namespace

std::vector<Case> load_cases(const SafeWalkOptions& options) {
  std::vector<Case> cases;
  const auto refuse = [&](const std::string& fault) {
    if (!fault.empty() && options.stored != SafeWalkOptions::Stored::to_audit)
      throw UsageError(fault);
  };
  const auto take = [&](Stored stored) {
    if (!within(stored.named.test, bounds_for(options.leetcode_limits))) return;
    cases.push_back(
        make_case(std::move(stored.named.name), std::move(stored.group), stored.named.test));
    refuse(disagreement(stored, *cases.back().answer));
  };
  read_cases(options, take, refuse);
  if (cases.empty()) {
    throw UsageError(fmt::format(
        "{} has no cases in sample/, secret/ or regression/; `gauntlet generate` writes them",
        options.testdata.string()));
  }
  // By powers of two, which keeps the cases of a grid together and mixes the families.
  std::ranges::stable_sort(cases, {}, [](const Case& test) {
    const int rank =
        test.name.starts_with("secret/") ? static_cast<int>(std::bit_width(test.size.amount)) : 0;
    return std::pair(!test.group->caveats.empty(), rank);
  });
  return cases;
}

std::vector<Finding> audit_cases(const SafeWalkOptions& options) {
  std::vector<Finding> findings;
  std::vector<safewalk::NamedCase> sound;
  const auto refuse = [&](const std::string& fault) {
    findings.push_back({Finding::Level::failed, "test data", fault});
  };
  const auto take = [&](const Stored& stored) {
    const safewalk::Case& test = stored.named.test;
    const safewalk::Proof proof = prove(test.grid);
    const Data proven(std::string(answer_text(safewalk::survives(test.health, proof.loss))));
    std::string fault = refute(test.grid, proof);
    if (fault.empty() && make_case({}, {}, test).answer->text() != proven.text())
      fault = "the oracle contradicts the proof";
    fault = fault.empty() ? disagreement(stored, proven) : stored.named.name + ": " + fault;
    fault.empty() ? sound.push_back(stored.named) : refuse(fault);
  };
  read_cases(options, take, refuse);
  if (findings.empty()) {
    findings.push_back({Finding::Level::passed, "test data",
                        say(Says::answers_proven, count_of(sound.size(), "case"))});
  }
  std::string table = "the most that any case reaches";
  for (const safewalk::Extreme& extreme : extremes(sound)) {
    table += fmt::format("\n{:>12}  {} ({})", count_of(extreme.value, ""), extreme.property,
                         extreme.reached_by);
  }
  findings.push_back({Finding::Level::note, "extremes", table});
  return findings;
}

}  // namespace gauntlet
