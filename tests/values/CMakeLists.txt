add_tests(library
  SOURCES drawing_test.cpp narrowing_test.cpp questions_test.cpp shrinking_test.cpp
  USES gauntlet_values)

if(GAUNTLET_FUZZ)
  # The libraries are compiled again here, because the fuzzer needs coverage from inside them.
  add_executable(schema_fuzz schema_fuzz.cpp)
  foreach(library gauntlet_spec gauntlet_constraints gauntlet_drawing gauntlet_values)
    get_target_property(sources ${library} SOURCES)
    get_target_property(folder ${library} SOURCE_DIR)
    list(TRANSFORM sources PREPEND ${folder}/)
    target_sources(schema_fuzz PRIVATE ${sources})
  endforeach()
  set(fuzz_flags -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
  target_compile_options(schema_fuzz PRIVATE -g ${fuzz_flags})
  target_link_libraries(schema_fuzz PRIVATE gauntlet_spec gauntlet_markup ${fuzz_flags})
endif()
