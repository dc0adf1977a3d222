add_tests(library SOURCES layout_test.cpp regex_test.cpp USES gauntlet_spec)
