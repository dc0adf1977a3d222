gauntlet_sources(front advice.cpp command_line.cpp doctor.cpp explain.cpp generate.cpp
  invocation.cpp judging.cpp listen.cpp listings.cpp new.cpp options.cpp own_languages.cpp
  problems.cpp safe_walk.cpp serve.cpp settings_file.cpp starters.cpp strays.cpp stress.cpp
  submissions.cpp terminal.cpp watch.cpp)
target_compile_definitions(gauntlet_library PRIVATE GAUNTLET_VERSION="${PROJECT_VERSION}")

add_executable(gauntlet main.cpp)
target_link_libraries(gauntlet PRIVATE gauntlet_library)
gauntlet_sanitize(gauntlet)
add_dependencies(gauntlet gauntlet-launcher)
