gauntlet_sources(readers attributes.cpp bounded_lines.cpp claims.cpp fit.cpp format_block.cpp
  formulas.cpp hint_phrases.cpp hints.cpp input.cpp line.cpp outline.cpp paraphrases.cpp
  prose_lines.cpp prose_outlines.cpp subjects.cpp variables.cpp wording.cpp)
