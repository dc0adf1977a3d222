gauntlet_sources(engine bounds.cpp capacity.cpp entrants.cpp failure_search.cpp find_space.cpp
  generator.cpp guide.cpp heaviest.cpp kinds.cpp oracle.cpp own_answers.cpp reading.cpp renaming.cpp
  ruled_inputs.cpp slowest.cpp source.cpp space.cpp stages.cpp stress.cpp suite.cpp timetable.cpp)
