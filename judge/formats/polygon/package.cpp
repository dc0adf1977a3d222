#include "judge/formats/polygon/package.hpp"

#include <fmt/format.h>

#include "judge/formats/package_parts.hpp"
#include "judge/formats/polygon/parts.hpp"
#include "judge/formats/testlib.hpp"
#include "judge/formats/text_inputs.hpp"
#include "judge/language/toolchain.hpp"

namespace gauntlet {
namespace polygon {
namespace {

// Without a worth, only the checker knows what the test can give.
ScoreTree scored_test(std::size_t position, std::optional<double> worth) {
  ScoreTree leaf = case_worth(position, worth.value_or(0));
  leaf.points_for = [=](const Judgement& judgement) {
    if (judgement.verdict != Verdict::AC || worth == 0) return 0.0;
    const Award award = judgement.award.value_or(Award{1, true});
    const double points = award.amount * (award.is_share ? worth.value_or(0) : 1);
    if (worth && points > worth && !are_same_points(points, *worth)) {
      throw ProblemFault(fmt::format("the checker gave {} points on test {}, which is worth {}",
                                     points, position + 1, *worth));
    }
    return points;
  };
  return leaf;
}

// In a complete group, a checker's partial points leave the group the least share of any test.
ScoreTree scored_group(const TestGroup& group, const std::vector<Test>& tests, bool has_worths) {
  ScoreTree tree{.name = group.name.empty() ? "tests" : group.name,
                 .combine = sum_of,
                 .needs = group.needs,
                 .stops_at_failure = group.is_all_or_nothing};
  std::vector<double> worths;
  double total = 0;
  for (std::size_t at = 0; at < tests.size(); ++at) {
    if (tests[at].group != group.name) continue;
    const double worth = tests[at].points.value_or(0);
    total += worth;
    // A test that is worth nothing by itself has a share of its complete group's points.
    worths.push_back(group.is_all_or_nothing && worth == 0 ? group.points.value_or(0) : worth);
    tree.parts.push_back(scored_test(at, has_worths ? std::optional(worths.back()) : std::nullopt));
  }
  tree.best = group.is_all_or_nothing ? group.points.value_or(total) : total;
  if (!group.is_all_or_nothing) return tree;
  tree.combine = [worths, points = *tree.best](std::span<const Grade> grades, const Cancel&) {
    double share = 1;
    for (std::size_t at = 0; at < grades.size(); ++at) {
      if (worths[at] > 0) share = std::min(share, grades[at].points / worths[at]);
      if (grades[at].verdict != Verdict::AC) share = 0;
    }
    return Grade{sum_of(grades).verdict, share * points};
  };
  return tree;
}

}  // namespace

ScoreTree score_tree(const Description& package) {
  std::vector<TestGroup> waiting = package.groups;
  for (const Test& test : package.tests) {
    if (std::ranges::count(waiting, test.group, &TestGroup::name) == 0)
      waiting.push_back({test.group});
  }
  ScoreTree whole{.combine = sum_of, .best = 0};
  const auto is_placed = [&](const std::string& name) {
    return std::ranges::count(whole.parts, name, &ScoreTree::name) > 0;
  };
  while (!waiting.empty()) {
    const auto next = std::ranges::find_if(waiting, [&](const TestGroup& group) {
      return std::ranges::all_of(group.needs, is_placed);
    });
    if (next == waiting.end()) {
      throw UsageError((package.root / "problem.xml").string() + ": the group " + waiting[0].name +
                       " depends on itself, or on a group that does not exist");
    }
    *whole.best +=
        *whole.parts.emplace_back(scored_group(*next, package.tests, package.has_worths())).best;
    waiting.erase(next);
  }
  if (whole.best == 0) {  // only the checker knows what a test is worth
    whole.best.reset();
    for (ScoreTree& group : whole.parts) group.best.reset();
  }
  return whole;
}

SharedGroup group_of(const Description& package, const std::string& testset,
                     const std::string& name) {
  Group group{name.empty() ? "tests" : name};
  Words& arguments = group.options.input_validators[""];
  if (!testset.empty()) arguments = {"--testset", testset};
  if (!name.empty()) arguments = arguments + Words{"--group", name};
  if (package.checker_asks_for_group) group.options.output_validators[kTestlibChecker] = arguments;
  return make_group(std::move(group));
}

Identity identity_of(const Source& source) {
  const std::string& type = source.type;
  if (type == "python.2" || type.starts_with("python.pypy2")) return identify({}, "Python 2");
  if (type.starts_with("cpp.") || type.starts_with("c.")) return identify({}, split(type, ".")[0]);
  try {
    if (type.starts_with("python.pypy3")) {
      toolchain(language_named("pypy"));
      return identify({}, "pypy3");
    }
  } catch (const UsageError&) {
    return identify({}, "python3");
  }
  return identify(source.path);
}

Tool build_program(const Description& package, const Source& source, std::string_view role,
                   const Opening& opening) {
  const BuildOptions options{.confined = opening.build.confined,
                             .include_folders = {package.root / "files"}};
  return build_tool(source.path, role, {}, options, opening.cancel, identity_of(source).language);
}

}  // namespace polygon

bool is_polygon_package(const fs::path& root) { return fs::exists(root / "problem.xml"); }

std::unique_ptr<Problem> open_polygon_package(const fs::path& root, const Opening& opening) {
  for (const char* folder : {"files", "solutions"}) refuse_outside_links(root / folder, root);
  const polygon::Description package = polygon::read_description(root);
  auto problem = std::make_unique<Problem>();
  Facts& facts = problem->facts;
  facts.title = package.title.empty() ? fs::canonical(root).filename().string() : package.title;
  if (fs::exists(package.statement)) facts.statement_file = package.statement;
  if (facts.statement_file.extension() == ".tex") facts.statement = read_file(package.statement);
  for (const std::string& name : package.other_testsets) {
    facts.remarks.push_back({Finding::Level::note, "testset " + name,
                             note::NotJudged{"the package is judged on " + package.testset}});
  }
  problem->limits = package.limits;
  problem->streams = package.streams;
  problem->build = {.confined = opening.build.confined};
  problem->inputs = std::make_unique<TextInputs>(GroupOptions{});

  const TestlibPoints points = !package.is_scored()         ? TestlibPoints::not_allowed
                               : package.points_are_percent ? TestlibPoints::percent
                                                            : TestlibPoints::points;
  if (package.checker.path.empty())
    throw UsageError((root / "problem.xml").string() + " names no checker");
  const Tool checker = build_program(package, package.checker, "checker", opening);
  problem->checker = testlib_checker(checker, points);
  if (!package.interactor.path.empty()) {
    problem->interactor =
        testlib_interactor(build_program(package, package.interactor, "interactor", opening),
                           testlib_checker(checker, points), points);
  }
  add_jury(*problem, package, opening);
  add_tests(*problem, package, opening);
  if (package.is_scored()) problem->scoring = score_tree(package);
  return problem;
}

}  // namespace gauntlet
