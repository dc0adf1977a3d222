add_tests(command commands_test.cpp contest_test.cpp defaults_test.cpp explain_test.cpp
  functions_test.cpp listen_test.cpp samples_test.cpp unjudged_test.cpp)
