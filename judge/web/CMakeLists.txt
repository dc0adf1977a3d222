find_package(nlohmann_json REQUIRED)

gauntlet_library(web
  SOURCES assets.cpp clean_html.cpp gate.cpp http.cpp judge_route.cpp latex.cpp
          need.cpp problem_routes.cpp reading_routes.cpp run.cpp samples.cpp site.cpp statement.cpp
  USES gauntlet_report gauntlet_stress
  PRIVATE gauntlet_contest gauntlet_leetcode httplib::httplib PkgConfig::statement_parsers nlohmann_json::nlohmann_json)

# The server waits on a person, and optimising its heavy headers would double its build time.
target_compile_options(gauntlet_web PRIVATE -O0)
set_target_properties(gauntlet_web PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
