add_tests(engine release_1_test.cpp release_2_test.cpp)

add_test(NAME Browser.release_2 COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/pasted.test.mjs)
set_tests_properties(Browser.release_2 PROPERTIES
  TIMEOUT 600
  ENVIRONMENT "GAUNTLET=$<TARGET_FILE:gauntlet>;GAUNTLET_CACHE=${PROJECT_BINARY_DIR}/test-cache")
