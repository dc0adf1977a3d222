find_package(Boost 1.74 CONFIG REQUIRED)

gauntlet_library(base HOT
  SOURCES data.cpp files.cpp folder.cpp installation.cpp text.cpp
  PRIVATE Boost::headers)
