#include "judge/web/clean_html.hpp"

#include <fmt/format.h>

#include "checker/read/markup/elements.hpp"
#include "checker/read/markup/latex.hpp"
#include "checker/read/markup/pattern.hpp"
#include "judge/base/text.hpp"
#include "judge/web/assets.hpp"

namespace gauntlet::web {
namespace {

// Any other element gives way to what it holds.
const Words kKeptTags = split(
    "b blockquote caption code dd del div dl dt em figcaption figure h1 h2 h3 h4 h5 h6 i kbd li ol "
    "p pre s samp small strong sub sup table tbody td tfoot th thead tr tt u ul");
const Words kDroppedTags = split("head template iframe object embed");

bool is_hidden(const GumboElement& element) {
  static const Pattern style(R"(display\s*:\s*none|visibility\s*:\s*hidden)");
  return gumbo_get_attribute(&element.attributes, "hidden") != nullptr ||
         style.is_in(attribute(element, "style"));
}

bool is_on_the_web(std::string_view address) {
  return address.starts_with("https://") || address.starts_with("http://");
}

std::string link_to(std::string_view address) {
  return fmt::format(R"(<a href="{}" target="_blank" rel="noopener noreferrer">)",
                     escaped(address));
}

struct Cleaner {
  const Attachments& attachments;
  std::string html;

  // In an <img>, even an SVG runs no script and loads nothing.
  void write_image(const GumboElement& image) {
    const std::string source(attribute(image, "src"));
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
  std::string open(const GumboElement& element, const std::string& tag) {
    const std::string_view role = attribute(element, "class");
    if (tag == "a" && is_on_the_web(attribute(element, "href"))) {
      html += link_to(attribute(element, "href"));
      return "</a>";
    }
    if (tag == "br" || tag == "hr") html += "<" + tag + ">";
    if (role == "property-title") {
      html += "<b>";
      return "</b> ";
    }
    if (!is_among(tag, kKeptTags)) return {};
    html += "<" + tag;
    if (role == "plain" || role == "note") html += fmt::format(R"( class="{}")", role);
    for (const char* name : {"colspan", "rowspan", "start", "align"}) {
      const std::string_view value = attribute(element, name);
      if (!value.empty()) html += fmt::format(R"( {}="{}")", name, escaped(value));
    }
    html += ">";
    return "</" + tag + ">";
  }

  void write(const GumboNode& node) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE)
      html += escaped(node.v.text.text);
    if (node.type != GUMBO_NODE_ELEMENT) return;
    const GumboElement& element = node.v.element;
    if (is_decoration(element) || is_hidden(element)) return;
    if (const auto formula = formula_of(element)) {
      const bool is_display = contains(attribute(element, "class"), "display") ||
                              contains(attribute(element, "type"), "display");
      html += fmt::format("<x-equation{}>{}</x-equation>", is_display ? R"( type="display")" : "",
                          escaped(*formula));
      return;
    }
    const std::string tag = meaning_of(element);
    if (is_among(tag, kDroppedTags)) return;
    if (tag == "img") return write_image(element);
    const std::string end = open(element, tag);
    for (const GumboNode* child : children_of(element)) write(*child);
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

fs::path Attachments::file(const fs::path& name) const { return file_inside(folder, name); }

std::string clean_html(std::string_view html, const Attachments& attachments) {
  Cleaner cleaner{attachments};
  visit_html(html, kMaxPageTags, [&](const GumboNode& page) {
    const GumboNode* statement = statement_in(page);
    cleaner.write(statement != nullptr ? *statement : page);
  });
  return cleaner.html;
}

}  // namespace gauntlet::web
