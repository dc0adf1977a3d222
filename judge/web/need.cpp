#include "judge/web/need.hpp"

#include <fmt/format.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "judge/stress/renaming.hpp"

namespace gauntlet::web {
namespace {

using nlohmann::json;

constexpr std::size_t kMostPastedSamples = 100;

Files files_in(const json& request) {
  Files files = {{"statement.md", request.value("statement", "")}};
  const json samples = request.value("samples", json::array());
  if (samples.size() > kMostPastedSamples)
    throw UsageError("a problem takes at most " + count_of(kMostPastedSamples, "pasted sample"));
  for (std::size_t at = 0; at < samples.size(); ++at) {
    for (const auto& [part, extension] : {std::pair{"input", "in"}, {"answer", "ans"}}) {
      const std::string text = samples.at(at).value(part, "");
      if (trim(text).empty()) continue;
      files[fmt::format("custom/{}.{}", at + 1, extension)] =
          text + (text.ends_with('\n') ? "" : "\n");
    }
  }
  return files;
}

std::vector<Edit> edits_in(const json& request, const std::string& layout) {
  const Renaming renaming = renaming_between(request.value("edited_in", ""), layout);
  std::vector<Edit> edits;
  for (const json& edit : request.value("edits", json::array())) {
    edits.push_back({renamed(edit.value("text", ""), renaming),
                     renamed(edit.value("replaces", ""), renaming), edit.value("said", "")});
  }
  return edits;
}

std::optional<double> number_set(const json& settings, const std::string& key, double least,
                                 double most) {
  const std::string text(trim(settings.value(key, "")));
  if (text.empty()) return std::nullopt;
  double number = NAN;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, number).ptr == end && number >= least && number < most)
    return number;
  throw UsageError(fmt::format("The {} must be a number from {} and below {}.",
                               replace_all(key, "-", " "), least, most));
}

// Each has the name of its flag.
void apply(const json& settings, Opening& opening) {
  UsersComparison& comparison = opening.comparison;
  if (const auto tolerance = number_set(settings, "tolerance", 0, 1))
    comparison.tolerance = tolerance;
  if (const auto seconds = number_set(settings, "time-limit", 0.001, 3600))
    opening.limits.cpu_seconds = seconds;
  if (const auto mebibytes = number_set(settings, "memory-limit", 4, 1 << 20))
    opening.limits.memory_bytes = static_cast<std::int64_t>(*mebibytes * kMiB);
  comparison.ignore_case = settings.value("ignore-case", comparison.ignore_case);
  comparison.any_order = settings.value("any-order", comparison.any_order);
  comparison.any_inner_order = settings.value("any-inner-order", comparison.any_inner_order);
  comparison.exact = settings.value("exact", comparison.exact);
  opening.streams.input = settings.value("input-file", opening.streams.input);
  opening.streams.output = settings.value("output-file", opening.streams.output);
}

}  // namespace

std::string pasted_name(const std::string& stem, const Language& language) {
  return stem + "." + language.extension();
}

Submission submission_in(const json& code, const std::string& stem) {
  const Language& language = language_named(code.at("language").get<std::string>());
  return {.name = pasted_name(stem, language),
          .text = code.at("source").get<std::string>(),
          .language = &language};
}

Need need_in(const json& request, Need::Use use) {
  const json settings = request.value("settings", json::object());
  Need need{.use = use,
            .solution = submission_in(request, "solution"),
            .are_valid = settings.value("assume-valid", false),
            .apply_settings = std::bind_front(apply, settings),
            .pasted = files_in(request)};
  for (const char* role : {"checker", "validator", "interactor"}) {
    if (!request.contains(role) || use == Need::Use::reading) continue;
    const Submission program = submission_in(request[role], role);
    need.programs[program.name] = program.text.value();
  }
  if (use == Need::Use::judging) return need;
  if (request.contains("layout")) need.layout = trim(request["layout"].get<std::string>());
  if (request.contains("constraints"))
    need.constraints = split(request["constraints"].get<std::string>(), "\r\n");
  need.edits = edits_in(request, need.layout.value_or(""));
  return need;
}

}  // namespace gauntlet::web
