gauntlet_sources(engine confirm.cpp expectation.cpp grader.cpp judge.cpp parallel.cpp runner.cpp
  sanitized.cpp search.cpp shown_run.cpp shrink.cpp stored_run.cpp submit.cpp sweep.cpp tally.cpp
  verify.cpp)
