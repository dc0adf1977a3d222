#include "checker/read/markup/elements.hpp"

#include "checker/read/markup/pattern.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

using ElementTest = std::function<bool(const GumboElement&)>;

// Gumbo's trees are no deeper than visit_html lets them be.
const GumboNode* first_element(const GumboNode& node, const ElementTest& is_wanted) {
  if (node.type != GUMBO_NODE_ELEMENT) return nullptr;
  if (is_wanted(node.v.element)) return &node;
  for (const GumboNode* child : children_of(node.v.element)) {
    if (const GumboNode* found = first_element(*child, is_wanted)) return found;
  }
  return nullptr;
}

bool is_formula_script(const GumboElement& element) {
  return element.tag == GUMBO_TAG_SCRIPT && attribute(element, "type").starts_with("math/tex");
}

// MathJax 2 leaves its source in a script after what it drew, unless the page was saved without.
bool is_before_its_source(const GumboElement& element) {
  if (!contains(attribute(element, "class"), "MathJax") || element.children.length == 0)
    return false;
  const GumboNode& node = *children_of(element)[0]->parent;
  const auto later = children_of(node.parent->v.element).subspan(node.index_within_parent);
  return has_class(element, {"MathJax_Preview"}) ||
         (later.size() > 1 && later[1]->type == GUMBO_NODE_ELEMENT &&
          is_formula_script(later[1]->v.element));
}

}  // namespace

std::span<const GumboNode* const> children_of(const GumboElement& element) {
  return {reinterpret_cast<const GumboNode* const*>(element.children.data),
          element.children.length};
}

std::string name_of(const GumboElement& element) {
  if (element.tag != GUMBO_TAG_UNKNOWN) return gumbo_normalized_tagname(element.tag);
  if (element.original_tag.length == 0) return "";
  const std::string_view written(element.original_tag.data + 1, element.original_tag.length - 1);
  return lower_case(written.substr(0, written.find_first_of(" \t\n/>")));
}

std::string meaning_of(const GumboElement& element) {
  constexpr std::pair<std::string_view, const char*> kClasses[] = {{"title", "h3"},
                                                                   {"section-title", "h2"},
                                                                   {"tex-font-style-tt", "code"},
                                                                   {"tex-font-style-bf", "b"},
                                                                   {"tex-font-style-it", "i"},
                                                                   {"tex-font-style-striked", "s"}};
  const std::string_view role = attribute(element, "class");
  for (const auto& [name, tag] : kClasses) {
    if (role == name) return tag;
  }
  return element.tag == GUMBO_TAG_SECTION ? "div" : name_of(element);
}

std::string_view attribute(const GumboElement& element, const char* name) {
  const GumboAttribute* found = gumbo_get_attribute(&element.attributes, name);
  return found == nullptr ? "" : found->value;
}

bool has_class(const GumboElement& element, std::initializer_list<std::string_view> names) {
  return std::ranges::any_of(split(attribute(element, "class")),
                             [&](const std::string& name) { return is_one_of(name, names); });
}

const GumboNode* statement_in(const GumboNode& page) {
  return first_element(page, [](const GumboElement& element) {
    return has_class(element, {"problem-statement", "lang-en", "problembody", "md"});
  });
}

bool is_decoration(const GumboElement& element) {
  if (is_formula_script(element)) return false;
  return is_among(element.tag,
                  {GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE, GUMBO_TAG_NOSCRIPT, GUMBO_TAG_BUTTON,
                   GUMBO_TAG_SELECT, GUMBO_TAG_TEXTAREA, GUMBO_TAG_SVG}) ||
         (element.tag != GUMBO_TAG_UNKNOWN && attribute(element, "aria-hidden") == "true") ||
         has_class(element, {"btn-copy", "input-output-copier", "lang-ja"}) ||
         is_before_its_source(element);
}

std::optional<std::string> formula_of(const GumboElement& element) {
  static const Pattern delimiters(R"(\A\s*+(?:\$++|\\[(\[])|(?:(?<!\\)\$++|\\[)\]])\s*+\z)");
  const bool is_formula = is_among(element.tag, {GUMBO_TAG_VAR, GUMBO_TAG_MATH}) ||
                          is_formula_script(element) || has_class(element, {"math", "tex-span"}) ||
                          name_of(element) == "x-equation";
  if (!is_formula) return std::nullopt;
  return delimiters.replace(tex_of(element), "");
}

std::string tex_of(const GumboElement& element) {
  Words parts;
  const std::string name = name_of(element);
  for (const GumboNode* child : children_of(element)) {
    if (child->type == GUMBO_NODE_ELEMENT) {
      if (name_of(child->v.element) == "annotation") return tex_of(child->v.element);
      if (!is_decoration(child->v.element)) parts.push_back(tex_of(child->v.element));
    } else if (child->type == GUMBO_NODE_TEXT ||
               (child->type == GUMBO_NODE_WHITESPACE && !name.starts_with('m'))) {
      parts.emplace_back(child->v.text.text);
    }
  }
  const auto group = [&](std::size_t at) { return at < parts.size() ? "{" + parts[at] + "}" : ""; };
  if (is_one_of(name, {"msub", "munder"})) return group(0) + "_" + group(1);
  if (name == "msup") return group(0) + "^" + group(1);
  if (is_one_of(name, {"msubsup", "munderover"})) return group(0) + "_" + group(1) + "^" + group(2);
  if (name == "mfrac") return "\\frac" + group(0) + group(1);
  const std::string whole = join(parts, "");
  if (name == "mo" && is_one_of(whole, {"{", "}"})) return "\\" + whole;
  if (name == "mspace") return "\\,";
  if (name == "msqrt") return "\\sqrt{" + whole + "}";
  return name == "sub" ? "_{" + whole + "}" : name == "sup" ? "^{" + whole + "}" : whole;
}

}  // namespace gauntlet
