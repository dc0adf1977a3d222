// A program's input, from text to values and back.
#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <utility>

#include "checker/spec/layout.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

// Empty lists take no text, so the text's size alone would not bound their number.
constexpr std::int64_t kMaxEmptyValues = 1'000'000;

bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r'; }

// Whether each value of a list stands on a line of its own.
bool one_a_line(const LayoutItem& item) {
  return (item.type == TokenType::string || item.type == TokenType::line) &&
         item.lengths.size() == 1 && item.lengths[0].has_value();
}

struct InputReader {
  std::string_view text;
  std::vector<std::int64_t> integers;  // the latest value of each variable, by its id
  std::int64_t room = 0;               // for more values
  std::size_t at = 0;

  [[noreturn]] void fail(std::string_view message) const {
    const auto line = std::count(text.begin(), text.begin() + at, '\n') + 1;
    throw LayoutMismatch(fmt::format("line {}: {}", line, message));
  }

  [[noreturn]] void unexpected(std::string_view wanted, std::string_view found) const {
    fail(fmt::format("expected {}, found '{}'", wanted, printable(excerpt(found, 30, 1))));
  }

  bool line_ends() {
    while (at < text.size() && is_blank(text[at])) ++at;
    return at == text.size() || text[at] == '\n';
  }

  bool ends() const { return text.find_first_not_of(" \t\r\n", at) == text.npos; }

  std::string_view token(std::string_view name) {
    if (ends()) fail(fmt::format("the input ends before {}", name));
    while (line_ends()) ++at;
    const std::size_t start = at;
    while (at < text.size() && !is_blank(text[at]) && text[at] != '\n') ++at;
    return text.substr(start, at - start);
  }

  void end_line() {
    if (line_ends() && at < text.size()) ++at;
  }

  Number evaluate(const Expr& length) const {
    if (length.op == Op::number) return length.number;
    if (length.op == Op::index) return static_cast<Number>(integers[length.id]);
    if (length.op == Op::floor) return std::floor(evaluate(length.args[0]));
    return calculate(length.op, evaluate(length.args[0]), evaluate(length.args[1]));
  }

  std::size_t count(const Expr& length, std::string_view name) {
    const auto counted = static_cast<double>(evaluate(length));
    if (!(counted >= 0 && counted <= static_cast<double>(room))) {
      fail(fmt::format("{} cannot have a length of {} here", name, counted));
    }
    room -= static_cast<std::int64_t>(counted);
    return static_cast<std::size_t>(counted);
  }

  template <class Read>
  Read number(const LayoutItem& item, std::string_view kind) {
    const std::string_view found = token(item.name);
    Read read{};
    const auto [end, error] = std::from_chars(found.begin(), found.end(), read);
    if (error != std::errc() || end != found.end() || !std::isfinite(static_cast<double>(read))) {
      unexpected(fmt::format("{} for {}", kind, item.name), found);
    }
    return read;
  }

  Value characters(const LayoutItem& item, std::size_t size) {
    const std::string_view found = size == 0 ? "" : token(item.name);
    if (found.size() != size) {
      unexpected(fmt::format("{} for {}", count_of(size, "character"), item.name), found);
    }
    return {std::string(found)};
  }

  Value scalar(const LayoutItem& item) {
    if (item.type == TokenType::integer) {
      return {integers[item.id] = number<std::int64_t>(item, "an integer of 64 bits")};
    }
    if (item.type == TokenType::real) return {number<double>(item, "a number")};
    if (item.type == TokenType::character) return characters(item, 1);
    if (item.type != TokenType::line) return {std::string(token(item.name))};
    if (at == text.size()) fail(fmt::format("the input ends before {}", item.name));
    if (at > 0 && text[at - 1] != '\n') line_ends();
    const std::size_t start = at;
    at = std::min(text.find('\n', at), text.size());
    std::string_view line = text.substr(start, at - start);
    if (line.ends_with('\r')) line.remove_suffix(1);
    return {std::string(line)};
  }

  Value variable(const LayoutItem& item, std::size_t dimension) {
    if (dimension == item.lengths.size()) return scalar(item);
    const bool last = dimension + 1 == item.lengths.size();
    const bool joined = last && item.type == TokenType::character;
    Values items;
    if (!item.lengths[dimension]) {
      if (joined) return {std::string(line_ends() ? "" : token(item.name))};
      while (!line_ends()) items.push_back(scalar(item));
      return {std::move(items)};
    }
    const std::size_t size = count(*item.lengths[dimension], item.name);
    if (joined) return characters(item, size);
    for (std::size_t index = 0; index < size; ++index) {
      if (index > 0 && (!last || item.type == TokenType::line)) end_line();
      items.push_back(variable(item, dimension + 1));
    }
    return {std::move(items)};
  }

  Value round(const LayoutItem& repeat) {
    if (repeat.kinds.size() == 1) return {block(repeat.kinds[0])};
    const std::size_t start = at;
    const std::string_view tag = token("a query");
    for (std::size_t kind = 0; kind < repeat.kinds.size(); ++kind) {
      if (repeat.kinds[kind].front().name != tag) continue;
      at = start;
      Values kinds(repeat.kinds.size());
      kinds[kind] = {block(repeat.kinds[kind])};
      return {std::move(kinds)};
    }
    unexpected("a kind of query", tag);
  }

  bool stands_before(std::span<const LayoutItem> line) {
    const std::size_t start = at;
    const auto comes = [&](const LayoutItem& item) { return !ends() && token("") == item.name; };
    const bool found = !line.empty() && std::ranges::all_of(line, comes) && line_ends();
    at = start;
    return found;
  }

  Value rounds(const LayoutItem& repeat, std::span<const LayoutItem> closing) {
    const bool open = !repeat.lengths[0];
    const std::size_t size = open ? 0 : count(*repeat.lengths[0], "a repeat");
    Values all;
    while (open ? !ends() && !stands_before(closing) : all.size() < size) {
      const std::size_t start = at;
      integers[repeat.id] = std::ssize(all) + 1;
      all.push_back(round(repeat));
      if (open && at == start) fail("a repeat reads nothing");
    }
    return {std::move(all)};
  }

  Values block(const LayoutBlock& items) {
    Values values;
    for (const LayoutItem& item : items) {
      if (item.is == LayoutItem::Is::variable) {
        values.push_back(variable(item, 0));
      } else if (item.is == LayoutItem::Is::repeat) {
        values.push_back(rounds(item, closing_line(items, &item - items.data())));
      } else if (item.is == LayoutItem::Is::line_end) {
        end_line();
      } else if (const std::string_view found = token(item.name); found != item.name) {
        unexpected(item.name, found);
      }
    }
    return values;
  }
};

struct InputWriter {
  std::string text;
  bool silent = false;  // the statement so far is a list of no lines

  void token(std::string_view word) {
    if (!text.empty() && text.back() != '\n') text += ' ';
    text += word;
  }

  void real(double number, int decimals) {
    if (decimals > 0) return token(fmt::format("{:.{}f}", number, decimals));
    // The shortest digits that read back, and never an exponent.
    char digits[400];
    char* end = std::to_chars(digits, std::end(digits), number, std::chars_format::fixed).ptr;
    token({digits, end});
  }

  void variable(const LayoutItem& item, const Value& value, std::size_t dimension, bool alone) {
    if (value.is<std::int64_t>()) return token(fmt::format_int(value.integer()).c_str());
    if (value.is<double>()) return real(value.real(), item.decimals);
    if (value.is<std::string>()) return token(value.text());
    const bool lines = dimension + 1 < item.lengths.size() || item.type == TokenType::line ||
                       (alone && one_a_line(item));
    silent = lines && alone && value.items().empty();
    for (const Value& element : value.items()) {
      if (lines && &element != value.items().data()) text += '\n';
      variable(item, element, dimension + 1, false);
    }
  }

  void block(const LayoutBlock& items, const Values& values) {
    auto value = values.begin();
    for (std::size_t at = 0; at < items.size(); ++at) {
      const LayoutItem& item = items[at];
      if (item.is == LayoutItem::Is::literal) {
        token(item.name);
      } else if (item.is == LayoutItem::Is::line_end) {
        if (!std::exchange(silent, false)) text += '\n';
      } else if (item.is == LayoutItem::Is::variable) {
        const bool starts = text.empty() || text.back() == '\n';
        variable(item, *value++, 0, starts && items[at + 1].is == LayoutItem::Is::line_end);
      } else {
        for (const Value& round : value++->items()) this->round(item, round.items());
      }
    }
  }

  void round(const LayoutItem& repeat, const Values& values) {
    if (repeat.kinds.size() == 1) return block(repeat.kinds[0], values);
    for (std::size_t kind = 0; kind < values.size(); ++kind) {
      if (!values[kind].is_null()) block(repeat.kinds[kind], values[kind].items());
    }
  }
};

}  // namespace

Values read_input(const Layout& layout, std::string_view text) {
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  InputReader reader{text, std::vector<std::int64_t>(layout.ids),
                     4 * std::ssize(text) + kMaxEmptyValues};
  Values input = reader.block(layout.items);
  if (!reader.ends()) reader.unexpected("the end of the input", reader.token(""));
  return input;
}

std::string render_input(const Layout& layout, const Values& input) {
  InputWriter writer;
  writer.block(layout.items, input);
  return std::move(writer.text);
}

}  // namespace gauntlet
