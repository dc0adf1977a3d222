gauntlet_sources(front csv.cpp drawing_words.cpp html.cpp html_figure.cpp html_matrix.cpp
  html_parts.cpp html_plot.cpp html_result.cpp html_run.cpp json.cpp junit.cpp reading_text.cpp
  remark_words.cpp search_words.cpp summary.cpp text.cpp text_blocks.cpp text_marks.cpp
  text_result.cpp text_scores.cpp text_test.cpp visible.cpp wording.cpp)
