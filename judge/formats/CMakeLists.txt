gauntlet_sources(engine catalogue.cpp dmoj.cpp figures.cpp identity.cpp open.cpp opening.cpp
  package_parts.cpp packages.cpp sample_checker.cpp sample_files.cpp samples.cpp testlib.cpp
  text_inputs.cpp tool.cpp contest/contest_checker.cpp contest/contest_problem.cpp
  contest/find_contest.cpp icpc/aggregation.cpp icpc/audit.cpp icpc/glob.cpp icpc/graders.cpp
  icpc/input_validators.cpp icpc/metadata.cpp icpc/output_validators.cpp icpc/package.cpp
  icpc/sources.cpp icpc/submissions.cpp icpc/test_data.cpp icpc/time_limit.cpp leetcode/find.cpp
  leetcode/function_problem.cpp leetcode/literal_inputs.cpp leetcode/pictures.cpp
  leetcode/stand_in.cpp leetcode/value_checker.cpp polygon/jury.cpp polygon/package.cpp
  polygon/tests.cpp)
gauntlet_sources(front archive.cpp companion.cpp editors.cpp yaml.cpp polygon/description.cpp)
