add_tests(library
  SOURCES drivers_test.cpp echo_test.cpp shape_test.cpp signature_test.cpp tracer_test.cpp
  USES gauntlet_problem)
add_tests(command
  SOURCES blame_test.cpp build_test.cpp cache_test.cpp forms_test.cpp programs_test.cpp
          toolchains_test.cpp
  USES test_support)
