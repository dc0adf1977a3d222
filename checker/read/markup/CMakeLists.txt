gauntlet_sources(readers blocks.cpp characters.cpp elements.cpp html.cpp latex_html.cpp
  latex_source.cpp maths.cpp pattern.cpp plain_text.cpp)
