gauntlet_sources(hot crossing.cpp landmarks.cpp operands.cpp worst.cpp)
