# The installed tree. The executable finds the rest from its own place (base/installation.cpp),
# so these folder names are fixed and the tree can be moved.

install(TARGETS gauntlet DESTINATION bin)
install(TARGETS gauntlet-launcher DESTINATION libexec/gauntlet)

# What is read at run time keeps its place in the checkout's layout.
foreach(folder
    checker/checktestdata checker/drivers checker/safe_walk/export checker/safe_walk/starters docs examples
    judge/cli/starters judge/language/support judge/report/html judge/web/latex judge/web/page solutions testdata)
  install(DIRECTORY ${folder}/ DESTINATION share/gauntlet/${folder}
    PATTERN "__pycache__" EXCLUDE PATTERN "*.d.ts" EXCLUDE)
endforeach()

install(FILES packaging/completion.bash
  DESTINATION share/bash-completion/completions RENAME gauntlet)

# Written while installing, so that a build of the judge alone can be installed.
install(CODE "set(GAUNTLET [[$<TARGET_FILE:gauntlet>]])")
install(SCRIPT packaging/InstallManual.cmake)

include(packaging/Debian.cmake)
