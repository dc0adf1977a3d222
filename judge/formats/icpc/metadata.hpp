// What problem.yaml says, in terms that are the same for every version of the format.
#pragma once

#include <map>

#include "judge/formats/tool.hpp"
#include "judge/formats/yaml.hpp"
#include "judge/problem/problem.hpp"

namespace gauntlet {

// `draft` is 2023-07-draft, which became 2025-09 and so may use the names of either neighbour.
enum class Version : std::uint8_t { legacy, draft, current };

struct Metadata {
  fs::path root;
  Version version = Version::legacy;
  std::string title;
  bool interactive = false;
  int passes = 1;  // at most
  bool is_scored = false;
  bool validator_scores = false;  // it may write a score
  Yaml grading;                   // legacy's settings for scoring
  bool allows_files = false;
  std::vector<fs::path> output_validators;   // none: the default comparison
  std::vector<std::string> validator_flags;  // before a group's own
  std::vector<std::string> languages;        // the format's codes; none: all
  Constants constants;                       // by "name" and "name.variant"

  std::optional<double> time_limit;
  Margins margins;
  std::int64_t memory_bytes = Limits{}.memory_bytes;
  std::optional<std::int64_t> output_bytes;
  std::optional<std::int64_t> code_bytes;
  double compile_seconds = 60;
  Limits validation = kToolLimits;

  bool needs_interactor() const { return interactive || passes > 1; }
  bool is_modern() const { return version >= Version::draft; }
};

using Remarks = std::vector<Finding>;

// Throws a UsageError for what cannot be read, or could only be judged by other rules.
Metadata read_metadata(const fs::path& root, Remarks& remarks);

// Adds a failed check, for a breach of the format that does not keep the package from being judged.
void fault(const Yaml& node, Remark remark, Remarks& remarks);
// Adds one for each key of the map that is not among the known words.
void check_keys(const Yaml& map, const Words& known, Remarks& remarks);

// A folder's entries without those that the format ignores for their names.
std::vector<fs::path> package_entries(const fs::path& folder, Remarks& remarks);
// The same without the headers and notes that lie beside programs.
std::vector<fs::path> programs_in(const fs::path& folder, Remarks& remarks);

}  // namespace gauntlet
