gauntlet_library(contest
  SOURCES contest.cpp copied_formulas.cpp copied_text.cpp labels.cpp output_rules.cpp witness.cpp
  USES gauntlet_markup)
