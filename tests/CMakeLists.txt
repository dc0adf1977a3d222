find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# gauntlet_test(NAME SOURCES ... USES ...) declares NAME_tests and registers each of its tests.
function(gauntlet_test name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
  add_executable(${name}_tests ${ARG_SOURCES})
  target_link_libraries(${name}_tests PRIVATE GTest::gmock GTest::gtest_main rapidcheck ${ARG_USES})
  # The tests' own code is not where their time goes, and builds three times faster unoptimised.
  target_compile_options(${name}_tests PRIVATE -O0)
  gauntlet_sanitize(${name}_tests)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST
    PROPERTIES TIMEOUT 600 ENVIRONMENT "RC_PARAMS=seed=3286")
endfunction()

add_subdirectory(checker)
add_subdirectory(generators)
