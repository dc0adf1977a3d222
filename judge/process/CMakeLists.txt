gauntlet_sources(engine child.cpp converse.cpp protocol.cpp run.cpp session.cpp usage.cpp warm.cpp)
gauntlet_sources(front spawn.cpp)

# Never sanitized and without a shared C++ library: every solution inherits its peak memory.
add_executable(gauntlet-launcher
  launcher/call_filter.cpp launcher/file_rules.cpp launcher/fork_server.cpp launcher/main.cpp
  launcher/probe.cpp launcher/start.cpp usage.cpp ../base/folder.cpp protocol.cpp)
target_include_directories(gauntlet-launcher PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(gauntlet-launcher PRIVATE PkgConfig::seccomp)
target_link_options(gauntlet-launcher PRIVATE -static-libstdc++ -static-libgcc)

file(WRITE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/checkout.path ${PROJECT_SOURCE_DIR})
