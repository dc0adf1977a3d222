#include "judge/formats/samples.hpp"

#include <fmt/format.h>

#include "judge/formats/contest/contest_problem.hpp"
#include "judge/formats/editors.hpp"
#include "judge/formats/sample_checker.hpp"
#include "judge/formats/text_inputs.hpp"
#include "judge/problem/save.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kMostFilesNamed = 5;

void add_samples(Problem& problem, const SampleFiles& files) {
  for (const SamplePair& pair : files.pairs) {
    const fs::path folder = fs::path(pair.name).parent_path();
    const Data input = read_sample_file(pair.input).as_unix_text();
    Case test{pair.name, make_group({folder.empty() ? "cases" : folder}), input};
    if (!pair.answer.empty()) test.answer = read_sample_file(pair.answer).as_unix_text();
    test.size = size_in_bytes(input);
    problem.tests.push_back(std::move(test));
  }
  remark_on(files.left_out, problem.facts);
}

}  // namespace

Data read_sample_file(const fs::path& path) {
  Data data = Data::from_file(path);
  if (is_utf16(data.head(2))) throw UsageError(path.string() + " is UTF-16 text; save it as UTF-8");
  return data;
}

void remark_on(const std::vector<LeftOutFile>& left_out, Facts& facts) {
  for (const auto cause : {LeftOutFile::Cause::no_input, LeftOutFile::Cause::of_another_source}) {
    Words names;
    std::size_t more = 0;
    for (const LeftOutFile& file : left_out) {
      if (file.cause != cause) continue;
      more += file.and_more + (names.size() == kMostFilesNamed ? 1 : 0);
      if (names.size() < kMostFilesNamed) names.push_back(file.path.filename());
    }
    if (names.empty()) continue;
    const bool is_orphan = cause == LeftOutFile::Cause::no_input;
    facts.remarks.push_back(
        {is_orphan ? Finding::Level::warning : Finding::Level::note,
         join(names, ", ") + (more > 0 ? fmt::format(" and {} more", more) : ""),
         say(is_orphan ? Says::no_input_for_it : Says::named_for_another)});
  }
}

std::unique_ptr<Problem> plain_problem(std::string title) {
  auto problem = std::make_unique<Problem>();
  problem->facts.title = std::move(title);
  problem->inputs = std::make_unique<TextInputs>(GroupOptions{});
  problem->facts.answers.letter_case = LetterCase::free_in_verdicts;
  problem->checker = sample_checker(problem->facts.answers);
  return problem;
}

std::unique_ptr<Problem> open_samples(const fs::path& folder) {
  std::unique_ptr<Problem> problem = plain_problem(fs::canonical(folder).filename());
  add_samples(*problem, samples_below(folder));
  add_contest_for(*problem, folder, folder / "solution");
  for (const fs::path& file : editor_files(folder)) add_editor_cases(*problem, file);
  problem->save = saver_beside(folder, "");
  problem->case_folders = {{folder / "tests", make_group({"cases"})}};
  problem->jury.audit = [count = problem->tests.size()](const Cancel&) {
    return std::vector<Finding>{
        {Finding::Level::warning, "test data", say(Says::plain_folder, count_of(count, "case"))}};
  };
  return problem;
}

std::unique_ptr<Problem> open_samples_beside(const fs::path& source) {
  const fs::path folder = folder_with(source);
  const SampleFiles files = samples_beside(source);
  const auto is_shared = std::not_fn(&SamplePair::is_owned);
  const bool has_own_folder = !files.pairs.empty() && std::ranges::all_of(files.pairs, is_shared);
  std::unique_ptr<Problem> problem =
      plain_problem(has_own_folder ? fs::canonical(folder).filename() : source.stem());
  add_samples(*problem, files);
  add_contest_for(*problem, folder, source);
  for (const fs::path& file : editor_files(folder, source.filename()))
    add_editor_cases(*problem, file);
  problem->save = saver_beside(folder, has_own_folder ? "" : source.stem().string() + "-");
  return problem;
}

}  // namespace gauntlet
