#include "judge/formats/figures.hpp"

#include <fmt/format.h>

#include <set>

#include "checker/read/constraints/direction.hpp"
#include "checker/spec/literal.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kMostInARow = 60;
constexpr std::size_t kLongestSide = 24;
constexpr std::size_t kLongestLabel = 20;
constexpr std::int64_t kMostVertices = 30;
constexpr std::size_t kMostRounds = 4;

// Absent unless it is a string or a list of plain values, and small.
std::optional<Words> row_of(const Value& value) {
  Words cells;
  if (value.is<std::string>()) {
    if (value.text().size() > kMostInARow) return std::nullopt;
    for (const char byte : value.text()) {
      if ((byte & 0xc0) != 0x80 || cells.empty()) cells.emplace_back();
      cells.back() += byte;
    }
    return cells;
  }
  if (!value.is<Values>() || value.items().size() > kMostInARow) return std::nullopt;
  for (const Value& item : value.items()) {
    cells.push_back(item.is<std::string>() ? item.text() : to_literal(item));
    if (item.is<Values>() || cells.back().size() > kLongestLabel) return std::nullopt;
  }
  return cells;
}

// Strings are its rows only if they have one length.
std::optional<Figure> grid_of(const std::string& name, const Values& rows) {
  if (rows.empty() || rows.size() > kLongestSide) return std::nullopt;
  Figure grid{Figure::Kind::grid, name};
  for (const Value& row : rows) {
    std::optional<Words> cells = row_of(row);
    if (!cells || cells->size() > kLongestSide) return std::nullopt;
    grid.rows.push_back(std::move(*cells));
    const std::size_t width = grid.rows[0].size();
    if (row.is<std::string>() && (rows.size() < 2 || width < 2 || grid.rows.back().size() != width))
      return std::nullopt;
  }
  return grid;
}

// Both kinds are listed by level. A binary one has two entries for each node's children, and the
// other a null before each node's.
Figure tree_of(const std::string& name, const Values& entries, bool is_binary) {
  Figure tree{Figure::Kind::tree, name, {{to_literal(entries[0])}}};
  Words& labels = tree.rows[0];
  std::size_t nulls = 0;
  for (std::size_t at = 1; at < entries.size(); ++at) {
    nulls += entries[at].is_null() ? 1 : 0;
    const std::size_t parent = is_binary ? (at - 1) / 2 : nulls - 1;
    if (entries[at].is_null() || parent >= labels.size()) continue;
    const auto side = at % 2 == 1 ? Figure::Side::left : Figure::Side::right;
    tree.edges.push_back({parent, labels.size(), "", is_binary ? side : Figure::Side::any});
    labels.push_back(to_literal(entries[at]));
  }
  return tree;
}

bool mentions_any(const std::string& name, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](auto word) { return contains(lower_case(name), word); });
}

bool speaks_of_edges(const std::string& text) {
  return mentions_any(text, {"edge", "road", "connection"});
}

// Empty unless each row is two integers, with perhaps a weight.
InputGraph::Edges edges_in(const Value& table) {
  InputGraph::Edges edges;
  if (!table.is<Values>() || table.items().size() > kMostInARow) return {};
  for (const Value& row : table.items()) {
    if (!row.is<Values>()) return {};
    const Values& cells = row.items();
    if (cells.size() < 2 || cells.size() > 3) return {};
    if (!cells[0].is<std::int64_t>() || !cells[1].is<std::int64_t>()) return {};
    edges.emplace_back(cells[0].integer(), cells[1].integer());
  }
  return edges;
}

class Finder {
 public:
  explicit Finder(const GraphHints& hints) : hints_(hints) {}

  void add(const std::string& name, const Value& value, Type type = {}) {
    if (value.is<std::int64_t>() && is_one_of(lower_case(name), {"n", "numcourses"}))
      count_ = value.integer();
    std::optional<Figure> figure = graph_of(name, value);
    if (!figure) figure = figure_of(name, value, type);
    if (!figure) return;
    figure->name.insert(0, prefix_);
    figures.push_back(std::move(*figure));
  }

  void add_block(const LayoutBlock& block, const Values& values) {
    auto value = values.begin();
    for (const LayoutItem& item : block) {
      if (item.is == LayoutItem::Is::variable) add(item.name, *value++);
      if (item.is == LayoutItem::Is::repeat) add_repeat(item, *value++);
    }
  }

  std::vector<Figure> figures;

 private:
  // Rounds of plain values are a table. Others are tests, each with figures of its own.
  void add_repeat(const LayoutItem& repeat, const Value& rounds) {
    if (repeat.kinds.size() != 1) return;
    Words names;
    bool is_table = true;
    for (const LayoutItem& item : repeat.kinds[0]) {
      if (item.is == LayoutItem::Is::variable) names.push_back(item.name);
      is_table = is_table && item.lengths.empty();
    }
    if (is_table) return add(join(names, " "), rounds);
    const Values& all = rounds.items();
    const std::string outer = prefix_;
    for (std::size_t at = 0; at < all.size() && all.size() <= kMostRounds; ++at) {
      if (all.size() > 1) prefix_ = fmt::format("{}#{} ", outer, at + 1);
      add_block(repeat.kinds[0], all[at].items());
    }
    prefix_ = outer;
  }

  // An end at 0 or at the count tells where the numbers start.
  std::optional<InputGraph> graph_by_count(const std::set<std::int64_t>& ends) const {
    if (!count_) return std::nullopt;
    if (*ends.begin() == 0 && *ends.rbegin() < *count_) return InputGraph{0, *count_ - 1};
    if (*ends.begin() > 0 && *ends.rbegin() == *count_) return InputGraph{1, *count_};
    return std::nullopt;
  }

  std::optional<Figure> graph_of(const std::string& name, const Value& table) const {
    const InputGraph::Edges edges = edges_in(table);
    const auto known = std::ranges::find(hints_.graphs, edges, &InputGraph::edges);
    const bool is_one_way = direction_in(name) == Direction::one_way;
    const bool is_named = is_one_way || name.starts_with("u v") || speaks_of_edges(name) ||
                          contains(hints_.sentences, " " + name + "[i] =");
    if (edges.empty() || (known == hints_.graphs.end() && !is_named)) return std::nullopt;

    std::set<std::int64_t> vertices;
    for (const auto& [from, to] : edges) vertices.insert({from, to});
    const auto whole = known != hints_.graphs.end() ? *known : graph_by_count(vertices);
    const bool is_whole = whole && static_cast<Number>(whole->last) - whole->first < kMostVertices;
    for (std::int64_t at = 0; is_whole && at <= whole->last - whole->first; ++at)
      vertices.insert(whole->first + at);
    if (std::ssize(vertices) > kMostVertices) return std::nullopt;

    Figure graph{Figure::Kind::graph, name, {Words()}};
    graph.is_directed = hints_.are_directed || is_one_way || (whole && whole->is_directed);
    graph.has_only_ends = !is_whole;
    for (const std::int64_t vertex : vertices) graph.rows[0].push_back(std::to_string(vertex));
    const auto position = [&](std::int64_t vertex) -> std::size_t {
      return std::distance(vertices.begin(), vertices.find(vertex));
    };
    for (const Value& row : table.items()) {
      const Values& cells = row.items();
      graph.edges.push_back(
          {position(cells[0].integer()), position(cells[1].integer()),
           cells.size() > 2 ? excerpt(to_literal(cells[2]), kLongestLabel, 1) : ""});
    }
    return graph;
  }

  const GraphHints& hints_;
  std::optional<std::int64_t> count_;  // of vertices, by its name
  std::string prefix_;
};

}  // namespace

GraphHints graph_hints_in(const std::string& description) {
  GraphHints hints{direction_in(description) == Direction::one_way};
  for (const std::string& sentence : split(description, ".\n")) {
    if (speaks_of_edges(sentence)) hints.sentences += " " + sentence;
  }
  return hints;
}

std::optional<Figure> figure_of(const std::string& name, const Value& value, Type type) {
  if (type.kind() == Kind::tree || type.kind() == Kind::nary_tree) {
    if (!value.is<Values>() || value.items().empty() || value.items()[0].is_null() ||
        value.items().size() > kMostInARow) {
      return std::nullopt;
    }
    return tree_of(name, value.items(), type.kind() == Kind::tree);
  }
  if (std::optional<Figure> grid = value.is<Values>() ? grid_of(name, value.items()) : std::nullopt)
    return grid;
  const std::optional<Words> row = row_of(value);
  if (!row || row->empty()) return std::nullopt;
  return Figure{
      type.kind() == Kind::linked_list ? Figure::Kind::chain : Figure::Kind::array, name, {*row}};
}

std::vector<Figure> figures_of(const Signature& signature, const Values& arguments,
                               const GraphHints& hints) {
  Finder finder(hints);
  for (std::size_t at = 0; at < arguments.size() && !signature.is_class(); ++at) {
    const auto& [name, type] = signature.entry.parameters.at(at);
    finder.add(name, arguments[at], type);
  }
  return finder.figures;
}

std::vector<Figure> figures_of(const Layout& layout, const Values& input, const GraphHints& hints) {
  Finder finder(hints);
  finder.add_block(layout.items, input);
  return finder.figures;
}

}  // namespace gauntlet
