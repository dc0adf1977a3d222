gauntlet_library(constraints
  SOURCES clauses.cpp collections.cpp make_spec.cpp phrases.cpp promises.cpp quantities.cpp scope.cpp
          strings.cpp structures.cpp terms.cpp tokens.cpp
  USES gauntlet_spec)
