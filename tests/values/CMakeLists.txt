add_tests(library drawing_test.cpp narrowing_test.cpp questions_test.cpp shrinking_test.cpp)
