gauntlet_library(guess
  SOURCES bounds.cpp columns.cpp guess.cpp search.cpp steps.cpp string_bounds.cpp
  USES gauntlet_constraints)
