gauntlet_sources(engine declaration.cpp demo.cpp looks.cpp outline.cpp shape.cpp signature.cpp
  source.cpp survey.cpp tokens.cpp typing.cpp usage.cpp)
