// What a request says of its problem.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "judge/formats/opening.hpp"

namespace gauntlet::web {

// A row of the reading, as the user has left it. Any of its fields may be empty.
struct Edit {
  std::string text;
  std::string replaces;  // a rule
  std::string said;      // the statement's sentence; without `replaces`, one that was not read
};

struct Need {
  enum class Use : std::uint8_t { judging, drawing, reading };
  Use use = Use::judging;
  Submission solution;
  std::string typed;  // the user's case, if that is to be run
  std::optional<std::string> layout;
  std::optional<Words> constraints;  // in place of the statement's
  std::vector<Edit> edits;           // in the names of the layout
  bool are_valid = false;
  std::function<void(Opening&)> apply_settings;
  Files pasted;    // a statement and samples, as they would be saved in a folder
  Files programs;  // such as checker.py
  Cancel cancel;
};

// These throw a UsageError.
Need need_in(const nlohmann::json& request, Need::Use use);
Submission submission_in(const nlohmann::json& code, const std::string& stem);

// What diagnostics call pasted code: "solution.py".
std::string pasted_name(const std::string& stem, const Language& language);

}  // namespace gauntlet::web
