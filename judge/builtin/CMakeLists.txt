gauntlet_sources(hot grid_cases.cpp grid_inputs.cpp)
gauntlet_sources(front explorer.cpp export.cpp generate.cpp picture.cpp safe_walk.cpp solve.cpp
  steps.cpp svg.cpp testdata.cpp)
