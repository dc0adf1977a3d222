# The Debian package, which `cpack` makes in the build folder.

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_CONTACT "The Gauntlet maintainers" CACHE STRING "The package's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION
  "Gauntlet builds solutions in many languages, runs them confined, and shrinks
and explains the first case that they fail. It judges LeetCode functions from
their statements, programs from their samples, and problem packages, in a
terminal or on a local web page.")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)

# dpkg-shlibdeps adds the libraries that the two executables really link.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libjs-codemirror, libjs-katex")
# Any one language is enough to judge with, so none is required.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, uthash-dev, python3, python3-sortedcontainers")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "default-jdk-headless, nodejs, esbuild, golang-go, rustc, pandoc, poppler-utils, bash-completion")

include(CPack)
