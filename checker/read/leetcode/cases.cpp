// Cases are read in two steps: into blocks by their labels alone, then against the signature.
#include "checker/read/leetcode/cases.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "checker/read/leetcode/notation.hpp"
#include "checker/read/markup/plain_text.hpp"
#include "checker/spec/literal.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

struct WrittenCase {
  const char* place = nullptr;
  std::vector<Argument> arguments;
  std::optional<Value> answer;
  const char* answer_place = nullptr;
};

[[noreturn]] void fail_at(const char* place, std::string_view whole, std::string_view message) {
  // A fault at the very end belongs to the last line that holds something.
  place = std::min(place, whole.data() + (whole.find_last_not_of(" \t\n") + 1));
  throw CaseError(fmt::format("line {}: {}", 1 + std::count(whole.data(), place, '\n'), message));
}

// In LeetCode's result panel, Output is the wrong answer and the Expected after it the right one.
void take_part(std::string_view& text, std::vector<WrittenCase>& blocks) {
  const char* const place = text.data();
  const std::optional<Label> label = take_label(text);
  if (!label || label == Label::input) {
    blocks.push_back({place, take_arguments(text)});
  } else if (label == Label::output || label == Label::expected) {
    if (blocks.empty() || (blocks.back().answer && label == Label::output)) {
      throw LiteralError("this answer has no input before it");
    }
    const std::string_view after_label = text;
    skip_space(text);
    blocks.back().answer_place = text.data();
    if (!text.empty() && !label_at(text)) blocks.back().answer = take_answer(text = after_label);
  } else {
    take_line(text);
    if (label == Label::example) return;
    while (!text.empty() && !label_at(text)) take_line(text);
  }
}

std::vector<WrittenCase> blocks_of(std::string_view whole) {
  if (whole.find('\0') != whole.npos) throw CaseError("it is not text in UTF-8; is it UTF-16?");
  std::vector<WrittenCase> blocks;
  std::string_view text = whole;
  try {
    for (skip_space(text); !text.empty(); skip_space(text)) take_part(text, blocks);
  } catch (const LiteralError& error) {
    fail_at(text.data(), whole, error.what());
  }
  return blocks;
}

Example example_in(WrittenCase block) {
  Example example = example_of(std::move(block.arguments));
  example.answer = std::move(block.answer);
  return example;
}

// Other names than the parameters' are no fault: a solution may rename them.
void put_in_order(std::vector<Argument>& arguments, const std::vector<Parameter>& parameters) {
  std::vector<std::size_t> sources;
  for (const Parameter& parameter : parameters) {
    const auto found = std::find_if(arguments.begin(), arguments.end(), [&](const Argument& given) {
      return same_name(given.name, parameter.name);
    });
    const auto source = static_cast<std::size_t>(found - arguments.begin());
    if (found == arguments.end() || std::ranges::count(sources, source) > 0) return;
    sources.push_back(source);
  }
  std::vector<Argument> ordered;
  ordered.reserve(sources.size());
  for (const std::size_t source : sources) ordered.push_back(std::move(arguments[source]));
  arguments = std::move(ordered);
}

void check_type(const Value& value, Type type, std::string_view name, const char* place,
                std::string_view whole) {
  if (fits(value, type)) return;
  fail_at(place, whole,
          fmt::format("{} must be {}, but is {}", name, name_of(type),
                      excerpt(to_literal(value), 40, 1)));
}

Example typed_case(WrittenCase block, const Signature& signature, std::string_view whole) {
  const char* const place = block.place;
  if (signature.is_class()) {
    Example example = example_in(std::move(block));
    example.names.clear();
    if (example.arguments.size() != 2 || !fits(example.arguments, signature)) {
      fail_at(place, whole,
              fmt::format("expected a list of calls that starts with \"{}\" and goes on with its "
                          "methods, and a list with the right arguments for each call",
                          signature.entry.name));
    }
    return example;
  }
  const std::vector<Parameter>& parameters = signature.entry.parameters;
  if (block.arguments.size() != parameters.size()) {
    fail_at(place, whole,
            fmt::format("{} takes {}, but this case has {}", signature.entry.name,
                        count_of(parameters.size(), "argument"), block.arguments.size()));
  }
  put_in_order(block.arguments, parameters);
  Example example;
  for (std::size_t at = 0; at < parameters.size(); ++at) {
    Argument& argument = block.arguments[at];
    check_type(argument.value, parameters[at].type, parameters[at].name, argument.place, whole);
    example.names.push_back(parameters[at].name);
    example.arguments.push_back(std::move(argument.value));
  }
  if (block.answer) {
    check_type(*block.answer, signature.answer_type(), "the answer", block.answer_place, whole);
  }
  example.answer = std::move(block.answer);
  return example;
}

}  // namespace

std::vector<Example> read_testcases(std::string_view text) {
  const std::string whole = with_plain_lines(text);
  std::vector<Example> examples;
  for (WrittenCase& block : blocks_of(whole)) examples.push_back(example_in(std::move(block)));
  return examples;
}

std::vector<Example> read_typed_cases(std::string_view text, const Signature& signature) {
  const std::string whole = with_plain_lines(text);
  const std::size_t arity = signature.is_class() ? 2 : signature.entry.parameters.size();
  std::vector<Example> examples;
  for (WrittenCase& block : blocks_of(whole)) {
    // With an answer, or under a label, a surplus of arguments is a fault and not another case.
    const bool is_run = !block.answer && arity > 0 && !block.arguments.empty() &&
                        block.arguments[0].place == block.place;
    if (!is_run) {
      examples.push_back(typed_case(std::move(block), signature, whole));
      continue;
    }
    for (auto next = block.arguments.begin(); next != block.arguments.end();) {
      WrittenCase one{next->place};
      while (next != block.arguments.end() && one.arguments.size() < arity) {
        one.arguments.push_back(std::move(*next++));
      }
      examples.push_back(typed_case(std::move(one), signature, whole));
    }
  }
  if (examples.empty()) throw CaseError("it holds no case");
  return examples;
}

std::string write_case(const Example& example) {
  std::string text = "Input:";
  if (example.names.empty() || example.names.size() != example.arguments.size()) {
    text += "\n" + to_lines(example.arguments);
  } else {
    for (std::size_t at = 0; at < example.names.size(); ++at) {
      text += fmt::format(" {} = {}{}", example.names[at], to_literal(example.arguments[at]),
                          at + 1 < example.names.size() ? ',' : '\n');
    }
  }
  if (example.answer) text += "Output: " + to_literal(*example.answer) + "\n";
  return text;
}

}  // namespace gauntlet
