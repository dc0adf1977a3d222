gauntlet_sources(readers bounds.cpp columns.cpp guess.cpp search.cpp steps.cpp string_bounds.cpp)
