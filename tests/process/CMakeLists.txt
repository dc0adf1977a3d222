add_tests(engine interaction_test.cpp limits_test.cpp run_test.cpp sandbox_test.cpp warm_test.cpp)
