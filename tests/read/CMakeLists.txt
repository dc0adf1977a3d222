add_tests(library
  SOURCES answer_rules_test.cpp cases_test.cpp formats_test.cpp guess_test.cpp robustness_test.cpp
          values_test.cpp
  USES gauntlet_constraints gauntlet_guess gauntlet_leetcode)
target_compile_definitions(library_tests PRIVATE
  GAUNTLET_SAVED_STATEMENTS="${CMAKE_CURRENT_SOURCE_DIR}/saved")

add_subdirectory(constraints)
add_subdirectory(contest)
add_subdirectory(input)

if(GAUNTLET_FUZZ)
  # The fuzzer needs coverage from inside the readers.
  set(fuzz_flags -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
  foreach(reader markup leetcode contest input constraints spec)
    set_target_properties(gauntlet_${reader} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    target_compile_options(gauntlet_${reader} PRIVATE -g1 -O1 ${fuzz_flags})
    target_link_options(gauntlet_${reader} PUBLIC ${fuzz_flags})
  endforeach()
  add_executable(statement_fuzz statement_fuzz.cpp)
  target_link_libraries(statement_fuzz PRIVATE gauntlet_leetcode -fsanitize=fuzzer)
  add_executable(contest_fuzz contest/contest_fuzz.cpp)
  target_link_libraries(contest_fuzz PRIVATE gauntlet_input -fsanitize=fuzzer)
endif()
