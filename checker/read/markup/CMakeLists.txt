find_package(PkgConfig REQUIRED)
pkg_check_modules(statement_parsers REQUIRED IMPORTED_TARGET GLOBAL gumbo libpcre2-8 md4c-html)

gauntlet_library(markup
  SOURCES characters.cpp html.cpp pattern.cpp plain_text.cpp
  USES gauntlet_base
  PRIVATE PkgConfig::statement_parsers)
