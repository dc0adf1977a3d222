add_tests(command SOURCES drawn_test.cpp validity_test.cpp USES test_support)
add_tests(engine SOURCES slowest_test.cpp stress_test.cpp USES gauntlet_builtin gauntlet_grading test_support)
add_tests(command SOURCES search_test.cpp)
add_tests(library SOURCES search_aim_test.cpp timetable_test.cpp USES gauntlet_stress)
