find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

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
target_link_libraries(command_tests PRIVATE test_support pugixml::pugixml)
target_link_libraries(library_tests PRIVATE gauntlet_library)
target_link_libraries(engine_tests PRIVATE gauntlet_library test_support)
add_dependencies(library_tests gauntlet-launcher)

# add_tests(NAME FILE...) adds to NAME_tests.
function(add_tests name)
  target_sources(${name}_tests PRIVATE ${ARGN})
endfunction()

option(GAUNTLET_FUZZ "Build the libFuzzer targets; needs Clang" OFF)
if(GAUNTLET_FUZZ)
  if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "GAUNTLET_FUZZ needs Clang: add -DCMAKE_CXX_COMPILER=clang++")
  endif()
  # The fuzzers need coverage from inside the library.
  set(fuzz_flags -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
  foreach(target gauntlet_hot gauntlet_library)
    target_compile_options(${target} PUBLIC -g1 -O1 ${fuzz_flags})
    target_link_options(${target} PUBLIC ${fuzz_flags})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
  endforeach()
  foreach(file checker/parser_fuzz read/contest/contest_fuzz read/statement_fuzz values/schema_fuzz)
    cmake_path(GET file FILENAME fuzzer)
    add_executable(${fuzzer} ${file}.cpp)
    target_link_libraries(${fuzzer} PRIVATE gauntlet_library -fsanitize=fuzzer)
  endforeach()
endif()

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
