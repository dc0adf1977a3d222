gauntlet_sources(readers answer_phrases.cpp answer_rules.cpp cases.cpp comment.cpp doubt_rules.cpp
  notation.cpp order_rules.cpp prose.cpp right_answers.cpp statement.cpp)
