add_tests(engine cross_check_test.cpp engine_test.cpp sanitized_test.cpp verdicts_test.cpp)
