add_tests(command testdata_test.cpp)

# Finds the solutions when it runs, so a new one needs no line here. The longest test starts first.
add_test(NAME Zoo.EverySolutionEarnsItsFolder COMMAND gauntlet verify)
set_tests_properties(Zoo.EverySolutionEarnsItsFolder PROPERTIES
  COST 1000 TIMEOUT 900 ENVIRONMENT GAUNTLET_CACHE=${PROJECT_BINARY_DIR}/test-cache)
