#include "judge/language/glue.hpp"

#include <fmt/format.h>

#include "judge/base/installation.hpp"

namespace gauntlet {

int code_of(Type type) {
  // In the order of Kind. The wire has one integer, and a list is never the base.
  constexpr int kCodes[] = {0, 1, 2, 2, 3, 4, 5, 0, 6, 7, 8};
  return kCodes[static_cast<int>(type.base)] + 16 * type.depth;
}

const Declared* Call::parameter(std::size_t position) const {
  if (!declaration.takes(method.parameters.size())) return nullptr;
  const Declared& declared = declaration.parameters[position];
  return declared.spelling.empty() ? nullptr : &declared;
}

std::vector<Call> calls_of(const Draft& draft) {
  const Signature& signature = *draft.options.function;
  std::vector<Call> calls = {{signature.entry, draft.entry(), signature.entry.result}};
  if (!signature.is_class() && signature.entry.result.kind() == Kind::nothing) {
    calls[0].answer = signature.answer_type();
    calls[0].changed = static_cast<int>(signature.changed);
  }
  for (std::size_t at = 0; at < signature.methods.size(); ++at) {
    calls.push_back({signature.methods[at], draft.shape.methods[at], signature.methods[at].result});
  }
  return calls;
}

Words plan_of(const Draft& draft) {
  const std::vector<Call> calls = calls_of(draft);
  Words plan = {join(draft.entry().owners, " "), std::to_string(calls[0].changed)};
  for (const Call& call : calls) {
    plan.push_back(fmt::format("{} {}", call.declaration.called(), code_of(call.answer)));
    for (const Parameter& parameter : call.method.parameters) {
      plan.back() += fmt::format(" {}", code_of(parameter.type));
    }
  }
  return plan;
}

std::string node_name(Kind kind) {
  if (kind == Kind::linked_list) return "ListNode";
  return kind == Kind::tree ? "TreeNode" : kind == Kind::nary_tree ? "Node" : "";
}

Words nodes_in(const Signature& signature) {
  Words names;
  const auto add = [&](Type type) {
    const std::string name = node_name(type.base);
    if (!name.empty() && std::ranges::count(names, name) == 0) names.push_back(name);
  };
  const auto add_all = [&](const Method& method) {
    add(method.result);
    for (const Parameter& parameter : method.parameters) add(parameter.type);
  };
  add_all(signature.entry);
  std::ranges::for_each(signature.methods, add_all);
  return names;
}

Words nodes_to_supply(const Draft& draft) {
  std::string text = draft.source.text;
  for (const auto& [name, companion] : draft.source.companions) text += companion + "\n";
  const Tokens tokens(text, draft.source.language->syntax);
  Words names = nodes_in(*draft.options.function);
  for (const char* name : {"ListNode", "TreeNode", "Node"}) {
    if (name == node_name(Kind::nary_tree) && !contains(lower_case(text), "children")) continue;
    if (std::ranges::count(names, name) == 0 && tokens.find({name}) >= 0) names.emplace_back(name);
  }
  std::erase_if(names, [&](const std::string& name) { return defines_type(tokens, name); });
  return names;
}

std::string driver_file(const std::string& name) {
  return read_file(installation().root / "checker/drivers" / name);
}

}  // namespace gauntlet
