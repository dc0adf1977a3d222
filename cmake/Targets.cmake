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

function(gauntlet_sanitize target)
  if(GAUNTLET_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${GAUNTLET_SANITIZE} -fno-sanitize-recover=all)
    target_link_options(${target} PUBLIC -fsanitize=${GAUNTLET_SANITIZE})
  endif()
endfunction()

# Hot code loops over each byte, value or drawn case. It is optimised even in a debug build, where
# Safe Walk's searches would take minutes. The rest compiles in less than half the time.
add_library(gauntlet_hot OBJECT)
add_library(gauntlet_library STATIC $<TARGET_OBJECTS:gauntlet_hot>)
target_compile_options(gauntlet_hot PRIVATE -O2)
target_compile_options(gauntlet_library PRIVATE $<$<CONFIG:Release>:-Og>)
foreach(target gauntlet_hot gauntlet_library)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${target} PUBLIC fmt::fmt Threads::Threads PRIVATE ${gauntlet_dependencies})
  gauntlet_sanitize(${target})
endforeach()

# gauntlet_sources(UNIT FILE...) adds to the library. A unity build compiles it as four units: hot,
# readers, engine and front. Most of the compiler's work is on the standard library's templates,
# and each further unit would repeat it. A file that needs a heavy library goes into front.
function(gauntlet_sources unit)
  set(target gauntlet_library)
  if(unit STREQUAL hot)
    set(target gauntlet_hot)
  endif()
  if(GAUNTLET_UNIT_PER_FOLDER)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} unit)
  endif()
  target_sources(${target} PRIVATE ${ARGN})
  set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${unit})
endfunction()
