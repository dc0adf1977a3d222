add_tests(library drivers_test.cpp echo_test.cpp shape_test.cpp signature_test.cpp tracer_test.cpp)
add_tests(command blame_test.cpp build_test.cpp cache_test.cpp forms_test.cpp programs_test.cpp
  toolchains_test.cpp)
