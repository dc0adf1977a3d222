// The sentence of each remark. {} is a gap for the next detail.
#include "judge/report/wording.hpp"

namespace gauntlet {
namespace {

std::string_view sentence_with_gaps(Says says) {
  using enum Says;
  // clang-format off
  switch (says) {
    case leaks_memory: return "It leaks memory: a call does not free all that it allocates.";
    case memory_grows: return "Its memory grows from call to call, though no one case needs too much.";
    case hurried: return "After its first time-out, the other {} got only {} each; --thorough gives them the full limit.";
    case undecided: return "Its answer could not be compared on {}. `gauntlet new checker` starts a checker for them.";
    case cases_invalid: return "{} proved invalid, and did not count.";
    case cases_unanswered: return "The reference failed on {}, which may be invalid and did not count.";
    case failed_once: return "It failed so once among many calls, and passed them all when they were made again, so its result varies from run to run.";
    case not_saved: return "The case was not saved, as it may be invalid; --assume-valid saves it.";
    case crashes_sanitized: return "Under the sanitizers it crashes on this case: {}";
    case may_shrink_further: return "Shrinking ran out of its budget, so a smaller case may fail too.";
    case taken_by_truth: return "It returns what is no boolean, which LeetCode takes by its truth.";
    case input_in_file: return "The input is in {}, and standard input is empty.";
    case passed_afresh: return "It failed a case where its start was skipped, and passed it when started afresh. Its result may depend on chance, or on memory that it never set.";
    case out_of_time: return "The time was up before all the cases had run; --cases {} runs them all.";
    case outdated: return "Line {} uses {}.";
    case try_pypy: return "It ran in CPython, and many packages' limits assume PyPy. Set GAUNTLET_PYTHON=pypy3 to use that.";
    case only_outside_leetcode: return "It fails only outside LeetCode's limits, where {}. Pass --limits leetcode to leave such cases out.";
    case other_samples: return "This was judged as Safe Walk, but other samples lie beside it. `gauntlet test {}` judges it on those.";
    case only_order: return "Only the order of the lines differs. If the problem leaves it free, pass --any-order.";
    case bounds_guessed: return "Some bounds were guessed, so real inputs may be larger and slower. Add the problem's own to the constraints (--where).";

    case not_applied: return "its {} is not applied, as the package has rules of its own";
    case all_reached: return "some case reaches each of them";
    case no_layout: return "not checked: they need the input's layout too, as `input`";
    case only_kill: return "only {} rejects it";
    case none_accepted_runs: return "no accepted one runs here, so nothing confirms the answers";
    case no_limit_fits: return "none fits both margins: the submissions that must be in time need at least {}, and those that must be too slow allow at most {}";
    case wrong_on_example: return "is itself wrong on {}";
    case slow_on_example: return "gives no answer to {} in time, so that example could not test it; if it is not merely slow, do not trust it";
    case no_vote: return "has no vote, as it is wrong on {}";

    case sample_unread: return "a sample is left out, as {}; save the page itself, or the sample as files";
    case stated_limits: return "gives {}";
    case statement_of_another: return "not read, as it has none of the samples of {}; if it is its statement, give it that name";
    case statement_unreadable: return "not read: {}";
    case statement_ambiguous: return "not read, since {} could be the statement too; give the right one the source's name";
    case order_guessed: return "the statement names none, so any is accepted; --exact holds it to the examples' own";
    case no_input_for_it: return "left out, as no input goes with it";
    case named_for_another: return "left out, as named for another source";
    case plain_folder: return "{}, not checked: a plain folder has no validators or solutions";
    case one_program: return "its files are built as one program, as only one has a main; name them to judge each";

    case other_format: return "is in {}, which is not supported: its cases are taken as plain samples, without its checker, limits or scores";
    case dmoj_limits: return "DMOJ keeps them outside init.yml, so the defaults apply; pass --time-limit and --memory-limit";
    case key_not_read: return "{} is not read";
    case dmoj_unchecked: return "{}, not checked: DMOJ's format has no validators or solutions";
    case no_cases: return "has no test cases";
    case above_max_score: return "has groups worth {} in all, above its max_score of {}";
    case not_whole: return "{} must be a whole number";
    case not_pass_fail: return "{} names {}, which is not pass-fail";
    case part_not_pass_fail: return "{} is pass-fail, and that of {} is not";
    case not_for_sample: return "{} is not for sample";
    case below_one: return "{} must be 1 or more";
    case off_resolution: return "{} must be a multiple of time_resolution, which is {}";
    case only_for_scoring: return "{} is only for scoring problems";
    case validator_unused: return "is not used: a legacy problem.yaml needs \"validation: custom\" for that";
    case key_missing: return "has no {}, which this version of the format requires";
    case key_unknown: return "this version of the format has no key \"{}\"";
    case bad_name: return "is ignored: a name in a package has only ASCII letters, digits, \"_\", \".\" and \"-\", and does not begin with \"-\"";
    case no_accepted: return "has no submission in a supported language, so nothing confirms the answers";
    case no_statement: return "has no problem statement";
    case windows_text: return "has a byte-order mark or CRLF line ends, which the format forbids; programs get these bytes as they are";
    case no_input_validator: return "not checked: the package has no input validator";
    case all_accepted_by: return "{}: accepted by {}";
    case shown_accepted: return "{}: the output shown is accepted";
    case all_rejected: return "{}: rejected";
    case all_accepted: return "{}: accepted";
    case all_as_expected: return "{}: as the package expects";
    case all_within: return "{}: within them";
    case and_more: return "and {}";
    case not_verified: return "not verified, as {}";
    case validator_badly_named: return "not verified, as {} is ignored for its name, which may have only ASCII letters, digits, \"_\", \".\" and \"-\", and may not begin with \"-\"";
    case key_matches_no_case: return "\"{}\" is not a known key, and matches no test case";
    case not_in_legacy: return "is ignored: the legacy format has no such file";
    case score_without_scoring: return "has a score in submissions.yaml, which is only for scoring problems";
    case glob_unmatched: return "\"{}\" matches no submission";
    case tolerance_conflict: return "{} conflicts with a tolerance that is given before it";
    case file_renamed: return "this version of the format names that file {}";
    case capital_extension: return "is no case: the format wants .in in small letters";
    case no_in_file: return "has no .in file beside it";
    case no_time_limit: return "the package gives none, and has no accepted submission that runs here to infer one from; each language's default applies, or pass --time-limit";
    case time_limit_inferred: return "{}, inferred as {} times the slowest run ({}), rounded up";
    case no_pypy: return "runs in CPython, as PyPy is not installed";
    case bound_not_hit: return "no case has the {} {} that the validator allows";
    case no_validator: return "not checked: the package has no validator";
    case tests_made: return "the package lacks {} and {}, so its generators and its main solution made them";
    case no_verdict_folder: return "is not in accepted/, wrong_answer/, time_limit_exceeded/ or run_time_error/";
    case answers_proven: return "{} within the limits, each answer proven";

    case not_run: return "is not run: {}";
    case no_settings: return "is left as it is, having no gauntlet.yaml";
    case invalid_left_out: return "{} left out; {}";
    case missing: return "is missing";
    case answer_written: return "is written, for an input of your own";
    case not_in_plan: return "is no longer in the plan";
    case differs_from_plan: return "differs from the plan";
    case matches_plan: return "matches the plan: {}";
    case out_of_step: return "{} out of step; `gauntlet generate`, with the same options, writes all that were not edited by hand";

    case refused: return "a solution cannot {}";
    case not_refused: return "a solution CAN {}";
    case probe_failed: return "the probe {}";
    case confined: return "Landlock version {}, seccomp and resource limits are in force";
    case proc_whole: return "/proc has all that measures time and memory";
    case proc_lacks: return "time and memory cannot be measured rightly, as /proc/PID/task/TID lacks {}";
    case low_stack: return "`ulimit -Hs` allows only {} of stack, so deep recursion will crash; raise that hard limit where your session starts";
    case installed: return "{} is installed";
    case language_runs: return "{} ({}) runs a solution";
    case library_missing: return "not at {}; in a checkout, `scripts/setup {}` installs it";
    case unconfined: return "off, by --no-sandbox";
    case found: return "found";
  }
  // clang-format on
  return "";
}

}  // namespace

std::string words_for(const Remark& remark) {
  std::string_view rest = sentence_with_gaps(remark.says);
  std::string text;
  for (const std::string& detail : remark.details) {
    const std::size_t gap = std::min(rest.find("{}"), rest.size());
    text.append(rest.substr(0, gap)).append(detail);
    rest.remove_prefix(std::min(gap + 2, rest.size()));
  }
  return text.append(rest);
}

}  // namespace gauntlet
