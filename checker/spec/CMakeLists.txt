gauntlet_sources(hot answers.cpp evaluate.cpp facts.cpp layout_codec.cpp layout_parse.cpp
  literal.cpp questions.cpp regex.cpp rule.cpp structures.cpp type.cpp wire.cpp)
gauntlet_sources(front json_string.cpp)
