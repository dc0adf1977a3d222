# The system's libraries. Nothing is vendored or downloaded.

find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS filesystem)
foreach(package CLI11 fmt LibArchive nlohmann_json PkgConfig pugixml Threads yaml-cpp)
  find_package(${package} REQUIRED)
endforeach()
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(c_libraries REQUIRED IMPORTED_TARGET gumbo libpcre2-8 libxxhash md4c-html)

# Debian describes this one to pkg-config alone, and most other systems to CMake alone.
find_package(httplib CONFIG QUIET)
if(NOT TARGET httplib::httplib)
  pkg_check_modules(httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)
  add_library(httplib::httplib ALIAS PkgConfig::httplib)
endif()

set(gauntlet_dependencies
  Boost::filesystem CLI11::CLI11 httplib::httplib LibArchive::LibArchive nlohmann_json::nlohmann_json
  PkgConfig::c_libraries pugixml::pugixml
  # The target gained its namespace in yaml-cpp 0.8.
  $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
