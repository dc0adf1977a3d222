add_tests(library
  SOURCES compare_test.cpp export_test.cpp figures_test.cpp fixture.cpp generated_test.cpp judging_test.cpp
          reading_test.cpp verifying_test.cpp
  USES gauntlet_builtin gauntlet_stress gauntlet_report)

add_subdirectory(packages)
