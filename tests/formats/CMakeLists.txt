add_tests(library compare_test.cpp export_test.cpp figures_test.cpp fixture.cpp generated_test.cpp
  judging_test.cpp reading_test.cpp verifying_test.cpp)

add_subdirectory(packages)
