#include "judge/formats/contest/contest_problem.hpp"

#include <fmt/format.h>

#include "checker/read/input/input.hpp"
#include "checker/spec/layout.hpp"
#include "judge/formats/contest/contest_checker.hpp"
#include "judge/formats/sample_files.hpp"
#include "judge/problem/stated_inputs.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kLongestSample = 64 << 10;
constexpr std::size_t kMostTestingFiles = 20;
constexpr std::size_t kLongestJoined = 100;  // in lines

void remark_on_statement(Problem& problem, Finding::Level level, const Remark& said) {
  const fs::path& file = problem.facts.statement_file;
  problem.facts.remarks.push_back({level, file.empty() ? "statement" : file.filename(), said});
}

// The input ends at the one line up to which the layout reads it.
std::optional<ContestSample> sample_in(const std::string& joined, const std::string& layout) {
  const auto lines = static_cast<std::size_t>(std::ranges::count(joined, '\n'));
  std::vector<ContestSample> fitting;
  for (std::size_t end = joined.find('\n') + 1; end < joined.size() && lines <= kLongestJoined;
       end = joined.find('\n', end) + 1) {
    try {
      if (lines > 2 && layout.empty()) break;
      if (lines > 2) read_input(parse_layout(layout), joined.substr(0, end));
      fitting.push_back({joined.substr(0, end), joined.substr(end)});
    } catch (const LayoutMismatch&) {
      continue;
    }
  }
  return fitting.size() == 1 ? std::optional(fitting[0]) : std::nullopt;
}

void part_joined_samples(ContestStatement& statement) {
  if (statement.joined_samples.empty()) return;
  // With a sentence unread, the layout may lack the input's last lines. That no sample
  // confirms the layout is listed among those too.
  const InputReading reading = read_input_format(statement);
  const bool is_whole = reading.unread.size() <= (statement.samples.empty() ? 1 : 0);
  for (const std::string& joined : std::exchange(statement.joined_samples, {})) {
    if (const auto sample = sample_in(joined, is_whole ? reading.layout : "")) {
      statement.samples.push_back(*sample);
    } else {
      statement.unread_samples.emplace_back("the copied table does not show where its input ends");
    }
  }
}

Case* case_with(const ContestSample& sample, std::vector<Case>& tests) {
  const Words tokens = split(sample.input);
  const auto found = std::ranges::find_if(tests, [&](const Case& test) {
    return test.input.size() <= 2 * sample.input.size() + 100 && split(test.input.text()) == tokens;
  });
  return found == tests.end() ? nullptr : &*found;
}

void add_stated_samples(Problem& problem, const ContestStatement& statement) {
  const SharedGroup group = make_group({"cases"});
  std::vector<Case> added;
  for (const ContestSample& sample : statement.samples) {
    Case* const file = case_with(sample, problem.tests);
    if (file == nullptr) {
      const Data input(sample.input);
      added.push_back({fmt::format("sample {}", &sample - statement.samples.data() + 1), group,
                       input, Data(sample.answer), size_in_bytes(input)});
    } else if (!file->answer) {
      file->answer = Data(sample.answer);
    }
  }
  problem.tests.insert(problem.tests.begin(), added.begin(), added.end());
  for (const std::string& cause : statement.unread_samples) {
    remark_on_statement(problem, Finding::Level::warning, say(Says::sample_unread, cause));
  }
}

void add_stated_limits(Problem& problem, const ContestStatement& statement) {
  Words limits;
  if (statement.seconds) {
    problem.limits.cpu_seconds = problem.facts.time_limit = statement.seconds;
    limits.push_back("a time limit of " + format_seconds(*statement.seconds));
  }
  if (statement.memory_bytes) {
    problem.facts.memory_limit = problem.limits.memory_bytes =
        static_cast<std::int64_t>(*statement.memory_bytes);
    limits.push_back("a memory limit of " + format_bytes(problem.limits.memory_bytes));
  }
  if (!limits.empty())
    remark_on_statement(problem, Finding::Level::note,
                        say(Says::stated_limits, join(limits, " and ")));
}

// Whether the folder has samples that are named after this source, and others that are not.
bool shares_its_folder(const fs::path& source) {
  const SampleFiles files = samples_beside(source);
  const auto is_anothers = [](const LeftOutFile& file) {
    return file.cause == LeftOutFile::Cause::of_another_source;
  };
  return std::ranges::any_of(files.pairs, &SamplePair::is_owned) &&
         std::ranges::any_of(files.left_out, is_anothers);
}

AnswerTerms terms_of(const OutputRules& rules) {
  return {.absolute_tolerance = rules.absolute_tolerance,
          .relative_tolerance = rules.relative_tolerance,
          .letter_case = rules.ignore_case.empty()    ? LetterCase::counts
                         : rules.case_is_free_in_part ? LetterCase::free_in_verdicts
                                                      : LetterCase::free,
          .any_order = !rules.any_order.empty() && !rules.order_is_in_doubt,
          .several_answers = rules.several_answers,
          .interactive = !rules.interactive.empty()};
}

// A statement without samples of its own is tested on the files.
StatedInputs inputs_of(ContestStatement statement, const std::vector<Case>& tests) {
  const bool has_samples = !statement.samples.empty();
  const auto is_sample = [](const Case& test) { return test.name.starts_with("sample"); };
  const bool names_samples = std::ranges::any_of(tests, is_sample);
  for (const Case& test : tests) {
    if (has_samples || statement.samples.size() == kMostTestingFiles) break;
    if ((is_sample(test) || !names_samples) && test.input.size() <= kLongestSample)
      statement.samples.push_back({test.input.text(), ""});
  }
  InputReading reading = read_input_format(statement);
  StatedInputs inputs{std::move(reading.layout), std::move(reading.tests)};
  for (const ContestSample& sample : statement.samples) inputs.samples.push_back(sample.input);
  inputs.sources.stated = std::move(reading.rules);
  inputs.sources.unread = std::move(reading.unread);
  inputs.sources.may_be_flattened = statement.may_be_flattened;
  return inputs;
}

}  // namespace

void add_contest(Problem& problem, FoundContest found) {
  part_joined_samples(found.statement);
  const auto statement = std::make_shared<const ContestStatement>(std::move(found.statement));
  problem.facts.statement = std::move(found.text);
  problem.facts.statement_file = found.path;
  if (!statement->title.empty()) problem.facts.title = statement->title;
  problem.facts.answers = terms_of(statement->output_rules);
  add_stated_samples(problem, *statement);
  add_stated_limits(problem, *statement);
  problem.read_inputs = [statement, &problem] { return inputs_of(*statement, problem.tests); };
  if (!statement->output_rules.any_order.empty() ||
      !problem.facts.answers.several_answers.empty()) {
    problem.wrap_checker = [statement](std::unique_ptr<Checker> plain) {
      return contest_checker(*statement, std::move(plain));
    };
  }
}

void add_contest_for(Problem& problem, const fs::path& folder, const fs::path& source) {
  std::optional<FoundContest> found = find_contest(folder, source, problem.facts.remarks);
  if (!found) return;
  // Files that are named after the source outweigh a statement that is not, and has other samples.
  const auto& samples = found->statement.samples;
  const auto is_a_file = [&](const ContestSample& each) {
    return case_with(each, problem.tests) != nullptr;
  };
  if (found->is_the_folders && !samples.empty() && !problem.tests.empty() &&
      std::ranges::none_of(samples, is_a_file) && folder == folder_with(source) &&
      shares_its_folder(source)) {
    problem.facts.remarks.push_back({Finding::Level::note, found->path.filename(),
                                     say(Says::statement_of_another, source.filename().string())});
    return;
  }
  add_contest(problem, std::move(*found));
}

void add_package_statement(Problem& problem) {
  if (problem.facts.statement_file.empty()) return;
  problem.read_inputs = [&problem]() -> StatedInputs {
    try {
      auto found = read_contest_file(problem.facts.statement_file, problem.facts.constants);
      return found ? inputs_of(std::move(found->statement), problem.tests) : StatedInputs{};
    } catch (const UsageError& error) {
      return {.sources = {.unread = {problem.facts.statement_file.filename().string() +
                                     " is not read: " + error.what()}}};
    }
  };
}

}  // namespace gauntlet
