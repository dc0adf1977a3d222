gauntlet_sources(hot tokens.cpp values.cpp)
