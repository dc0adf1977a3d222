// What the files about C and C++ share.
#pragma once

#include "judge/language/glue.hpp"

namespace gauntlet {

extern const FunctionForm kCForm;
extern const FunctionForm kCppForm;

Toolchain inspect_compiler(const std::string& tool);
// The compiler and the judge's flags, which also build the driver.
Words compiler(const Draft& draft, const std::string& standard);
// These follow them, in building the solution and its precompiled header.
Words users_flags(const Draft& draft);
Words linking(const Draft& draft);
// What a traced build is linked to.
Recipe compiled_tracer(const Draft& draft);
bool is_clang(const Draft& draft);
// The static C library, if a program is linked to it and in no other way than the judge's.
std::optional<fs::path> plainly_linked_library(const Draft& draft);
// Whether nothing in the object file can run while that library starts.
bool stays_out_of_the_start(const fs::path& object, const fs::path& library);

// Those of every branch, as the user's own defines may choose any.
Words included_names(std::string_view text);
bool is_c_code(const fs::path& name, std::string_view text);
// Copies what is included from the user's -I folders, and returns the flags that name the copies.
Words add_users_headers(Recipe& recipe, const Draft& draft);
// A function's file often names a header of its author's project or platform, for what the prelude
// supplies or only a demo uses. Empty stand-ins come last on the include path; returns its flags.
Words stand_in_for_headers(Recipe& recipe, std::string& text);

// Each follows the solution, so all its names are out of reach of the solution's macros.
std::string c_glue(const Draft& draft);
std::string cpp_glue(const Draft& draft);

}  // namespace gauntlet
