#include "judge/formats/yaml.hpp"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include "checker/compare/tokens.hpp"
#include "checker/read/markup/plain_text.hpp"
#include "judge/base/text.hpp"
#include "judge/source/tokens.hpp"

namespace gauntlet {
namespace {

// Aliases let a short file describe a huge tree, or an endless one.
constexpr int kMaxNodes = 100'000;
constexpr int kMaxDepth = 32;

std::string place_of(const fs::path& path, const YAML::Mark& mark) {
  return mark.is_null() ? path.string() : fmt::format("{}, line {}", path.string(), mark.line + 1);
}

// The key << brings in the entries of other maps. The map's own win, and then the earlier.
void merge(Yaml& map) {
  const auto found = std::ranges::find(map.children, "<<", &Yaml::key);
  if (found == map.children.end()) return;
  const std::vector<Yaml> others =
      found->kind == Yaml::Kind::list ? found->children : std::vector{*found};
  map.children.erase(found);
  for (const Yaml& other : others) {
    for (const Yaml& entry : other.entries()) {
      if (std::ranges::count(map.children, entry.key, &Yaml::key) == 0)
        map.children.push_back(entry);
    }
  }
}

Yaml convert(const YAML::Node& node, std::string key, const fs::path& path, int depth, int& count) {
  Yaml result{.place = place_of(path, node.Mark()), .key = std::move(key)};
  if (++count > kMaxNodes || depth > kMaxDepth) result.reject("is nested too deeply or too large");
  if (node.IsScalar()) {
    result.kind = Yaml::Kind::scalar;
    result.scalar = node.Scalar();
  } else if (node.IsSequence()) {
    result.kind = Yaml::Kind::list;
    for (const auto& item : node) {
      result.children.push_back(convert(item, result.key, path, depth + 1, count));
    }
  } else if (node.IsMap()) {
    result.kind = Yaml::Kind::map;
    for (const auto& entry : node) {
      Yaml child = convert(entry.second, entry.first.Scalar(), path, depth + 1, count);
      if (result[child.key]) child.reject("is given twice");
      result.children.push_back(std::move(child));
    }
    merge(result);
  }
  return result;
}

}  // namespace

const Yaml& Yaml::operator[](std::string_view name) const {
  static const Yaml absent;
  for (const Yaml& child : entries()) {
    if (child.key == name) return child;
  }
  return absent;
}

const std::vector<Yaml>& Yaml::entries() const {
  if (*this && kind != Kind::map) reject("must be a map of keys to values");
  return children;
}

const std::string& Yaml::text() const {
  if (*this && kind != Kind::scalar) reject("must be a single value");
  return scalar;
}

std::vector<std::string> Yaml::words() const {
  if (kind == Kind::map) reject("must be a list");
  if (kind != Kind::list) return split(scalar);
  std::vector<std::string> items;
  items.reserve(children.size());
  for (const Yaml& child : children) items.push_back(child.text());
  return items;
}

std::optional<double> Yaml::positive() const {
  if (!*this) return std::nullopt;
  const std::optional<double> value = parse_number(text());
  if (!value || *value <= 0 || *value > 1e6) {
    reject("must be a number above 0 and at most 1000000, not \"" + scalar + "\"");
  }
  return value;
}

std::optional<double> Yaml::number() const {
  if (!*this) return std::nullopt;
  const std::optional<double> value = parse_number(text());
  if (!value) reject("must be a number, not \"" + scalar + "\"");
  return value;
}

bool Yaml::is_true() const { return is_one_of(lower_case(text()), {"true", "yes", "on"}); }

void Yaml::reject(const std::string& reason) const {
  throw UsageError(fmt::format("{}: {} {}", place, key.empty() ? "the file" : key, reason));
}

Yaml parse_yaml(const std::string& text, const fs::path& path) {
  try {
    int count = 0;
    // yaml-cpp takes no lone CR for the line break that it is in YAML.
    // Its quotes and comments are much as Python's, and no-break spaces stay only within those.
    const std::string plain = with_plain_spaces(with_plain_lines(text), Syntax::python);
    return convert(YAML::Load(plain), "", path, 0, count);
  } catch (const YAML::Exception& error) {
    throw UsageError(fmt::format("{}: not valid YAML: {}", place_of(path, error.mark), error.msg));
  }
}

Yaml read_yaml(const fs::path& path) {
  return fs::exists(path) ? parse_yaml(read_file(path), path) : Yaml{};
}

}  // namespace gauntlet
