// What a statement says about which outputs are right. A tolerance or a free letter case lets more
// outputs pass, so each needs plain words. Several answers only withhold a verdict, so any sign of
// them will do.
#include <charconv>

#include "checker/read/contest/output_phrases.hpp"
#include "checker/read/contest/parts.hpp"
#include "checker/read/markup/pattern.hpp"
#include "checker/read/markup/plain_text.hpp"

namespace gauntlet::contest {
namespace {

// A denial takes back a phrase that follows it in the same clause.
std::string first_affirming(const Words& sentences, const Pattern& phrase) {
  static const Pattern denial(
      R"((?:\b(?:can|may|must|should|do|is|are) ?(?:not|n't)|can't)(?: [\w"]+){0,6} \z)");
  for (const std::string& sentence : sentences) {
    const auto found = phrase.find(sentence);
    if (found && !denial.is_in(std::string_view(sentence).substr(0, found->begin))) return sentence;
  }
  return "";
}

std::string first_affirming(const Words& sentences, OfOutput meaning) {
  return first_affirming(sentences, output_phrases()[meaning]);
}

double number_in(std::string_view text) {
  double number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

void read_tolerance(const Words& sentences, OutputRules& rules) {
  static const Pattern topic(
      R"(\b(?:errors?|precision|accura(?:te|cy)|tolerance|differ\w*|within|(?:correct|accepted),? if)\b)");
  static const Pattern of_output(
      R"(\b(?:absolute|relative|answers?|output|print|correct|accepted)\b)");
  static const Pattern amount(
      R"((?:(\d(?:\.\d+)?) \* )?\b10 ?\^?\(?- ?(\d\d?)\b|(?|\b(0\.0\d*+)|\b(\d(?:\.\d+)?e-\d\d?)))");
  static const Pattern places(
      R"((?:at least|accurate to|correct to|precision of) (\d\d?) (?:decimal|digits? after))");
  static const Pattern absolute(R"(absolute|max\(1)"), relative(R"(relative|max\(1)");
  for (const std::string& sentence : sentences) {
    const auto found = amount.find(sentence);
    if (!found || !topic.is_in(sentence) || !of_output.is_in(sentence)) continue;
    const std::string factor = found->group(1).empty() ? "1" : found->group(1);
    const double tolerance =
        number_in(found->group(3).empty() ? factor + "e-" + found->group(2) : found->group(3));
    if (relative.is_in(sentence)) rules.relative_tolerance = tolerance;
    if (absolute.is_in(sentence) || !rules.relative_tolerance) rules.absolute_tolerance = tolerance;
    rules.tolerance = sentence;
    return;
  }
  rules.tolerance = first_affirming(sentences, places);
  if (const auto found = places.find(rules.tolerance))
    rules.absolute_tolerance = number_in("1e-" + found->group(1));
}

std::string several_answers_in(const Words& output, const Words& elsewhere) {
  const Pattern& anywhere = output_phrases()[OfOutput::choice];
  const Pattern& in_output = output_phrases()[OfOutput::choice_in_output];
  for (const std::string& sentence : output) {
    if (anywhere.is_in(sentence) || in_output.is_in(sentence)) return sentence;
  }
  const auto found = std::ranges::find_if(
      elsewhere, [&](const std::string& each) { return anywhere.is_in(each); });
  return found == elsewhere.end() ? "" : *found;
}

// The words with which an output says that there is no answer.
Words refusals_in(const Words& output) {
  static const Pattern usual(
      R"((?-i)(?<![\w)] |\w)-1\b|(?<=print |output |Print |Output |integer |number |or )-1\b|\bNO\b|(?<=["'])(?i:no|impossible)(?=["' ])|\bIMPOSSIBLE\b|(?<=print |output )(?:No|Impossible)\b)");
  static const Pattern own(
      R"(\bif\b.*(?:\bno\b|\bnot\b|n't|impossible|cannot).*?\b(?:print|output) (?:the |a |one |single )*(?:word |line |string )?"([a-z]{2,}|[=*?!#-]++)[^"]*"(?! or\b))");
  Words words;
  for (const std::string& sentence : output) {
    if (const auto found = usual.find(sentence)) words.push_back(lower_case(found->text));
    if (const auto found = own.find(sentence)) words.push_back(lower_case(found->groups[0]));
  }
  return words;
}

// Whether the first thing that the output is told to hold is the least or greatest of a quantity.
bool starts_with_optimum(const Words& output, const std::vector<ContestSample>& samples) {
  static const Pattern refusal(
      R"(\A(?:- )?if\b[^.]*\b(?:print|output)\b[^.]{0,30}(?:-1|"\w+")[^.]{0,25}\.\z|:\z)");
  static const Pattern optimum(
      R"(\A(?:(?!print|output|contain).)*(?:(?:of|the) output (?:should |must )?)?(?:print|output|contains?))"
      R"((?: (?:in the first line|one|a|an|the|only|single|non-negative|positive|integer|number))*(?: \w\b\S*)?(?: \([^()]*\))?)"
      R"((?: —| -| –|:|,| denoting| representing)? (?:the )?)"
      R"((?:(?:minim|maxim)(?:um|al)|smallest|largest|least|greatest|(?:length|size) of the (?:shortest|longest)) )"
      R"((?:possible |total )*(?:number|amount|count|value|cost|sum|length|size|time|score|distance|weight|(?<=est )\w+))");
  static const Pattern number(R"(\A(?:-?[\d.]++|no|impossible)\n)");
  const auto first =
      std::ranges::find_if(output, [](const std::string& each) { return !refusal.is_in(each); });
  return first != output.end() && optimum.is_in(*first) &&
         std::ranges::all_of(samples,
                             [](const ContestSample& each) { return number.is_in(each.answer); });
}

}  // namespace

OutputRules output_rules_of(const ContestStatement& statement) {
  const Words legend = split_sentences(statement.legend);
  const Words output = split_sentences(statement.output);
  const Words notes = split_sentences(statement.notes);
  OutputRules rules;
  read_tolerance(output + notes + legend, rules);
  rules.ignore_case = first_affirming(output, OfOutput::any_case);
  rules.case_is_free_in_part =
      !rules.ignore_case.empty() && !first_affirming(output, OfOutput::case_in_part).empty();
  rules.any_order = first_affirming(output, OfOutput::any_order);
  if (rules.any_order.empty())
    rules.any_order = first_affirming(legend + notes, OfOutput::printed_in_any_order);
  rules.order_is_in_doubt = output_phrases()[OfOutput::order_of_steps].is_in(rules.any_order);
  // With a tolerance, the other outputs that an explanation accepts are only other roundings.
  rules.several_answers =
      several_answers_in(output, rules.tolerance.empty() ? legend + notes : legend);
  if (rules.several_answers.empty())
    rules.several_answers = asks_for_a_witness(statement, output, !rules.any_order.empty());
  rules.interactive =
      first_affirming(legend + split_sentences(statement.input) + output, OfOutput::interactive);
  rules.refusals = refusals_in(output);
  rules.starts_with_optimum = starts_with_optimum(output, statement.samples);
  return rules;
}

}  // namespace gauntlet::contest
