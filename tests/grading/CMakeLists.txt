add_tests(engine
  SOURCES cross_check_test.cpp engine_test.cpp sanitized_test.cpp
          verdicts_test.cpp
  USES gauntlet_builtin gauntlet_grading test_support)
