gauntlet_sources(engine atcoder.cpp build.cpp cache.cpp crash.cpp folders.cpp glue.cpp language.cpp
  recipe.cpp toolchain.cpp trace.cpp c/compiler.cpp c/declarations.cpp c/forkable.cpp c/glue.cpp
  c/headers.cpp c/language.cpp csharp/declarations.cpp csharp/language.cpp go/function.cpp
  go/language.cpp go/loop_variables.cpp go/siblings.cpp java/declarations.cpp java/language.cpp
  javascript/declarations.cpp javascript/language.cpp kotlin/declarations.cpp kotlin/language.cpp
  others/pascal.cpp others/scripts.cpp python/declarations.cpp python/language.cpp
  python/version_2.cpp rust/function.cpp rust/language.cpp)
