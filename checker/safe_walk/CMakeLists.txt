gauntlet_library(safe_walk HOT
  SOURCES format.cpp geometry.cpp oracle.cpp parser.cpp proof.cpp scanner.cpp trace.cpp verifier.cpp)
# As in generators/safe_walk/, whose searches spend their time here.
target_compile_options(gauntlet_safe_walk PRIVATE -O2)
set_target_properties(gauntlet_safe_walk PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
