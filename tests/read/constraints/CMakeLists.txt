add_tests(library constraints_test.cpp phrases_test.cpp story_test.cpp)
