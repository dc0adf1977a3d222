add_tests(engine serve_test.cpp served.cpp)

foreach(part contest drafts explore problems report results solve statement)
  add_test(NAME Browser.${part} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/${part}.test.js)
  set_tests_properties(Browser.${part} PROPERTIES
    TIMEOUT 600
    ENVIRONMENT "GAUNTLET=$<TARGET_FILE:gauntlet>;GAUNTLET_CACHE=${PROJECT_BINARY_DIR}/test-cache")
endforeach()
