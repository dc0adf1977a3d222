gauntlet_sources(hot format.cpp geometry.cpp oracle.cpp parser.cpp proof.cpp scanner.cpp trace.cpp
  verifier.cpp)
