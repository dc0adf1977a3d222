add_tests(command archive_test.cpp checktestdata_test.cpp dmoj_test.cpp marks_test.cpp
  own_rules_test.cpp passes_test.cpp polygon_test.cpp scoring_test.cpp setter_test.cpp)
