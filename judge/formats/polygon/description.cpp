#include "judge/formats/polygon/description.hpp"

#include <fmt/format.h>

#include <pugixml.hpp>

#include "checker/read/markup/pattern.hpp"
#include "judge/formats/package_parts.hpp"
#include "judge/source/tokens.hpp"

namespace gauntlet::polygon {
namespace {

using pugi::xml_node;

struct XmlReader {
  const fs::path& root;

  [[noreturn]] void refuse(const std::string& reason) const {
    throw UsageError((root / "problem.xml").string() + " " + reason);
  }

  fs::path path_of(const std::string& name) const {
    return name.empty() ? fs::path() : path_within(root, replace_all(name, "\\", "/"));
  }

  std::optional<double> number(const std::string& text, const char* name) const {
    if (text.empty()) return std::nullopt;
    const std::optional<double> value = parse_number(std::string(trim(text)));
    if (!(value >= 0 && value < 1e12))
      refuse(fmt::format("has \"{}\" as {}, which is no number", text, name));
    return value;
  }

  // "tests/%02d.a"
  fs::path numbered(const xml_node& testset, const char* key, std::size_t position) const {
    static const Pattern kNumber("%0?([0-9]?)d");
    std::string pattern = testset.child_value(key);
    const std::optional<Pattern::Match> found = kNumber.find(pattern);
    if (!found) return {};
    const int width = std::atoi(std::string(found->groups.at(0)).c_str());
    return path_of(pattern.replace(found->begin, found->end - found->begin,
                                   fmt::format("{:0{}}", position, std::max(width, 1))));
  }

  std::vector<Test> tests_of(const xml_node& testset) const {
    constexpr std::size_t kMostTests = 10'000;
    std::vector<xml_node> nodes;
    for (const xml_node& node : testset.child("tests").children("test")) nodes.push_back(node);
    const double count = number(testset.child_value("test-count"), "test-count").value_or(0);
    if (count > kMostTests) refuse("has more than " + count_of(kMostTests, "test"));
    nodes.resize(std::max(nodes.size(), static_cast<std::size_t>(count)));
    std::vector<Test> tests;
    for (const xml_node& node : nodes) {
      const std::size_t position = tests.size() + 1;
      tests.push_back({.input = numbered(testset, "input-path-pattern", position),
                       .answer = numbered(testset, "answer-path-pattern", position),
                       .is_sample = node.attribute("sample").as_bool(),
                       .group = node.attribute("group").value(),
                       .testset = node.attribute("testset").value(),
                       .points = number(node.attribute("points").value(), "points"),
                       .command = node.attribute("cmd").value(),
                       .from_file = node.attribute("from-file").value(),
                       .verdict = node.attribute("verdict").value(),
                       .output = numbered(testset, "output-path-pattern", position)});
      if (tests.back().input.empty()) refuse("has a testset without an input-path-pattern");
    }
    return tests;
  }

  std::vector<TestGroup> groups_of(const xml_node& testset) const {
    std::vector<TestGroup> groups;
    for (const xml_node& node : testset.child("groups").children("group")) {
      const std::string_view policy = node.attribute("points-policy").value();
      groups.push_back({node.attribute("name").value(), policy == "complete-group",
                        number(node.attribute("points").value(), "points")});
      for (const xml_node& needed : node.child("dependencies").children("dependency"))
        groups.back().needs.emplace_back(needed.attribute("group").value());
    }
    return groups;
  }

  Source source_of(const xml_node& node) const {
    const xml_node source = node.child("source");
    return {path_of(source.attribute("path").value()), source.attribute("type").value(),
            node.attribute("tag").value()};
  }

  std::vector<Source> sources_at(const xml_node& problem, const char* query) const {
    std::vector<Source> sources;
    for (const pugi::xpath_node& found : problem.select_nodes(query))
      sources.push_back(source_of(found.node()));
    return sources;
  }

  void refuse_other_rules(const xml_node& problem) const {
    if (problem.child("judging").attribute("run-count").as_int(1) > 1)
      refuse("makes this a run-twice problem, which is not supported for Polygon packages");
    if (problem.select_node("files/resources/file/assets/asset[@name='solution']"))
      refuse("adds a grader to each solution, which is not supported for Polygon packages");
    if (const std::string_view type =
            problem.child("assets").child("checker").attribute("type").value();
        !type.empty() && type != "testlib") {
      refuse(fmt::format("has a checker of the type {}; only testlib's are supported", type));
    }
  }
};

// In English if there is one.
xml_node preferred(const xml_node& problem, const std::string& query) {
  const xml_node english = problem.select_node((query + "[@language='english']").c_str()).node();
  return english ? english : problem.select_node(query.c_str()).node();
}

}  // namespace

bool Description::has_worths() const {
  return std::ranges::any_of(tests, [](const Test& test) { return test.points > 0; }) ||
         std::ranges::any_of(groups, [](const TestGroup& group) { return group.points > 0; });
}

Description read_description(const fs::path& root) {
  const XmlReader reader{root};
  const std::string bytes = read_file(path_within(root, "problem.xml"));
  pugi::xml_document document;
  if (const auto parsed = document.load_buffer(bytes.data(), bytes.size()); !parsed)
    reader.refuse(std::string("is not valid XML: ") + parsed.description());
  const xml_node problem = document.child("problem"), judging = problem.child("judging");
  xml_node testset = judging.find_child_by_attribute("testset", "name", "tests");
  if (!testset) testset = judging.child("testset");
  if (!testset) reader.refuse("is not Polygon's: it has no <problem> with a <testset>");
  reader.refuse_other_rules(problem);

  Description read{.root = root,
                   .title = preferred(problem, "names/name").attribute("value").value()};
  for (const std::string type : {"application/x-tex", "application/pdf"}) {
    const xml_node node = preferred(problem, "statements/statement[@type='" + type + "']");
    if (!fs::exists(read.statement))
      read.statement = reader.path_of(node.attribute("path").value());
  }
  const auto file_name = [&](const char* key) {
    const std::string name = judging.attribute(key).value();
    return is_one_of(name, {"stdin", "stdout"}) ? "" : name;
  };
  read.streams = {file_name("input-file"), file_name("output-file")};
  if (const auto ms = reader.number(testset.child_value("time-limit"), "time-limit"); ms > 0)
    read.limits.cpu_seconds = *ms / 1000;
  if (const auto most = reader.number(testset.child_value("memory-limit"), "memory-limit");
      most > 0)
    read.limits.memory_bytes = static_cast<std::int64_t>(*most);
  read.testset = testset.attribute("name").value();
  for (const xml_node& other : judging.children("testset")) {
    if (other != testset) read.other_testsets.emplace_back(other.attribute("name").value());
  }
  read.tests = reader.tests_of(testset);
  read.groups = reader.groups_of(testset);
  read.points_are_percent = judging.attribute("treat-points-from-checker-as-percent").as_bool();
  const xml_node assets = problem.child("assets");
  read.checker = reader.source_of(assets.child("checker"));
  read.checker_tests = reader.tests_of(assets.child("checker").child("testset"));
  read.interactor = reader.source_of(assets.child("interactor"));
  // Nothing in the description says these.
  const auto says = [](const Source& program, Phrases phrases) {
    if (!fs::exists(program.path)) return false;
    const std::string text = read_file(program.path);
    return Tokens(text, Syntax::c).find(phrases) >= 0;
  };
  for (const Source& program : {read.checker, read.interactor})
    read.checker_gives_points |= says(program, {"quitp (", "( _points ,"});
  read.checker_asks_for_group =
      says(read.checker, {"checker . group", "checker . testset", "\"--group\"", "'--group'"});
  read.validators = reader.sources_at(assets, "validator | validators/validator");
  read.validator_tests = reader.tests_of(assets.select_node(".//validator/testset").node());
  read.executables = reader.sources_at(problem, "files/executables/executable");
  read.solutions = reader.sources_at(assets, "solutions/solution");
  return read;
}

}  // namespace gauntlet::polygon
