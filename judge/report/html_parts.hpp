// The parts of the HTML report. They are built as a tree, so that no text can become markup.
#pragma once

#include <initializer_list>
#include <pugixml.hpp>
#include <span>
#include <string_view>

#include "judge/grading/event.hpp"

namespace gauntlet::html {

using Node = pugi::xml_node;
using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

// Appends an element. Its text and its attributes' values may be any bytes.
Node add(Node parent, const char* tag, Attributes attributes = {}, std::string_view text = {});
void add_text(Node parent, std::string_view text);
// The children of `parent`, as HTML.
std::string inner_html(Node parent);

// The last part of a path, where room is short.
std::string short_name(const std::string& file);

// A table that scrolls sideways in a narrow window. Returns the <table>.
Node add_table(Node parent, const char* name, const std::string& label);

// A mark and a word, so that the colour adds nothing new.
void add_badge(Node parent, bool good, std::string_view text);
void add_verdict(Node parent, const Result& result, std::string_view text);

// The picture with its caption, and the case ready to paste.
void add_explanation(Node parent, const Explanation& explanation);
// Everything about one submission but its file's name.
void add_result(Node parent, const Result& result);

// One plot for each result that has timings, all on the same axes.
void add_plots(Node parent, std::span<const Result> results, const std::string& size_unit);
// How many cases of each group each solution failed.
void add_matrix(Node parent, std::span<const Result> results, std::span<const std::string> groups);

}  // namespace gauntlet::html
