// Gumbo's tree of an HTML document, and what its readers ask of an element.
#pragma once

#include <gumbo.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "checker/read/markup/limits.hpp"

namespace gauntlet {

// Hands over the root. Throws a StatementError if the document is too large or too deep.
void visit_html(std::string_view html, int most_tags,
                const std::function<void(const GumboNode&)>& visit);

inline bool is_among(GumboTag tag, std::initializer_list<GumboTag> tags) {
  return std::ranges::find(tags, tag) != tags.end();
}

std::span<const GumboNode* const> children_of(const GumboElement& element);
std::string name_of(const GumboElement& element);
// The same, or the name of the tag that its class stands for on Codeforces.
std::string meaning_of(const GumboElement& element);
// Empty if it has none.
std::string_view attribute(const GumboElement& element, const char* name);
bool has_class(const GumboElement& element, std::initializer_list<std::string_view> names);

// The element that holds the statement on one of the sites' pages; null if there is none.
const GumboNode* statement_in(const GumboNode& page);
// A button, a script, a translation, or the picture of a formula whose source is elsewhere in the
// page.
bool is_decoration(const GumboElement& element);
// The TeX of an element that is a formula, before or after MathJax or KaTeX has drawn it.
std::optional<std::string> formula_of(const GumboElement& element);
// All of its text, with subscripts, powers and MathML written as TeX.
std::string tex_of(const GumboElement& element);

}  // namespace gauntlet
