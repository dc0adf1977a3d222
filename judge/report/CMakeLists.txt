find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)

gauntlet_library(report
  SOURCES drawing_words.cpp
          html.cpp html_figure.cpp html_run.cpp
          html_matrix.cpp html_parts.cpp html_plot.cpp html_result.cpp json.cpp
          junit.cpp summary.cpp text.cpp text_blocks.cpp text_result.cpp text_test.cpp
          csv.cpp reading_text.cpp search_words.cpp text_marks.cpp text_scores.cpp visible.cpp wording.cpp
  USES gauntlet_grading pugixml::pugixml
  PRIVATE nlohmann_json::nlohmann_json)
