#include "judge/grading/shown_run.hpp"

#include "checker/spec/literal.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kBytesAround = 2048;

std::string shown(const Data& data) {
  return excerpt(data.head(kMaxShownBytes + 1), kMaxShownBytes, kMaxShownBytes);
}

Excerpt around(const Data& data, std::size_t offset, std::size_t length, std::size_t line) {
  const std::size_t start = offset - std::min(offset, kBytesAround);
  const std::size_t end = std::min(data.size(), offset + kBytesAround);
  return {data.slice(start, end - start), offset - start, std::min(length, end - offset), line,
          start == 0};
}

Excerpt around(const Data& data, const TokenPlace& place) {
  return around(data, place.offset, place.token.size(), place.line);
}

// The element at that path of a literal or, past the end of a list, its closing bracket.
Excerpt around(const Data& data, const std::vector<std::size_t>& path) {
  const std::string text = data.text();
  std::string_view rest = text;
  for (const std::size_t index : path) {
    if (!rest.starts_with('[')) break;
    rest.remove_prefix(1);
    for (std::size_t skipped = 0; skipped < index && !rest.starts_with(']'); ++skipped) {
      take_literal(rest);
      if (rest.starts_with(',')) rest.remove_prefix(1);
    }
  }
  const std::size_t offset = text.size() - rest.size();
  if (!rest.starts_with(']')) take_literal(rest);
  return around(data, offset, text.size() - rest.size() - offset, 1);
}

std::optional<Difference> difference_of(const Data& answer, const Run& run) {
  if (const auto* at = run.judgement.reason.as<TokenDifference>()) {
    return {{around(answer, at->expected), around(run.output, at->got)}};
  }
  if (const auto* at = run.judgement.reason.as<ValueDifference>()) {
    Difference difference{around(answer, at->path), around(run.output, at->path)};
    difference.expected.is_marked = at->kind != ValueDifference::Kind::extra;
    difference.actual.is_marked = at->kind != ValueDifference::Kind::missing;
    return difference;
  }
  return std::nullopt;
}

}  // namespace

ShownRun shown_run(const Problem& problem, const Case& test, const Run& run) {
  ShownRun view{.input = shown(test.input),
                .actual = std::string(trim(shown(run.output))),
                .prints = excerpt(run.prints, 4096, 100),
                .errors = run.errors};
  view.transcript = run.transcript;
  if (test.input.size() > kMaxShownBytes) view.uncut_input = test.input;
  if (test.answer) {
    view.expected = trim(shown(*test.answer));
    view.difference = difference_of(*test.answer, run);
  }
  if (problem.explain) view.explanation = problem.explain(test, run.output);
  return view;
}

}  // namespace gauntlet
