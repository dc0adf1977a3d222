#include "judge/report/html_parts.hpp"

#include "judge/base/text.hpp"

namespace gauntlet::html {
namespace {

struct StringWriter : pugi::xml_writer {
  void write(const void* data, std::size_t size) override {
    text.append(static_cast<const char*>(data), size);
  }
  std::string text;
};

}  // namespace

Node add(Node parent, const char* tag, Attributes attributes, std::string_view text) {
  Node node = parent.append_child(tag);
  for (const auto& [name, value] : attributes) {
    node.append_attribute(name) = printable(value).c_str();
  }
  add_text(node, text);
  return node;
}

void add_text(Node parent, std::string_view text) {
  if (!text.empty()) parent.append_child(pugi::node_pcdata).set_value(printable(text).c_str());
}

std::string inner_html(Node parent) {
  StringWriter writer;
  for (const Node child : parent.children()) {
    // HTML reads <td/> as an opening tag.
    child.print(writer, "", pugi::format_raw | pugi::format_no_empty_element_tags);
  }
  return writer.text;
}

std::string short_name(const std::string& file, std::span<const Result> all) {
  for (std::size_t slash = file.rfind('/'); slash != file.npos && slash > 0;
       slash = file.rfind('/', slash - 1)) {
    const auto is_alike = [&](const Result& other) {
      return other.file != file && ("/" + other.file).ends_with(file.substr(slash));
    };
    if (std::ranges::none_of(all, is_alike)) return file.substr(slash + 1);
  }
  return file;
}

Node add_block(Node parent, const std::string& kind, std::string_view label,
               std::string_view text) {
  if (text.empty()) return {};
  const Node block = add(parent, "div", {{"class", "block " + kind}});
  add(add(block, "div", {{"class", "label"}}), "span", {}, label);
  // The inner element keeps a first line end, which <pre> alone would drop.
  return add(add(block, "pre", {{"tabindex", "0"}}), "samp", {}, text);
}

void add_fact(Node list, std::string_view term, std::string_view value) {
  if (value.empty()) return;
  const Node pair = add(list, "div");
  add(pair, "dt", {}, term);
  add(pair, "dd", {}, value);
}

Node add_table(Node parent, const char* name, const std::string& label) {
  const Node frame =
      add(parent, "div",
          {{"class", "scroll"}, {"tabindex", "0"}, {"role", "region"}, {"aria-label", label}});
  return add(frame, "table", {{"class", name}});
}

void add_badge(Node parent, bool good, std::string_view text) {
  add(parent, "span", {{"class", good ? "badge good" : "badge bad"}}, text);
}

void add_verdict(Node parent, const Result& result, std::string_view text) {
  if (result.reach == Reach::interrupted && result.verdict() == Verdict::AC) {
    add(parent, "span", {{"class", "badge"}}, "Interrupted");
  } else if (result.is_only_possible()) {
    add(parent, "span", {{"class", "badge possible"}}, text);
  } else {
    add_badge(parent, result.verdict() == Verdict::AC, text);
  }
}

}  // namespace gauntlet::html
