gauntlet_library(aim HOT
  SOURCES crossing.cpp landmarks.cpp operands.cpp worst.cpp
  USES gauntlet_values)
