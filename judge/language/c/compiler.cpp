// The command line of GCC or Clang.
#include "judge/language/c/c.hpp"
#include "judge/process/run.hpp"

namespace gauntlet {
namespace {

bool has_flag(const Draft& draft, std::string_view start) {
  return std::ranges::any_of(draft.options.flags,
                             [&](const std::string& flag) { return flag.starts_with(start); });
}

bool is_static(const Draft& draft) {
  const bool needs_libraries =
      draft.options.sanitize || has_flag(draft, "-fsanitize") || has_flag(draft, "-l");
  return !draft.is_function() && !needs_libraries && contains(draft.tools.detail, "static");
}

// GMP is linked to what includes it.
Words libraries_of(const Source& source) {
  Words names = included_names(source.text);
  for (const auto& [name, text] : source.companions) names = names + included_names(text);
  if (is_among("gmpxx.h", names)) return {"-lgmpxx", "-lgmp"};
  return is_among("gmp.h", names) ? Words{"-lgmp"} : Words{};
}

}  // namespace

Toolchain inspect_compiler(const std::string& tool) {
  const fs::path real = fs::canonical(tool);
  Toolchain tools{real, std::string(trim(ask_tool(tool, {"-dumpfullversion", "-dumpversion"})))};
  const fs::path prefix = real.parent_path().parent_path();
  tools.readable = tool_folders(prefix);
  // conda's compilers bring their own system headers and libraries.
  tools.readable.push_back(prefix / (std::string(trim(ask_tool(tool, {"-dumpmachine"}))) + "/."));
  const auto path_of = [&](const std::string& file) {
    const std::string path(trim(ask_tool(tool, {"-print-file-name=" + file})));
    return path.starts_with('/') ? path : "";
  };
  if (const std::string library = path_of("libc.a");
      !library.empty() && (!path_of("libstdc++.a").empty() || !contains(tool, "++"))) {
    tools.detail += "static ";
    tools.readable.push_back(library);
    // conda's has a system of its own, and its C++ library is built for a glibc before 2.34.
    if (!trim(ask_tool(tool, {"-print-sysroot"})).empty()) tools.detail += "weak-threads ";
  }
  if (fs::exists(real.parent_path() / "ld.gold")) tools.detail += "gold ";
  if (contains(ask_tool(tool, {"--version"}), "clang")) {
    tools.detail += "clang";
    tools.readable = tools.readable + tool_folders("/usr");  // the system's headers and linker
  }
  return tools;
}

bool is_clang(const Draft& draft) { return contains(draft.tools.detail, "clang"); }

Words compiler(const Draft& draft, const std::string& standard) {
  Words words = {draft.tools.executable, "-std=" + standard, "-pthread", "-pipe",
                 "-fsigned-char",        "-fmax-errors=10"};
  // clang++ is a link to clang, which tells the language by the name that it was called by.
  if (is_clang(draft) && contains(standard, "++")) words.emplace_back("--driver-mode=g++");
  // GCC 14 made errors of what C has always let pass, such as a call without a declaration.
  if (!is_clang(draft) && !contains(standard, "++") &&
      version_numbers(draft.tools.version) >= std::vector{14})
    words.emplace_back("-fpermissive");
  if (!has_flag(draft, "-Werror")) words.emplace_back("-w");
  // Without the second flag, GCC may drop an endless loop, and its TLE would be some other verdict.
  if (!draft.options.sanitize) return words + Words{"-O2", "-fno-finite-loops"};
  words = words + Words{"-fsanitize=address,undefined", "-fno-sanitize-recover=all"};
  // A variable that is never set then shows in the output.
  if (version_numbers(draft.tools.version) >= std::vector{12})
    words.emplace_back("-ftrivial-auto-var-init=pattern");
  if (draft.options.optimise) return words + Words{"-O1", "-g"};
  // A bad pointer is caught as it is used, and a check beforehand slows the compiler by a third.
  return words +
         Words{"-O0", "-g1", "-fno-sanitize=null,alignment,vptr,pointer-overflow,object-size"};
}

Words users_flags(const Draft& draft) {
  const BuildOptions& options = draft.options;
  Words words;
  if (options.online_judge) words.emplace_back("-DONLINE_JUDGE");
  for (const std::string& name : options.defines) words.push_back("-D" + name);
  for (std::size_t at = 0; at < options.flags.size(); ++at) {
    const std::string& flag = options.flags[at];
    const bool names_folder = flag.starts_with("-I") || (at > 0 && options.flags[at - 1] == "-I");
    // The driver needs C++20.
    const bool is_too_old =
        draft.is_function() && flag.starts_with("-std=") && !contains(flag, "++2");
    if (!names_folder && !is_too_old && !flag.starts_with("-l") && !flag.starts_with("-Wl,"))
      words.push_back(flag);
  }
  if (!options.traced) return words;
  // Unoptimised, each block is on the lines where it was written, and no library's is inlined.
  return words + Words{"-O0", "-g1", "-fno-pie", "-ffunction-sections",
                       "-fsanitize-coverage=trace-pc,trace-cmp"};
}

Recipe compiled_tracer(const Draft& draft) {
  return {.files = {{"trace.c", support_file("trace.c")}},
          .attempts = {{{compiler(draft, "gnu17") + Words{"-c", "-x", "c", "trace.c"}}}},
          .readable = draft.tools.readable,
          .identity = identity_of(draft.tools)};
}

Words linking(const Draft& draft) {
  Words words = libraries_of(draft.source) + Words{"-o", "program", "-lm"};
  for (const std::string& flag : draft.options.flags) {
    if (flag.starts_with("-l") || flag.starts_with("-Wl,")) words.push_back(flag);
  }
  if (draft.options.traced) {
    words = words + Words{folder_of(compiled_tracer(draft)) / "trace.o", "-no-pie",
                          "-Wl,--gc-sections,--wrap=gauntlet_serve"};
    if (is_clang(draft)) words.emplace_back("-fno-sanitize-link-runtime");
  }
  if (contains(draft.tools.detail, "gold")) words.emplace_back("-fuse-ld=gold");
  if (draft.is_function()) words.emplace_back("-Wl,--wrap=main");
  // A program starts three times faster if it is static.
  if (is_static(draft)) words.emplace_back("-static");
  // That library refers to these only weakly, which takes nothing from an archive.
  if (is_static(draft) && contains(draft.tools.detail, "weak-threads")) {
    words.emplace_back("-Wl,-u,__pthread_key_create");
    for (const std::string& name :
         split("create join detach cancel once getspecific setspecific key_create key_delete "
               "mutex_init mutex_lock mutex_trylock mutex_unlock mutex_destroy cond_init cond_wait "
               "cond_timedwait cond_signal cond_broadcast cond_destroy rwlock_rdlock rwlock_wrlock "
               "rwlock_unlock")) {
      words.back() += ",-u,pthread_" + name;
    }
  }
  return words;
}

std::optional<fs::path> plainly_linked_library(const Draft& draft) {
  if (!is_static(draft) || has_flag(draft, "-Wl,") || has_flag(draft, "-flto")) return std::nullopt;
  for (const std::string& path : draft.tools.readable) {
    if (path.ends_with("/libc.a")) return path;
  }
  return std::nullopt;
}

}  // namespace gauntlet
