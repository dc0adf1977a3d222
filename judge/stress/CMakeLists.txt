gauntlet_library(stress
  SOURCES bounds.cpp capacity.cpp drawn_inputs.cpp generated.cpp source.cpp space.cpp stages.cpp
          suite.cpp
  USES gauntlet_formats gauntlet_guess gauntlet_values)
