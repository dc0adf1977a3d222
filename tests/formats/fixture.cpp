#include "tests/formats/fixture.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "judge/formats/samples.hpp"
#include "judge/problem/reference.hpp"
#include "judge/stress/engine.hpp"

namespace gauntlet {
namespace {

Sink into(RunReport& report) {
  return [&report](const Event& event) {
    constexpr const char* kLevels[] = {"passed", "note", "warning", "failed"};
    if (const auto* result = std::get_if<Result>(&event)) report.results.push_back(*result);
    if (const auto* finding = std::get_if<Finding>(&event)) {
      report.findings += fmt::format("{}: {}: {}\n", kLevels[static_cast<int>(finding->level)],
                                     finding->subject, sentence_of(finding->note));
    }
  };
}

}  // namespace

std::string c_program(const std::string& statements) {
  return "#include <stdio.h>\n#include <time.h>\n"
         "int main() { int a = 0, b = 0; scanf(\"%d %d\", &a, &b); " +
         statements + " return 0; }\n";
}

const Result& RunReport::operator[](const std::string& file) const {
  for (const Result& result : results) {
    if (result.file == file) return result;
  }
  throw std::out_of_range("there is no result for " + file + "\n" + findings);
}

PackageTest::PackageTest() {
  std::string name = fs::temp_directory_path() / "gauntlet test é-XXXXXX";
  checked(::mkdtemp(name.data()) == nullptr ? -1 : 0, "make a folder");
  scratch = name;
  root = scratch / "sum";
}

PackageTest::~PackageTest() { fs::remove_all(scratch); }

void PackageTest::add(const Files& files) const {
  for (const auto& [name, text] : files) write_file((root / name).lexically_normal(), text);
}

void PackageTest::add_sum_package() const {
  add({{"problem.yaml", "name: Sum\n"},
       {".timelimit", "2\n"},
       {"data/sample/1.in", "1 2\n"},
       {"data/sample/1.ans", "3\n"},
       {"data/secret/1.in", "2 2\n"},
       {"data/secret/1.ans", "4\n"},
       {"data/secret/2.in", "30 40\n"},
       {"data/secret/2.ans", "70\n"},
       {"submissions/accepted/sum.py", kSum}});
}

Submission PackageTest::save(const std::string& name, const std::string& text) const {
  write_file(scratch / name, text);
  return {name, scratch / name};
}

std::string PackageTest::refusal() {
  try {
    open();
  } catch (const UsageError& error) {
    return error.what();
  }
  return "it was opened";
}

Result PackageTest::submit_source(const std::string& text, const std::string& name) {
  const auto problem = open();
  RunReport report;
  report.status =
      submit({{}, into(report)}, problem.get(), entrants_for(*problem, {save(name, text)}));
  EXPECT_EQ(report.status == 0, report[name].verdict() == Verdict::AC) << report.findings;
  return report[name];
}

std::unique_ptr<Problem> PackageTest::open_at(const fs::path& folder) const {
  std::unique_ptr<Problem> problem = open_folder(folder, opening);
  if (problem->make_ready) problem->make_ready();
  add_users_parts(*problem, opening);
  for (const auto& obstacle :
       {problem->obstacles.to_comparing, problem->obstacles.to_stored_cases}) {
    if (obstacle) std::rethrow_exception(obstacle);
  }
  add_input_space(*problem, {});
  return problem;
}

RunReport PackageTest::verify_package(bool thorough) {
  const auto problem = open();
  RunReport report;
  report.status = verify({{}, into(report)}, *problem, thorough);
  return report;
}

RunReport PackageTest::stress_source(const std::string& text, const fs::path& problem,
                                     std::uint64_t count) {
  const auto generated = problem.empty() ? plain_problem("Generated") : open_at(problem);
  const fs::path reference = scratch / "ref.c";
  RunReport report;
  report.status = stress({{}, into(report)}, *generated, {save("a.c", text)},
                         {.seed = 1,
                          .count = count,
                          .reference = {{{reference, reference}, "the reference ref.c"}},
                          .generator = scratch / "gen.c",
                          .samples_are_sure = false});
  return report;
}

}  // namespace gauntlet
