gauntlet_test(problem
  SOURCES compare_test.cpp export_test.cpp fixture.cpp generated_test.cpp judging_test.cpp
          reading_test.cpp verifying_test.cpp ${PROJECT_SOURCE_DIR}/judge/cli/packages.cpp
  USES gauntlet_builtin gauntlet_grading)
