#include "judge/formats/leetcode/literal_inputs.hpp"

#include <fmt/format.h>

#include "checker/read/leetcode/cases.hpp"
#include "checker/spec/literal.hpp"

namespace gauntlet {
namespace {

// As a driver would give it: no node is an empty list, and a tree has no last nulls.
Value as_returned(Value value, Type type) {
  const bool is_nodes = type.kind() > Kind::list;
  if (is_nodes && value.is_null()) return {Values()};
  if (!value.is<Values>()) return value;
  Values& items = value.items();
  while (is_nodes && !items.empty() && items.back().is_null()) items.pop_back();
  if (type.kind() == Kind::list) {
    for (Value& item : items) item = as_returned(std::move(item), type.element());
  }
  return value;
}

Value checked_answer(const Value& given, Type type) {
  // An example may write a whole result as 2.0, and an untyped language may return any integer.
  const Type lenient{type.base == Kind::int32 || type.base == Kind::int64 ? Kind::real : type.base,
                     type.depth};
  Value answer = as_returned(given, type);
  if (!fits(answer, lenient)) {
    throw UsageError(fmt::format("its answer {} is not {}, which the source returns",
                                 excerpt(to_literal(given), 40, 1), name_of(type)));
  }
  return answer;
}

Value checked_answer(const Example& example, const Signature& signature) {
  if (!signature.is_class()) return checked_answer(*example.answer, signature.answer_type());
  const Values& names = example.arguments[0].items();
  if (!example.answer->is<Values>() || example.answer->items().size() != names.size()) {
    throw UsageError("its answer does not have one entry for each call");
  }
  Values results(1);
  for (std::size_t at = 1; at < names.size(); ++at) {
    const Type type = signature.methods[signature.method_named(names[at].text()).value()].result;
    results.push_back(checked_answer(example.answer->items()[at], type));
  }
  return {std::move(results)};
}

}  // namespace

Case function_case(std::string name, SharedGroup group, const Example& example,
                   const Signature& signature) {
  const Data input(to_lines(example.arguments));
  Case test{std::move(name), std::move(group), input, std::nullopt, {input.size()}};
  if (example.answer) test.answer = Data(to_literal(checked_answer(example, signature)) + "\n");
  return test;
}

std::vector<Case> LiteralInputs::read(const std::string& name, const std::string& text) const {
  try {
    const std::vector<Example> examples = read_typed_cases(text, signature_);
    std::vector<Case> cases;
    for (const Example& example : examples) {
      const std::string own =
          examples.size() == 1 ? name : fmt::format("{} #{}", name, cases.size() + 1);
      cases.push_back(function_case(own, group_, example, signature_));
    }
    return cases;
  } catch (const UsageError& error) {
    throw UsageError((name == "-" ? "standard input" : name) + ": " + error.what());
  }
}

Data LiteralInputs::read_answer(const Case& test, const fs::path& file) const {
  return read(file, as_one_case(test.input, Data::from_file(file))).at(0).answer.value();
}

std::string as_one_case(const Data& input, const Data& answer) {
  return replace_all("Input:\n" + input.text() + "\nOutput:\n" + answer.text(), kByteOrderMark, "");
}

}  // namespace gauntlet
