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

// The end of a file's path, where room is short: as much as tells it from the others.
std::string short_name(const std::string& file, std::span<const Result> all);

// These add nothing for an empty text. A block returns the element with its text. The web page
// finds blocks by their kind: it links diagnostics to lines, and copies a paste.
Node add_block(Node parent, const std::string& kind, std::string_view label, std::string_view text);
void add_fact(Node list, std::string_view term, std::string_view value);

// A table that scrolls sideways in a narrow window. Returns the <table>.
Node add_table(Node parent, const char* name, const std::string& label);

// A mark and a word, so that the colour adds nothing new.
void add_badge(Node parent, bool good, std::string_view text);
void add_verdict(Node parent, const Result& result, std::string_view text);

void add_figure(Node parent, const Figure& figure);
// The pictures with their caption, and the case ready to paste.
void add_explanation(Node parent, const Explanation& explanation, bool is_cut = false);
// A case and what a solution made of it. `failure` is null for a run that passed.
void add_run(Node parent, const ShownRun& run, const Judgement& judgement, const Failure* failure);
void add_findings(Node parent, const std::vector<Finding>& findings);
// Everything about one submission but its file's name.
void add_result(Node parent, const Result& result);

// One plot for each result that has timings, all on the same axes.
void add_plots(Node parent, std::span<const Result> results, const std::string& size_unit);
// How the time grows on the shape of the result's slowest input.
void add_growth(Node parent, const Result& result);
// How many cases of each group each solution failed.
void add_matrix(Node parent, std::span<const Result> results, std::span<const std::string> groups);

}  // namespace gauntlet::html
