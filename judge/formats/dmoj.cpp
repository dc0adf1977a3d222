#include "judge/formats/dmoj.hpp"

#include <fmt/format.h>

#include <cmath>

#include "checker/read/markup/pattern.hpp"
#include "judge/formats/archive.hpp"
#include "judge/formats/package_parts.hpp"
#include "judge/formats/text_inputs.hpp"
#include "judge/formats/yaml.hpp"

namespace gauntlet {
namespace {

// A case takes what it does not say from its batch, and that from the top of the file.
struct DmojScope {
  const Yaml& own;
  const DmojScope* outer = nullptr;

  const Yaml& operator[](std::string_view key) const {
    return own[key] || outer == nullptr ? own[key] : (*outer)[key];
  }
};

TokenComparison dmoj_comparison(const Yaml& checker) {
  const bool has_arguments = checker.kind == Yaml::Kind::map;
  const std::string name =
      !checker ? "standard" : (has_arguments ? checker["name"] : checker).text();
  TokenComparison how{.case_sensitive = true,
                      .space_change_sensitive = name == "identical",
                      .line_sensitive = true};
  if (is_one_of(name, {"standard", "identical"})) return how;
  if (!is_one_of(name, {"floats", "floatsabs", "floatsrel"})) {
    checker.reject(fmt::format(
        "is DMOJ's \"{}\", which is not supported; standard, identical and floats are", name));
  }
  const Yaml arguments = has_arguments ? checker["args"] : Yaml();
  const double tolerance = std::pow(10, -arguments["precision"].number().value_or(6));
  const std::string mode = arguments["error_mode"].text();
  if (name != "floatsrel" && mode != "relative") how.absolute_tolerance = tolerance;
  if (name != "floatsabs" && mode != "absolute") how.relative_tolerance = tolerance;
  return how;
}

Yaml entry_of(std::string key, std::string text) {
  return {.kind = Yaml::Kind::scalar, .key = std::move(key), .scalar = std::move(text)};
}

// "in", "out" or nothing. Both words may be in a name, as in outing.1.in, and the later one tells.
std::string dmoj_role_of(const std::string& name) {
  const std::string small = "." + lower_case(name);
  const std::size_t in = small.rfind(".in") + 1, out = small.rfind(".out") + 1;
  return in > out ? "in" : out > in ? "out" : "";
}

// Without a list, the archive's names tell: "a.3.in" is case 3, and "a.2.3.in" is that of batch 2.
Yaml cases_by_name(const fs::path& folder, const Yaml& settings) {
  for (const char* key : {"input_format", "output_format"}) {
    if (settings[key]) settings[key].reject("is not supported; list DMOJ's cases under test_cases");
  }
  static const Pattern kNumbers(R"((?:(?:^|\W)([0-9]+)[^0-9\s]+)?([0-9]+)[^0-9\s]*$)");
  std::map<long, std::map<long, Files>> numbered;  // the file of each role
  std::set<long> batches;
  for (const fs::path& file : list_files(folder)) {
    const std::string name = file.lexically_relative(folder), role = dmoj_role_of(name);
    const std::optional<Pattern::Match> found = kNumbers.find(name);
    if (!found || role.empty()) continue;
    const auto number = [&](int at) {
      return std::atol(std::string(found->groups.at(at)).c_str());
    };
    const bool is_batched = !found->groups[0].empty();
    if (is_batched) batches.insert(number(0));
    numbered[number(is_batched ? 0 : 1)][number(1)][role] = name;
  }
  const Words points = settings["case_points"].words();
  Yaml list{Yaml::Kind::list};
  for (const auto& [first, tests] : numbered) {
    Yaml batch{.kind = Yaml::Kind::list, .key = "batched"};
    for (const auto& [second, files] : tests) {
      Yaml& test = batch.children.emplace_back(Yaml{Yaml::Kind::map});
      for (const auto& [role, name] : files) test.children.push_back(entry_of(role, name));
    }
    Yaml item = batches.contains(first) ? Yaml{.kind = Yaml::Kind::map, .children = {batch}}
                                        : batch.children[0];
    if (list.children.size() < points.size())
      item.children.push_back(entry_of("points", points[list.children.size()]));
    list.children.push_back(std::move(item));
  }
  return list;
}

// DMOJ evaluates such a key as Python.
void refuse_dynamic_keys(const Yaml& node) {
  for (const Yaml& child : node.children) {
    if (child.key.ends_with('+')) child.reject("is computed by DMOJ, which is not supported");
    refuse_dynamic_keys(child);
  }
}

struct DmojReader {
  Problem& problem;
  const fs::path& root;
  fs::path unpacked;
  Words batches;

  Data text_of(const Yaml& name, const DmojScope& scope) const {
    if (!name) return {};
    fs::path path = path_within(root, name.text());
    if (!fs::exists(path) && !unpacked.empty()) path = path_within(unpacked, name.text());
    if (!fs::exists(path)) name.reject("names " + name.text() + ", which is missing");
    const Data data = Data::from_file(path);
    return scope["binary_data"].is_true() ? data : data.as_unix_lines();
  }

  ScoreTree add_case(const DmojScope& scope, const std::string& group, double points) {
    for (const char* key : {"generator", "custom_judge", "signature_grader", "interactive",
                            "file_io", "output_only", "symlinks"}) {
      if (scope[key]) scope[key].reject("is a part of DMOJ's format that is not supported");
    }
    if (!scope["out"]) {
      throw UsageError(fmt::format("{}: DMOJ's case {} has no `out`", (root / "init.yml").string(),
                                   problem.tests.size() + 1));
    }
    const Data input = text_of(scope["in"], scope);
    const std::size_t position = problem.tests.size();
    std::string name = scope["in"].text();
    if (name.empty() || std::ranges::count(problem.tests, name, &Case::name) > 0)
      name = fmt::format("{}#{}", name, position + 1);
    const GroupOptions options{.comparison = dmoj_comparison(scope["checker"])};
    problem.tests.push_back({name, make_group({group, {}, options}), input,
                             text_of(scope["out"], scope), size_in_bytes(input)});
    ScoreTree leaf = case_worth(position, points);
    leaf.failure_ends_all = scope["points"].number() == 0;
    return leaf;
  }

  // A batch, or a group of one case.
  ScoreTree add_entry(const DmojScope& scope, bool is_pretest) {
    const double points = is_pretest ? 0 : scope["points"].number().value_or(1);
    if (points < 0) scope["points"].reject("must be 0 or more");
    const Yaml& batched = scope.own["batched"];
    const std::string name = batched ? fmt::format("batch {}", batches.size() + 1)
                                     : fmt::format("case {}", problem.tests.size() + 1);
    if (!batched) {
      ScoreTree alone = add_case(scope, "cases", points);
      alone.failure_ends_all = points == 0;
      return all_or_nothing(name, points, {alone});
    }
    std::vector<ScoreTree> parts;
    parts.reserve(batched.children.size());
    for (const Yaml& test : batched.children) parts.push_back(add_case({test, &scope}, name, 0));
    ScoreTree batch = all_or_nothing(name, points, std::move(parts));
    const Yaml& dependencies = scope["dependencies"];
    for (const std::string& number : dependencies.words()) {
      if (!is_among("batch " + number, batches))
        dependencies.reject("names no earlier batch: " + number);
      batch.needs.push_back("batch " + number);
    }
    batches.push_back(name);
    return batch;
  }
};

}  // namespace

bool is_dmoj_package(const fs::path& root) { return fs::exists(root / "init.yml"); }

std::unique_ptr<Problem> open_dmoj_package(const fs::path& root, const Opening& opening) {
  const Yaml yaml = read_yaml(path_within(root, "init.yml"));
  refuse_dynamic_keys(yaml);
  auto problem = std::make_unique<Problem>();
  problem->facts.title = fs::canonical(root).filename();
  problem->checker = token_checker();
  problem->inputs =
      std::make_unique<TextInputs>(GroupOptions{.comparison = dmoj_comparison(yaml["checker"])});
  problem->limits.output_bytes =
      static_cast<std::int64_t>(yaml["output_limit_length"].number().value_or(24 * kMiB));
  problem->limits.output_is_fixed = true;
  if (!opening.limits.cpu_seconds) {
    problem->facts.remarks.push_back({Finding::Level::note, "limits", say(Says::dmoj_limits)});
  }
  DmojReader reader{*problem, root};
  if (const Yaml& archive = yaml["archive"])
    reader.unpacked = unpack(path_within(root, archive.text()), opening.cancel);
  const Yaml& listed = yaml["test_cases"];
  const Yaml cases =
      listed.kind == Yaml::Kind::list ? listed : cases_by_name(reader.unpacked, listed);
  if (cases.children.empty())
    throw UsageError((root / "init.yml").string() +
                     " lists no test_cases, and DMOJ finds them only in an archive");
  const Words known = {"archive",
                       "test_cases",
                       "pretest_test_cases",
                       "points",
                       "checker",
                       "in",
                       "out",
                       "dependencies",
                       "binary_data",
                       "output_limit_length",
                       "output_prefix_length",
                       "wall_time_factor",
                       "short_circuit",
                       "unbuffered",
                       "hints"};
  for (const Yaml& entry : yaml.entries()) {
    if (!is_among(entry.key, known))
      problem->facts.remarks.push_back(
          {Finding::Level::warning, entry.place, say(Says::key_not_read, entry.key)});
  }
  ScoreTree whole{.combine = sum_of, .best = 0};
  const DmojScope top{yaml};
  for (const Yaml* list : {&yaml["pretest_test_cases"], &cases}) {
    for (const Yaml& entry : list->children) {
      const ScoreTree& part =
          whole.parts.emplace_back(reader.add_entry({entry, &top}, list != &cases));
      *whole.best += *part.best;
    }
  }
  problem->scoring = std::move(whole);
  problem->jury.audit = [count = problem->tests.size()](const Cancel&) {
    return std::vector<Finding>{
        {Finding::Level::warning, "test data", say(Says::dmoj_unchecked, count_of(count, "case"))}};
  };
  return problem;
}

}  // namespace gauntlet
