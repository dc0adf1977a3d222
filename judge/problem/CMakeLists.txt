gauntlet_library(problem
  SOURCES admit.cpp case_source.cpp executor.cpp input_space.cpp problem.cpp reason.cpp reference.cpp save.cpp scoring.cpp suite_files.cpp tracer.cpp work_folder.cpp
  USES gauntlet_language gauntlet_compare)
