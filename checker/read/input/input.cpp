// Chooses the outline that reads the samples, and then goes through the statement's sentences.
#include "checker/read/input/input.hpp"

#include <functional>

#include "checker/read/constraints/direction.hpp"
#include "checker/read/input/claims.hpp"
#include "checker/read/input/prose_lines.hpp"

namespace gauntlet::described {
namespace {

// Longer text is no description of an input, and would take long to read.
constexpr std::size_t kMaxSentenceBytes = 1000, kMaxInputBytes = 10'000;
// The place of a sentence that is not in the input's section.
constexpr int kElsewhere = kMaxInputBytes;

struct StatementReader {
  Claims claims;
  const Section& input;
  const std::vector<Line>& lines;  // none if the input is shown in a block
  std::vector<std::pair<std::string, std::function<bool()>>> unread;  // with the way to try again

  void take(const std::string& text, int sentence, const std::function<bool()>& read) {
    const auto is_read = [=, this] {
      claims.said = text;
      claims.sentence = sentence;
      claims.kind.clear();
      claims.clauses = 0;
      return text.size() <= kMaxSentenceBytes && read();
    };
    if (!is_read()) unread.emplace_back(text, is_read);
  }

  // A later sentence may have said which numbers are vertices, or what this one only repeats.
  Words still_unread() {
    Words texts;
    for (const auto& [text, is_read] : unread) {
      if (!is_among(text, texts) && !is_read()) texts.push_back(text);
    }
    return texts;
  }

  Subjects declared_in(int sentence, int item) const {
    Subjects subjects;
    for (const Variable& variable : claims.variables.all) {
      if (variable.sentence == sentence && variable.item == item)
        subjects.push_back({variable.any(), &variable});
    }
    return subjects;
  }

  bool read_line(const Line& line) {
    bool is_read = claims.read_asides(line.asides);
    for (int item = 0; item < std::ssize(line.items); ++item) {
      is_read = claims.read_item(line.items[item], declared_in(line.sentence, item)) && is_read;
    }
    return claims.read_traits(line.head, {Subject{}}) && is_read;
  }

  // - "1 l r" (1 <= l <= r <= n): reverse the segment.
  bool read_kind(const std::string& text, const Subjects& subjects) {
    const auto is_alike = [&](const Subject& other) {
      return other.variable->kind == subjects[0].variable->kind;
    };
    if (std::ranges::all_of(subjects, is_alike)) claims.kind = subjects[0].variable->kind;
    const Asides parts = without_asides(text);
    const bool is_read = claims.read_asides(parts.asides);
    return claims.read_item(" —" + parts.rest, {}) && is_read;
  }

  void read_input(bool is_prose) {
    for (int at = 0; at < std::ssize(input.sentences); ++at) {
      const std::string& text = input.sentences[at].text;
      const auto line = std::ranges::find(lines, at, &Line::sentence);
      const Subjects of_kind = declared_in(at, -1);
      take(text, at, [=, this] {
        if (!of_kind.empty()) return read_kind(text, of_kind);
        if (!is_prose) return claims.read_legend(text);
        const bool is_laid_out =
            line != lines.end() && (line->fields.empty() || !declared_in(at, 0).empty());
        return is_laid_out ? read_line(*line) : claims.read_remark(text);
      });
    }
  }

  void read_constraints(const Section& constraints, bool formulas) {
    for (const Sentence& sentence : constraints.sentences) {
      if (has_relation(sentence.text) != formulas) continue;
      take(sentence.text, kElsewhere, [text = sentence.text, this] { return claims.read(text); });
    }
  }

  void read_legend(const Section& legend) {
    bool is_promised = false;  // "It is guaranteed that:" has begun a list
    for (const Sentence& sentence : legend.sentences) {
      const std::string& text = sentence.text;
      is_promised = is_promised && sentence.is_listed;
      take(text, kElsewhere,
           [=, this] { return is_promised ? claims.read(text) : claims.read_legend(text); });
      is_promised = is_promised || (text.ends_with(':') && contains(text, "guarantee"));
    }
  }
};

}  // namespace
}  // namespace gauntlet::described

gauntlet::InputReading gauntlet::read_input_format(const ContestStatement& statement) {
  using namespace described;
  const Section input = with_a_line_each(take_apart(statement.input)),
                constraints = take_apart(statement.constraints),
                legend = take_apart(statement.legend);
  const std::string told = statement.input + "\n" + statement.constraints;
  Words samples;
  for (const ContestSample& sample : statement.samples) samples.push_back(sample.input);
  std::optional<Fit> fit;
  const auto choose = [&](const std::vector<Steps>& outlines) {
    for (auto outline = outlines.begin(); !fit && outline != outlines.end(); ++outline) {
      fit = fit_to_samples(*outline, samples, told);
    }
  };
  const auto is_long = [](const Sentence& sentence) {
    return sentence.text.size() > kMaxSentenceBytes;
  };
  const bool is_readable =
      statement.input.size() < kMaxInputBytes && std::ranges::none_of(input.sentences, is_long);
  if (is_readable) choose(outlines_of_blocks(input, legend));
  const bool is_prose = !fit;
  std::vector<Line> lines;
  for (const auto find_lines : {lines_in, lines_by_bounds}) {
    if (fit || !is_readable) break;
    lines = find_lines(input.sentences);
    choose(outlines_of_lines(lines, input, legend));
  }

  InputReading reading;
  if (!fit) {
    for (const Section* section : {&input, &constraints}) {
      for (const Sentence& sentence : section->sentences) reading.unread.push_back(sentence.text);
    }
    return reading;
  }
  const Steps& steps = fit->steps;
  if (steps.size() == 2 && steps[1].is_tests && steps[0].fields.size() == 1)
    reading.tests = steps[0].fields[0].name;
  StatementReader reader{
      {Variables(steps), RuleTrial(fit->layout, fit->examples, statement.may_be_flattened),
       statement.legend + statement.input,
       direction_in(statement.legend + "\n" + told) == Direction::one_way,
       std::ranges::any_of(steps, &Step::is_tests)},
      input,
      lines};
  reader.claims.variables.name_lengths(told);
  // Bounds come first, since they tell which numbers are the vertices of a graph.
  reader.read_constraints(constraints, true);
  reader.read_input(is_prose);
  reader.read_constraints(constraints, false);
  reader.read_legend(legend);
  for (const Sentence& sentence : take_apart(statement.output).sentences) {
    if (contains(sentence.text, "guarantee")) reader.read_legend({{sentence}});
  }
  // In an explanation, it is a player who can guarantee things.
  for (const Sentence& sentence : take_apart(statement.notes).sentences) {
    if (contains(sentence.text, "guaranteed")) reader.read_legend({{sentence}});
  }
  if (!samples.empty()) reader.claims.tie_lengths();
  reader.claims.add_shown_alphabets(input.sentences);
  reader.claims.add_shown_alphabets(legend.sentences);
  reading.unread = reader.still_unread();
  if (samples.empty())
    reading.unread.emplace_back("No sample shows that the layout was read rightly.");
  reading.layout = fit->text;
  reading.rules = std::move(reader.claims.rules);
  return reading;
}
