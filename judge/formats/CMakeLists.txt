find_package(nlohmann_json REQUIRED)
find_package(LibArchive REQUIRED)
find_package(pugixml REQUIRED)
find_package(yaml-cpp REQUIRED)
# The target gained its namespace in yaml-cpp 0.8.
set(yaml $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)

gauntlet_library(formats
  SOURCES companion.cpp editors.cpp identity.cpp open.cpp opening.cpp sample_checker.cpp sample_files.cpp
          catalogue.cpp figures.cpp samples.cpp
          testlib.cpp text_inputs.cpp tool.cpp yaml.cpp
          leetcode/find.cpp leetcode/function_problem.cpp leetcode/literal_inputs.cpp
          leetcode/pictures.cpp leetcode/stand_in.cpp leetcode/value_checker.cpp
          archive.cpp dmoj.cpp package_parts.cpp packages.cpp
          icpc/aggregation.cpp icpc/audit.cpp icpc/glob.cpp icpc/graders.cpp icpc/input_validators.cpp
          icpc/metadata.cpp icpc/output_validators.cpp icpc/package.cpp icpc/sources.cpp
          icpc/submissions.cpp icpc/test_data.cpp icpc/time_limit.cpp
          polygon/description.cpp polygon/jury.cpp polygon/package.cpp polygon/tests.cpp
  USES gauntlet_problem gauntlet_leetcode gauntlet_constraints
  PRIVATE ${yaml} LibArchive::LibArchive pugixml::pugixml nlohmann_json::nlohmann_json)

add_subdirectory(contest)
