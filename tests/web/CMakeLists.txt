gauntlet_test(web SOURCES serve_test.cpp served.cpp USES gauntlet_process)
target_compile_definitions(web_tests PRIVATE GAUNTLET_BINARY="$<TARGET_FILE:gauntlet>")
add_dependencies(web_tests gauntlet)

foreach(part explore report solve)
  add_test(NAME Browser.${part} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/${part}.test.js)
  set_tests_properties(Browser.${part} PROPERTIES
    TIMEOUT 600 ENVIRONMENT GAUNTLET=$<TARGET_FILE:gauntlet>)
endforeach()
