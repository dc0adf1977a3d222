gauntlet_test(process SOURCES run_test.cpp sandbox_test.cpp USES gauntlet_process test_support)
