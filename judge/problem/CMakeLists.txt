gauntlet_sources(engine admit.cpp case_source.cpp executor.cpp input_space.cpp problem.cpp
  reference.cpp save.cpp scoring.cpp suite_files.cpp tracer.cpp work_folder.cpp)
