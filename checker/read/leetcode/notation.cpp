// Labels, arguments and answers.
#include "checker/read/leetcode/notation.hpp"

#include <algorithm>
#include <cctype>

#include "checker/read/markup/pattern.hpp"
#include "checker/spec/literal.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {

std::optional<Label> take_label(std::string_view& text) {
  // One group for each Label, in its order.
  static const Pattern label(
      R"((?:[ \t>*#-]|\xC2\xA0)*+(?:(input|输入)|(output|输出)|(expected(?: output)?|预期结果|预期输出))"
      R"(|(example|(?:test )?case|示例|例子|样例)|(explanation|stdout|解释|解析|标准输出))"
      R"(|(constraints?|提示(?! *\d)|限制|约束(?:条件)?|数据范围)|(notes?|注(?:意)?|说明))"
      R"(|(follow[ -]?ups?|进阶|拓展)))"
      R"([ #]*+\d*+(?:[ \t*]|\xC2\xA0)*+(?:(?::|：)\**+|$))");
  const auto found = label.take(text);
  if (!found) return std::nullopt;
  return static_cast<Label>(found->groups.size() - 1);
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

std::vector<Argument> take_arguments(std::string_view& text) {
  static const Pattern name(R"(([a-z_]\w*+)(?:[ \t]|\xC2\xA0)*+(?:=|:|＝|：))");
  static const Pattern separator(R"([ \t]*+(?:[,;]|，|；|。|\.(?!\d)))");
  // The result panel on LeetCode has this button between its parts.
  static const Pattern button(R"(Use Testcase\s*+|添加到测试用例\s*+)");
  std::vector<Argument> arguments;
  for (skip_space(text); button.take(text), !text.empty() && !label_at(text); skip_space(text)) {
    Argument argument{.place = text.data()};
    if (const auto named = name.take(text)) argument.name = named->groups[0];
    argument.value = take_literal(text);
    arguments.push_back(std::move(argument));
    separator.take(text);
  }
  return arguments;
}

bool calls_a_class(const Example& example) {
  const Values& lists = example.arguments;
  if (lists.size() != 2 || !lists[0].is<Values>() || !lists[1].is<Values>()) return false;
  const Values& names = lists[0].items();
  const auto is_name = [](const Value& name) { return name.is<std::string>(); };
  const auto is_list = [](const Value& arguments) { return arguments.is<Values>(); };
  return example.names.empty() && !names.empty() && names.size() == lists[1].items().size() &&
         std::ranges::all_of(names, is_name) && std::isupper(names[0].text()[0] & 0xff) != 0 &&
         std::ranges::all_of(lists[1].items(), is_list);
}

Example example_of(std::vector<Argument> arguments) {
  Example example;
  Words names;
  for (Argument& argument : arguments) {
    if (!argument.name.empty()) names.push_back(std::move(argument.name));
    example.arguments.push_back(std::move(argument.value));
  }
  if (names.size() != arguments.size()) return example;
  const bool names_calls =
      calls_a_class(example) &&
      is_one_of(names[0], {"actions", "calls", "commands", "methods", "operations", "inputs"});
  if (!names_calls) example.names = std::move(names);
  return example;
}

Value take_answer(std::string_view& text) {
  static const Pattern line_end(R"((?:[ \t.;,]|。|\xC2\xA0)*+(?:(?:\(|（|//|#).*)?$)");
  Value answer = take_literal(text);
  if (!line_end.take(text) && !label_at(text)) {
    throw LiteralError("expected the end of the answer, found '" + excerpt(trim(text), 20, 1) +
                       "'");
  }
  return answer;
}

}  // namespace gauntlet
