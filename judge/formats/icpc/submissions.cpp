#include "judge/formats/icpc/submissions.hpp"

#include <algorithm>

#include "judge/base/text.hpp"
#include "judge/formats/icpc/glob.hpp"
#include "judge/formats/identity.hpp"

namespace gauntlet {
namespace {

const Words kAnything = {"AC", "WA", "TLE", "RTE"};
const Words kRuleKeys = {"permitted", "required", "score", "message", "use_for_time_limit"};
const Words kSubmissionKeys = {"language", "entrypoint", "authors", "model_solution"};

struct VerdictFolder {
  std::string_view name;
  Words permitted;
  Words permitted_in_legacy;  // empty: legacy has no such folder
  Words required;
};

const VerdictFolder kFolders[] = {
    {"accepted", {"AC"}, {"AC"}, {}},
    {"wrong_answer", {"AC", "WA"}, {"AC", "WA"}, {"WA"}},
    {"time_limit_exceeded", {"AC", "TLE"}, {"AC", "WA", "TLE"}, {"TLE"}},
    {"run_time_error", {"AC", "RTE"}, kAnything, {"RTE"}},
    {"rejected", kAnything, {}, {"WA", "TLE", "RTE"}},
    {"brute_force", {"AC", "TLE", "RTE"}, {}, {"TLE", "RTE"}},
};

// The format has four verdicts; passing the memory or output limit is a run-time error there.
std::set<Verdict> verdicts(const std::vector<std::string>& codes, const Yaml& place = {}) {
  std::set<Verdict> set;
  for (const std::string& code : codes) {
    if (!is_among(code, kAnything)) place.reject("has \"" + code + "\", not AC, WA, TLE or RTE");
    for (const Verdict verdict : {Verdict::AC, Verdict::WA, Verdict::TLE, Verdict::RTE}) {
      if (code == code_of(verdict)) set.insert(verdict);
    }
    if (code == "RTE") set.insert({Verdict::MLE, Verdict::OLE});
  }
  return set;
}

Rule open_rule(std::string label) { return {std::move(label), kAnyVerdict}; }

ScoreRange expected_score(const Yaml& node) {
  if (node.kind != Yaml::Kind::list) return {*node.number(), *node.number()};
  const std::vector<Yaml>& ends = node.children;
  if (ends.size() != 2 || !ends[0] || ends[0].number() > ends[1].number())
    node.reject("must be a number, or a list of the least and the most");
  return {*ends[0].number(), *ends[1].number()};
}

// Replaces what the node gives, and then says how the rule bounds the time limit.
Rule amend(Rule rule, const Yaml& node) {
  if (const Yaml& list = node["permitted"]) rule.permitted = verdicts(list.words(), list);
  if (const Yaml& list = node["required"]) rule.required = verdicts(list.words(), list);
  if (node["score"]) rule.score = expected_score(node["score"]);
  rule.message = node["message"].text();
  const Yaml& use = node["use_for_time_limit"];
  const std::string choice = lower_case(use.text());
  if (use && !is_one_of(choice, {"true", "false", "lower", "upper"})) {
    use.reject("must be true, false, lower or upper");
  }
  if (choice == "lower") rule.permitted.erase(Verdict::TLE);
  if (choice == "upper") rule.required = {Verdict::TLE};
  if (choice == "false") return rule;
  if (rule.required == std::set{Verdict::TLE}) rule.bound = TimeBound::upper;
  if (!rule.permitted.contains(Verdict::TLE)) rule.bound = TimeBound::lower;
  return rule;
}

// Where graders decide which cases count, a folder speaks of what they make of the whole.
Rule graded_rule(const VerdictFolder& folder) {
  Rule rule = open_rule(std::string(folder.name));
  rule.graded = rule.required = verdicts(folder.required);
  rule.graded.insert(Verdict::AC);
  if (rule.required == std::set{Verdict::TLE}) rule.bound = TimeBound::upper;
  return rule;
}

std::optional<Rule> folder_rule(const std::string& name, const Metadata& metadata, bool is_graded,
                                const Yaml& yaml) {
  const auto* folder = std::ranges::find(kFolders, name, &VerdictFolder::name);
  const bool is_known = folder != std::end(kFolders);
  if (name == "partially_accepted" && metadata.is_scored) {
    Rule rule = open_rule(name);
    rule.is_partial = true;
    if (is_graded) rule.graded = {Verdict::AC};
    return amend(std::move(rule), yaml[name]);
  }
  const bool is_in_legacy = is_known && !folder->permitted_in_legacy.empty();
  if (is_graded && is_in_legacy && name != "accepted" && !yaml[name]) return graded_rule(*folder);
  if (metadata.is_modern()) {
    Rule rule = open_rule(name);
    if (is_known) rule = {name, verdicts(folder->permitted), verdicts(folder->required)};
    return amend(std::move(rule), yaml[name]);
  }
  if (!is_in_legacy) return std::nullopt;
  Rule rule = amend({name, verdicts(folder->permitted_in_legacy), verdicts(folder->required)}, {});
  if (name == "wrong_answer") rule.bound = TimeBound::none;  // legacy times only the accepted
  return rule;
}

// The rules that an entry of submissions.yaml sets for some of the cases.
std::vector<Rule> group_rules(const Yaml& entry, const std::vector<Case>& cases, Remarks& remarks) {
  std::vector<Rule> rules;
  for (const Yaml& part : entry.entries()) {
    if (is_among(part.key, kRuleKeys) || is_among(part.key, kSubmissionKeys)) continue;
    const auto covers = [pattern = part.key](const std::string& name) {
      return glob_covers(pattern, name);
    };
    if (std::ranges::none_of(cases, covers, &Case::name)) {
      remarks.push_back(
          {Finding::Level::failed, part.place, say(Says::key_matches_no_case, part.key)});
      continue;
    }
    check_keys(part, kRuleKeys, remarks);
    rules.push_back(amend(open_rule(entry.key + " on " + part.key), part));
    rules.back().covers = covers;
  }
  return rules;
}

struct GlobEntry {
  const Yaml& yaml;
  std::vector<Rule> group_rules;
  bool matched = false;
};

// Adds what the matching entries say, and returns the language that they name, if any.
std::string apply(std::vector<GlobEntry>& entries, const std::string& name,
                  JurySolution& solution) {
  std::string language;
  for (GlobEntry& entry : entries) {
    const Yaml& yaml = entry.yaml;
    if (!glob_covers(yaml.key, name)) continue;
    entry.matched = true;
    if (yaml["language"]) language = yaml["language"].text();
    if (yaml["entrypoint"]) solution.submission.entry_point = yaml["entrypoint"].text();
    solution.is_model |= yaml["model_solution"].is_true() && solution.is_accepted();
    const auto sets_rule = [](const Yaml& part) { return is_among(part.key, kRuleKeys); };
    // The folder's own name has amended the first rule; any other pattern adds one.
    if (yaml.key != solution.rules.front().label && std::ranges::any_of(yaml.children, sets_rule)) {
      solution.rules.push_back(amend(open_rule(yaml.key), yaml));
    }
    std::ranges::copy(entry.group_rules, std::back_inserter(solution.rules));
  }
  return language;
}

}  // namespace

std::vector<JurySolution> read_submissions(const Metadata& metadata, const std::vector<Case>& cases,
                                           bool is_graded, Remarks& remarks) {
  const fs::path root = metadata.root / "submissions";
  const Yaml yaml = metadata.is_modern() ? read_yaml(root / "submissions.yaml") : Yaml{};
  const auto warn = [&](const std::string& subject, const Note& text) {
    remarks.push_back({Finding::Level::warning, subject, text});
  };
  if (!metadata.is_modern() && fs::exists(root / "submissions.yaml")) {
    warn("submissions.yaml", say(Says::not_in_legacy));
  }
  std::vector<GlobEntry> entries;
  for (const Yaml& entry : yaml.entries()) {
    entries.push_back({entry, group_rules(entry, cases, remarks)});
  }

  std::vector<JurySolution> solutions;
  for (const fs::path& folder : package_entries(root, remarks)) {
    if (!fs::is_directory(folder)) continue;
    const std::optional<Rule> rule = folder_rule(folder.filename(), metadata, is_graded, yaml);
    for (const fs::path& path : package_entries(folder, remarks)) {
      const std::string name = path.lexically_relative(root);
      if (!rule) {
        warn(name, note::NotJudged{"the legacy format expects no verdict of this folder"});
        continue;
      }
      JurySolution solution{{.name = name, .path = path, .is_packaged = true}, {*rule}};
      const Identity identity = identify(path, apply(entries, name, solution));
      solution.submission.language = identity.language;
      if (identity.language == nullptr) {
        warn(name, note::NotJudged{identity.obstacle});
        continue;
      }
      if (!metadata.is_scored && std::ranges::any_of(solution.rules, [](const Rule& each) {
            return each.score.has_value();
          })) {
        remarks.push_back({Finding::Level::failed, name, say(Says::score_without_scoring)});
      }
      solutions.push_back(std::move(solution));
    }
  }
  for (const GlobEntry& entry : entries) {
    if (!entry.matched) warn(entry.yaml.place, say(Says::glob_unmatched, entry.yaml.key));
  }
  return solutions;
}

}  // namespace gauntlet
