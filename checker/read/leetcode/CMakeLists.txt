gauntlet_library(leetcode
  SOURCES answer_rules.cpp cases.cpp comment.cpp doubt_rules.cpp notation.cpp order_rules.cpp
          prose.cpp right_answers.cpp statement.cpp
  USES gauntlet_compare gauntlet_markup)
