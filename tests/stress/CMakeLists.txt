add_tests(command SOURCES drawn_test.cpp validity_test.cpp USES test_support)
add_tests(engine SOURCES slowest_test.cpp stress_test.cpp USES gauntlet_builtin gauntlet_grading test_support)
