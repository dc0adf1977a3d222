// What is said of a result, a problem or the machine. report/remark_words.cpp has the sentences.
#pragma once

#include <fmt/format.h>

#include "judge/base/text.hpp"

namespace gauntlet {

enum class Says : std::uint8_t {
  // Notes on a result.
  leaks_memory,
  memory_grows,
  hurried,
  undecided,
  cases_invalid,
  cases_unanswered,
  failed_once,
  not_saved,
  crashes_sanitized,
  may_shrink_further,
  taken_by_truth,
  input_in_file,
  passed_afresh,
  out_of_time,
  outdated,
  try_pypy,
  only_outside_leetcode,
  other_samples,
  only_order,
  bounds_guessed,
  // Findings, which follow their subject: of solutions and constraints.
  not_applied,
  all_reached,
  no_layout,
  only_kill,
  none_accepted_runs,
  no_limit_fits,
  wrong_on_example,
  no_vote,
  slow_on_example,
  // Statements and samples.
  sample_unread,
  stated_limits,
  statement_of_another,
  statement_unreadable,
  statement_ambiguous,
  order_guessed,
  no_input_for_it,
  named_for_another,
  plain_folder,
  one_program,
  // Packages.
  other_format,
  dmoj_limits,
  key_not_read,
  dmoj_unchecked,
  no_cases,
  above_max_score,
  not_whole,
  not_pass_fail,
  part_not_pass_fail,
  not_for_sample,
  below_one,
  off_resolution,
  only_for_scoring,
  validator_unused,
  key_missing,
  key_unknown,
  bad_name,
  no_accepted,
  no_statement,
  windows_text,
  no_input_validator,
  all_accepted_by,
  shown_accepted,
  all_rejected,
  all_accepted,
  all_as_expected,
  all_within,
  and_more,
  not_verified,
  validator_badly_named,
  key_matches_no_case,
  not_in_legacy,
  score_without_scoring,
  glob_unmatched,
  tolerance_conflict,
  file_renamed,
  capital_extension,
  no_in_file,
  no_time_limit,
  time_limit_inferred,
  no_pypy,
  bound_not_hit,
  no_validator,
  tests_made,
  no_verdict_folder,
  answers_proven,
  // Generated suites.
  not_run,
  no_settings,
  invalid_left_out,
  missing,
  answer_written,
  not_in_plan,
  differs_from_plan,
  matches_plan,
  out_of_step,
  // The doctor.
  refused,
  not_refused,
  probe_failed,
  confined,
  proc_whole,
  proc_lacks,
  low_stack,
  installed,
  language_runs,
  library_missing,
  unconfined,
  found,
};

struct Remark {
  Says says{};
  Words details;  // for the gaps of its sentence, in their order
};

inline std::string as_detail(std::string_view text) { return std::string(text); }
inline std::string as_detail(double number) { return fmt::format("{:g}", number); }

template <class... Details>
Remark say(Says says, const Details&... details) {
  return {says, {as_detail(details)...}};
}

}  // namespace gauntlet
