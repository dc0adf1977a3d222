// Outlines from the lines that prose describes. Prose leaves open which lines form a test or a
// round, and how often "each line" comes, so every reading that its words allow is offered.
#include <span>

#include "checker/read/input/prose_lines.hpp"

namespace gauntlet::described {
namespace {

constexpr std::size_t kMaxOutlines = 48;
constexpr std::size_t kMaxLines = 24;

using Lines = std::span<const Line>;
using Outlines = std::vector<Steps>;

void add_each_pair(Outlines& all, const Outlines& firsts, const Outlines& seconds) {
  for (const Steps& first : firsts) {
    for (const Steps& second : seconds) {
      if (all.size() == kMaxOutlines) return;
      all.push_back(first);
      all.back().insert(all.back().end(), second.begin(), second.end());
    }
  }
}

// "2 * m" lines are m groups.
std::string groups_in(const std::string& count) {
  static const Pattern kFactor = phrase(R"(^\d( \* |(?=[a-z]))| \* \d$)");
  return kFactor.replace(count, "");
}

// What the lines so far leave for those to come.
struct Context {
  Words unused;           // single numbers that count nothing yet, the latest first
  Words known;            // all single numbers, likewise
  std::string announced;  // "Then m lines follow."
  int depth = 0;

  Words counts() const {
    if (!announced.empty()) return Words{announced} + unused;
    return unused;
  }

  Context after(const Line& line) const {
    Context next{unused, known, "", depth};
    std::erase(next.unused, groups_in(line.count.empty() && line.is_each ? announced : line.count));
    for (const Field& field : line.fields) {
      for (const Axis& axis : field.axes) std::erase(next.unused, axis.count);
      if (!line.is_each && field.axes.empty() && field.sort <= Sort::integer) {
        next.unused.insert(next.unused.begin(), text_of(field.symbol));
        next.known.insert(next.known.begin(), text_of(field.symbol));
      }
    }
    return next;
  }
};

struct Arranger {
  const Section& input;
  const Section& legend;
  int effort = 0;

  // The ways to lay out one line: as it is, repeated, or with each value on a line of its own.
  Outlines forms_of(const Line& line, const Context& context) const {
    Outlines forms;
    // A list whose length is not told has that of an earlier number.
    for (std::size_t at = 0; at < line.fields.size(); ++at) {
      if (line.fields[at].axes.empty() || !line.fields[at].axes[0].count.empty()) continue;
      for (const std::string& count : context.unused + context.known) {
        Line counted = line;
        counted.fields[at].axes[0].count = count;
        add_each_pair(forms, forms_of(counted, context), {{}});
      }
      return forms;
    }
    const Steps once = {{line.fields}};
    Steps spread;
    for (Field field : line.fields) {
      if (field.axes.empty() || field.is_joined) {
        spread.push_back({{field}});
        continue;
      }
      const Axis rounds = field.axes[0];
      field.axes.clear();
      spread.push_back(repeated(rounds, {{{field}}}));
    }
    const bool is_spread =
        is_numeral(line.count)
            ? line.count == std::to_string(line.fields.size())
            : spread.size() == 1 && spread[0].rounds.count == line.count && !line.count.empty();
    if (is_spread && line.fields.size() > 1) forms.push_back(spread);
    if (!line.count.empty()) forms.push_back({repeated({line.count}, once)});
    if (line.count.empty() && line.is_each) {
      for (const std::string& count : context.counts()) forms.push_back({repeated({count}, once)});
    }
    forms.push_back(once);
    if (spread.size() > 1 || spread[0].fields.empty()) forms.push_back(spread);
    if (line.fields.size() == 1 && line.fields[0].axes.empty() &&
        line.fields[0].sort == Sort::text) {
      Steps whole = once;
      whole[0].fields[0].sort = Sort::line;
      forms.push_back(line.count.empty() ? whole : Steps{repeated({line.count}, whole)});
    }
    return forms;
  }

  // Rounds of the kinds that are listed after the line, or in the legend.
  Outlines queries_of(const Line& line, const Context& context) const {
    Outlines forms;
    if (!line.is_each || !(line.fields.empty() || line.is_unnamed)) return forms;
    for (const auto& kinds : {listed_kinds(input.sentences, line.sentence, true),
                              listed_kinds(legend.sentences, 0, false)}) {
      for (const std::string& count : line.count.empty() ? context.counts() : Words{line.count}) {
        if (kinds.size() > 1) forms.push_back({{.rounds = {count}, .kinds = kinds}});
      }
    }
    return forms;
  }

  // The first lines as a group that repeats, and then the rest.
  void add_groups(Outlines& all, Lines lines, const Context& context) {
    Words counts = context.counts();
    counts.resize(std::min<std::size_t>(counts.size(), 2));
    for (const std::string& count : counts) {
      for (std::size_t size = lines.size(); size > 1; --size) {
        Outlines groups;
        for (Steps& body : arrange(lines.first(size),
                                   {.known = context.known, .depth = context.depth + 1}, true)) {
          if (!body.empty()) groups.push_back({repeated({groups_in(count)}, std::move(body))});
        }
        Context next = context.after({});
        std::erase(next.unused, groups_in(count));
        add_each_pair(all, groups, arrange(lines.subspan(size), next));
      }
    }
  }

  Outlines arrange(Lines lines, const Context& context, bool is_start = false) {
    if (lines.empty()) return {{}};
    Outlines all;
    if (++effort > 400) return all;
    const Line& line = lines[0];
    const Lines rest = lines.subspan(1);
    Context announcing = context;
    if (!line.count.empty() && (announcing.announced.empty() || !is_numeral(line.count)))
      announcing.announced = line.count;
    if (const Outlines queries = queries_of(line, context); !queries.empty()) {
      add_each_pair(all, queries, {{}});
      add_each_pair(all, queries, arrange(rest, context.after(line)));
    }
    if (line.fields.empty()) {
      add_each_pair(all, {{}}, arrange(rest, announcing, is_start));
      return all;
    }
    // "The next n lines contain two integers each. The i-th line contains x_i and y_i."
    const bool is_retold = line.is_unnamed && !rest.empty() && rest[0].is_each &&
                           rest[0].count.empty() && !rest[0].fields.empty();
    if (is_retold) add_each_pair(all, {{}}, arrange(rest, announcing, is_start));
    if (line.is_first && !is_start && context.depth < 2) add_groups(all, lines, context);
    Line told = line;
    told.is_each = line.is_each && !(is_start && line.count.empty() && context.announced.empty());
    add_each_pair(all, forms_of(told, context), arrange(rest, context.after(told)));
    if (!is_retold && (line.is_unnamed || line.is_each))
      add_each_pair(all, {{}}, arrange(rest, announcing, is_start));
    return all;
  }

  // A count, and then all else so many times.
  Outlines as_tests(Lines lines, bool is_tests) {
    if (lines[0].fields.size() != 1 || !lines[0].fields[0].axes.empty()) return {};
    const std::string count = text_of(lines[0].fields[0].symbol);
    std::vector<Line> body(lines.begin() + 1, lines.end());
    for (Line& line : body) {
      if (groups_in(line.count) == count) line.count.clear();
      if (!line.fields.empty()) break;
    }
    Outlines all;
    for (Steps& steps : arrange(body, {.depth = 1}, true)) {
      if (steps.empty()) continue;
      all.push_back({{lines[0].fields}, repeated({count}, std::move(steps))});
      all.back()[1].is_tests = is_tests;
    }
    return all;
  }
};

}  // namespace

std::vector<Steps> outlines_of_lines(const std::vector<Line>& all_lines, const Section& input,
                                     const Section& legend) {
  static const Pattern
      kCountsTests = phrase(
          R"((number|amount|count) of (the |input |independent )*(<tests>)\b|\b(each|every|multiple|several) (test ?case|case|data ?set)|queries are independent|line of (each|the|a) query)"),
      kUncounted = phrase(
          R"((multiple|several|a number of|series of|one or more|up to \w+|at most \w+) <tests>|end[ -]of[ -](the )?(file|input)|\bEOF\b|terminat|input ends)"),
      kCounted = phrase("number of (<tests>)"),
      kClosing = phrase(
          R"((terminat|\bend(s|ed)?\b|last|final).*?(line|by|with|when) .*?(=(<spelled>|a( single)?) (zero|0)|(?<![\w.])(-1|0)( (-1|0))*(?![\w]|\.\d)|"[^"]+"))");
  Lines lines = all_lines;
  while (!lines.empty() && lines[0].fields.empty() && !is_numeral(lines[0].count))
    lines = lines.subspan(1);
  if (lines.empty() || lines.size() > kMaxLines) return {};
  std::string text;
  for (const Sentence& sentence : input.sentences) text += sentence.text + "\n";
  const bool has_tests = kCountsTests.is_in(text);
  Outlines outlines = has_tests ? Arranger{input, legend}.as_tests(lines, true) : Outlines{};
  const Outlines plain = Arranger{input, legend}.arrange(lines, {}, true);
  Outlines uncounted;
  if (kUncounted.is_in(text) && !kCounted.is_in(input.sentences[lines[0].sentence].text)) {
    const auto closing = kClosing.find(text);
    std::string last = closing ? replace_all(closing->group(1), "\"", "") : "";
    if (last.ends_with(" zero") || (last.ends_with(" 0") && std::isalpha(last[0]) != 0)) {
      const std::string zeros = in_digits(split(last)[0]);
      last = join(Words(is_numeral(zeros) && zeros.size() == 1 ? std::stoul(zeros) : 1, "0"), " ");
    }
    // The closing line may have been taken for a line of each test.
    if (closing) {
      const auto sentence = std::count(
          text.begin(), text.begin() + static_cast<std::ptrdiff_t>(closing->begin), '\n');
      if (lines.size() > 1 && lines.back().sentence == sentence)
        lines = lines.first(lines.size() - 1);
    }
    for (const Steps& body : Arranger{input, legend}.arrange(lines, {.depth = 1}, true)) {
      if (body.empty()) continue;
      uncounted.push_back({repeated({}, body)});
      uncounted.back()[0].is_tests = true;
      if (last.empty()) continue;
      uncounted.back().emplace_back();
      for (const std::string& word : split(last))
        uncounted.back()[1].fields.push_back({.symbol = {word}, .sort = Sort::literal});
    }
  }
  for (const Outlines& more :
       {uncounted, plain,
        has_tests ? Outlines{} : Arranger{input, legend}.as_tests(lines, false)}) {
    outlines.insert(outlines.end(), more.begin(), more.end());
  }
  std::erase_if(outlines, [](const Steps& steps) { return steps.empty(); });
  return outlines;
}

}  // namespace gauntlet::described
