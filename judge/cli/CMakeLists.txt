find_package(CLI11 REQUIRED)

add_executable(gauntlet
  advice.cpp doctor.cpp explain.cpp generate.cpp listen.cpp listings.cpp new.cpp strays.cpp watch.cpp
  invocation.cpp judging.cpp main.cpp options.cpp problems.cpp safe_walk.cpp serve.cpp
  own_languages.cpp settings_file.cpp starters.cpp stress.cpp submissions.cpp terminal.cpp)
target_link_libraries(gauntlet PRIVATE
  gauntlet_builtin gauntlet_stress gauntlet_web gauntlet_report CLI11::CLI11)
gauntlet_compile_as(LIGHT gauntlet)
set_source_files_properties(options.cpp PROPERTIES
  COMPILE_DEFINITIONS GAUNTLET_VERSION="${PROJECT_VERSION}")
