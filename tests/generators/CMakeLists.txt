add_tests(library plan_test.cpp shrink_test.cpp source_test.cpp)
