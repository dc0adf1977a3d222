#include "judge/cli/options.hpp"

#include "judge/cli/declare.hpp"
#include "judge/cli/parse.hpp"

namespace gauntlet {
namespace {

constexpr char kFooter[] =
    "Start with:  gauntlet test mine.py, with its statement or samples beside it\n"
    "        or:  gauntlet new python > mine.py;  gauntlet submit mine.py\n"
    "Exit status: 0 all as it should be; 1 a submission or a check failed;\n"
    "             2 wrong usage or unreadable input; 3 the judge itself failed.";

void limits_option(Declare add, bool& leetcode_limits) {
  add.choice<bool>("--limits", leetcode_limits, {{"full", false}, {"leetcode", true}},
                   "leetcode leaves out Safe Walk's 1x1 grids and health above m + n");
}

void seed_option(Declare add, std::optional<std::uint64_t>& seed, const char* help) {
  add.number<std::uint64_t>("--seed", seed, "N", 0, UINT64_MAX, help);
}

// Offers the formats up to that one.
void format_option(Declare add, Format& format, Format last = Format::csv) {
  std::vector<std::pair<std::string, Format>> formats;
  for (int at = 0; at <= static_cast<int>(last); ++at)
    formats.emplace_back(kFormatNames.at(at), static_cast<Format>(at));
  add.choice("--format", format, formats, "What to write to standard output");
}

void language_option(Declare add, const char* name, const char* type, const Language*& language) {
  add.with(name, type, "One of " + language_names(),
           [&language](const std::string& given) { language = &language_named(given); });
}

void shard_option(Declare add, Shard& shard, const char* help) {
  add.with("--shard", "I/N", help, [&shard](const std::string& given) {
    const char* end = given.data() + given.size();
    std::uint32_t index = 0;
    std::uint32_t count = 0;
    const char* slash = std::from_chars(given.data(), end, index).ptr;
    if (*slash != '/' || std::from_chars(slash + 1, end, count).ptr != end || index < 1 ||
        index > count) {
      throw UsageError("--shard takes I/N with I from 1 to N, such as 2/8, not '" + given + "'");
    }
    shard = {index - 1U, count};
  });
}

void validator_option(Declare add, Opening& opening) {
  add.text("--validator", opening.programs.validator, "FILE",
           "Reads an input, and exits with 0 if it is valid");
}

void answer_options(Declare add, Opening& opening) {
  UsersComparison& comparison = opening.comparison;
  CLI::Option* exact =
      add.flag("--exact", comparison.exact, "Allow no other order, case, spacing or digit");
  add.number("--tolerance", comparison.tolerance, "X", 0.0, 1e300,
             "Allow this absolute or relative error")
      ->each([](const std::string& given) {
        if (parse_number(given) >= 1) {
          throw UsageError("--tolerance must be below 1, as in 1e-6; " + given +
                           " would accept nearly any number");
        }
      })
      ->excludes(exact);
  add.flag("--ignore-case", comparison.ignore_case, "A program's output may be in any letter case")
      ->excludes(exact);
  add.flag("--any-order", comparison.any_order,
           "A returned list, or a program's lines, may have any order")
      ->excludes(exact);
  add.flag("--any-inner-order", comparison.any_inner_order, "So may the lists within that list")
      ->excludes(exact);
  add.text("--checker", opening.programs.checker, "FILE",
           "Decides, given INPUT OUTPUT ANSWER; 0 accepts, 1 and 2 reject");
  add.text("--interactor", opening.programs.interactor, "FILE",
           "Talks to the solution, as testlib's do");
  validator_option(add, opening);
}

void running_options(Declare add, JudgingOptions& options) {
  Opening& opening = options.problem.opening;
  add.text("--problem", options.problem.folder, "DIR",
           "A package or its archive, or a folder with samples or a statement");
  add.number("--jobs", options.settings.jobs, "N", 1, 256,
             "How many to run at once; default: one for each core");
  add.number("--time-limit", opening.limits.cpu_seconds, "SECONDS", 0.001, 3600.0,
             "CPU time for each case, in every language");
  add.number<std::int64_t>("--memory-limit", opening.limits.memory_bytes, "MIB", 4, 1 << 20,
                           "Memory for each case; default: 512", kMiB);
  add.number("--compile-time-limit", opening.limits.compile_seconds, "SECONDS", 0.1, 3600.0,
             "CPU time for a compiler; default: 30");
  answer_options(add, opening);
  add.text("--input-file", opening.streams.input, "NAME",
           "A program reads its input from this file");
  add.text("--output-file", opening.streams.output, "NAME",
           "A program writes its output to this file");
  add.flag("--interactive", opening.is_interactive, "The problem needs an interactor");
  add.clears("--no-sanitize", opening.checks_small_cases,
             "Never run C and C++ again under the sanitizers");
  add.clears("--no-sandbox", opening.build.confined, "Do not confine solutions or compilers");
}

void safe_walk_options(Declare add, SafeWalkOptions& options) {
  limits_option(add, options.leetcode_limits);
  add.text("--testdata", options.testdata, "DIR",
           "Safe Walk's cases from here, as `generate --out` writes them");
  add.text("--regression", options.regression, "DIR",
           "Further Safe Walk cases; --save then writes here");
}

void source_options(Declare add, JudgingOptions& options) {
  BuildOptions& build = options.problem.opening.build;
  language_option(add, "--language", "NAME", options.language);
  add.choice<std::optional<Form>>("--form", build.form,
                                  {{"function", Form::function}, {"program", Form::program}},
                                  "Judge it as this, whatever it looks like");
  add.text("--function", options.problem.opening.function, "NAME",
           "The function or class to judge; default: the one that fits the examples");
  add.each("-D,--define", "NAME", "Define this macro in C and C++; NAME=VALUE gives it a value",
           [&build](const std::string& given) { build.defines.push_back(given); });
  add.each("-I,--include", "DIR", "Look for C and C++ headers there too",
           [&build](const std::string& given) { build.include_folders.push_back(given); });
  add.each("--flags", "TEXT",
           "More options for the C or C++ compiler, as in --flags='-std=c++17 -O3'",
           [&build](const std::string& given) { build.flags = build.flags + split(given); });
  add.clears("--no-online-judge", build.online_judge, "Leave ONLINE_JUDGE undefined");
  add.flag("--sanitize", build.sanitize, "Build C and C++ with ASan and UBSan");
  add.flag("--watch", options.watches, "Judge again at each save");
  running_options(add, options);
}

CLI::Option* paths_option(Declare add, JudgingOptions& options) {
  format_option(add, options.format);
  return add.app
      .add_option("PATH", options.paths, "A source file, a folder of them, or - for standard input")
      ->required()
      ->type_name("");
}

void file_option(Declare add, JudgingOptions& options) {
  add.with("FILE", "", "A source file",
           [&options](const std::string& given) { options.paths = {given}; })
      ->required();
}

void counterexample_options(Declare add, Settings& settings) {
  add.flag("--save", settings.save, "Keep each counterexample as a case of the problem");
  add.clears("--no-shrink", settings.shrink, "Show the failing case as it is");
}

void case_option(Declare add, std::string& own_case) {
  add.text("--case", own_case, "CASE",
           "Only this: a file, a stored case's name, or LeetCode's notation");
}

void layout_options(Declare add, UsersInputs& inputs) {
  add.text("--input", inputs.layout, "LAYOUT",
           "The layout of a program's input, such as 'n; a[n]'");
  add.each("--where", "TEXT", "One more constraint, such as '1 <= n <= 100'",
           [&inputs](const std::string& given) { inputs.constraints.push_back(given); });
}

void input_options(Declare add, UsersInputs& inputs, fs::path& reference) {
  add.text("--reference", reference, "FILE",
           "A right solution; default: an accepted one, or the majority");
  layout_options(add, inputs);
}

void validity_option(Declare add, UsersInputs& inputs) {
  add.flag("--assume-valid", inputs.are_valid,
           "Take every drawn input for valid, whatever was guessed or not read");
}

CLI::Option* generator_option(Declare add, std::string& generator) {
  return add.text(
      "--generator", generator, "COMMAND",
      "A source file, and any arguments; it gets a seed first, or at {seed}, and prints a case");
}

void declare(Declare add, SubmitOptions& options) {
  paths_option(add, options.judging);
  add.flag("--every-case", options.every_case,
           "Go on after a failure, to count the cases that pass");
  case_option(add, options.own_case);
  counterexample_options(add, options.judging.settings);
  shard_option(add, options.shard, "Only part I of N of the files, from 1");
  source_options(add, options.judging);
  safe_walk_options(add, options.judging.problem.safe_walk);
}

void declare(Declare add, TestOptions& options) {
  paths_option(add, options.judging);
  case_option(add, options.own_case);
  shard_option(add, options.shard, "Only part I of N of the files, from 1");
  source_options(add, options.judging);
}

void declare(Declare add, RunOptions& options) {
  file_option(add, options.judging);
  CLI::Option* input = add.text("INPUT", options.input, "",
                                "A file, or a function's arguments; default: standard input");
  case_option(add, options.own_case);
  input->excludes("--case");
  format_option(add, options.judging.format, Format::json);
  source_options(add, options.judging);
}

void declare(Declare add, StressOptions& options) {
  SafeWalkOptions& safe_walk = options.judging.problem.safe_walk;
  paths_option(add, options.judging)
      ->required(false)
      ->description(
          "A source file or a folder of them; default: those of --problem that pass its tests");
  input_options(add, options.judging.problem.inputs, options.reference);
  validity_option(add, options.judging.problem.inputs);
  CLI::Option* generator = generator_option(add, options.plan.generator);
  CLI::Option* cases = add.number<std::uint64_t>(
      "--cases", options.plan.count, "N", 1, kEndless,
      "How many cases; default: as many as 5 to 20 s allow, or 10000 of Safe Walk");
  add.number("--seconds", options.plan.seconds, "S", 0.001, 1e7, "Stop after this long");
  seed_option(add, options.plan.seed, "Repeat an earlier run; default: a new seed");
  CLI::Option* side = add.number("--max-side", safe_walk.max_side, "N", 1, kSafeWalkMaxSide,
                                 "Safe Walk's most rows and columns");
  add.number("--exhaustive", safe_walk.exhaustive_cells, "CELLS", 1, kSafeWalkMaxExhaustiveCells,
             "Every Safe Walk grid of up to this many cells")
      ->excludes(cases)
      ->excludes(side)
      ->excludes(generator);
  generator->excludes(side);
  add.flag("--slowest", options.slowest, "Search for the slowest valid input instead")
      ->excludes(cases)
      ->excludes(generator)
      ->excludes("--exhaustive");
  counterexample_options(add, options.judging.settings);
  shard_option(add, options.plan.shard, "Only part I of N of the cases, from 1");
  source_options(add, options.judging);
  safe_walk_options(add, safe_walk);
}

void declare(Declare add, ShrinkOptions& options) {
  file_option(add, options.judging);
  add.text("INPUT", options.input, "", "The failing input: a file, or - for standard input")
      ->required();
  input_options(add, options.judging.problem.inputs, options.reference);
  validity_option(add, options.judging.problem.inputs);
  add.flag("--save", options.judging.settings.save, "Keep the result as a case of the problem");
  format_option(add, options.judging.format);
  source_options(add, options.judging);
}

void declare(Declare add, ExplainOptions& options) {
  ProblemOptions& problem = options.judging.problem;
  add.app.add_option("PATH", options.judging.paths, "A source, a statement, or a folder to search")
      ->type_name("");
  format_option(add, options.judging.format, Format::json);
  add.text("--problem", problem.folder, "DIR", "The problem of the sources, or the one to explain");
  layout_options(add, problem.inputs);
  add.number<std::uint64_t>("--draw", options.draws, "N", 1, 100'000, "Show so many drawn inputs");
  seed_option(add, options.seed, "Of the drawn inputs; default: 1");
  add.each("--check", "FILE", "Say whether this input is valid",
           [&options](const std::string& given) { options.checks.push_back(given); });
  add.text("--function", problem.opening.function, "NAME", "The function or class of the source");
  answer_options(add, problem.opening);
  add.flag("--interactive", problem.opening.is_interactive, "The problem needs an interactor");
}

void declare(Declare add, VerifyOptions& options) {
  SafeWalkOptions& safe_walk = options.judging.problem.safe_walk;
  format_option(add, options.judging.format);
  add.text("--solutions", safe_walk.solutions, "DIR", "Safe Walk's verdict folders from here");
  add.flag("--thorough", options.thorough,
           "Give every case its full time, even once a solution is too slow");
  layout_options(add, options.judging.problem.inputs);
  running_options(add, options.judging);
  safe_walk_options(add, safe_walk);
}

void declare(Declare add, ServeOptions& options) {
  add.text("DIR", options.folder, "", "A folder whose problems the page lists");
  add.number("--port", options.port, "N", 0, 65535, "On this port; default: 8286, or a free one");
  layout_options(add, options.judging.problem.inputs);
  running_options(add, options.judging);
  safe_walk_options(add, options.judging.problem.safe_walk);
}

void declare(Declare add, ListenOptions& options) {
  add.number("--port", options.port, "N", 0, 65535,
             "One that the extension sends to; default: 27121");
  add.text("--template", options.template_file, "FILE", "Copy this into each problem's folder");
}

void declare(Declare add, DoctorOptions& options) {
  format_option(add, options.format, Format::junit);
  add.clears("--no-sandbox", options.confined, "Try the languages unconfined");
}

void declare(Declare add, GenerateOptions& options) {
  add.flag("--check", options.check, "Only compare, and fail on any difference");
  seed_option(add, options.seed, "Make another suite; for Safe Walk, it needs --out");
  add.text("--out", options.out, "DIR", "Write here");
  format_option(add, options.judging.format, Format::junit);
  Opening& opening = options.judging.problem.opening;
  add.text("--problem", options.judging.problem.folder, "DIR",
           "Write this problem's tests, not Safe Walk's");
  input_options(add, options.judging.problem.inputs, options.reference);
  generator_option(add, options.generator);
  add.number<std::uint64_t>("--count", options.count, "N", 1, kMostSuiteCases,
                            "About how many cases from each source; default: 40");
  validator_option(add, opening);
  add.clears("--no-sandbox", opening.build.confined, "Do not confine solutions or compilers");
}

void declare(Declare add, SolveOptions& options) {
  add.text("FILE", options.file, "", "The case; default: standard input");
  add.flag("--trace", options.trace, "Step through 0-1 BFS first");
  format_option(add, options.format, Format::json);
  limits_option(add, options.leetcode_limits);
}

void declare(Declare add, NewOptions& options) {
  add.text("LANGUAGE", options.what, "",
           "One of " + language_names() + ", problem, checker, validator")
      ->required();
  add.text("DIR", options.folder, "",
           "For a problem: a new or empty folder. For a checker or a validator: its source, "
           "statement or folder");
  layout_options(add, options.judging.problem.inputs);
}

void declare(Declare add, ExportOptions& options) {
  add.text("DIR", options.folder, "", "A new or empty folder")->required();
  add.flag("--legacy", options.legacy, "In the legacy format instead of 2025-09");
  limits_option(add, options.leetcode_limits);
}

struct Commands {
  CLI::App app{"A sandboxed local judge for competitive programming.", "gauntlet"};
  std::map<const CLI::App*, Invocation> options;

  template <class Options>
  void add(const char* name, const char* help) {
    CLI::App* command = app.add_subcommand(name, help);
    Invocation& invocation = options[command] = Options{};
    declare({*command}, *invocation.as<Options>());
  }

  Commands() {
    app.set_version_flag("--version", "gauntlet " GAUNTLET_VERSION);
    app.get_formatter()->column_width(34);
    add<TestOptions>("test", "Judge files on the examples of the problem beside each");
    add<RunOptions>("run", "Run a file on one input, and show its output");
    add<SubmitOptions>("submit", "Judge solutions on the test data, and explain the first failure");
    add<StressOptions>("stress",
                       "Cross-check solutions on fresh cases, and shrink the first failure");
    add<ShrinkOptions>("shrink", "Shrink an input on which a solution fails");
    add<ExplainOptions>("explain", "Show what was understood of a problem's statement");
    add<ListenOptions>("listen", "Receive problems from the Competitive Companion extension");
    add<VerifyOptions>("verify",
                       "Check the test data, and that each solution earns its folder's verdict");
    add<GenerateOptions>("generate", "Write a problem's test data again");
    add<SolveOptions>("solve", "Answer one case of Safe Walk, and draw its proof");
    add<NewOptions>("new", "Print a starter solution, checker or validator, or start a problem");
    add<DoctorOptions>("doctor", "Show which languages and protections work here");
    add<ExportOptions>("export", "Write Safe Walk as an ICPC problem package");
    add<ServeOptions>("serve", "Serve the local web page");
    app.footer(kFooter)->require_subcommand(0, 1);
  }
};

}  // namespace

Invocation parse_options(const Words& arguments, const std::vector<fs::path>& settings_files) {
  Commands commands;
  CLI::App* command = parse_command_line(commands.app, arguments);
  if (command == nullptr) return {};
  std::map<std::string, fs::path> sources;
  for (const fs::path& file : settings_files) {
    for (const std::string& key : apply_settings(commands.app, *command, file)) sources[key] = file;
  }
  Invocation& invocation = commands.options.at(command);
  invocation.visit([&](auto& options) {
    if constexpr (requires { options.judging; }) options.judging.problem.settings = sources;
  });
  return invocation;
}

}  // namespace gauntlet
