#include "judge/source/survey.hpp"

namespace gauntlet {
namespace {

bool is_demo(const Declaration& function) {
  const std::string name = lower_case(function.name);
  const bool is_test = name.starts_with("test") || name.starts_with("benchmark");
  return name == "main" || (is_test && (function.parameters.empty() ||
                                        contains(function.parameters[0].spelled(), "testing")));
}

int rank_of(const Declaration& function) {
  return function.owner().starts_with("Solution") ? 2 : function.is_method ? 0 : 1;
}

}  // namespace

Survey::Survey(const Source& surveyed)
    : source(surveyed),
      tokens(source.text, source.language->syntax),
      outline(tokens, source.language->syntax),
      is_dynamic(source.language->function_form != nullptr &&
                 source.language->function_form->is_dynamic),
      all(declarations_in(tokens, outline, *source.language)) {
  std::erase_if(all, is_demo);
  for (Declaration& each : all) {
    if (const auto fold = source.language->function_form->without_sizes) each = fold(each);
  }
}

bool Survey::is_used(const Declaration& function, bool or_named) const {
  for (const Declaration& user : all) {
    // One that takes nothing is more likely a demo than a helper's caller.
    if (user.name == function.name || (user.parameters.empty() && !user.is_method)) continue;
    for (int at = user.begin + 1; at < user.end; ++at) {
      if (tokens[at] != function.called()) continue;
      const bool is_anothers = tokens[at - 1] == "." && rank_of(function) > 0 &&
                               !tokens.match_any(at - 2, {"self", "this"});
      if (!is_anothers && (or_named || tokens[at + 1] == "(")) return true;
    }
  }
  return false;
}

std::vector<const Declaration*> Survey::roots() const {
  std::vector<const Declaration*> functions;
  for (const Declaration& each : all) {
    if (each.is_constructor) continue;
    if (!functions.empty() && rank_of(each) > rank_of(*functions[0])) functions.clear();
    if (functions.empty() || rank_of(each) == rank_of(*functions[0])) functions.push_back(&each);
  }
  std::vector<const Declaration*> unused = functions;
  std::erase_if(unused, [&](const Declaration* each) { return is_used(*each); });
  return unused.empty() ? functions : unused;
}

std::vector<const Declaration*> Survey::methods_of(const Declaration& constructor) const {
  std::vector<const Declaration*> methods;
  for (const Declaration& each : all) {
    if (each.is_constructor || each.owner() != constructor.owner()) continue;
    std::erase_if(methods, [&](const Declaration* earlier) {
      return earlier->name == each.name && earlier->is_public <= each.is_public &&
             earlier->parameters.size() == each.parameters.size();
    });
    methods.push_back(&each);
  }
  return methods;
}

}  // namespace gauntlet
