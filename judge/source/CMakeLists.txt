# Each language's row says how its sources are read, so the two folders are one library.
target_sources(gauntlet_language PRIVATE
  declaration.cpp demo.cpp looks.cpp outline.cpp shape.cpp signature.cpp source.cpp survey.cpp
  tokens.cpp typing.cpp usage.cpp)
