gauntlet_sources(readers contest.cpp copied_formulas.cpp copied_text.cpp labels.cpp
  output_phrases.cpp output_rules.cpp witness.cpp)
