add_tests(library SOURCES output_rules_test.cpp witness_test.cpp reading_test.cpp USES gauntlet_contest)
add_tests(command SOURCES judging_test.cpp USES test_support)
target_compile_definitions(library_tests PRIVATE
  GAUNTLET_SAVED_CONTESTS="${CMAKE_CURRENT_SOURCE_DIR}/saved")
