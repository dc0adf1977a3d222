add_tests(library SOURCES constraints_test.cpp phrases_test.cpp story_test.cpp USES gauntlet_values)
