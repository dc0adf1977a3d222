add_tests(command drawn_test.cpp validity_test.cpp)
add_tests(engine slowest_test.cpp stress_test.cpp)
add_tests(command search_test.cpp)
add_tests(library search_aim_test.cpp timetable_test.cpp)
