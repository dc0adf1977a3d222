gauntlet_sources(hot climb.cpp corridors.cpp exhaustive.cpp extremes.cpp families.cpp plan.cpp
  search_measures.cpp shrink.cpp snakes.cpp stream.cpp textures.cpp walk_measures.cpp walls.cpp)
