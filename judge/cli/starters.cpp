#include "judge/cli/starters.hpp"

#include <fmt/format.h>

#include "checker/spec/layout.hpp"
#include "judge/base/installation.hpp"
#include "judge/report/paint.hpp"

namespace gauntlet {
namespace {

// Python's keywords, and the names that the starters use.
std::string python_name(const std::string& name) {
  static const Words taken = split(
      "and as assert async await break class continue def del elif else except finally for from "
      "global if import in is lambda nonlocal not or pass raise return try while with yield None "
      "True "
      "False given output answer require range len set print json re sys kind int float str");
  return is_among(name, taken) ? name + "_" : name;
}

class PythonWriter {
 public:
  // The user's part goes where one test has been read.
  PythonWriter(const Layout& layout, std::string users_part)
      : names_(layout.ids), users_part_(std::move(users_part)) {
    text = block(layout.items, true);
    text += users_part_;
  }

  std::string text;

 private:
  std::string arithmetic(const Expr& expr) const {
    if (expr.op == Op::number) return fmt::format("{:.0f}", expr.number);
    if (expr.op == Op::index) return names_.at(expr.id);
    if (expr.op == Op::floor) return arithmetic(expr.args[0]);
    const auto side = [&](const Expr& each) {
      return each.args.empty() ? arithmetic(each) : "(" + arithmetic(each) + ")";
    };
    static const std::map<Op, const char*> signs = {{Op::add, "+"},       {Op::subtract, "-"},
                                                    {Op::multiply, "*"},  {Op::divide, "//"},
                                                    {Op::remainder, "%"}, {Op::power, "**"}};
    return fmt::format("{} {} {}", side(expr.args[0]), signs.at(expr.op), side(expr.args[1]));
  }

  std::string value(const LayoutItem& item, std::size_t dimension, bool starts_line) const {
    const bool is_text = item.type == TokenType::character && dimension + 1 == item.lengths.size();
    if (dimension == item.lengths.size() || is_text) {
      return item.type == TokenType::integer ? "given.integer()"
             : item.type == TokenType::real  ? "given.real()"
             : item.type == TokenType::line  ? "given.line()"
                                             : "given.word()";
    }
    const Length& length = item.lengths[dimension];
    if (length)
      return fmt::format("[{} for _ in range({})]", value(item, dimension + 1, true),
                         arithmetic(*length));
    const char* type = item.type == TokenType::integer ? "int"
                       : item.type == TokenType::real  ? "float"
                                                       : "str";
    return fmt::format("[{}(each) for each in given.row({})]", type,
                       starts_line ? "True" : "False");
  }

  std::string loop_head(const LayoutBlock& items, std::size_t at) {
    const LayoutItem& repeat = items[at];
    if (const Length& count = repeat.lengths.at(0)) {
      if (repeat.name.empty()) return fmt::format("for _ in range({}):\n", arithmetic(*count));
      names_.at(repeat.id) = python_name(repeat.name);
      return fmt::format("for {} in range(1, {} + 1):\n", names_[repeat.id], arithmetic(*count));
    }
    Words closing;
    for (const LayoutItem& literal : closing_line(items, at))
      closing.push_back(fmt::format("'{}'", literal.name));
    return closing.empty() ? "while given.rest(1):\n"
                           : fmt::format("while given.rest({}) != [{}]:\n", closing.size(),
                                         join(closing, ", "));
  }

  // The rounds of a repeat are kept as a list of tuples, unless each is a test of its own.
  std::string loop(const LayoutBlock& items, std::size_t at, bool is_outermost) {
    const std::vector<LayoutBlock>& kinds = items[at].kinds;
    const auto count_in = [](const LayoutBlock& block, LayoutItem::Is is) {
      return std::ranges::count(block, is, &LayoutItem::is);
    };
    const bool are_tests =
        is_outermost && kinds.size() == 1 && count_in(items, LayoutItem::Is::repeat) == 1 &&
        (count_in(items, LayoutItem::Is::variable) == 0 ||
         (count_in(items, LayoutItem::Is::variable) == 1 && is_one_of(items[0].name, {"t", "T"})));
    const std::string head = loop_head(items, at);
    if (are_tests) {
      const std::string reading = block(kinds[0], false);
      return head + indented(reading + std::exchange(users_part_, ""), 4);
    }
    const std::string list = "rows" + (++lists_ > 1 ? std::to_string(lists_) : "");
    std::string body = kinds.size() > 1 ? "kind = given.rest(1)[0]\n" : "";
    for (const LayoutBlock& kind : kinds) {
      std::string reading = block(kind, false);
      Words kept = kinds.size() > 1 ? Words{"kind"} : Words();
      for (const LayoutItem& item : kind) {
        if (item.is == LayoutItem::Is::variable) kept.push_back(names_[item.id]);
      }
      reading +=
          fmt::format(fmt::runtime(kept.size() == 1 ? "{}.append({})\n" : "{}.append(({}))\n"),
                      list, join(kept, ", "));
      body += kinds.size() > 1
                  ? fmt::format("if kind == '{}':\n{}", kind[0].name, indented(reading, 4))
                  : reading;
    }
    return list + " = []\n" + head + indented(body, 4);
  }

  std::string block(const LayoutBlock& items, bool is_outermost) {
    std::string lines;
    for (std::size_t at = 0; at < items.size(); ++at) {
      const LayoutItem& item = items[at];
      if (item.is == LayoutItem::Is::literal) lines += "given.word()\n";
      if (item.is == LayoutItem::Is::repeat) lines += loop(items, at, is_outermost);
      if (item.is != LayoutItem::Is::variable) continue;
      names_.at(item.id) = python_name(item.name);
      lines += names_[item.id] + " = " +
               value(item, 0, at == 0 || items[at - 1].is == LayoutItem::Is::line_end) + "\n";
    }
    return lines;
  }

  Words names_;  // by id
  std::string users_part_;
  int lists_ = 0;
};

std::string reading_of_arguments(const Signature& signature) {
  if (signature.is_class()) return "methods = given.literal()\narguments = given.literal()\n";
  std::string lines;
  for (const auto& parameter : signature.entry.parameters)
    lines += python_name(parameter.name) + " = given.literal()\n";
  return lines;
}

}  // namespace

// A starter's own imports give way to the reader's text, so that the user has one file.
std::string tool_starter(const std::string& kind, const Problem& problem) {
  const InputTerms terms = problem.space->terms().value_or(InputTerms());
  if (terms.layout.empty() && (!problem.function || problem.function->append_request)) {
    throw UsageError(
        "the input's layout is not known here: name a source or a statement, as in "
        "`gauntlet new " +
        kind + " a.cpp`, or pass --input");
  }
  const fs::path folder = installation().root / "judge/cli/starters";
  const std::string form = read_file(folder / (kind + ".py"));
  const auto between = [&](std::string_view start, std::string_view end) {
    const std::size_t from = start.empty() ? 0 : form.find(start) + start.size();
    return form.substr(from, end.empty() ? form.npos : form.find(end, from) - from);
  };
  std::string users_part = between("# READING\n", "# END\n");
  for (const Unread& unread : kind == "validator" ? terms.unread : std::vector<Unread>())
    users_part += "# To check: " + one_line(unread.line) + "\n";
  return between("", "import sys") + read_file(folder / "reader.py") + "\n\ngiven" +
         between("\ngiven", "# READING\n") +
         (problem.function ? reading_of_arguments(problem.function->signature) + users_part
                           : PythonWriter(parse_layout(terms.layout), users_part).text) +
         between("# END\n", "");
}

}  // namespace gauntlet
