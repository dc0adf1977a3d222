#include "judge/stress/bounds.hpp"

#include "checker/spec/evaluate.hpp"
#include "judge/formats/package_parts.hpp"
#include "judge/formats/yaml.hpp"

namespace gauntlet {

Bounds::Bounds(const Spec& spec, const Words& only) : spec_(spec) {
  for (const Constraint& rule : spec.rules) {
    if (only.empty() ? rule.from_user || spec.signature : is_among(rule.source, only))
      add(rule, rule.test);
  }
}

void Bounds::add(const Constraint& rule, const Expr& test) {
  if (test.op == Op::both) {
    for (const Expr& each : test.args) add(rule, each);
  }
  if (!is_order(test.op)) return;
  const Expr &low = test.args[0], &high = test.args[1];
  const Number step = test.op == Op::less ? 1 : 0;
  Bound bound{{rule.loops, make(Op::subtract, make(Op::subtract, high, low), constant(step))},
              {.constraint = rule.source, .is_upper = low.op != Op::number}};
  if (low.op == Op::number) bound.what.bound = low.number + step;
  if (high.op == Op::number) bound.what.bound = high.number - step;
  bounds_.push_back(std::move(bound));
}

std::optional<Number> Bounds::gap_of(const Bound& bound, const Values& input) const {
  if (bound.is_reached()) return std::nullopt;
  if (!spec_.is_class()) return least_value(bound.gap, input);
  return least_value(bound.gap, unfold_calls(*spec_.signature, input));
}

bool Bounds::adds_to(const Values& input) const {
  return std::ranges::any_of(
      bounds_, [&](const Bound& bound) { return gap_of(bound, input).value_or(1) <= 0; });
}

void Bounds::count(const Values& input) {
  for (Bound& bound : bounds_) {
    if (const std::optional<Number> gap = gap_of(bound, input))
      bound.nearest = std::min(bound.nearest.value_or(*gap), *gap);
  }
}

std::vector<note::Unreached> Bounds::unreached() const {
  std::vector<note::Unreached> all;
  for (const Bound& bound : bounds_) {
    if (!bound.is_reached()) all.emplace_back(bound.what).gap = bound.nearest;
  }
  return all;
}

std::string GroupRules::fault_in(const Case& test, Bounds* bounds) const {
  try {
    const Values input = read_input(*spec.layout, test.input.as_unix_text().text());
    for (const Constraint& rule : spec.rules) {
      if (is_among(rule.source, own) && !holds(rule, input))
        return "breaks the constraint " + rule.source;
    }
    if (bounds != nullptr) bounds->count(input);
    return {};
  } catch (const LayoutMismatch& error) {
    return std::string("does not fit the layout: ") + error.what();
  }
}

namespace {

void audit(const GroupRules& rules, std::vector<Case> tests, const Cancel& cancel,
           std::vector<Finding>& findings) {
  std::erase_if(tests, [&](const Case& test) { return !rules.covers(test); });
  Bounds bounds(rules.spec, rules.own);
  const auto check = [&](const Case& test) {
    throw_if(cancel);
    return rules.fault_in(test, &bounds);
  };
  const std::string of_group = rules.group.empty() ? "" : " of " + rules.group;
  audit_cases(tests, "constraints" + of_group, say(Says::all_within), check, findings);
  const std::vector<note::Unreached> unreached = bounds.unreached();
  for (const note::Unreached& each : unreached)
    findings.push_back({Finding::Level::warning, "bounds" + of_group, each});
  if (unreached.empty() && !rules.own.empty())
    findings.push_back({Finding::Level::passed, "bounds" + of_group, say(Says::all_reached)});
}

GroupRules rules_of(const std::string& group, const Words& own, const UsersInputs& users) {
  // The problem's constraints may bind names that a group's use.
  const Words all = group.empty() ? own : users.constraints + own;
  return {group, own, make_spec(parse_layout(users.layout), {.where = all})};
}

}  // namespace

std::vector<GroupRules> group_rules(const Problem& problem, const UsersInputs& users) {
  std::vector<GroupRules> groups;
  if (users.layout.empty()) return groups;
  for (const CaseFolder& folder : problem.case_folders) {
    const Words own = read_yaml(folder.path / kSettingsFile)["where"].items();
    if (!own.empty()) groups.push_back(rules_of(folder.group->name, own, users));
  }
  return groups;
}

void add_bounds_audit(Problem& problem, const UsersInputs& users) {
  if (problem.function || (users.layout.empty() && users.constraints.empty())) return;
  problem.jury.audit = [&problem, users, own = problem.jury.audit](const Cancel& cancel) {
    std::vector<Finding> findings = own ? own(cancel) : std::vector<Finding>();
    if (users.layout.empty()) {
      findings.push_back({Finding::Level::warning, "constraints", say(Says::no_layout)});
      return findings;
    }
    audit(rules_of("", users.constraints, users), problem.tests, cancel, findings);
    for (const GroupRules& rules : group_rules(problem, users))
      audit(rules, problem.tests, cancel, findings);
    return findings;
  };
}

}  // namespace gauntlet
