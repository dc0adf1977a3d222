#include "judge/formats/editors.hpp"

#include <nlohmann/json.hpp>

#include "checker/read/markup/pattern.hpp"
#include "judge/base/folder_memo.hpp"
#include "judge/base/lazy.hpp"
#include "judge/formats/tool.hpp"
#include "judge/problem/work_folder.hpp"

namespace gauntlet {
namespace {

// By the file name of its source. The hash is of the source's path, so a folder that was moved has
// an older file too.
using CphFiles = std::map<std::string, std::vector<fs::path>>;

CphFiles cph_files_in(const fs::path& folder) {
  CphFiles files;
  std::error_code absent;
  for (const fs::path& file : fs::directory_iterator(folder, absent)) {
    const std::string name = file.filename();
    if (file.extension() == ".prob") files[name.substr(1, name.rfind('_') - 1)].push_back(file);
  }
  return files;
}

// It gets the input and the output, and rejects with any status but 0.
class CphChecker : public Checker {
 public:
  CphChecker(const Problem& problem, fs::path path) : problem_(problem), path_(std::move(path)) {}

  Judgement check(const Case& test, const Data& output, const Cancel& cancel) const override {
    const Tool& tool = tool_.get([&] {
      try {
        return build_tool(path_, "cph checker", {}, problem_.build, cancel);
      } catch (const UsageError& error) {
        return Tool{.fault = error.what()};
      }
    });
    WorkFolder work;
    Job job{.command = tool.command(kToolLimits, {"input", "output"})};
    work.enter_with("input", test.input, job.command);
    work.enter_with("output", output, job.command);
    const Outcome outcome = run(job, cancel);
    const Execution& end = outcome.execution;
    if (end.succeeded()) return {};
    if (end.signal != 0 || end.exceeded != Exceeded::nothing || tool.has_crashed(outcome))
      return {Verdict::JE, tool.describe_failure(outcome, kToolLimits)};
    const std::string said = excerpt(trim(outcome.output.head(2000) + outcome.errors), 2000, 20);
    return {Verdict::WA, said.empty() ? tool.label + " rejected the output" : said};
  }

 private:
  const Problem& problem_;
  fs::path path_;
  Lazy<Tool> tool_;
};

// No comparison that a statement asks for replaces it.
void set_checker(Problem& problem, std::unique_ptr<Checker> checker) {
  problem.checker = std::move(checker);
  problem.facts.answers.letter_case = LetterCase::by_group;
  problem.wrap_checker = nullptr;
}

void add_saved_case(Problem& problem, const std::string& name, const std::string& input,
                    const std::string& answer, bool is_checked = false) {
  Case test = problem.inputs->read(name, input).at(0);
  if (is_checked || !trim(answer).empty()) test.answer = Data(answer).as_unix_text();
  problem.tests.push_back(std::move(test));
}

void add_cph_problem(Problem& problem, const fs::path& file) {
  using nlohmann::json;
  json saved;
  saved.merge_patch(json::parse(read_file(file)));  // without the null of a limit that is unknown
  problem.facts.title = saved.value("name", problem.facts.title);
  problem.facts.answers.interactive |= saved.value("interactive", false);
  if (const double limit = saved.value("timeLimit", 0.0); limit > 0) {
    problem.limits.cpu_seconds = limit / 1000;
  }
  if (const double limit = saved.value("memoryLimit", 0.0); limit >= 4 && limit <= 1 << 20) {
    problem.limits.memory_bytes = static_cast<std::int64_t>(limit * kMiB);
  }
  const fs::path checker = trim(saved.value("customCheckerPath", ""));
  if (!checker.empty()) {
    // Its path is absolute, and the folder may have moved since.
    const fs::path moved =
        file.parent_path().parent_path() /
        checker.lexically_proximate(fs::path(saved.value("srcPath", "")).parent_path());
    set_checker(problem,
                std::make_unique<CphChecker>(problem, fs::exists(moved) ? moved : checker));
  }
  int number = 0;
  for (const json& each : saved.at("tests")) {
    add_saved_case(problem, "cph " + std::to_string(++number), each.at("input"),
                   each.value("output", ""), !checker.empty());
  }
}

// As much of MessagePack as CompetiTest writes. nlohmann's reader takes no number for a key. Throws
// std::out_of_range for anything else.
struct Unpacker {
  std::string_view rest;

  std::size_t number(int bytes) {
    std::size_t value = 0;
    for (; bytes > 0; --bytes, rest.remove_prefix(1)) value = value << 8 | (rest.at(0) & 0xff);
    return value;
  }

  // It is in the first byte, counted from `small`, or else follows one of the marks of its width.
  std::size_t count(std::size_t small, std::size_t most, const std::map<std::size_t, int>& widths) {
    const std::size_t mark = number(1);
    return mark - small <= most ? mark - small : number(widths.at(mark));
  }

  std::size_t integer() { return count(0, 127, {{0xcc, 1}, {0xcd, 2}, {0xce, 4}}); }
  std::size_t map_size() { return count(0x80, 15, {{0xde, 2}, {0xdf, 4}}); }
  std::size_t list_size() { return count(0x90, 15, {{0xdc, 2}, {0xdd, 4}}); }
  bool is_at_list() const { return (rest.at(0) & 0xf0) == 0x90 || (rest[0] & 0xfe) == 0xdc; }

  std::string text() {
    const std::size_t size =
        count(0xa0, 31, {{0xd9, 1}, {0xda, 2}, {0xdb, 4}, {0xc4, 1}, {0xc5, 2}, {0xc6, 4}});
    return std::string(std::exchange(rest, rest.substr(size)).substr(0, size));
  }
};

bool compares_in_lua(const fs::path& settings) {
  static const Pattern kFunction(R"(^(?:(?!--).)*output_compare_method\s*=\s*[a-z])");
  return fs::is_regular_file(settings) && kFunction.is_in(read_file(settings));
}

// Lua's table of cases is a list if they are numbered from 1, and otherwise a map.
void add_competitest_cases(Problem& problem, const fs::path& file) {
  const std::string bytes = read_file(file, 256 * kMiB);
  Unpacker packed{bytes};
  const bool is_list = packed.is_at_list();
  std::map<std::size_t, Files> cases;
  for (std::size_t left = is_list ? packed.list_size() : packed.map_size(); left > 0; --left) {
    Files& parts = cases[is_list ? cases.size() + 1 : packed.integer()];
    for (std::size_t keys = packed.map_size(); keys > 0; --keys) {
      const std::string key = packed.text();
      parts[key] = packed.text();
    }
  }
  for (auto& [number, parts] : cases)
    add_saved_case(problem, "competitest " + std::to_string(number), parts["input"],
                   parts["output"]);
}

}  // namespace

std::vector<fs::path> editor_files(const fs::path& folder, const std::string& source) {
  static FolderMemo<CphFiles> memo;
  const fs::path hidden = folder / ".cph";
  const auto saved = memo.get(hidden, [&](FolderStamps&) { return cph_files_in(hidden); });
  std::vector<fs::path> files;
  if (const auto own = source.empty() ? saved->begin() : saved->find(source); own != saved->end()) {
    files.push_back(std::ranges::max(
        own->second, {}, [](const fs::path& file) { return fs::last_write_time(file); }));
  }
  const std::size_t of_cph = files.size();
  for (const char* place : {"", "testcases", "tests"}) {
    const fs::path named = folder / place / fs::path(source).replace_extension(".testcases");
    if (!fs::is_directory(folder / place)) continue;
    for (const fs::path& file : source.empty() ? list_folder(folder / place) : std::vector{named}) {
      if (file.extension() == ".testcases" && fs::is_regular_file(file)) files.push_back(file);
    }
  }
  if (source.empty() && (saved->size() > 1 || files.size() > of_cph + 1)) {
    throw UsageError((saved->size() > 1 ? hidden : folder).string() +
                     " holds several problems; leave out --problem, and `gauntlet test FILE` takes "
                     "that file's own");
  }
  if (compares_in_lua(folder / ".competitest.lua")) files.push_back(folder / ".competitest.lua");
  return files;
}

void add_editor_cases(Problem& problem, const fs::path& file) {
  if (file.extension() == ".lua") {
    problem.obstacles.to_comparing = std::make_exception_ptr(UsageError(
        file.string() + " has a function as its output_compare_method; pass --checker FILE"));
    return;
  }
  try {
    (file.extension() == ".prob" ? add_cph_problem : add_competitest_cases)(problem, file);
  } catch (const nlohmann::json::exception&) {
    throw UsageError(file.string() + " is not a problem as cph saves them");
  } catch (const std::out_of_range&) {
    throw UsageError(file.string() + " is not a file of cases as CompetiTest saves them");
  }
}

}  // namespace gauntlet
