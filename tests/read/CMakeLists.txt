add_tests(library
  SOURCES answer_rules_test.cpp cases_test.cpp formats_test.cpp guess_test.cpp robustness_test.cpp
          values_test.cpp
  USES gauntlet_constraints gauntlet_guess gauntlet_leetcode)
target_compile_definitions(library_tests PRIVATE
  GAUNTLET_SAVED_STATEMENTS="${CMAKE_CURRENT_SOURCE_DIR}/saved")

if(GAUNTLET_FUZZ)
  # The readers are compiled again here, because the fuzzer needs coverage from inside them.
  get_target_property(reader_sources gauntlet_leetcode SOURCES)
  list(TRANSFORM reader_sources PREPEND ${PROJECT_SOURCE_DIR}/checker/statement/)
  add_executable(statement_fuzz
    statement_fuzz.cpp ${reader_sources} ${PROJECT_SOURCE_DIR}/checker/spec/literal.cpp)
  set(fuzz_flags -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
  target_compile_options(statement_fuzz PRIVATE -g -O1 ${fuzz_flags})
  target_link_libraries(statement_fuzz PRIVATE gauntlet_leetcode ${fuzz_flags})
endif()
