#include "judge/source/signature.hpp"

#include <fmt/format.h>

#include <map>

#include "judge/source/looks.hpp"
#include "judge/source/typing.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kMaxMethods = 255;

// In the order of the parameters, if it names exactly those.
template <class Parameters>
Example reordered(Example example, const Parameters& parameters) {
  Example result = {.answer = example.answer};
  for (const auto& parameter : parameters) {
    const auto is_it = [&](const std::string& name) { return same_name(name, parameter.name); };
    if (std::ranges::count_if(example.names, is_it) != 1) return example;
    const auto at = std::ranges::find_if(example.names, is_it) - example.names.begin();
    result.names.push_back(example.names[at]);
    result.arguments.push_back(example.arguments[at]);
  }
  return result.names.size() == example.arguments.size() ? result : example;
}

// LeetCode calls these itself, one on the result of the other.
void rule_out_codec(const Survey& survey) {
  const auto has = [&](const char* name) {
    return std::ranges::any_of(
        survey.roots(), [&](const Declaration* each) { return same_name(each->name, name); });
  };
  for (const auto& [there, back] : {std::pair{"encode", "decode"}, {"serialize", "deserialize"}}) {
    if (!has(there) || !has(back)) continue;
    throw Unjudgeable(
        fmt::format("{} and {} are judged together, by whether one undoes the other", there, back));
  }
}

void rule_out_foreign_library(const Survey& survey) {
  const FunctionForm* form = survey.source.language->function_form;
  if (form == nullptr || form->foreign_library == nullptr) return;
  if (const std::string name = form->foreign_library(survey.tokens); !name.empty()) {
    throw Unjudgeable(
        "it uses the library " + name + ", which LeetCode supplies and Gauntlet does not", false);
  }
}

void rule_out_hidden_base(const Survey& survey, const Declaration& function) {
  const int at =
      survey.is_dynamic ? -1 : survey.tokens.find({"class " + function.owner() + " extends"});
  if (at < 0) return;
  const std::string base(survey.tokens[at + 3].text);
  if (!defines_type(survey.tokens, base) && !survey.source.companions.contains(base + ".java")) {
    throw Unjudgeable(
        fmt::format("{} extends {}, which only LeetCode has", function.owner(), base));
  }
}

Signature function_signature(const Survey& survey, const Declaration& function,
                             std::span<const Example> examples) {
  rule_out_hidden_base(survey, function);
  std::vector<Example> calls;
  for (const Example& example : examples) calls.push_back(reordered(example, function.parameters));
  return typed_function(survey, function, calls);
}

std::size_t names_shared(const Declaration& function, std::span<const Example> examples) {
  if (examples.empty()) return 0;
  return std::ranges::count_if(function.parameters, [&](const Declared& parameter) {
    return std::ranges::any_of(examples[0].names, [&](const std::string& name) {
      return same_name(name, parameter.name);
    });
  });
}

// A helper that happens to take the examples' arguments is no entry point, unless it has their
// very names: the true one may take less than the examples show.
Signature best_function(const Survey& survey, std::span<const Example> examples,
                        const std::string& wanted_name) {
  const std::vector<const Declaration*> roots = survey.roots();
  std::vector<std::pair<std::vector<std::size_t>, const Declaration*>> ranked;
  for (const Declaration& each : survey.all) {
    const bool is_root = std::ranges::count(roots, &each) > 0;
    const std::size_t shared = names_shared(each, examples);
    const bool has_the_names =
        shared > 0 && shared == each.parameters.size() && shared == examples[0].names.size();
    const bool is_candidate =
        wanted_name.empty() ? is_root || has_the_names : same_name(each.name, wanted_name);
    if (each.is_constructor || !is_candidate) continue;
    const bool takes_them =
        examples.empty() ? !each.parameters.empty() : each.takes(examples[0].arguments.size());
    ranked.push_back({{takes_them, each.owner() == "Solution", each.is_public, is_root,
                       !survey.is_used(each, true), shared},
                      &each});
  }
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.first; });
  std::optional<std::string> first_reason;
  for (const auto& [merit, function] : ranked) {
    try {
      return function_signature(survey, *function, examples);
    } catch (const Unjudgeable& error) {
      first_reason = first_reason.value_or(error.what());
      if (examples.empty()) break;
    }
  }
  throw Unjudgeable(first_reason.value_or(survey.source.file_name + " defines no function"));
}

// The name of the class, if the example has the form of a list of calls.
std::string class_called_in(const Example& example) {
  const Values& both = example.arguments;
  const bool lists_calls = both.size() == 2 && fits(both[0], {Kind::string, 1}) &&
                           both[1].is<Values>() && !both[0].items().empty() &&
                           both[0].items().size() == both[1].items().size() &&
                           std::ranges::all_of(both[1].items(), &Value::is<Values>);
  return lists_calls ? both[0].items()[0].text() : "";
}

// The empty name stands for the constructor.
std::map<std::string, std::vector<Example>> calls_by_name(std::span<const Example> examples) {
  std::map<std::string, std::vector<Example>> calls;
  for (const Example& example : examples) {
    const bool has_answer = example.answer && example.answer->is<Values>();
    if (class_called_in(example).empty() ||
        (example.answer &&
         (!has_answer || example.answer->items().size() != example.arguments[0].items().size()))) {
      throw Unjudgeable(
          "an example does not have one list of arguments and one result for each call");
    }
    const Values& names = example.arguments[0].items();
    for (std::size_t at = 0; at < names.size(); ++at) {
      calls[at == 0 ? "" : names[at].text()].push_back(
          {{},
           example.arguments[1].items()[at].items(),
           has_answer ? std::optional(example.answer->items()[at]) : std::nullopt});
    }
  }
  return calls;
}

// One that is missing is the solution's fault, which the compiler or the runtime then names.
Declaration overload_for(const std::vector<const Declaration*>& overloads, const std::string& name,
                         const std::vector<Example>& calls) {
  const std::size_t count = calls.empty() ? 0 : calls[0].arguments.size();
  if (overloads.empty()) return {.name = name, .parameters = std::vector<Declared>(count)};
  return **std::ranges::max_element(overloads, {}, [&](const Declaration* each) {
    return std::pair(calls.empty() || each->takes(count), each->is_public);
  });
}

Signature class_signature(const Survey& survey, const std::string& name,
                          std::span<const Example> examples) {
  std::vector<const Declaration*> constructors;
  for (const Declaration& each : survey.all) {
    if (each.is_constructor && same_name(each.owner(), name)) constructors.push_back(&each);
  }
  auto calls = calls_by_name(examples);
  Declaration constructor = overload_for(constructors, name, calls[""]);
  const std::vector<const Declaration*> methods = survey.methods_of(constructor);
  constructor.name = name;
  constructor.is_constructor = true;
  Signature signature = {typed_method(survey, constructor, calls[""])};
  calls.erase("");
  for (const Declaration* method : examples.empty() ? methods : decltype(methods)()) {
    if (method->is_public) calls[method->name];
  }
  for (const auto& [called, its_calls] : calls) {
    std::vector<const Declaration*> overloads = methods;
    std::erase_if(overloads, [&, &wanted = called](const Declaration* each) {
      return !same_name(each->name, wanted);
    });
    const Declaration method = overload_for(overloads, called, its_calls);
    try {
      signature.methods.push_back(typed_method(survey, method, its_calls));
      signature.methods.back().name = called;
    } catch (const Unjudgeable&) {
      if (!examples.empty() || !survey.is_used(method)) throw;  // else it is a helper
    }
  }
  if (signature.methods.empty() || signature.methods.size() > kMaxMethods) {
    throw Unjudgeable(fmt::format("{} must have from 1 to {} methods to call", name, kMaxMethods));
  }
  std::ranges::sort(signature.methods, {}, [](const Method& method) {
    return replace_all(lower_case(method.name), "_", "");
  });
  return signature;
}

// Empty if a function is to be judged.
std::string class_to_judge(const Survey& survey, std::span<const Example> examples,
                           const std::string& wanted_name) {
  std::string name =
      examples.empty() || !wanted_name.empty() ? wanted_name : class_called_in(examples[0]);
  const std::vector<const Declaration*> roots = survey.roots();
  const Declaration* outermost = nullptr;
  for (const Declaration& each : survey.all) {
    if (!each.is_constructor || survey.methods_of(each).empty()) continue;
    if (same_name(each.owner(), name)) return name;
    const bool is_solution = each.owner().starts_with("Solution");
    if (!is_solution || !each.parameters.empty()) {
      if (outermost == nullptr || each.owners.size() <= outermost->owners.size()) outermost = &each;
    }
  }
  if (!wanted_name.empty() || roots.empty()) return {};
  const bool has_function = !roots[0]->is_method || roots[0]->owner().starts_with("Solution");
  if (!examples.empty()) return has_function ? "" : name;
  const bool is_design =
      outermost != nullptr && (!has_function || outermost->owner() == "Solution") &&
      (survey.methods_of(*outermost).size() > 1 || !outermost->parameters.empty());
  return is_design ? outermost->owner() : "";
}

// It reads input, and takes nothing or has nearly that name.
bool is_like_main(const Survey& survey, const Declaration& function) {
  if (function.is_constructor) return false;
  if (!function.parameters.empty() && nearest_word(lower_case(function.name), {"main"}).empty())
    return false;
  return reaches_input(survey.tokens, survey.outline, *survey.source.language, function.name);
}

}  // namespace

Signature signature_of(const Source& source, std::span<const Example> examples,
                       const std::string& wanted_name) {
  const Survey survey(source);
  try {
    if (!wanted_name.empty() && survey.tokens.is_balanced() && !defines(source, wanted_name)) {
      throw UsageError(
          fmt::format("{} has no function or class named {}", source.file_name, wanted_name));
    }
    rule_out_foreign_library(survey);
    if (wanted_name.empty()) rule_out_codec(survey);
    const std::string name = class_to_judge(survey, examples, wanted_name);
    return name.empty() ? best_function(survey, examples, wanted_name)
                        : class_signature(survey, name, examples);
  } catch (const Unjudgeable&) {
    if (survey.tokens.is_balanced() && !looks_like_another(source.text, *source.language)) throw;
  }
  // It will not compile, so only the examples matter.
  const std::string name = examples.empty() ? "" : class_called_in(examples[0]);
  const Source nothing = {source.language};
  if (!name.empty()) return class_signature(Survey(nothing), name, examples);
  if (examples.empty()) return {{"solution", {}, {Kind::boolean}}};
  const std::vector<Example> calls(examples.begin(), examples.end());
  return {typed_method(survey, overload_for({}, "solution", calls), calls)};
}

Values arguments_in_order(const Example& example, const Signature& signature) {
  return signature.is_class() ? example.arguments
                              : reordered(example, signature.entry.parameters).arguments;
}

bool defines_function(const Source& source) {
  const Shape shape = shape_of(source.text, *source.language, nullptr);
  if (shape.main && shape.reads_input) return false;
  const Survey survey(source);
  const std::vector<const Declaration*> roots = survey.roots();
  if (roots.empty()) {
    return survey.tokens.find({"class Solution"}) >= 0 &&
           looks_like_another(source.text, *source.language) != nullptr;
  }
  if (roots[0]->owner().starts_with("Solution") && !roots[0]->parameters.empty()) return true;
  return shape.main ||
         std::ranges::none_of(declarations_in(survey.tokens, survey.outline, *source.language),
                              [&](const Declaration& each) { return is_like_main(survey, each); });
}

bool defines(const Source& source, const std::string& name) {
  const Signature function = {{name}};
  const Signature with_a_method = {{name}, {Method{}}};
  return shape_of(source.text, *source.language, &function).function ||
         shape_of(source.text, *source.language, &with_a_method).function;
}

}  // namespace gauntlet
