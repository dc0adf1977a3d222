// The functions that the language table names.
#pragma once

#include "judge/language/recipe.hpp"

namespace gauntlet {

Toolchain inspect_gcc(const std::string& tool);
Words c_imports(std::string_view text);
Recipe cpp_recipe(const Draft& draft);
Recipe c_recipe(const Draft& draft);

Toolchain inspect_python(const std::string& tool);
Words python_imports(std::string_view text);
Recipe python_recipe(const Draft& draft);

Toolchain inspect_java(const std::string& tool);
Words java_imports(std::string_view text);
Recipe java_recipe(const Draft& draft);

Toolchain inspect_node(const std::string& tool);
Toolchain inspect_esbuild(const std::string& tool);
Words javascript_imports(std::string_view text);
Recipe javascript_recipe(const Draft& draft);
Recipe typescript_recipe(const Draft& draft);

Toolchain inspect_go(const std::string& tool);
Words go_imports(std::string_view text);
Recipe go_recipe(const Draft& draft);

Toolchain inspect_rust(const std::string& tool);
Words rust_imports(std::string_view text);
Recipe rust_recipe(const Draft& draft);

}  // namespace gauntlet
