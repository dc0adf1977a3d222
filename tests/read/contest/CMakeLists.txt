add_tests(library output_rules_test.cpp witness_test.cpp reading_test.cpp)
add_tests(command judging_test.cpp)
target_compile_definitions(library_tests PRIVATE
  GAUNTLET_SAVED_CONTESTS="${CMAKE_CURRENT_SOURCE_DIR}/saved")
