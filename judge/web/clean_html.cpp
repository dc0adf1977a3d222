#include "judge/web/clean_html.hpp"

#include <fmt/format.h>
#include <gumbo.h>

#include <span>

#include "checker/read/leetcode/statement.hpp"
#include "checker/read/markup/pattern.hpp"
#include "checker/read/markup/plain_text.hpp"
#include "judge/base/text.hpp"
#include "judge/web/assets.hpp"

namespace gauntlet::web {
namespace {

// Any other element gives way to what it holds.
const Words kKeptTags = split(
    "b blockquote caption code dd del div dl dt em figcaption figure h1 h2 h3 h4 h5 h6 i kbd li ol "
    "p pre s samp small strong sub sup table tbody td tfoot th thead tr tt u ul var x-equation");
const Words kDroppedTags = split(
    "head script style template noscript iframe object embed svg math textarea select button");

std::string attribute(const GumboElement& element, const char* name) {
  const GumboAttribute* found = gumbo_get_attribute(&element.attributes, name);
  return found == nullptr ? "" : found->value;
}

std::string tag_of(const GumboElement& element) {
  if (element.tag != GUMBO_TAG_UNKNOWN) return gumbo_normalized_tagname(element.tag);
  const std::string_view written(element.original_tag.data, element.original_tag.length);
  return written.starts_with("<x-equation") ? "x-equation" : "";
}

bool is_hidden(const GumboElement& element) {
  static const Pattern style(R"(display\s*:\s*none|visibility\s*:\s*hidden)");
  return gumbo_get_attribute(&element.attributes, "hidden") != nullptr ||
         style.is_in(attribute(element, "style"));
}

bool is_on_the_web(std::string_view address) {
  return address.starts_with("https://") || address.starts_with("http://");
}

std::string link_to(const std::string& address) {
  return fmt::format(R"(<a href="{}" target="_blank" rel="noopener noreferrer">)",
                     escaped(address));
}

struct Cleaner {
  const Attachments& attachments;
  std::string html;

  // In an <img>, even an SVG runs no script and loads nothing.
  void write_image(const GumboElement& image) {
    const std::string source = attribute(image, "src");
    const std::string words = escaped(attribute(image, "alt"));
    // LaTeX may leave out the extension.
    for (const char* ending : {"", ".png", ".jpg", ".jpeg", ".svg"}) {
      const std::string name = replace_all(source, "%20", " ") + ending;
      if (!media_type(attachments.file(name)).starts_with("image/")) continue;
      html += fmt::format(R"(<img alt="{}" src="{}">)", words, attachments.address(name));
      return;
    }
    const std::string name = "[" + (words.empty() ? "image" : words) + "]";
    html += is_on_the_web(source) ? link_to(source) + name + "</a>" : name;
  }

  // Returns its end tag.
  std::string open(const GumboElement& element, std::string tag) {
    const std::string role = attribute(element, "class");
    if (tag == "a" && is_on_the_web(attribute(element, "href"))) {
      html += link_to(attribute(element, "href"));
      return "</a>";
    }
    if (tag == "span" && role.starts_with("math ")) tag = "x-equation";  // pandoc's
    if (tag == "br" || tag == "hr") html += "<" + tag + ">";
    if (!is_among(tag, kKeptTags)) return {};
    html += "<" + tag;
    if (role == "math display" || attribute(element, "type") == "display")
      html += R"( type="display")";
    if (role == "plain" || role == "note") html += fmt::format(R"( class="{}")", role);
    for (const char* name : {"colspan", "rowspan", "start", "align"}) {
      const std::string value = attribute(element, name);
      if (!value.empty()) html += fmt::format(R"( {}="{}")", name, escaped(value));
    }
    html += ">";
    return "</" + tag + ">";
  }

  void write(const GumboNode& node, int depth) {
    if (depth > 2 * kMaxStatementDepth) throw StatementError("its markup nests too deep");
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE)
      html += escaped(node.v.text.text);
    if (node.type != GUMBO_NODE_ELEMENT) return;
    const GumboElement& element = node.v.element;
    const std::string tag = tag_of(element);
    if (is_among(tag, kDroppedTags) || is_hidden(element)) return;
    if (tag == "img") return write_image(element);
    const std::string end = open(element, tag);
    for (const void* child : std::span(element.children.data, element.children.length))
      write(*static_cast<const GumboNode*>(child), depth + 1);
    html += end;
  }
};

}  // namespace

std::string escaped(std::string_view text) {
  std::string safe = replace_all(printable(text), "&", "&amp;");
  return replace_all(replace_all(replace_all(safe, "<", "&lt;"), ">", "&gt;"), "\"", "&quot;");
}

std::string Attachments::address(const fs::path& name) const {
  std::string address = route;
  for (const unsigned char byte : file(name).lexically_relative(fs::canonical(folder)).string())
    address += std::isalnum(byte) != 0 || byte == '.' ? std::string(1, byte)
                                                      : fmt::format("%{:02X}", byte);
  return address;
}

fs::path Attachments::file(const fs::path& name) const {
  if (folder.empty()) return {};
  std::error_code absent;
  const fs::path found = fs::canonical(folder / name, absent);
  if (absent || !fs::is_regular_file(found, absent)) return {};
  return *found.lexically_relative(fs::canonical(folder)).begin() == ".." ? fs::path() : found;
}

std::string clean_html(std::string_view html, const Attachments& attachments) {
  Cleaner cleaner{attachments};
  visit_html(html, [&](const GumboNode& root) { cleaner.write(root, 0); });
  return cleaner.html;
}

}  // namespace gauntlet::web
