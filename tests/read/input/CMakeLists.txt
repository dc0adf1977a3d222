add_tests(library SOURCES outlines_test.cpp rules_test.cpp wordings_test.cpp USES gauntlet_input)
