gauntlet_sources(front assets.cpp clean_html.cpp gate.cpp http.cpp judge_route.cpp latex.cpp
  need.cpp problem_routes.cpp reading_routes.cpp run.cpp samples.cpp site.cpp statement.cpp)
