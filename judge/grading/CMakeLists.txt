gauntlet_library(grading
  SOURCES confirm.cpp describe.cpp grading.cpp judge.cpp parallel.cpp runner.cpp shrink.cpp sweep.cpp
          time_limit.cpp verify.cpp
  USES gauntlet_problem)
