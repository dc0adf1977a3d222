// Finding the samples that a tool or a person saved, by their names alone.
//
// A name is cut into words and numbers. A word such as "in" or "ans" gives the file its role, and
// two files with the same words otherwise are a case. What remains of a name besides numbers and
// words such as "sample" may be the stem of the source that the case belongs to.
#pragma once

#include "judge/base/files.hpp"

namespace gauntlet {

struct SamplePair {
  std::string name;  // relative to the folder, without what tells the role
  fs::path input;
  fs::path answer;        // empty if there is none
  bool is_owned = false;  // named after the source
};

struct LeftOutFile {
  enum class Cause : std::uint8_t { no_input, of_another_source };
  fs::path path;
  Cause cause = Cause::no_input;
  std::size_t and_more = 0;  // of the same cause, that are not listed
};

struct SampleFiles {
  std::vector<SamplePair> pairs;  // 2 before 10
  std::vector<LeftOutFile> left_out;
};

// All of them, at any depth.
SampleFiles samples_below(const fs::path& folder);
// Those of this source, in its folder and the subfolders that usually hold samples.
SampleFiles samples_beside(const fs::path& source);

// The answer that goes with an input; empty if there is none.
fs::path answer_beside(const fs::path& input);

inline fs::path folder_with(const fs::path& file) {
  return file.has_parent_path() ? file.parent_path() : ".";
}

}  // namespace gauntlet
