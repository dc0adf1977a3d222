cmake_minimum_required(VERSION 3.22)
project(gauntlet VERSION 1.0.0 LANGUAGES CXX DESCRIPTION "A sandboxed local judge for competitive programming")

option(GAUNTLET_WERROR "Treat warnings as errors" OFF)
option(GAUNTLET_UNIT_PER_FOLDER "In a unity build, compile each folder apart: slower once, quicker after an edit" OFF)
option(BUILD_TESTING "Build the tests" ON)
set(GAUNTLET_SANITIZE "" CACHE STRING "Sanitizers for the judge's own code, such as address,undefined")

include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

# The longest unit, the engine, comes first so that it starts first.
add_subdirectory(judge)
add_subdirectory(checker)
add_subdirectory(generators)
include(cmake/Install.cmake)

# The variable is scripts/gauntlet's way to leave the tests out without CMake remembering it.
if(BUILD_TESTING AND NOT DEFINED ENV{GAUNTLET_JUDGE_ONLY})
  enable_testing()
  add_subdirectory(tests)
endif()
