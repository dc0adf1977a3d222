find_package(pugixml REQUIRED)
add_tests(command
  SOURCES commands_test.cpp contest_test.cpp defaults_test.cpp explain_test.cpp functions_test.cpp listen_test.cpp samples_test.cpp
          unjudged_test.cpp
  USES test_support pugixml::pugixml)
