gauntlet_library(checker
  SOURCES format.cpp geometry.cpp oracle.cpp parser.cpp proof.cpp scanner.cpp trace.cpp verifier.cpp)
# As in generators/, whose searches spend their time here.
target_compile_options(gauntlet_checker PRIVATE -O2)
