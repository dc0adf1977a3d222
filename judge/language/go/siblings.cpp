// The files of a Go package do not name each other. But a folder as often holds several attempts
// at a problem, so a file counts only if it has a name that is wanted and none that is taken.
#include <set>

#include "judge/base/folder_memo.hpp"
#include "judge/language/recipe.hpp"

namespace gauntlet {
namespace {

using NameSet = std::set<std::string, std::less<>>;

// Methods are listed as "Type.name".
NameSet declared_in_go(const Tokens& tokens) {
  NameSet names;
  for (int at = 0; at < tokens.size(); at = (tokens[at] == "{" ? tokens.partner(at) : at) + 1) {
    if (!tokens[at].starts_line || !tokens.match_any(at, {"func", "type", "var", "const"}))
      continue;
    const int close = tokens.partner(at + 1);
    if (tokens[at + 1] != "(") {
      do names.emplace(tokens[++at].text);
      while (tokens[at + 1] == "," && ++at < tokens.size());
    } else if (tokens[at] == "func") {
      names.insert(std::string(tokens[close - 1].text).append(".").append(tokens[close + 1].text));
    } else {
      for (int line = at + 2; line < close;
           line = (tokens[line] == "{" ? tokens.partner(line) : line) + 1) {
        if (tokens[line].starts_line) names.emplace(tokens[line].text);
      }
    }
  }
  names.erase("init");
  names.erase("_");
  return names;
}

struct GoFile {
  std::string name;
  std::string package;
  NameSet declared;
  bool only_initialises = false;
};

// Those that are no test and no program of their own.
std::vector<GoFile> go_files_in(const fs::path& folder) {
  std::vector<GoFile> files;
  for (const fs::path& file : list_folder(folder)) {
    std::error_code unreadable;
    if (file.extension() != ".go" || file.native().ends_with("_test.go") ||
        fs::file_size(file, unreadable) > kMaxSourceBytes)
      continue;
    const std::string text = replace_all(read_file(file), kByteOrderMark, "");
    const Tokens tokens(text, Syntax::go);
    const NameSet names = declared_in_go(tokens);
    if (names.contains("main")) continue;
    files.push_back({file.filename(), std::string(tokens[1].text), names,
                     names.empty() && tokens.find({"func init ("}) >= 0});
  }
  return files;
}

}  // namespace

Words go_siblings(const fs::path& source, std::string_view text) {
  const Tokens own(text, Syntax::go);
  if (own[0] != "package") return {};
  NameSet taken = declared_in_go(own);
  NameSet used;
  for (int at = 0; at < own.size(); ++at) used.emplace(own[at].text);
  const auto is_taken = [&](const std::string& name) { return taken.contains(name); };
  const auto is_used = [&](const std::string& name) {
    // A method of one of its types may be called through an interface.
    return used.contains(name.substr(name.find('.') + 1)) ||
           is_taken(name.substr(0, name.find('.')));
  };
  static FolderMemo<std::vector<GoFile>> memo;
  const fs::path folder = source.parent_path();
  const auto files = memo.get(folder, [&](FolderStamps&) { return go_files_in(folder); });
  Words siblings;
  for (const auto& [name, package, names, only_initialises] : *files) {
    if (own[1] != package || std::ranges::any_of(names, is_taken) ||
        (!only_initialises && std::ranges::none_of(names, is_used)))
      continue;
    siblings.push_back(name);
    taken.insert(names.begin(), names.end());
  }
  return siblings;
}

}  // namespace gauntlet
