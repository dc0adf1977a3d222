# Runs within `cmake --install`. Writes the manual page from the help of the executable GAUNTLET.
# The page is made outside the build folder, which `sudo` would leave with a file of root's.

execute_process(COMMAND mktemp -d OUTPUT_VARIABLE scratch OUTPUT_STRIP_TRAILING_WHITESPACE
  COMMAND_ERROR_IS_FATAL ANY)
execute_process(
  COMMAND bash ${CMAKE_CURRENT_LIST_DIR}/make-manual ${GAUNTLET}
  COMMAND gzip -9n
  OUTPUT_FILE ${scratch}/gauntlet.1.gz
  COMMAND_ERROR_IS_FATAL ANY)
file(INSTALL ${scratch}/gauntlet.1.gz DESTINATION ${CMAKE_INSTALL_PREFIX}/share/man/man1)
file(REMOVE_RECURSE ${scratch})
