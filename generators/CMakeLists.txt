gauntlet_library(generators
  SOURCES exhaustive.cpp
  USES gauntlet_checker)
