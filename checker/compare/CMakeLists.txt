gauntlet_library(compare HOT
  SOURCES tokens.cpp values.cpp
  USES gauntlet_spec)
