gauntlet_sources(readers calls.cpp clauses.cpp collections.cpp counts.cpp cues.cpp graphs.cpp
  guards.cpp leads.cpp make_spec.cpp phrases.cpp promises.cpp quantities.cpp scope.cpp sentences.cpp
  story.cpp strings.cpp terms.cpp tokens.cpp trait_rows.cpp traits.cpp trial.cpp unread.cpp)
