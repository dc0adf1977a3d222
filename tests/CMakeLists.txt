find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

find_package(nlohmann_json REQUIRED)

add_library(test_support STATIC support/gauntlet.cpp)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC GTest::gmock nlohmann_json::nlohmann_json)
target_compile_options(test_support PRIVATE -O0)
target_compile_definitions(test_support PRIVATE
  GAUNTLET_CHECKOUT="${PROJECT_SOURCE_DIR}" GAUNTLET_EXECUTABLE="$<TARGET_FILE:gauntlet>")
add_dependencies(test_support gauntlet)

# There are few executables, since each costs the compiler and clang-tidy the same heavy headers:
# `command` only runs gauntlet, `library` only calls its libraries, and `engine` does both.
foreach(name command library engine)
  add_executable(${name}_tests)
  target_link_libraries(${name}_tests PRIVATE GTest::gmock GTest::gtest_main rapidcheck)
  # The tests' own code is not where their time goes, and builds three times faster unoptimised.
  target_compile_options(${name}_tests PRIVATE -O0)
  gauntlet_sanitize(${name}_tests)
  set(properties TIMEOUT 600 ENVIRONMENT "RC_PARAMS=seed=3286"
                 ENVIRONMENT_MODIFICATION GAUNTLET_CACHE=set:${PROJECT_BINARY_DIR}/test-cache)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST TEST_FILTER "-Heavy*"
    PROPERTIES ${properties})
  # These need Kotlin or .NET.
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST TEST_FILTER "Heavy*"
    PROPERTIES ${properties} LABELS heavy)
endforeach()

# add_tests(NAME SOURCES ... USES ...) adds to NAME_tests.
function(add_tests name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
  target_sources(${name}_tests PRIVATE ${ARG_SOURCES})
  target_link_libraries(${name}_tests PRIVATE ${ARG_USES})
endfunction()

add_subdirectory(checker)
add_subdirectory(generators)
add_subdirectory(spec)
add_subdirectory(values)
add_subdirectory(formats)
add_subdirectory(report)
add_subdirectory(web)
add_subdirectory(install)
add_subdirectory(process)
add_subdirectory(language)
add_subdirectory(grading)
add_subdirectory(builtin)
add_subdirectory(cli)
add_subdirectory(release)
add_subdirectory(read)
add_subdirectory(stress)
