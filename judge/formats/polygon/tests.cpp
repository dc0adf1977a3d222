#include <fmt/format.h>

#include <iomanip>
#include <sstream>

#include "judge/formats/polygon/parts.hpp"
#include "judge/language/cache.hpp"
#include "judge/problem/work_folder.hpp"

namespace gauntlet::polygon {
namespace {

constexpr Limits kScriptedGeneratorLimits{60, 2048 * kMiB, 256 * kMiB, 1024 * kMiB};

class TestMaker {
 public:
  TestMaker(const Problem& problem, const Description& package, const Opening& opening)
      : problem_(problem), package_(package), opening_(opening) {}

  Data input_of(const Test& test) {
    Words words;
    std::istringstream line(test.command);
    for (std::string word; line >> std::quoted(word);) words.push_back(word);
    if (words.empty())
      throw UsageError(test.input.string() + " is missing, and no generator makes it");
    const Tool& tool = generator_named(words[0]);
    words.erase(words.begin());
    Job job{tool.command(kScriptedGeneratorLimits, words)};
    if (test.from_file.empty()) return run_generator(tool, job, test);
    // One run writes several tests.
    if (std::exchange(written_by_, test.command) != test.command) {
      written_.emplace().enter(job.command);
      run_generator(tool, job, test);
    }
    const std::optional<Data> written = written_->file_named(fs::path(test.from_file).filename());
    if (!written) throw ProblemFault(tool.label + " wrote no file named " + test.from_file);
    return *written;
  }

  Data answer_to(const Case& test) const {
    if (!problem_.oracle) {
      throw UsageError(test.name +
                       " has no answer, and the package has no main solution that runs here");
    }
    try {
      return problem_.oracle->answer_afresh(test, opening_.cancel);
    } catch (const ProblemFault& fault) {
      throw ProblemFault("on " + test.name + ", " + fault.what());
    }
  }

 private:
  const Tool& generator_named(const std::string& name) {
    if (generators_.contains(name)) return generators_[name];
    for (const Source& source : package_.executables) {
      if (source.path.stem() == fs::path(name).stem())
        return generators_[name] = build_program(package_, source, "generator", opening_);
    }
    throw UsageError((package_.root / "problem.xml").string() + " lists no generator named " +
                     name);
  }

  Data run_generator(const Tool& tool, const Job& job, const Test& test) const {
    const Outcome outcome = run(job, opening_.cancel);
    if (outcome.execution.succeeded()) return outcome.output;
    throw ProblemFault(fmt::format("for `{}`, {}", test.command,
                                   tool.describe_failure(outcome, kScriptedGeneratorLimits)));
  }

  const Problem& problem_;
  const Description& package_;
  const Opening& opening_;
  std::map<std::string, Tool> generators_;
  std::string written_by_;
  std::optional<WorkFolder> written_;
};

Case case_of(const Description& package, const Test& test, const Data& input) {
  const fs::path folder = test.is_sample ? "sample" : "tests";
  return {folder / test.input.filename(), group_of(package, package.testset, test.group), input,
          std::nullopt, size_in_bytes(input)};
}

// Of all that the tests could be made from.
std::string key_of(const Description& package) {
  Words parts = {"Polygon's tests", read_file(package.root / "problem.xml")};
  std::vector<fs::path> files;
  for (const Test& test : package.tests) files.insert(files.end(), {test.input, test.answer});
  for (const char* folder : {"files", "solutions"})
    std::ranges::copy(list_files(package.root / folder), std::back_inserter(files));
  for (const fs::path& file : files) parts.push_back(fs::exists(file) ? digest_of_file(file) : "");
  return digest(parts);
}

SuiteFiles all_made_again(const Problem& problem, const Description& package,
                          const Opening& opening) {
  TestMaker maker(problem, package, opening);
  SuiteFiles suite;
  const auto add = [&](const fs::path& file, const Data& bytes) {
    // A full package came with its own.
    const bool is_its_own =
        fs::exists(file) && !generated_in(file.parent_path()).contains(file.filename());
    if (is_its_own && text_in(file).text() == bytes.text()) return;
    suite[file.parent_path().lexically_relative(package.root)][file.filename()] = bytes.text();
  };
  for (const Test& test : package.tests) {
    const Data input =
        test.command.empty() && fs::exists(test.input) ? text_in(test.input) : maker.input_of(test);
    if (!test.command.empty()) add(test.input, input);
    if (!test.answer.empty()) add(test.answer, maker.answer_to(case_of(package, test, input)));
  }
  return suite;
}

void read_or_make_tests(Problem& problem, const Description& package, const Opening& opening) {
  const auto is_missing = [](const fs::path& file) { return !fs::exists(file); };
  const auto inputs = std::ranges::count_if(package.tests, is_missing, &Test::input);
  const auto answers = std::ranges::count_if(package.tests, is_missing, &Test::answer);
  fs::path made;
  const auto found = [&](const fs::path& own, std::size_t at, const char* extension) {
    return is_missing(own) ? made / (std::to_string(at) + extension) : own;
  };
  if (inputs + answers > 0) {
    const std::string key = key_of(package);
    made = cache_folder(key);
    const auto fill = [&](const fs::path& /*folder*/) {
      TestMaker maker(problem, package, opening);
      for (std::size_t at = 0; at < package.tests.size(); ++at) {
        const Test& test = package.tests[at];
        const fs::path input = found(test.input, at, ".in");
        if (is_missing(input)) write_file(input, maker.input_of(test).text());
        if (!is_missing(test.answer)) continue;
        write_file(found(test.answer, at, ".ans"),
                   maker.answer_to(case_of(package, test, text_in(input))).text());
      }
    };
    problem.leases.push_back(cached(key, fill, opening.cancel));
    problem.facts.remarks.push_back(
        {Finding::Level::note, "test data",
         say(Says::tests_made, count_of(inputs, "input"), count_of(answers, "answer"))});
  }
  for (std::size_t at = 0; at < package.tests.size(); ++at) {
    const Test& test = package.tests[at];
    problem.tests.push_back(case_of(package, test, text_in(found(test.input, at, ".in"))));
    problem.tests.back().answer = text_in(found(test.answer, at, ".ans"));
  }
}

}  // namespace

void add_tests(Problem& problem, const Description& package, const Opening& opening) {
  problem.regenerate = [&problem, package, opening] {
    return all_made_again(problem, package, opening);
  };
  problem.make_ready = [&problem, package, opening] {
    read_or_make_tests(problem, package, opening);
    if (!problem.tests.empty()) problem.obstacles.to_stored_cases = nullptr;
  };
}

}  // namespace gauntlet::polygon
