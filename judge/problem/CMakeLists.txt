gauntlet_library(problem
  SOURCES compare.cpp
  USES gauntlet_language)
