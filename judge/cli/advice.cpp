#include "judge/cli/advice.hpp"

#include "judge/cli/invocation.hpp"
#include "judge/formats/open.hpp"
#include "judge/formats/sample_files.hpp"
#include "judge/source/tokens.hpp"

namespace gauntlet {
namespace {

// The names in the code that is compiled: those of freopen, and any that end in .in or .out.
std::optional<note::NamedFiles> named_files(const Result& result) {
  std::error_code absent;
  if (!fs::is_regular_file(result.file, absent)) return std::nullopt;
  const std::string text = read_file(result.file, kMaxSourceBytes);
  const Tokens tokens(text, result.language->syntax);
  note::NamedFiles files;
  for (int at = 0; at < tokens.size(); ++at) {
    const std::string_view literal = tokens[at].text;
    if (literal.size() < 3 || !contains("\"'", literal.substr(0, 1)) || tokens[at - 1] != "(")
      continue;
    const std::string_view name = literal.substr(1, literal.size() - 2);
    const std::string_view stream = tokens[at - 2] == "freopen" ? tokens[at + 4].text : "";
    if (stream == "stdin" || name.ends_with(".in") || name == "input.txt") files.input = name;
    if (stream == "stdout" || name.ends_with(".out") || name == "output.txt") files.output = name;
  }
  return files.input.empty() && files.output.empty() ? std::nullopt : std::optional(files);
}

}  // namespace

Sink with_advice(Sink sink, const JudgingOptions& options, bool is_builtin) {
  return [sink = std::move(sink), usual = options.problem, is_builtin](const Event& event) {
    const auto* result = std::get_if<Result>(&event);
    if (result == nullptr || result->form != Form::program || !result->failure) return sink(event);
    Result told = *result;
    if (is_builtin && result->passed_cases() == 0 && has_cases_beside(result->file)) {
      told.notes.emplace_back(say(Says::other_samples, result->file));
    } else if (const std::optional<note::NamedFiles> files = named_files(*result)) {
      const NamedStreams given =
          problem_options_in(folder_with(result->file), usual).opening.streams;
      if (given.input != files->input || given.output != files->output)
        told.notes.emplace_back(*files);
    }
    sink(told);
  };
}

}  // namespace gauntlet
