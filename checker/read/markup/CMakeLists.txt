find_package(PkgConfig REQUIRED)
pkg_check_modules(statement_parsers REQUIRED IMPORTED_TARGET GLOBAL gumbo libpcre2-8 md4c-html)

gauntlet_library(markup
  SOURCES blocks.cpp characters.cpp elements.cpp html.cpp latex_html.cpp latex_source.cpp maths.cpp
          pattern.cpp plain_text.cpp
  USES gauntlet_base
  PRIVATE PkgConfig::statement_parsers)
