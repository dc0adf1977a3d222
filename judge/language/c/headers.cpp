// The headers that a C or C++ source includes. A compiler sees only copies, so that it can read
// nothing else of the user's, and so that the cache's key covers them.
#include <fmt/format.h>

#include "judge/language/c/c.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kMaxHeaderBytes = 64 * kMiB;

bool has_code_extension(const fs::path& name) {
  return is_one_of(lower_case(name.extension().native()),
                   {".h", ".hh", ".hpp", ".hxx", ".h++", ".inl", ".ipp", ".tpp", ".inc", ".c",
                    ".cc", ".cpp", ".cxx"});
}

// Whether given with -I or among the flags.
Words include_folders(const BuildOptions& options) {
  Words folders = options.include_folders;
  for (std::size_t at = 0; at < options.flags.size(); ++at) {
    const std::string& flag = options.flags[at];
    if (flag.starts_with("-I") && flag != "-I") folders.push_back(flag.substr(2));
    if (at > 0 && options.flags[at - 1] == "-I") folders.push_back(flag);
  }
  for (const std::string& folder : folders) {
    if (std::error_code absent; !fs::is_directory(folder, absent)) {
      throw UsageError("the include folder " + folder + " does not exist");
    }
  }
  return folders;
}

}  // namespace

Words included_names(std::string_view text) {
  Words names;
  for (const std::string& line : split(text, "\n")) {
    const std::string_view code = trim(line);
    if (!code.starts_with('#') || !trim(code.substr(1)).starts_with("include")) continue;
    const std::size_t open = code.find_first_of("\"<");
    const std::size_t close = code.find_first_of("\">", open + 1);
    if (open != code.npos && close != code.npos && close > open + 1) {
      names.emplace_back(code.substr(open + 1, close - open - 1));
    }
  }
  return names;
}

// Under another name it must look the part: a program called `queue` may lie beside the source.
bool is_c_code(const fs::path& name, std::string_view text) {
  if (has_code_extension(name)) return true;
  if (contains(text, std::string_view("\0", 1)) || text.starts_with("#!")) return false;
  const Tokens tokens(text, Syntax::c);
  return tokens.find(
             {"# include", "# define", "# pragma", "; }", "} ;", ") ;", "using namespace"}) >= 0;
}

Words add_users_headers(Recipe& recipe, const Draft& draft) {
  const Words folders = include_folders(draft.options);
  const auto copy_of = [](std::size_t folder) {
    return fmt::format("gauntlet_include/{}/", folder);
  };
  // A name, and the folder of the file that has it, within one of those.
  std::vector<std::pair<std::string, fs::path>> wanted;
  const auto look_into = [&](std::string_view text, const fs::path& within) {
    for (const std::string& name : included_names(text)) wanted.emplace_back(name, within);
  };
  for (const auto& [name, text] : recipe.files) look_into(text, {});
  for (std::size_t at = 0, bytes = 0; at < wanted.size(); ++at) {
    for (const fs::path& name : {(wanted[at].second / wanted[at].first).lexically_normal(),
                                 fs::path(wanted[at].first).lexically_normal()}) {
      for (std::size_t folder = 0; folder < folders.size(); ++folder) {
        const fs::path file = folders[folder] / name;
        const std::string copy = copy_of(folder) + name.native();
        std::error_code absent;
        if (name.is_absolute() || *name.begin() == ".." || recipe.files.contains(copy) ||
            !fs::is_regular_file(file, absent)) {
          continue;
        }
        const std::string text = read_file(file);
        if (!is_c_code(name, text) && (!name.has_extension() || contains(text, {"\0", 1})))
          continue;
        if ((bytes += text.size()) > kMaxHeaderBytes) {
          throw UsageError("the included headers are larger than the limit of " +
                           format_bytes(kMaxHeaderBytes));
        }
        look_into(recipe.files[copy] = source_text(text, Syntax::c, file), name.parent_path());
      }
    }
  }
  Words flags;
  for (std::size_t folder = 0; folder < folders.size(); ++folder) {
    flags.push_back("-I" + copy_of(folder));
    recipe.renames.emplace_back(copy_of(folder), (folders[folder] / fs::path()).native());
  }
  return flags;
}

Words stand_in_for_headers(Recipe& recipe, std::string& text) {
  if (contains(text, "__has_include")) return {};
  std::vector<std::pair<std::string, Omission>> stand_ins;
  for (const std::string& name : included_names(text)) {
    const fs::path normal = fs::path(name).lexically_normal();
    if (!has_code_extension(normal) || normal.is_absolute() || name.size() > 200 ||
        recipe.files.contains(normal))
      continue;
    const fs::path inside = replace_all(normal, "../", "__/");
    if (contains(inside.parent_path().native(), ".")) continue;
    const int line = 1 + std::ranges::count(text.substr(0, text.find(name)), '\n');
    stand_ins.push_back({"gauntlet_absent" / inside, {"the header " + name, line}});
    if (inside != normal) {
      text = replace_all(text, name, inside.native());
      recipe.renames.emplace_back(inside, name);
    }
    recipe.files["gauntlet_absent" / inside] = support_file("absent.h");
  }
  recipe.renames.emplace_back("gauntlet_absent/", "");
  if (stand_ins.empty()) return {};
  recipe.review = [stand_ins](const fs::path& folder, Omissions& omissions) {
    const std::string included = read_file(folder / "gauntlet_included.d");
    for (const auto& [path, omission] : stand_ins) {
      if (contains(included, path)) omissions.push_back(omission);
    }
  };
  return {"-idirafter", "gauntlet_absent", "-MD", "-MF", "gauntlet_included.d"};
}

}  // namespace gauntlet
