gauntlet_sources(hot data.cpp files.cpp folder.cpp installation.cpp text.cpp)
