add_tests(library answer_rules_test.cpp cases_test.cpp formats_test.cpp guess_test.cpp
  phrasebooks_test.cpp robustness_test.cpp values_test.cpp)
target_compile_definitions(library_tests PRIVATE
  GAUNTLET_SAVED_STATEMENTS="${CMAKE_CURRENT_SOURCE_DIR}/saved")

add_subdirectory(constraints)
add_subdirectory(contest)
add_subdirectory(input)
