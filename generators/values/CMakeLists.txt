gauntlet_library(values HOT
  SOURCES arrange.cpp conditions.cpp draft.cpp draw.cpp edits.cpp fill.cpp graphs.cpp guesses.cpp
          lower.cpp mutate.cpp narrow.cpp plan.cpp ranges.cpp repair.cpp shapes.cpp shrink.cpp
          slots.cpp texts.cpp totals.cpp
  USES gauntlet_constraints)
