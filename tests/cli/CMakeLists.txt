find_package(pugixml REQUIRED)
gauntlet_test(cli SOURCES commands_test.cpp USES test_support pugixml::pugixml)
