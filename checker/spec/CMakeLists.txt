find_package(nlohmann_json REQUIRED)

gauntlet_library(spec HOT
  SOURCES answers.cpp evaluate.cpp facts.cpp layout_codec.cpp layout_parse.cpp literal.cpp questions.cpp
          regex.cpp rule.cpp structures.cpp type.cpp wire.cpp
  USES gauntlet_base
  PRIVATE nlohmann_json::nlohmann_json)
