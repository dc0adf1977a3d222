#include "judge/formats/icpc/metadata.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "checker/compare/tokens.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

const Words kCommonKeys = {
    "problem_format_version", "type",   "name",    "uuid", "source", "license",
    "rights_owner",           "limits", "keywords"};
const Words kLegacyKeys = {"author",  "source_url", "validation", "validator_flags",
                           "grading", "scoring",    "libraries"};
const Words kModernKeys = {
    "version", "credits", "embargo_until", "languages", "allow_file_writing", "constants"};
const Words kCommonLimits = {"memory",
                             "output",
                             "code",
                             "compilation_time",
                             "compilation_memory",
                             "validation_time",
                             "validation_memory",
                             "validation_output"};
const Words kLegacyLimits = {"time_multiplier", "time_safety_margin"};
const Words kModernLimits = {"time_multipliers", "time_limit", "time_resolution",
                             "validation_passes"};

Words keys_for(Version version, const Words& legacy, const Words& modern) {
  return (version != Version::current ? legacy : Words()) +
         (version != Version::legacy ? modern : Words());
}

Version version_of(const Yaml& node) {
  if (!node || is_one_of(node.text(), {"legacy", "legacy-icpc"})) return Version::legacy;
  if (is_one_of(node.text(), {"2023-07-draft", "2023-07"})) return Version::draft;
  if (is_one_of(node.text(), {"2025-09", "2025-09-draft"})) return Version::current;
  node.reject(fmt::format(
      "\"{}\" is not supported; Gauntlet reads legacy, 2023-07-draft and 2025-09", node.text()));
}

std::string title_of(const Yaml& name) {
  if (name.kind != Yaml::Kind::map || name.children.empty()) return name.text();
  return (name["en"] ? name["en"] : name.children.front()).text();
}

// `type` and `validation` share their words, which early drafts wrote as a map of flags.
std::vector<std::string> read_traits(const Yaml& node, const Words& supported) {
  std::vector<std::string> traits;
  if (node.kind != Yaml::Kind::map) traits = node.words();
  for (const Yaml& flag : node.children) {
    if (node.kind == Yaml::Kind::map && flag.text() == "true") traits.push_back(flag.key);
  }
  for (const std::string& trait : traits) {
    if (trait == "submit-answer") {
      node.reject("makes this a submit-answer problem, which is not supported");
    }
    if (!is_among(trait, supported)) node.reject("has the unknown value \"" + trait + "\"");
  }
  return traits;
}

void read_validation(const Yaml& yaml, Metadata& metadata, Remarks& remarks) {
  const fs::path plural = metadata.root / "output_validators";
  const fs::path single = metadata.root / "output_validator";
  if (metadata.version == Version::current) {
    if (yaml["validation"]) yaml["validation"].reject("is not part of 2025-09; use type");
    if (yaml["validator_flags"]) {
      yaml["validator_flags"].reject(
          "is not part of 2025-09; use output_validator_args in test_group.yaml");
    }
    if (!list_folder(plural).empty()) {
      throw UsageError(plural.string() + ": in 2025-09 this folder is named output_validator");
    }
  }
  const Words type =
      read_traits(yaml["type"], {"pass-fail", "scoring", "interactive", "multi-pass"});
  const Words traits =
      type + read_traits(yaml["validation"], {"default", "custom", "interactive", "score",
                                              "scoring", "multi-pass", "multipass"});
  metadata.is_scored = is_among("scoring", type);
  if (metadata.is_scored && is_among("pass-fail", type)) {
    yaml["type"].reject("cannot be both pass-fail and scoring");
  }
  if (!metadata.is_scored && (is_among("score", traits) || is_among("scoring", traits))) {
    yaml["validation"].reject("has the validator give a score, which needs \"type: scoring\"");
  }
  metadata.validator_scores =
      metadata.is_scored && (metadata.is_modern() || is_among("score", traits));
  metadata.grading = yaml["grading"] ? yaml["grading"] : yaml["scoring"];
  metadata.interactive = is_among("interactive", traits);
  if (is_among("multi-pass", traits) || is_among("multipass", traits)) {
    const Yaml& passes = yaml["limits"]["validation_passes"];
    metadata.passes = static_cast<int>(passes.positive().value_or(2));
    if (metadata.passes < 2) passes.reject("must be 2 or more");
  }
  metadata.validator_flags = yaml["validator_flags"].words();
  const bool custom = metadata.needs_interactor() || is_among("custom", traits);

  auto& validators = metadata.output_validators;
  validators = programs_in(plural, remarks);
  if (const auto parts = list_folder(single); metadata.is_modern() && !parts.empty()) {
    // Drafts kept the program in a folder of its own inside this one.
    validators = {parts.size() == 1 && fs::is_directory(parts[0]) ? parts[0] : single};
  }
  if (!metadata.is_modern() && !custom && (!validators.empty() || fs::exists(single))) {
    remarks.push_back({Finding::Level::failed, "output validator", say(Says::validator_unused)});
    validators.clear();
  }
  if (custom && validators.empty()) {
    throw UsageError(fmt::format("{}: problem.yaml asks for {} validator, but {}/ has none",
                                 metadata.root.string(),
                                 metadata.interactive  ? "an interactive"
                                 : metadata.passes > 1 ? "a multi-pass"
                                                       : "a custom output",
                                 (metadata.is_modern() ? single : plural).filename().string()));
  }
  if (metadata.needs_interactor() && validators.size() > 1) {
    throw UsageError(plural.string() +
                     ": an interactive or multi-pass problem has exactly one validator");
  }
  metadata.validator_scores = metadata.validator_scores && !validators.empty();
}

std::optional<std::int64_t> bytes_of(const Yaml& node, std::int64_t unit) {
  const std::optional<double> amount = node.positive();
  if (!amount) return std::nullopt;
  return std::llround(*amount * unit);
}

// Before the format had a key for it, judges kept the time limit in files of their own.
std::optional<double> stored_time_limit(const fs::path& root) {
  const auto seconds = [](std::string_view text, const fs::path& path) {
    const std::vector<std::string> words = split(text, " \t\r\n'\"\xEF\xBB\xBF");
    const std::string value = words.size() == 1 ? words[0] : std::string(trim(text));
    return Yaml{Yaml::Kind::scalar, path, "the time limit", value}.positive();
  };
  if (const fs::path path = root / ".timelimit"; fs::exists(path)) {
    return seconds(read_file(path), path);
  }
  const fs::path path = root / "domjudge-problem.ini";
  for (const std::string& line : split(fs::exists(path) ? read_file(path) : "", "\n")) {
    const std::vector<std::string> sides = split(line, "=");
    if (sides.size() == 2 && trim(sides[0]) == "timelimit") return seconds(sides[1], path);
  }
  return std::nullopt;
}

void read_limits(const Yaml& limits, Metadata& metadata, Remarks& remarks) {
  check_keys(limits, kCommonLimits + keys_for(metadata.version, kLegacyLimits, kModernLimits),
             remarks);
  Margins& margins = metadata.margins;
  margins = metadata.is_modern() ? Margins{2, 1.5} : Margins{5, 2};
  if (metadata.version != Version::current) {
    margins.accepted = limits["time_multiplier"].positive().value_or(margins.accepted);
    margins.too_slow = limits["time_safety_margin"].positive().value_or(margins.too_slow);
  }
  if (metadata.is_modern()) {
    const Yaml& multipliers = limits["time_multipliers"];
    check_keys(multipliers, {"ac_to_time_limit", "time_limit_to_tle"}, remarks);
    margins.accepted = multipliers["ac_to_time_limit"].positive().value_or(margins.accepted);
    margins.too_slow = multipliers["time_limit_to_tle"].positive().value_or(margins.too_slow);
    margins.resolution = limits["time_resolution"].positive().value_or(1);
    margins.must_fit = true;
    for (const Yaml& multiplier : multipliers.entries()) {
      if (multiplier.number() < 1) fault(multiplier, say(Says::below_one), remarks);
    }
  }
  metadata.time_limit = limits["time_limit"].positive();
  const double steps = metadata.time_limit.value_or(0) / margins.resolution;
  if (metadata.is_modern() && std::abs(steps - std::round(steps)) > 1e-6) {
    fault(limits["time_limit"], say(Says::off_resolution, margins.resolution), remarks);
  }
  if (!metadata.time_limit) metadata.time_limit = stored_time_limit(metadata.root);

  metadata.memory_bytes = bytes_of(limits["memory"], kMiB).value_or(2048 * kMiB);
  metadata.output_bytes = bytes_of(limits["output"], kMiB);
  metadata.code_bytes = bytes_of(limits["code"], 1024);
  metadata.compile_seconds = limits["compilation_time"].positive().value_or(60);
  Limits& tool = metadata.validation;
  tool.cpu_seconds = limits["validation_time"].positive().value_or(tool.cpu_seconds);
  tool.memory_bytes = bytes_of(limits["validation_memory"], kMiB).value_or(tool.memory_bytes);
  tool.output_bytes = bytes_of(limits["validation_output"], kMiB).value_or(tool.output_bytes);
}

void read_modern_keys(const Yaml& yaml, Metadata& metadata, Remarks& remarks) {
  for (const std::string key : {"name", "uuid"}) {
    if (yaml[key].children.empty() && trim(yaml[key].scalar).empty()) {
      remarks.push_back(
          {Finding::Level::failed, metadata.root / "problem.yaml", say(Says::key_missing, key)});
    }
  }
  metadata.allows_files = yaml["allow_file_writing"].is_true();
  if (yaml["languages"].scalar != "all") metadata.languages = yaml["languages"].words();
  for (const Yaml& constant : yaml["constants"].entries()) {
    const Yaml& value = constant.kind == Yaml::Kind::map ? constant["value"] : constant;
    if (!value) constant.reject("needs a value");
    metadata.constants[constant.key] = metadata.constants[constant.key + ".value"] = value.text();
    for (const Yaml& variant : constant.children) {
      metadata.constants[fmt::format("{}.{}", constant.key, variant.key)] = variant.text();
    }
  }
}

}  // namespace

Metadata read_metadata(const fs::path& root, Remarks& remarks) {
  const Yaml yaml = read_yaml(root / "problem.yaml");
  Metadata metadata{.root = root,
                    .version = version_of(yaml["problem_format_version"]),
                    .title = title_of(yaml["name"])};
  read_validation(yaml, metadata, remarks);
  if (!list_folder(root / "static_validator").empty()) {
    throw UsageError((root / "static_validator").string() +
                     ": static validators are not supported");
  }
  check_keys(yaml, kCommonKeys + keys_for(metadata.version, kLegacyKeys, kModernKeys), remarks);
  read_limits(yaml["limits"], metadata, remarks);
  if (metadata.is_modern()) read_modern_keys(yaml, metadata, remarks);
  return metadata;
}

void fault(const Yaml& node, Remark remark, Remarks& remarks) {
  remark.details.insert(remark.details.begin(), node.key);
  remarks.push_back({Finding::Level::failed, node.place, remark});
}

void check_keys(const Yaml& map, const Words& known, Remarks& remarks) {
  for (const Yaml& entry : map.entries()) {
    if (is_among(entry.key, known)) continue;
    remarks.push_back({Finding::Level::failed, entry.place, say(Says::key_unknown, entry.key)});
  }
}

std::vector<fs::path> package_entries(const fs::path& folder, Remarks& remarks) {
  std::vector<fs::path> entries = list_folder(folder);
  std::erase_if(entries, [&](const fs::path& entry) {
    const std::string name = entry.filename();
    // The languages table has the extension .c++, so a plus sign passes.
    const auto is_allowed = [](unsigned char c) {
      return std::isalnum(c) || std::strchr("_.-+", c);
    };
    if (name[0] != '-' && std::ranges::all_of(name, is_allowed)) return false;
    remarks.push_back({Finding::Level::warning, entry.string(), say(Says::bad_name)});
    return true;
  });
  return entries;
}

std::vector<fs::path> programs_in(const fs::path& folder, Remarks& remarks) {
  std::vector<fs::path> programs = package_entries(folder, remarks);
  std::erase_if(programs, [](const fs::path& path) {
    // What an editor, a compiler or a person leaves beside a program is none.
    if (fs::is_directory(path))
      return path.filename() == "__pycache__" || list_folder(path).empty();
    return is_one_of(path.extension().native(), {".h", ".hh", ".hpp", ".md", ".txt", ".pyc", ".o",
                                                 ".class", ".bak", ".orig", ".swp"}) ||
           is_one_of(path.filename().native(), {"README", "LICENSE", "Makefile", "Thumbs.db"});
  });
  return programs;
}

}  // namespace gauntlet
