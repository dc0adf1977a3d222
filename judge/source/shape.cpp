#include "judge/source/shape.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "judge/base/text.hpp"
#include "judge/source/outline.hpp"

namespace gauntlet {
namespace {

// No identifier: it stands for the statements that a script runs.
constexpr std::string_view kTopLevel = "top level";

bool is_script(Syntax syntax) { return syntax == Syntax::python || syntax == Syntax::javascript; }

std::string_view main_name(Syntax syntax) { return syntax == Syntax::csharp ? "Main" : "main"; }

// Whom to hold responsible for the statement [begin, end), which is outside every function: the
// macro or variable that it defines, else its class, else the top level.
std::string_view subject_of(const Tokens& tokens, int begin, int end, Syntax syntax,
                            std::string_view owner) {
  if (tokens.match(begin, "# define")) return tokens[begin + 2].text;
  if (tokens.match_any(begin, {"import", "from", "using", "use"})) return {};
  int equals = begin;
  while (equals < end && tokens[equals] != "=") ++equals;
  bool runs_now = false;  // as opposed to `read = sys.stdin.readline`, or a lambda
  bool deferred = false;
  for (int at = equals; at < end; ++at) {
    runs_now = runs_now || tokens[at] == "(";
    deferred = deferred || (at == equals + 1 && tokens.match_any(at, {"lambda", "function"})) ||
               (at == equals + 1 && tokens.match(tokens.partner(at) + 1, "= >"));
  }
  const bool defines = equals < end && tokens[equals - 1].is_word() && tokens[equals + 1] != "=";
  if (defines && (!is_script(syntax) || deferred || !runs_now)) return tokens[equals - 1].text;
  return owner.empty() ? kTopLevel : owner;
}

// Of several, the one in the usual class is meant; then one that takes the problem's arguments;
// then the first, or its last attempt.
std::optional<Declaration> best_of(const std::vector<Declaration>& all, const Method& wanted,
                                   std::string_view usual_owner,
                                   const std::function<bool(const Declaration&)>& is_candidate) {
  const auto merit = [&](const Declaration& each) {
    const bool has_the_types = std::ranges::equal(each.parameters, wanted.parameters, {},
                                                  &Declared::type, &Parameter::type);
    return std::tuple(each.owner() == usual_owner, each.takes(wanted.parameters.size()),
                      has_the_types, each.name == wanted.name, each.is_public);
  };
  const Declaration* best = nullptr;
  for (const Declaration& each : all) {
    if (!is_candidate(each)) continue;
    if (best == nullptr || merit(each) > merit(*best) ||
        (merit(each) == merit(*best) && each.owners == best->owners)) {
      best = &each;
    }
  }
  return best != nullptr ? std::optional(*best) : std::nullopt;
}

// `name = lambda...`, `name = memoize(...)`, or an export without a name.
std::optional<Declaration> find_assigned(const Tokens& tokens, const Outline& outline,
                                         const std::string& name) {
  for (int at = 0; at < tokens.size(); ++at) {
    const bool assigned = tokens.match_any(at + 1, {"=", ":"}) || tokens[at - 1] == "function";
    if (!assigned || !same_name(tokens[at].text, name)) continue;
    const int index = outline.scope_at[at];
    Declaration found{std::string(tokens[at].text)};
    if (index >= 0 && !outline.scopes[index].is_function()) {
      found.owners = {std::string(outline.scopes[index].name)};
      found.is_method = outline.scopes[index].keyword != "namespace";
    }
    return found;
  }
  const int exported = tokens.find({"module . exports = function (", "module . exports = (",
                                    "export default function (", "export default ("});
  return exported >= 0 ? std::optional(Declaration{name}) : std::nullopt;
}

void find_entry(Shape& shape, const std::vector<Declaration>& all, const Signature& signature) {
  shape.function = best_of(all, signature.entry, "Solution", [&](const Declaration& each) {
    return each.is_constructor == signature.is_class() &&
           same_name(each.is_constructor ? each.owner() : each.name, signature.entry.name);
  });
  const std::string owner = shape.function ? shape.function->owner() : "";
  for (const Method& method : signature.methods) {
    // It may be inherited. If it is nowhere, the compiler or the runtime says so.
    const auto is_named = [&](const Declaration& each) {
      return each.is_method && !each.is_constructor && same_name(each.name, method.name);
    };
    shape.methods.push_back(
        best_of(all, method, owner, is_named).value_or(Declaration{method.name, {owner}, true}));
  }
}

std::optional<Declaration> find_main(const Outline& outline, Syntax syntax) {
  std::optional<Declaration> found;
  for (const Scope& scope : outline.scopes) {
    if (!scope.is_function() || scope.name != main_name(syntax)) continue;
    const Declaration main = declaration_at(outline, scope);
    if (!found || main.owner() == "Main") found = main;
  }
  return found;
}

// C# may have statements outside every class, in place of a Main.
bool has_statements(const Tokens& tokens, const Outline& outline) {
  for (int at = 0; at < tokens.size(); ++at) {
    if (outline.scope_at[at] < 0 && tokens.match(at, ") ;")) return true;
  }
  return false;
}

}  // namespace

bool reaches_input(const Tokens& tokens, const Outline& outline, const Language& language,
                   std::string_view root) {
  const Syntax syntax = language.syntax;
  std::map<std::string_view, std::vector<std::pair<int, int>>> code_of;
  for (int at = 0, end = 0; at < tokens.size(); at = end) {
    const int index = outline.scope_at[at];
    const Scope* scope = index < 0 ? nullptr : &outline.scopes[index];
    if (scope != nullptr && scope->is_function()) {
      end = scope->end;
      const bool is_implicit =
          scope->parent >= 0 && is_one_of(scope->name, {"__init__", "constructor", "run"});
      code_of[is_implicit ? outline.scopes[scope->parent].name : scope->name].emplace_back(at, end);
      continue;
    }
    for (end = at + 1; end < tokens.size() && outline.scope_at[end] == index &&
                       !tokens[end].starts_line && tokens[end - 1] != ";";) {
      ++end;
    }
    const std::string_view owner = scope != nullptr ? scope->name : "";
    code_of[subject_of(tokens, at, end, syntax, owner)].emplace_back(at, end);
  }
  std::vector<std::string_view> waiting = {root};
  if (syntax == Syntax::csharp) waiting.push_back(kTopLevel);
  while (!waiting.empty()) {
    const auto code = code_of.extract(waiting.back());
    waiting.pop_back();
    if (!code) continue;
    for (const auto& [begin, end] : code.mapped()) {
      for (int at = begin; at < end; ++at) {
        if (!tokens[at].is_word()) continue;
        if (language.reads_input != nullptr && language.reads_input(tokens, at)) return true;
        if (code_of.contains(tokens[at].text)) waiting.push_back(tokens[at].text);
      }
    }
  }
  return false;
}

std::vector<Declaration> declarations_in(const Tokens& tokens, const Outline& outline,
                                         const Language& language) {
  if (language.function_form == nullptr) return {};
  std::vector<Declaration> all = language.function_form->declarations(tokens, outline);
  for (const Scope& scope : outline.scopes) {
    const Words path = outline.owners(scope) + Words{std::string(scope.name)};
    const auto constructs = [&](const Declaration& each) {
      return each.is_constructor && each.owners == path;
    };
    if (!is_one_of(scope.keyword, {"class", "struct"}) || std::ranges::any_of(all, constructs))
      continue;
    all.push_back({.name = path.back(),
                   .owners = path,
                   .is_method = true,
                   .is_constructor = true,
                   .begin = scope.begin,
                   .end = scope.begin});
  }
  std::ranges::stable_sort(all, {}, &Declaration::begin);
  return all;
}

Shape shape_of(std::string_view text, const Language& language, const Signature* signature) {
  if (language.function_form == nullptr) return {.main = Declaration{}};
  const Tokens tokens(text, language.syntax);
  const Outline outline(tokens, language.syntax);
  const std::string_view root = is_script(language.syntax) ? kTopLevel : main_name(language.syntax);
  Shape shape{.reads_input = reaches_input(tokens, outline, language, root)};
  if (signature != nullptr)
    find_entry(shape, declarations_in(tokens, outline, language), *signature);
  if (!is_script(language.syntax)) {
    shape.main = find_main(outline, language.syntax);
    if (language.syntax == Syntax::csharp && !shape.main && has_statements(tokens, outline)) {
      shape.main = Declaration{};
      // Its variables are read as they are declared, whether or not anything names them.
      for (int at = 0; at < tokens.size(); ++at)
        shape.reads_input = shape.reads_input || language.reads_input(tokens, at);
    }
    return shape;
  }
  if (signature != nullptr && !signature->is_class() && !shape.function) {
    shape.function = find_assigned(tokens, outline, signature->entry.name);
  }
  if (shape.reads_input || tokens.find({"print", "stdout", "console", "write", "writeSync"}) >= 0) {
    shape.main = Declaration{};
  }
  return shape;
}

std::optional<std::string> call_of(const Source& source, const std::string& function_name) {
  const Signature signature{{function_name}};
  const Shape shape = shape_of(source.text, *source.language, &signature);
  if (!shape.function || shape.form() != Form::function) return std::nullopt;
  if (!shape.function->is_method) return shape.function->name;
  return fmt::format(fmt::runtime(source.language->function_form->method_call),
                     shape.function->owner(), shape.function->name);
}

}  // namespace gauntlet
