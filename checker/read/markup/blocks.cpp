#include "checker/read/markup/blocks.hpp"

#include <utility>

#include "checker/read/markup/elements.hpp"
#include "checker/read/markup/maths.hpp"
#include "checker/read/markup/pattern.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

bool is_heading(std::string_view tag) {
  return is_one_of(tag, {"h1", "h2", "h3", "h4", "h5", "h6", "title"});
}

bool stands_apart(std::string_view tag) {
  return is_one_of(tag, {"p", "div", "ul", "ol", "li", "tr", "th", "blockquote", "hr", "dt", "dd",
                         "summary", "center"});
}

// Markdown has no formulas in its code, so a block of formulas is written as a quotation.
bool is_preformatted(const GumboElement& element) {
  static const Pattern prose(R"((?<![\\\w])[a-z]{2,} [a-z]{2,})");
  return element.tag == GUMBO_TAG_PRE ||
         (element.tag == GUMBO_TAG_BLOCKQUOTE && !prose.is_in(tex_of(element)));
}

class BlockWriter {
 public:
  explicit BlockWriter(const GumboNode& page) : statement_(statement_in(page)) {
    is_outside_ = statement_ != nullptr;
    write(page);
    end_block();
  }

  Blocks blocks;

 private:
  void write(const GumboNode& node) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
      const bool is_literal = is_in_pre_ || is_outside_;
      open_.text += is_literal ? node.v.text.text : with_plain_maths(node.v.text.text);
    }
    if (node.type != GUMBO_NODE_ELEMENT) return;
    if (&node != statement_) return write_element(node.v.element);
    end_block();
    is_outside_ = false;
    write_children(node.v.element);
    end_block();
    is_outside_ = true;
  }

  void write_children(const GumboElement& element) {
    for (const GumboNode* child : children_of(element)) write(*child);
  }

  void write_element(const GumboElement& element) {
    const std::string tag = meaning_of(element);
    if (is_decoration(element) || is_one_of(tag, {"s", "del", "strike"})) return;
    if (const auto formula = formula_of(element)) {
      open_.text += normal_maths(*formula);
    } else if (tag == "sub" || tag == "sup") {
      open_.text += normal_maths(tex_of(element));
    } else if (is_in_pre_) {
      write_in_pre(element);
    } else if (is_preformatted(element)) {
      write_pre(element);
    } else if (is_one_of(tag, {"code", "tt", "kbd", "samp"})) {
      write_code(element);
    } else if (is_heading(tag) || stands_apart(tag) || tag == "br") {
      write_block(element);
    } else {
      write_children(element);
      if (tag == "td") open_.text += ' ';
    }
  }

  void write_block(const GumboElement& element) {
    end_block();
    // Copies of Codeforces' pages often keep these parts and lose their titles.
    if (has_class(element, {"input-specification"})) blocks.push_back({Kind::heading, "Input"});
    if (has_class(element, {"output-specification"})) blocks.push_back({Kind::heading, "Output"});
    if (is_heading(meaning_of(element))) open_.kind = Kind::heading;
    if (element.tag == GUMBO_TAG_LI) open_.kind = Kind::item;
    write_children(element);
    end_block();
    open_.kind = Kind::paragraph;
  }

  void write_code(const GumboElement& element) {
    const bool is_quoted =
        std::ranges::count(open_.text, '"') % 2 == 1 || open_.text.ends_with('\'');
    const std::size_t start = open_.text.size();
    open_.text += is_quoted ? "" : "\"";
    write_children(element);
    if (is_quoted || open_.text.size() <= start) return;
    if (open_.text.find('"', start + 1) == std::string::npos) {
      open_.text += '"';
    } else {
      open_.text.erase(start, 1);
    }
  }

  void write_pre(const GumboElement& element) {
    end_block();
    is_in_pre_ = true;
    write_children(element);
    is_in_pre_ = false;
    open_.kind = Kind::preformatted;
    if (!is_outside_) blocks.push_back(open_);
    open_ = {};
  }

  // Codeforces gives each line of a sample an element.
  void write_in_pre(const GumboElement& element) {
    const std::string_view role = attribute(element, "class");
    if (role.starts_with("language-")) open_.label = role.substr(role.find('-') + 1);
    const std::size_t start = open_.text.size();
    write_children(element);
    const bool has_ended = open_.text.size() > start && open_.text.ends_with('\n');
    if (element.tag == GUMBO_TAG_BR || (stands_apart(name_of(element)) && !has_ended))
      open_.text += '\n';
  }

  void end_block() {
    open_.text = join(split(open_.text), " ");
    if (open_.text.empty()) return;
    open_.is_outside = is_outside_;
    blocks.push_back(std::exchange(open_, {}));
  }

  using Kind = Block::Kind;
  const GumboNode* statement_;
  Block open_;
  bool is_outside_ = false;
  bool is_in_pre_ = false;
};

}  // namespace

Blocks html_blocks(std::string_view html) {
  Blocks blocks;
  visit_html(html, kMaxPageTags, [&](const GumboNode& page) { blocks = BlockWriter(page).blocks; });
  return blocks;
}

}  // namespace gauntlet
