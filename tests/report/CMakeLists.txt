add_tests(library html_test.cpp)
