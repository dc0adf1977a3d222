#include "judge/formats/leetcode/pictures.hpp"

#include <fmt/format.h>

#include "checker/spec/literal.hpp"
#include "checker/spec/structures.hpp"
#include "judge/formats/figures.hpp"

namespace gauntlet {
namespace {

// A picture must fit a terminal; anything larger is left to its literal.
constexpr std::size_t kMaxPictureWidth = 72;
constexpr std::size_t kMaxPictureLines = 20;
constexpr std::size_t kMaxLiteralBytes = 64 << 10;

std::string if_it_fits(const Words& lines) {
  const auto is_wide = [](const std::string& line) { return line.size() > kMaxPictureWidth; };
  if (lines.size() > kMaxPictureLines || std::ranges::any_of(lines, is_wide)) return {};
  std::string picture;
  for (const std::string& line : lines) {
    picture += "  " + line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }
  return picture;
}

// Rows of one length, and more than one of them.
std::string draw_grid(const Values& rows) {
  if (rows.size() < 2 || rows.size() > kMaxPictureLines) return {};
  std::vector<Words> cells;
  std::size_t width = 0;
  for (const Value& row : rows) {
    if (row.items().empty() || row.items().size() != rows[0].items().size()) return {};
    cells.emplace_back();
    for (const Value& cell : row.items()) {
      cells.back().push_back(cell.is<std::string>() ? cell.text() : to_literal(cell));
      width = std::max(width, cells.back().back().size());
    }
  }
  Words lines;
  for (Words& row : cells) {
    for (std::string& cell : row) cell.insert(0, width - cell.size(), ' ');
    lines.push_back(join(row, " "));
  }
  return if_it_fits(lines);
}

// Each node has columns of its own, in order, so no two can meet.
class TreePicture {
 public:
  explicit TreePicture(const Values& tree)
      : nodes_(nodes_of(tree, true)), children_(nodes_.size()) {
    for (std::size_t at = 1; at < nodes_.size(); ++at)
      children_[nodes_[at].parent][nodes_[at].is_left ? 0 : 1] = at;
    place(0, 0);
  }

  Words lines;

 private:
  void put(std::size_t line, std::size_t column, const std::string& text) {
    if (lines.size() <= line) lines.resize(line + 1);
    if (lines[line].size() < column + text.size()) lines[line].resize(column + text.size(), ' ');
    lines[line].replace(column, text.size(), text);
  }

  // Returns the column of the node's middle.
  std::size_t place(std::size_t node, std::size_t line) {
    const auto [left, right] = children_[node];
    const std::string label = std::to_string(nodes_[node].value);
    if (left != 0) {
      const std::size_t below = place(left, line + 2);
      put(line + 1, below, "/");
      put(line, below + 1, std::string(column_ - below - 1, '_'));
    }
    const std::size_t start = column_;
    put(line, start, label);
    column_ += label.size() + 1;
    if (right != 0) {
      const std::size_t below = place(right, line + 2);
      put(line + 1, below, "\\");
      put(line, start + label.size(), std::string(below - start - label.size(), '_'));
    }
    return start + label.size() / 2;
  }

  std::vector<InputNode> nodes_;
  std::vector<std::array<std::size_t, 2>> children_;  // 0: none
  std::size_t column_ = 0;
};

std::string draw_value(const std::string& name, const Value& value, Type type) {
  std::string picture;
  if (type.depth == 2 && type.base < Kind::list && fits(value, type))
    picture = draw_grid(value.items());
  if (type.kind() == Kind::tree && fits(value, type) && value.items().size() > 1 &&
      value.items().size() <= kMaxPictureWidth && !value.items()[0].is_null()) {
    picture = if_it_fits(TreePicture(value.items()).lines);
  }
  return picture.empty() ? "" : fmt::format("{}:\n{}\n", name, picture);
}

// Only a tree is easier to compare as a picture than as a literal.
void draw_answer(const std::string& name, const Data& literal, Type type,
                 Explanation& explanation) {
  if (type.kind() != Kind::tree || literal.size() > kMaxLiteralBytes) return;
  try {
    const Values values = read_literals(literal.text());
    if (values.size() != 1 || !fits(values[0], type)) return;
    explanation.picture += draw_value(name, values[0], type);
    if (const auto figure = figure_of(name, values[0], type))
      explanation.answer_figures.push_back(*figure);
  } catch (const LiteralError&) {
    return;  // it is what was returned instead of a tree
  }
}

Explanation explain_call(const Signature& signature, const GraphHints& hints, const Case& test,
                         const Data& output) {
  const std::string input = test.input.text();
  const Values arguments = read_literals(input);
  Explanation explanation{.paste_label = "As a LeetCode test case",
                          .paste = excerpt(trim(input), kMaxLiteralBytes, kMaxLiteralBytes)};
  const std::vector<Parameter> parameters = signature.is_class()
                                                ? std::vector<Parameter>{{"calls"}, {"arguments"}}
                                                : signature.entry.parameters;
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    const auto& [name, type] = parameters.at(at);
    explanation.arguments.push_back(
        {name, excerpt(to_literal(arguments[at]), kMaxLiteralBytes, 1)});
    explanation.picture += draw_value(name, arguments[at], type);
  }
  explanation.figures = figures_of(signature, arguments, hints);
  if (!signature.is_class()) {
    draw_answer("expected", test.answer.value_or(Data()), signature.answer_type(), explanation);
    draw_answer("got", output, signature.answer_type(), explanation);
  }
  explanation.picture = printable(trim(explanation.picture));
  explanation.coloured = explanation.picture;
  return explanation;
}

}  // namespace

std::function<Explanation(const Case&, const Data&)> explainer_of_calls(
    const Signature& signature, const std::string& description) {
  return std::bind_front(explain_call, signature, graph_hints_in(description));
}

}  // namespace gauntlet
