gauntlet_library(drawing HOT
  SOURCES arrange.cpp draft.cpp draw.cpp edits.cpp fill.cpp graphs.cpp lower.cpp mutate.cpp narrow.cpp
          repair.cpp shapes.cpp shrink.cpp texts.cpp totals.cpp
  USES gauntlet_spec)
# A plan is made once, and then serves all the cases.
gauntlet_library(values
  SOURCES conditions.cpp guesses.cpp plan.cpp ranges.cpp slots.cpp
  USES gauntlet_drawing gauntlet_constraints)
