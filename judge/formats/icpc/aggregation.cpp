// Scoring in the 2025-09 format.
#include <fmt/format.h>

#include <cmath>

#include "judge/formats/icpc/scores.hpp"

namespace gauntlet {
namespace {

// A draft has the same settings under the key `scoring`, by shorter names.
const Yaml& setting_of(const DataNode& group, const char* name, const char* in_drafts) {
  static const Yaml absent;
  if (!group.settings) return absent;
  const Yaml& own = (*group.settings)[name];
  return own ? own : (*group.settings)["scoring"][in_drafts];
}

[[noreturn]] void refuse_group(const DataNode& group, const Metadata& metadata,
                               const std::string& reason) {
  throw UsageError((metadata.root / "data" / group.name).string() + " " + reason);
}

// The cases at any depth of plain folders, and the groups that come first on the way down.
void gather_parts(const DataNode& folder, std::vector<const DataNode*>& cases,
                  std::vector<const DataNode*>& groups) {
  for (const DataNode& part : folder.parts) {
    if (part.test || part.settings) {
      (part.test ? cases : groups).push_back(&part);
    } else {
      gather_parts(part, cases, groups);
    }
  }
}

ScoreTree awarded_case(const DataNode& node, std::optional<double> most, bool may_award) {
  const auto points_for = [=, name = node.name](const Judgement& judgement) -> double {
    const std::optional<Award>& award = judgement.award;
    if (judgement.verdict != Verdict::AC) return 0;
    const auto fault = [&](const std::string& text) {
      return ProblemFault("on " + name + ", the validator " + text);
    };
    if (award && !may_award) throw fault("gave a score, though the group is pass-fail");
    if (!most && (!award || award->is_share)) {
      throw fault("wrote no score.txt, which a group with an unbounded max_score needs");
    }
    if (!award) return *most;
    const double points = award->is_share ? award->amount * *most : award->amount;
    if (points < 0 || (most && points > *most && !are_same_points(points, *most))) {
      throw fault(
          fmt::format("gave {:g} points, outside 0 to {:g}", points, most.value_or(HUGE_VAL)));
    }
    return points;
  };
  return {.name = node.name, .test = node.test, .points_for = points_for, .best = most};
}

struct AggregatedTree {
  const Metadata& metadata;
  Remarks& remarks;
  std::map<std::string, bool> earlier = {{"sample", true}};  // whether each is pass-fail

  std::optional<double> maximum_of(const DataNode& group) const {
    const Yaml& node = setting_of(group, "max_score", "score");
    if (!node) return group.name == "secret" ? std::optional(100.0) : std::nullopt;
    if (node.text() == "unbounded") return std::nullopt;
    if (node.number() < 0) node.reject("must be 0 or more, or unbounded");
    if (node.number() != std::floor(*node.number())) fault(node, say(Says::not_whole), remarks);
    return node.number();
  }

  Words needs_of(const DataNode& group) {
    const Yaml& node = setting_of(group, "require_pass", "require_pass");
    for (const std::string& name : node.words()) {
      if (!earlier.contains(name)) node.reject("names \"" + name + "\", which is no earlier group");
      if (!earlier[name]) fault(node, say(Says::not_pass_fail, name), remarks);
    }
    return node.words();
  }

  ScoreTree tree_of(const DataNode& group, bool must_be_bounded) {
    const Yaml& named = setting_of(group, "score_aggregation", "aggregation");
    const std::string way = named ? named.text() : group.name == "secret" ? "sum" : "pass-fail";
    if (!is_one_of(way, {"pass-fail", "sum", "min"})) named.reject("must be pass-fail, sum or min");
    const std::optional<double> most = maximum_of(group);
    if (!most && (must_be_bounded || way == "pass-fail")) {
      refuse_group(group, metadata, "needs a number as max_score in its test_group.yaml");
    }
    Words needs = needs_of(group);
    std::vector<const DataNode*> cases, groups;
    gather_parts(group, cases, groups);
    if (!cases.empty() && !groups.empty()) {
      refuse_group(group, metadata,
                   "holds groups, and cases outside them such as " + cases[0]->name);
    }
    std::vector<ScoreTree> parts;
    parts.reserve(cases.size() + groups.size());
    for (const DataNode* each : groups) parts.push_back(tree_of(*each, most.has_value()));
    const std::optional<double> worth = most && way == "sum" ? *most / cases.size() : most;
    for (const DataNode* each : cases)
      parts.push_back(awarded_case(*each, worth, way != "pass-fail"));
    if (parts.empty() && group.name != "secret") {
      remarks.push_back({Finding::Level::failed, "data/" + group.name, say(Says::no_cases)});
    }
    double total = 0;
    for (const ScoreTree& part : groups.empty() ? std::vector<ScoreTree>() : parts) {
      total += part.best.value_or(0);
      if (way == "pass-fail" && !earlier[part.name])
        fault(named, say(Says::part_not_pass_fail, part.name), remarks);
    }
    if (way == "sum" && most && total > *most && !are_same_points(total, *most)) {
      remarks.push_back(
          {Finding::Level::failed, "data/" + group.name, say(Says::above_max_score, total, *most)});
    }
    earlier[group.name] = way == "pass-fail";
    ScoreTree tree = all_or_nothing(group.name, most.value_or(0), std::move(parts));
    tree.needs = std::move(needs);
    if (way == "pass-fail") return tree;
    tree.best = most;
    tree.stops_at_failure = way == "min";
    tree.combine = [way, most, name = group.name](std::span<const Grade> grades, const Cancel&) {
      const Grade grade = way == "min" ? least_of(grades) : sum_of(grades);
      if (!most || grade.points <= *most || are_same_points(grade.points, *most)) return grade;
      throw ProblemFault(
          fmt::format("{} comes to {:g}, above its max_score of {:g}", name, grade.points, *most));
    };
    return tree;
  }

  // The samples score nothing, whatever the validator gives them.
  ScoreTree samples_of(const DataNode& folder) {
    for (const char* key : {"max_score", "score_aggregation", "require_pass"}) {
      if (const Yaml& node = setting_of(folder, key, key))
        fault(node, say(Says::not_for_sample), remarks);
    }
    std::vector<const DataNode*> cases, groups = {&folder};
    while (!groups.empty()) {
      const DataNode* next = groups.front();
      groups.erase(groups.begin());
      gather_parts(*next, cases, groups);
    }
    std::vector<ScoreTree> parts;
    parts.reserve(cases.size());
    for (const DataNode* each : cases) parts.push_back(case_worth(*each->test, 0));
    std::ranges::sort(parts, {}, &ScoreTree::test);
    return all_or_nothing(folder.name, 0, std::move(parts));
  }
};

}  // namespace

ScoreTree aggregated_tree(const DataNode& data, const Metadata& metadata, Remarks& remarks) {
  AggregatedTree builder{metadata, remarks};
  ScoreTree whole{
      .parts = {builder.samples_of(data.parts.at(0)), builder.tree_of(data.parts.at(1), false)},
      .combine = sum_of};
  whole.best = whole.parts[1].best;
  return whole;
}

}  // namespace gauntlet
