# Settings shared by every target, and the helpers that declare targets.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# Structs are filled with designated initialisers that leave the rest at their defaults.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
# GCC otherwise spends a tenth of its time on collecting its garbage.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(--param=ggc-min-heapsize=1048576)
endif()
if(GAUNTLET_WERROR)
  add_compile_options(-Werror)
endif()

find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

function(gauntlet_sanitize target)
  if(GAUNTLET_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${GAUNTLET_SANITIZE} -fno-sanitize-recover=all)
    target_link_options(${target} PUBLIC -fsanitize=${GAUNTLET_SANITIZE})
  endif()
endfunction()

# A HOT target loops over each byte, value or drawn case. A LIGHT one has no tight loop, and compiles
# in less than half the time. Each level parses the headers that all its targets use once.
set(gauntlet_HOT_flags "")
set(gauntlet_LIGHT_flags $<$<CONFIG:Release>:-Og>)
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
foreach(level HOT LIGHT)
  add_library(gauntlet_${level} OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
  target_compile_options(gauntlet_${level} PRIVATE ${gauntlet_${level}_flags})
  target_link_libraries(gauntlet_${level} PRIVATE fmt::fmt)
  target_precompile_headers(gauntlet_${level} PRIVATE
    <algorithm> <atomic> <charconv> <chrono> <cmath> <filesystem> <functional> <future> <map> <memory>
    <mutex> <numeric> <optional> <set> <span> <string> <variant> <vector> <fmt/format.h>)
  gauntlet_sanitize(gauntlet_${level})
endforeach()

function(gauntlet_compile_as level target)
  target_compile_options(${target} PRIVATE ${gauntlet_${level}_flags})
  target_precompile_headers(${target} REUSE_FROM gauntlet_${level})
  gauntlet_sanitize(${target})
endfunction()

# gauntlet_library(NAME [HOT] SOURCES ... [USES public...] [PRIVATE private...]) declares
# gauntlet_NAME.
function(gauntlet_library name)
  cmake_parse_arguments(ARG "HOT" "" "SOURCES;USES;PRIVATE" ${ARGN})
  add_library(gauntlet_${name} STATIC ${ARG_SOURCES})
  if(ARG_HOT)
    gauntlet_compile_as(HOT gauntlet_${name})
  else()
    gauntlet_compile_as(LIGHT gauntlet_${name})
  endif()
  target_include_directories(gauntlet_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(gauntlet_${name} PUBLIC fmt::fmt ${ARG_USES} PRIVATE ${ARG_PRIVATE})
endfunction()
