gauntlet_library(safe_walk_generators HOT
  SOURCES climb.cpp corridors.cpp exhaustive.cpp extremes.cpp families.cpp plan.cpp
    search_measures.cpp shrink.cpp snakes.cpp stream.cpp textures.cpp walk_measures.cpp walls.cpp
  USES gauntlet_safe_walk)
# Its searches take minutes unoptimised, so a debug or sanitized build optimises it too.
target_compile_options(gauntlet_safe_walk_generators PRIVATE -O2)
set_target_properties(gauntlet_safe_walk_generators PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
