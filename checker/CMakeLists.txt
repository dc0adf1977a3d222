gauntlet_library(checker
  SOURCES format.cpp geometry.cpp oracle.cpp parser.cpp proof.cpp scanner.cpp trace.cpp verifier.cpp)
