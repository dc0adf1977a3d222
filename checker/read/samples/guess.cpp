// Finds the steps, and writes them in the layout language. The layout's own codec has the last
// word.
#include "checker/read/samples/guess.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "checker/read/samples/bounds.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace guess {
namespace {

// The lines refer to the tokens.
Sample lines_of(std::string_view text, std::vector<std::string_view>& tokens) {
  constexpr std::string_view kBlank = " \t\r\n";
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  std::vector<std::size_t> starts;
  for (std::size_t end = 0, start = 0;
       (start = text.find_first_not_of(kBlank, end)) != text.npos;) {
    if (starts.empty() || contains(text.substr(end, start - end), "\n"))
      starts.push_back(tokens.size());
    end = std::min(text.size(), text.find_first_of(kBlank, start));
    tokens.push_back(text.substr(start, end - start));
  }
  starts.push_back(tokens.size());
  Sample lines(starts.size() - 1);
  for (std::size_t at = 0; at < lines.size(); ++at)
    lines[at] = Tokens(tokens).subspan(starts[at], starts[at + 1] - starts[at]);
  return lines;
}

struct LayoutWriter {
  const Steps& steps;
  const std::vector<Column>& columns;

  bool is_used(int counter) const {
    return std::ranges::any_of(steps, [&](const Step& step) {
      return step.count && (step.count->x == counter || step.count->y == counter);
    });
  }

  std::string variable_name(int variable) const {
    const auto column = std::ranges::find(columns, variable, &Column::variable);
    if (column != columns.end()) return column->name;
    const auto earlier = std::ranges::count_if(steps, [&](const Step& step) {
      return step.is == Step::Is::repeat && step.variable < variable && is_used(step.variable);
    });
    return earlier == 0 ? "i" : fmt::format("i{}", earlier + 1);
  }

  std::string length(const Step& step) const {
    using enum Count::Is;
    const Count count = step.count.value_or(Count{});
    if (count.is == open) return "";
    if (count.is == number) return std::to_string(count.number);
    const std::string x = variable_name(count.x);
    const std::string offset = count.number == 0 ? "" : fmt::format("{:+}", count.number);
    if (count.is == plus) return x + offset;
    if (count.is == times) return fmt::format("{}*{}", count.number, x);
    if (count.is == power_of_two) return "2^" + x + offset;
    const char sign = count.is == sum ? '+' : count.is == product ? '*' : '-';
    return x + sign + variable_name(count.y) + offset;
  }

  std::string item(const Column& column) const {
    if (column.is_tag) {
      return integer_in(column.tag) ? std::string(column.tag) : fmt::format("'{}'", column.tag);
    }
    std::string text = column.name;
    if (column.type == TokenType::line) return text + ":line";
    if (is_table(column, steps)) text += "[" + length(steps[column.step - 1]) + "]";
    if (column.is_list) text += "[" + length(steps[column.step]) + "]";
    if (column.type == TokenType::integer) return text;
    return text + (column.type == TokenType::real ? ":real" : column.is_list ? ":word" : ":string");
  }

  std::string line(std::size_t step) const {
    std::string text;
    for (const Column& column : columns) {
      if (column.step != step) continue;
      if (!text.empty()) text += column.is_tag ? " | " : " ";
      text += item(column);
    }
    return text;
  }

  std::string layout() const {
    std::string text;
    for (std::size_t at = 0; at < steps.size(); ++at) {
      const Step& step = steps[at];
      if (step.is == Step::Is::end) {
        text += " }";
        continue;
      }
      if (!text.empty()) text += text.ends_with('{') ? " " : "; ";
      const auto next = std::ranges::find(columns, at + 1, &Column::step);
      if (step.is != Step::Is::repeat) {
        text += line(at);
      } else if (next != columns.end() && is_table(*next, steps)) {
        text += line(at + 1);
        at += 2;
      } else {
        const std::string rounds = length(step);
        text += rounds.empty() ? "repeat" : "repeat " + rounds;
        text += is_used(step.variable) ? " as " + variable_name(step.variable) + " {" : " {";
      }
    }
    return text;
  }
};

}  // namespace
}  // namespace guess

std::optional<LayoutGuess> guess_layout(const std::vector<std::string>& samples) try {
  using namespace guess;
  if (samples.empty()) return std::nullopt;
  // The search reads its samples many times over, so it takes the small ones where there are any.
  constexpr std::size_t kLargeSample = 1 << 15;
  std::vector<std::vector<std::string_view>> tokens(samples.size());
  std::vector<Sample> all;
  std::vector<Sample> small;
  for (const std::string& sample : samples) {
    all.push_back(lines_of(sample, tokens[all.size()]));
    if (sample.size() < kLargeSample) small.push_back(all.back());
  }
  const std::optional<Steps> steps = find_steps(small.empty() ? all : small);
  if (!steps) return std::nullopt;
  const std::vector<Column> columns = columns_of(*steps, all);
  const std::string text = LayoutWriter{*steps, columns}.layout();
  const Layout layout = parse_layout(text);
  std::vector<Example> examples;
  examples.reserve(samples.size());
  for (const std::string& sample : samples)
    examples.push_back({.arguments = read_input(layout, sample)});
  return LayoutGuess{text,
                     bounds_of(*steps, columns, RuleTrial(layout, std::move(examples), false))};
} catch (const LayoutMismatch&) {
  return std::nullopt;
} catch (const UsageError&) {
  return std::nullopt;  // such as a query's tag that the language cannot quote
}

}  // namespace gauntlet
