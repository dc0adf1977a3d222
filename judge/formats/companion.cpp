#include "judge/formats/companion.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kLongestName = 60;
constexpr std::size_t kMostSamples = 1000;

// "G. Castle Defense" gives g-castle-defense: one plain name, whatever the text.
std::string folder_name(const std::string& text) {
  std::string letters = lower_case(valid_utf8(text.substr(0, kLongestName)));
  for (char& letter : letters) {
    if ((letter & 0x80) == 0 && std::isalnum(letter) == 0) letter = ' ';
  }
  const std::string name = join(split(replace_all(printable(letters), "\\", " ")), "-");
  return name.empty() ? "problem" : name;
}

std::string comment(const std::string& text) {
  return "# " + join(split(printable(text), "\n"), " ") + "\n";
}

std::string file_setting(const nlohmann::json& problem, const std::string& stream) {
  const nlohmann::json how = problem.value(stream, nlohmann::json::object());
  if (how.value("type", "") != "file") return {};
  const std::string name = how.at("fileName");
  if (name.empty() || contains(name, "/") || name.starts_with('.')) {
    throw UsageError("the problem's " + stream + " file has no plain name");
  }
  return fmt::format("{}-file: {}\n", stream, nlohmann::json(name).dump(-1, ' ', true));
}

std::string settings_of(const nlohmann::json& problem, bool is_interactive) {
  std::string text =
      comment(
          "Save the problem's page in this folder, and its constraints and rules are read too.") +
      "inherit: true\n";
  const double time = problem.value("timeLimit", 0.0), memory = problem.value("memoryLimit", 0.0);
  text += time >= 1 && time <= 3'600'000 ? fmt::format("time-limit: {}\n", time / 1000)
                                         : comment("No time limit came, so the default applies.");
  text += memory >= 4 && memory <= 1 << 20
              ? fmt::format("memory-limit: {:.0f}\n", memory)
              : comment("No memory limit came, so the default applies.");
  if (is_interactive) text += "interactive: true\n";
  // The site then takes an output file that the user makes, in any way.
  if (problem.value("input", nlohmann::json::object()).value("type", "") == "regex")
    return text + comment("The input is a file to download; here it comes on standard input.");
  return text + file_setting(problem, "input") + file_setting(problem, "output");
}

// A link could lead out of the current folder.
bool is_usable(const fs::path& folder) {
  const fs::file_status status = fs::symlink_status(folder);
  return !fs::exists(status) || fs::is_directory(status);
}

bool holds(const fs::path& folder, const std::string& heading) {
  const fs::path file = folder / "gauntlet.yaml";
  return is_usable(folder) && fs::is_regular_file(fs::symlink_status(file)) &&
         read_file(file).starts_with(heading);
}

// The name, or else with a number after it.
fs::path first_that(const fs::path& name, const std::function<bool(const fs::path&)>& suits) {
  fs::path folder = name;
  for (int number = 2; !suits(folder); ++number)
    folder = fmt::format("{}-{}", name.string(), number);
  return folder;
}

Received write_out(const nlohmann::json& problem, Files files) {
  const auto& tests = problem.at("tests");
  if (!tests.is_array() || tests.size() > kMostSamples) {
    throw UsageError(fmt::format("a problem has a list of at most {} tests", kMostSamples));
  }
  Received received{.is_interactive = problem.value("interactive", nlohmann::json()) == true};
  for (const auto& test : tests) {
    ++received.samples;
    files[fmt::format("tests/{}.in", received.samples)] = test.at("input");
    files[fmt::format("tests/{}.out", received.samples)] = test.value("output", "");
  }
  const std::string name = problem.at("name");
  const std::string heading = comment(name) + comment(problem.value("url", ""));
  files["gauntlet.yaml"] = heading + settings_of(problem, received.is_interactive);

  const bool is_in_contest = problem.value("batch", nlohmann::json::object()).value("size", 1) > 1;
  const fs::path parent =
      is_in_contest ? first_that(folder_name(problem.value("group", "contest")), is_usable) : "";
  received.folder = first_that(parent / folder_name(name), [&](const fs::path& folder) {
    return !fs::exists(fs::symlink_status(folder)) || holds(folder, heading);
  });
  received.is_new = !fs::exists(received.folder);
  if (received.is_new) publish_files(received.folder, files, {});
  return received;
}

}  // namespace

Received receive_problem(const std::string& json, const Files& extra_files) {
  constexpr int kDeepest = 16;
  const auto within_depth = [](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) {
    if (depth > kDeepest) throw UsageError("the request nests too deeply to be a problem");
    return true;
  };
  try {
    // Merging leaves out the nulls, which stand for what the extension could not read.
    nlohmann::json problem;
    problem.merge_patch(nlohmann::json::parse(json, within_depth));
    return write_out(problem, extra_files);
  } catch (const nlohmann::json::exception&) {
    throw UsageError(
        "the request is no problem as Competitive Companion sends them: a JSON object with a name "
        "and tests");
  }
}

}  // namespace gauntlet
