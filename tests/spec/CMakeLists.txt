add_tests(library layout_test.cpp regex_test.cpp)
