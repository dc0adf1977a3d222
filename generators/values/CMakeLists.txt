gauntlet_sources(hot arrange.cpp draft.cpp draw.cpp edits.cpp fill.cpp graphs.cpp lower.cpp
  mutate.cpp narrow.cpp repair.cpp shapes.cpp shrink.cpp texts.cpp totals.cpp)
# A plan is made once, and then serves all the cases.
gauntlet_sources(readers conditions.cpp guesses.cpp plan.cpp ranges.cpp slots.cpp)
