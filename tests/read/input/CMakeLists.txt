add_tests(library outlines_test.cpp rules_test.cpp wordings_test.cpp)
