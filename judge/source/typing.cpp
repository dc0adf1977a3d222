#include "judge/source/typing.hpp"

#include <fmt/format.h>

#include "checker/spec/literal.hpp"
#include "judge/language/glue.hpp"
#include "judge/source/signature.hpp"
#include "judge/source/usage.hpp"

namespace gauntlet {
namespace {

using Samples = std::vector<const Value*>;

bool all_fit(const Samples& samples, Type type) {
  return std::ranges::all_of(samples, [&](const Value* each) { return fits(*each, type); });
}

int depth_of(const Value& value) {
  int deepest = 0;
  if (!value.is<Values>()) return 0;
  for (const Value& item : value.items()) deepest = std::max(deepest, depth_of(item));
  return deepest + 1;
}

// The first of these kinds that holds them all. The notation of a node is itself one list.
std::optional<Type> type_holding(const Samples& samples, std::initializer_list<Kind> kinds) {
  int depth = 0;
  for (const Value* each : samples) depth = std::max(depth, depth_of(*each));
  for (const Kind kind : kinds) {
    const Type type = {kind, depth - (node_name(kind).empty() ? 0 : 1)};
    if (type.depth >= 0 && all_fit(samples, type)) return type;
  }
  return std::nullopt;
}

std::optional<Type> type_shown(const Samples& samples, std::optional<Kind> node, Kind any_node) {
  if (samples.empty()) return std::nullopt;
  if (const auto type = node ? type_holding(samples, {*node}) : std::nullopt) return type;
  return type_holding(samples, {Kind::int64, Kind::real, Kind::boolean, Kind::string, any_node});
}

// Refuses a class that is not LeetCode's, or a function. Any other unknown type is as good as none.
void rule_out_foreign(const Survey& survey, const Declared& declared, const std::string& role) {
  const std::string node = declared.type ? node_name(declared.type->base) : "";
  const bool lacks_fields =
      (node == "Node" && !contains(lower_case(survey.source.text), "children")) ||
      (!node.empty() && defines_type(survey.tokens, node) &&
       survey.tokens.find({"val", "Val"}) < 0);
  if (lacks_fields) {
    throw Unjudgeable(
        fmt::format("{} a {} of the problem's own kind, which the judge cannot build", role, node));
  }
  if (declared.type) return;
  const std::string spelled = join(declared.spelling, "");
  if (contains(spelled, "=>") ||
      std::ranges::any_of(declared.spelling, [](const std::string& word) {
        return is_one_of(word, {"func", "function", "Function", "Callable", "Runnable"});
      })) {
    throw Unjudgeable(role + " a function, which no example can show");
  }
  for (const std::string& word : declared.spelling) {
    const bool is_general =
        word.size() == 1 || is_one_of(word, {"Any", "Object", "List", "Array", "Optional", "Union",
                                             "Set", "Sequence", "Tuple", "Option", "Vec", "None"});
    if (std::isupper(word[0] & 0xff) == 0 || is_general || survey.tokens.find({word + " ="}) >= 0)
      continue;
    throw Unjudgeable(fmt::format("{} a value of {}, a type of the problem's own", role, word));
  }
}

// A script's number may be a real, and a hint that the examples contradict is only a hint.
std::optional<Type> reconciled(const Declared& declared, const Samples& samples, bool may_overrule,
                               std::optional<Kind> node, Kind any_node) {
  if (!declared.type) return type_shown(samples, node, any_node);
  if (all_fit(samples, *declared.type)) return declared.type;
  if (!may_overrule || !node_name(declared.type->base).empty()) return std::nullopt;
  return type_shown(samples, node, any_node);
}

[[noreturn]] void refuse_samples(const Declared& declared, const Samples& samples,
                                 const std::string& role) {
  if (samples.empty()) {
    throw Unjudgeable(role + " a value whose type neither the source nor an example shows");
  }
  const auto odd = std::ranges::find_if(
      samples, [&](const Value* each) { return !declared.type || !fits(*each, *declared.type); });
  const std::string shown = excerpt(to_literal(**odd), 40, 1);
  if (!declared.type) throw Unjudgeable(role + " a mixture of types, as in " + shown);
  throw Unjudgeable(
      fmt::format("{} {}, but an example has {}", role, name_of(*declared.type), shown));
}

void check_count(const Declaration& function, const Example& call) {
  if (function.takes(call.arguments.size())) return;
  Words extra = call.names;
  std::erase_if(extra, [&](const std::string& name) {
    return std::ranges::any_of(function.parameters,
                               [&](const Declared& each) { return same_name(each.name, name); });
  });
  if (!extra.empty() && call.arguments.size() > function.parameters.size()) {
    throw Unjudgeable(fmt::format("the examples give {}, which {} does not take",
                                  join(extra, " and "), function.name));
  }
  throw Unjudgeable(fmt::format("{} takes {}, but an example gives {}", function.name,
                                count_of(function.parameters.size(), "argument"),
                                call.arguments.size()));
}

std::vector<Parameter> typed_parameters(const Survey& survey, const Declaration& function,
                                        const std::vector<Example>& calls) {
  Words names;
  for (const Example& call : calls) {
    check_count(function, call);
    if (call.arguments.size() != calls[0].arguments.size()) {
      throw Unjudgeable("the examples give " + function.name + " different numbers of arguments");
    }
    if (names.empty()) names = call.names;
  }
  std::vector<Parameter> parameters;
  for (const Declared& declared : function.parameters) {
    const std::size_t at = parameters.size();
    if (calls.empty() ? declared.is_optional : at == calls[0].arguments.size()) break;
    Samples samples;
    for (const Example& call : calls) samples.push_back(&call.arguments[at]);
    const std::string role = fmt::format("the argument {} of {} is", declared.name, function.name);
    rule_out_foreign(survey, declared, role);
    const std::string name = at < names.size() ? names[at] : declared.name;
    const bool is_number = declared.type && declared.type->base == Kind::int64 &&
                           all_fit(samples, {Kind::real, declared.type->depth});
    const bool may_overrule =
        survey.is_dynamic && (is_number || (!names.empty() && same_name(name, declared.name)));
    const std::optional<Type> type =
        reconciled(declared, samples, may_overrule, node_in_variable(survey, declared.name),
                   usual_tree(survey));
    if (!type) refuse_samples(declared, samples, role);
    if (survey.is_dynamic && !declared.type &&
        is_used_as_another_type(survey, function, declared.name, *type)) {
      throw Unjudgeable(role + " an object of the problem's own, which the judge cannot build");
    }
    parameters.push_back({name, *type});
  }
  return parameters;
}

Samples answers_of(const std::vector<Example>& calls) {
  Samples answers;
  for (const Example& call : calls) {
    if (call.answer) answers.push_back(&*call.answer);
  }
  return answers;
}

Type typed_result(const Survey& survey, const Declaration& function, const Samples& answers) {
  const Declared& declared = function.result;
  const std::string role = function.name + " returns";
  rule_out_foreign(survey, declared, role);
  // A solution that returns an int for a boolean is wrong. One that returns a length where the
  // examples show a list is judged in some way that they do not show.
  const std::optional<Type> shown = type_shown(answers, std::nullopt, Kind::nothing);
  const bool may_overrule =
      declared.type && shown &&
      (survey.is_dynamic ? (shown->depth > 0) == (declared.type->depth > 0)
                         : shown->depth == declared.type->depth &&
                               std::max(shown->base, declared.type->base) <= Kind::real);
  const std::optional<Type> type = reconciled(declared, answers, may_overrule,
                                              node_returned(survey, function), usual_tree(survey));
  if (!type) refuse_samples(declared, answers, role);
  return *type;
}

// With `keeps_size`, only if each answer is as long as the argument.
std::optional<std::size_t> changed_argument(const Method& method, const std::vector<Example>& calls,
                                            bool keeps_size) {
  for (std::size_t at = 0; at < method.parameters.size(); ++at) {
    const Type type = method.parameters[at].type;
    const auto shows = [&](const Example& call) {
      return !call.answer || (fits(*call.answer, type) &&
                              (!keeps_size || type.depth == 0 ||
                               call.answer->items().size() == call.arguments[at].items().size()));
    };
    if (type.kind() >= Kind::list && std::ranges::all_of(calls, shows)) return at;
  }
  return std::nullopt;
}

}  // namespace

Method typed_method(const Survey& survey, const Declaration& function,
                    const std::vector<Example>& calls) {
  Method method = {function.name, typed_parameters(survey, function, calls)};
  const Samples answers = answers_of(calls);
  const bool is_void = !answers.empty()       ? all_fit(answers, {})
                       : function.result.type ? function.result.type == Type{}
                                              : !returns_value(survey, function);
  if (!function.is_constructor && !is_void) method.result = typed_result(survey, function, answers);
  return method;
}

Signature typed_function(const Survey& survey, const Declaration& function,
                         const std::vector<Example>& calls) {
  Signature signature = {{function.name, typed_parameters(survey, function, calls)}};
  const bool says_void = function.result.type == Type{};
  const bool is_silent =
      survey.is_dynamic && function.result.spelling.empty() && !returns_value(survey, function);
  const std::optional<std::size_t> changed = changed_argument(signature.entry, calls, !says_void);
  if (changed && (says_void || is_silent)) {
    signature.changed = *changed;
  } else if (says_void && !(survey.is_dynamic && returns_value(survey, function))) {
    throw Unjudgeable(function.name +
                      " returns nothing, and none of its arguments can hold the answer");
  } else {
    signature.entry.result = typed_result(survey, function, answers_of(calls));
  }
  return signature;
}

}  // namespace gauntlet
