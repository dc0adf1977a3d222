find_package(yaml-cpp REQUIRED)
# The target gained its namespace in yaml-cpp 0.8.
set(yaml $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)

gauntlet_library(problem
  SOURCES compare.cpp package/audit.cpp package/examples.cpp package/generated.cpp
          package/glob.cpp package/metadata.cpp package/package.cpp package/sources.cpp
          package/test_data.cpp package/tool.cpp package/validators.cpp package/work_folder.cpp
          package/yaml.cpp
  USES gauntlet_language
  PRIVATE ${yaml})
