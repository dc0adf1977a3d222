// The text of an HTML document. Gumbo takes quadratic time on deep nesting, so the tags are counted
// before it starts. Misnested tags can make it copy elements without end, so its memory is capped.
#include <fmt/format.h>
#include <gumbo.h>

#include <array>
#include <csetjmp>
#include <memory_resource>

#include "checker/read/markup/elements.hpp"
#include "checker/read/markup/pattern.hpp"
#include "checker/read/markup/plain_text.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

[[noreturn]] void refuse_depth() {
  throw StatementError(fmt::format("its markup nests more than {} deep", kMaxStatementDepth));
}

bool needs_no_end(GumboTag tag) {
  static const Words names = split(
      "area base basefont bgsound br col embed frame hr img input keygen link meta param source "
      "track wbr p li tr td th option");
  return is_among(gumbo_normalized_tagname(tag), names);
}

void check_tags(std::string_view html, int most_tags) {
  // Comments and scripts hold no tags, and a picture's or a formula's tag may close itself.
  static const Pattern tag_start(
      R"((?:<!--(?s:.*?)(?:-->|\z)|<(script|style)\b(?s:.*?)(?:</\1|\z))(*SKIP)(*FAIL))"
      R"(|<(/?)([a-z][a-z0-9-]*+)([^<>]*+(?<=/)>)?)");
  std::array<int, GUMBO_TAG_LAST> open{};
  int depth = 0;
  int tags = 0;
  for (auto found = tag_start.find(html); found; found = tag_start.find(html, found->end)) {
    if (++tags > most_tags) throw StatementError("it has more than " + count_of(most_tags, "tag"));
    const GumboTag tag = gumbo_tagn_enum(found->groups[2].data(), found->groups[2].size());
    const bool is_foreign = open[GUMBO_TAG_SVG] + open[GUMBO_TAG_MATH] > 0;
    if (needs_no_end(tag) || (is_foreign && found->groups.size() > 3)) continue;
    const int step = found->groups[1].empty() ? 1 : open[tag] > 0 ? -1 : 0;
    open[tag] += step;
    depth += step;
    if (depth > kMaxStatementDepth) refuse_depth();
  }
}

// Owns the whole tree, which spares gumbo's recursive destructor.
struct Arena {
  std::pmr::monotonic_buffer_resource memory;
  std::size_t left = 128 << 20;
  std::jmp_buf exhausted;
};

const GumboNode* parse_html(std::string_view html, Arena& arena) {
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  options.userdata = &arena;
  options.deallocator = [](void*, void*) {};
  options.allocator = [](void* owner, std::size_t size) {
    Arena& own = *static_cast<Arena*>(owner);
    // An exception may not pass through C.
    if (size > own.left) std::longjmp(own.exhausted, 1);
    own.left -= size;
    return own.memory.allocate(std::max<std::size_t>(size, 1));
  };
  if (setjmp(arena.exhausted) != 0) refuse_depth();
  return gumbo_parse_with_options(&options, html.data(), html.size())->root;
}

// The parser nests some elements that the count of tags does not.
void check_depth(const GumboNode& node, int depth) {
  if (depth > 2 * kMaxStatementDepth) refuse_depth();
  if (node.type != GUMBO_NODE_ELEMENT) return;
  for (const GumboNode* child : children_of(node.v.element)) check_depth(*child, depth + 1);
}

struct Page {
  std::string text;
  std::size_t item_start = std::string::npos;  // just after the last bullet

  void end_lines(std::size_t count) {
    if (item_start != text.npos && trim(std::string_view(text).substr(item_start)).empty()) {
      text.resize(item_start);
      return;
    }
    text.erase(text.find_last_not_of(" \t") + 1);
    const std::size_t present = text.size() - (text.find_last_not_of('\n') + 1);
    if (present < count) text.append(count - present, '\n');
  }
};

void write_node(const GumboNode& node, Page& page);

void write_children(const GumboElement& element, Page& page) {
  const GumboAttribute* const start = gumbo_get_attribute(&element.attributes, "start");
  long long number = start == nullptr ? 1 : static_cast<int>(std::atoll(start->value));
  for (const GumboNode* entry : children_of(element)) {
    const GumboNode& child = *entry;
    const bool is_list = is_among(element.tag, {GUMBO_TAG_UL, GUMBO_TAG_OL});
    if (is_list && child.type == GUMBO_NODE_WHITESPACE) continue;
    if (child.type == GUMBO_NODE_ELEMENT && child.v.element.tag == GUMBO_TAG_LI) {
      page.item_start = std::string::npos;
      page.end_lines(1);
      page.text += element.tag == GUMBO_TAG_OL ? fmt::format("{}. ", number++) : "- ";
      page.item_start = page.text.size();
    }
    write_node(child, page);
  }
}

void write_node(const GumboNode& node, Page& page) {
  if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
    page.text += node.v.text.text;
  }
  if (node.type != GUMBO_NODE_ELEMENT) return;
  const GumboElement& element = node.v.element;
  const GumboTag tag = element.tag;
  if (is_among(tag, {GUMBO_TAG_HEAD, GUMBO_TAG_STYLE, GUMBO_TAG_SCRIPT})) return;
  if (tag == GUMBO_TAG_SUP) {
    Page raised;
    write_children(element, raised);
    page.text += superscript(with_plain_characters(raised.text));
    return;
  }
  const bool is_heading = is_among(
      tag, {GUMBO_TAG_H1, GUMBO_TAG_H2, GUMBO_TAG_H3, GUMBO_TAG_H4, GUMBO_TAG_H5, GUMBO_TAG_H6});
  const bool is_block =
      is_heading || is_among(tag, {GUMBO_TAG_P, GUMBO_TAG_DIV, GUMBO_TAG_PRE, GUMBO_TAG_UL,
                                   GUMBO_TAG_OL, GUMBO_TAG_TABLE, GUMBO_TAG_BLOCKQUOTE,
                                   GUMBO_TAG_HR, GUMBO_TAG_SECTION, GUMBO_TAG_SUMMARY});
  if (is_block) page.end_lines(2);
  if (is_heading) page.text += "# ";
  write_children(element, page);
  if (is_block) page.end_lines(2);
  if (is_among(tag, {GUMBO_TAG_BR, GUMBO_TAG_TR})) page.end_lines(1);
  if (is_among(tag, {GUMBO_TAG_TD, GUMBO_TAG_TH})) page.text += ' ';
}

}  // namespace

void visit_html(std::string_view html, int most_tags,
                const std::function<void(const GumboNode&)>& visit) {
  check_tags(html, most_tags);
  Arena arena;
  const GumboNode& root = *parse_html(html, arena);
  check_depth(root, 0);
  visit(root);
}

std::string html_to_text(std::string_view html) {
  Page page;
  visit_html(html, kMaxStatementTags, [&](const GumboNode& root) { write_node(root, page); });
  return page.text;
}

}  // namespace gauntlet
