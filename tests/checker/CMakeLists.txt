add_tests(library format_test.cpp oracle_test.cpp proof_test.cpp)
