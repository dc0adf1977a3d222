#include "judge/formats/icpc/test_data.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

constexpr int kMaxGroupDepth = 16;  // a link may lead back to a folder above it

constexpr char kLegacyFile[] = "testdata.yaml";
constexpr char kModernFile[] = "test_group.yaml";

const Words kLegacyGroupKeys = {"on_reject",
                                "grading",
                                "grader_flags",
                                "input_validator_flags",
                                "output_validator_flags",
                                "accept_score",
                                "reject_score",
                                "range"};
const Words kModernGroupKeys = {"max_score",
                                "score_aggregation",
                                "require_pass",
                                "args",
                                "input_validator_args",
                                "static_validator_args",
                                "output_validator_args",
                                "input_visualizer_args",
                                "output_visualizer_args",
                                "full_feedback",
                                "hint",
                                "description"};

// Legacy lets a later tolerance replace an earlier one.
TokenComparison parse_comparison(const Words& flags, const fs::path& place, Remarks* conflicts) {
  TokenComparison how{.mark_sensitive = true};
  const auto fault = [&](const std::string& text) {
    return UsageError(place.string() + ": the default output validator " + text);
  };
  for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
    const std::string& name = *flag;
    if (name == "case_sensitive") {
      how.case_sensitive = true;
    } else if (name == "space_change_sensitive") {
      how.space_change_sensitive = true;
    } else if (is_one_of(name, {"float_tolerance", "float_absolute_tolerance",
                                "float_relative_tolerance"})) {
      const auto tolerance = ++flag == flags.end() ? std::nullopt : parse_number(*flag);
      if (!tolerance || *tolerance < 0) throw fault("needs a number, 0 or more, after " + name);
      const bool is_absolute = name != "float_relative_tolerance";
      const bool is_relative = name != "float_absolute_tolerance";
      if (conflicts != nullptr &&
          ((is_absolute && how.absolute_tolerance) || (is_relative && how.relative_tolerance))) {
        conflicts->push_back({Finding::Level::failed, place, say(Says::tolerance_conflict, name)});
      }
      if (is_absolute) how.absolute_tolerance = tolerance;
      if (is_relative) how.relative_tolerance = tolerance;
    } else {
      throw fault("has no option \"" + name + "\"");
    }
  }
  return how;
}

ValidatorArguments read_arguments(const Yaml& node) {
  if (node.kind != Yaml::Kind::map) return {{"", node.words()}};
  if (node["name"] && node["flags"]) return {{node["name"].text(), node["flags"].words()}};
  ValidatorArguments arguments;
  for (const Yaml& entry : node.children) arguments[entry.key] = entry.words();
  return arguments;
}

struct GroupReader {
  Yaml read_settings(const fs::path& path) const {
    return parse_yaml(with_constants(read_file(path), metadata.constants), path);
  }

  // What a YAML file makes of the options that it inherits.
  GroupOptions refine(GroupOptions inherited, const Yaml& yaml, const fs::path& path) const {
    if (const Yaml& score = yaml["static_validation_score"]) {
      score.reject("asks for a static validator, which is not supported");
    }
    if (yaml["grading"].scalar == "custom" && !metadata.is_scored) {
      yaml["grading"].reject("asks for a custom grader, which needs \"type: scoring\"");
    }
    const bool is_draft = metadata.version == Version::draft ||
                          (metadata.is_modern() && path.filename() == kLegacyFile);
    const Words known = is_draft ? kLegacyGroupKeys + kModernGroupKeys + Words{"scoring"}
                        : metadata.is_modern() ? kModernGroupKeys
                                               : kLegacyGroupKeys;
    check_keys(yaml, known, remarks);
    GroupOptions options = std::move(inherited);
    for (const Yaml& entry : yaml.entries()) {
      if (!is_among(entry.key, known)) continue;
      if (!metadata.is_scored &&
          is_one_of(entry.key, {"max_score", "score_aggregation", "require_pass"})) {
        fault(entry, say(Says::only_for_scoring), remarks);
      }
      if (entry.key == "args") options.arguments = entry.words();
      if (entry.key.starts_with("input_validator_"))
        options.input_validators = read_arguments(entry);
      if (entry.key.starts_with("output_validator_"))
        options.output_validators = read_arguments(entry);
    }
    return finish(std::move(options), path);
  }

  GroupOptions finish(GroupOptions options, const fs::path& place) const {
    if (metadata.output_validators.empty()) {
      Words flags = metadata.validator_flags;
      for (const auto& [name, own] : options.output_validators) {
        flags.insert(flags.end(), own.begin(), own.end());
      }
      options.comparison =
          parse_comparison(flags, place, metadata.version == Version::current ? &remarks : nullptr);
    }
    return options;
  }

  GroupOptions options_of(const fs::path& group, GroupOptions options, DataNode& node) const {
    const fs::path modern = group / kModernFile, legacy = group / kLegacyFile;
    if (!metadata.is_modern() && read_yaml(modern)) {
      throw UsageError(modern.string() + ": this version of the format names that file " +
                       kLegacyFile);
    }
    if (metadata.version == Version::current && read_yaml(legacy)) {
      remarks.push_back({Finding::Level::failed, legacy, say(Says::file_renamed, kModernFile)});
    }
    for (const fs::path& path : {legacy, modern}) {
      if (!fs::exists(path)) continue;
      options = refine(std::move(options), node.settings.emplace(read_settings(path)), path);
    }
    return options;
  }

  GroupOptions top_options(DataNode& top) const {
    return options_of(data, finish({}, metadata.root / "problem.yaml"), top);
  }

  Case read_case(const fs::path& input, SharedGroup group) const {
    const auto sibling = [&](const char* extension) {
      return fs::path(input).replace_extension(extension);
    };
    const bool has_files = fs::is_directory(sibling(".files"));
    if (metadata.is_modern() && (has_files || fs::exists(sibling(".yaml")))) {
      Group own = *group;
      if (const fs::path file = sibling(".yaml"); fs::exists(file))
        own.options = refine(std::move(own.options), read_settings(file), file);
      if (has_files) own.options.files = sibling(".files");
      group = make_group(std::move(own));
    }
    const bool has_answer = fs::exists(sibling(".ans"));
    const Data data_in = Data::from_file(input);
    return {sibling("").lexically_relative(data), std::move(group), data_in,
            has_answer ? Data::from_file(sibling(".ans")) : Data(), size_in_bytes(data_in)};
  }

  // Adds it to its parent, and returns its own options.
  GroupOptions read_group(const fs::path& group, GroupOptions options, DataNode& parent,
                          int depth = 0) {
    if (depth > kMaxGroupDepth) throw UsageError(group.string() + ": the test groups form a loop");
    DataNode& node = parent.parts.emplace_back(DataNode{group.lexically_relative(data)});
    options = options_of(group, std::move(options), node);
    const SharedGroup shared = make_group({node.name, {}, options});
    const std::size_t known_folders = folders.size();
    std::vector<fs::path> entries = package_entries(group, remarks);
    std::ranges::stable_sort(entries, {}, [](const fs::path& entry) {
      return (entry.extension() == ".in" ? entry.stem() : entry.filename()).string();
    });
    for (const fs::path& entry : entries) {
      if (fs::is_directory(entry)) {
        if (entry.extension() != ".files") read_group(entry, options, node, depth + 1);
      } else if (entry.extension() == ".in") {
        cases.push_back(read_case(entry, shared));
        node.parts.push_back({cases.back().name, cases.size() - 1});
      } else if (lower_case(entry.extension().native()) == ".in") {
        remarks.push_back({Finding::Level::failed, entry.string(), say(Says::capital_extension)});
      } else if (entry.extension() == ".ans" &&
                 !fs::exists(fs::path(entry).replace_extension(".in"))) {
        remarks.push_back({Finding::Level::failed, entry.string(), say(Says::no_in_file)});
      }
    }
    // In a later version, a folder without settings is no group.
    const bool is_group = depth == 0 || node.settings || !metadata.is_modern();
    if (is_group && folders.size() == known_folders) folders.push_back({group, shared});
    return options;
  }

  const Metadata& metadata;
  Remarks& remarks;
  fs::path data = metadata.root / "data";
  std::vector<Case> cases;
  std::vector<CaseFolder> folders;
};

}  // namespace

TestData read_test_data(const Metadata& metadata, Remarks& remarks) {
  GroupReader reader{metadata, remarks};
  DataNode tree;
  const GroupOptions top = reader.top_options(tree);
  reader.read_group(reader.data / "sample", top, tree);
  reader.folders.clear();
  GroupOptions secret = reader.read_group(reader.data / "secret", top, tree);
  return {std::move(reader.cases), std::move(tree), std::move(secret), std::move(reader.folders)};
}

std::vector<Case> read_validator_tests(const Metadata& metadata, const std::string& folder,
                                       Remarks& remarks) {
  Remarks reported_with_the_cases;
  DataNode tree;
  GroupReader reader{metadata, remarks};
  reader.read_group(reader.data / folder,
                    GroupReader{metadata, reported_with_the_cases}.top_options(tree), tree);
  return std::move(reader.cases);
}

}  // namespace gauntlet
