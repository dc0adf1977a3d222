#include "checker/read/markup/latex.hpp"
#include "checker/read/markup/limits.hpp"
#include "checker/read/markup/pattern.hpp"
#include "checker/read/markup/plain_text.hpp"
#include "judge/base/constants.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

constexpr int kMostInputs = 200;

// \iff is an arrow, and a macro such as \ifthenelse takes braces and has no \fi.
bool is_conditional(std::string_view name, std::string_view rest) {
  return name.starts_with("if") && name != "iff" && !rest.starts_with('{');
}

// Removes a branch with the \else or \fi that ends it, and returns whether that was an \else.
bool skip_branch(std::string_view& source) {
  static const Pattern command(R"((?:%.*|\\[\\%]|\\newif\s*\\\w+)(*SKIP)(*FAIL)|\\([a-z]+))");
  int depth = 0;
  while (const auto found = command.find(source)) {
    const std::string_view name = found->groups[0];
    source.remove_prefix(found->end);
    if (depth == 0 && (name == "else" || name == "fi")) return name == "else";
    depth += name == "fi" ? -1 : is_conditional(name, source) ? 1 : 0;
  }
  source = {};
  return false;
}

// Takes the source apart from left to right, so that a % in \verb is no comment and an \input in a
// comment is not followed.
class Flattener {
 public:
  Flattener(const fs::path& folder, const std::map<std::string, std::string>& constants)
      : folder_(folder), constants_(constants) {}

  void append(std::string_view source) {
    static const Pattern piece(
        R"((?-i)(?:\\begin\{(verbatim|lstlisting|minted)\}(?s:.*?)\\end\{\1\}|\\verb\*?([^a-zA-Z\s]).*?\2)"
        R"(|\\(?:url|href)\{[^}\n]*\}|\\[\\%])(*SKIP)(*FAIL))"
        R"(|%.*(?:\n(?![ \t]*\n)[ \t]*)?|\\begin\{comment\}(?s:.*?)(?:\\end\{comment\}|\z))"
        R"(|\\endinput\b(?s:.*)|\\end\{document\}(?s:.*))"
        R"(|\\begin\{tikzpicture\}(?s:.*?)\\end\{tikzpicture\}|\\([a-zA-Z]+))");
    while (const auto found = piece.find(source)) {
      add(source.substr(0, found->begin));
      source.remove_prefix(found->end);
      if (found->text.starts_with("\\end{document}")) text += "\\end{document}";
      if (found->text.starts_with("\\begin{tikz")) text += "[a TikZ picture, which is not shown]";
      if (found->groups.size() < 3) continue;
      const std::string name(found->groups[2]);
      if (!take_input(name, source) && !take_conditional(name, source) && !take_mute(name, source))
        text += found->text;
    }
    add(source);
    if (text.size() > kMaxStatementBytes)
      throw UsageError("it is larger than " + format_bytes(kMaxStatementBytes));
  }

  std::string text;

 private:
  // What was removed from between a command and a letter ended that command.
  void add(std::string_view piece) {
    static const Pattern command_end(R"((?<!\\)(?:\\\\)*+\\[a-z]++\z)");
    constexpr std::size_t kLongestCommand = 100;
    if (!piece.empty() && std::isalpha(static_cast<unsigned char>(piece[0])) != 0 &&
        command_end.find(text, text.size() - std::min(text.size(), kLongestCommand)))
      text += ' ';
    text += piece;
  }

  // Each is given a command's name and what follows it, and says whether it has dealt with it.
  bool take_input(const std::string& name, std::string_view& source) {
    static const Pattern argument(R"((?:\[.*?\])?\s*(?|\{([^}]*)\}|([\w./-]+)))");
    if (!is_one_of(name, {"input", "include", "verbatiminput", "lstinputlisting"})) return false;
    const auto file = argument.take(source);
    if (file) append_file(std::string(trim(file->groups[0])), name.starts_with("in"));
    return file.has_value();
  }

  bool take_conditional(const std::string& name, std::string_view& source) {
    static const Pattern declared(R"(\s*\\(if[a-z]+))"), setting(R"(\A(.+)(true|false)\z)");
    static const Pattern zero(R"(\s*0(?!0))");  // \if0 compares it with the next character
    if (const auto flag = name == "newif" ? declared.take(source) : std::nullopt) {
      flags_[std::string(flag->groups[0])] = false;
      return true;
    }
    if (flags_.contains(name) || (name == "if" && zero.take(source))) {
      if ((name != "if" && flags_[name]) || skip_branch(source)) open_.push_back(true);
      return true;
    }
    if (const auto set = setting.find(name)) {
      const auto flag = flags_.find("if" + std::string(set->groups[0]));
      if (flag != flags_.end()) flag->second = set->groups[1] == "true";
      return flag != flags_.end();
    }
    if (is_conditional(name, source)) open_.push_back(false);
    if (open_.empty() || (name != "else" && name != "fi")) return false;
    const bool is_decided = open_.back();
    if (name == "else" && is_decided) skip_branch(source);
    if (name == "fi" || is_decided) open_.pop_back();
    return is_decided;
  }

  bool take_mute(const std::string& name, std::string_view& source) {
    static const Pattern as_nothing(R"(\*?\s*\{?\\([a-z]+)\}?\s*(?:\[1\]|#1)\s*\{\s*\})");
    static const Pattern argument(R"(\s*(\{(?:[^{}\\%]++|\\(?s:.)|%.*+|(?1))*+\}))");
    if (is_among(name, mute_)) return argument.take(source).has_value();
    if (!is_one_of(name, {"newcommand", "renewcommand", "def"})) return false;
    const auto macro = as_nothing.take(source);
    if (macro) mute_.emplace_back(macro->groups[0]);
    return macro.has_value();
  }

  void append_file(const std::string& name, bool is_latex) {
    if (++inputs_ > kMostInputs)
      throw UsageError("it has more than " + count_of(kMostInputs, "input"));
    fs::path file = file_inside(folder_, name + ".tex");
    if (file.empty()) file = file_inside(folder_, name);
    if (file.empty()) {
      text += "[an input that is not in the statement's folder]";
      return;
    }
    const std::string source = with_constants(
        printable(with_plain_lines(read_file(file, kMaxStatementBytes))), constants_);
    append(is_latex ? source : "\\begin{verbatim}\n" + source + "\\end{verbatim}");
  }

  const fs::path& folder_;
  const std::map<std::string, std::string>& constants_;
  int inputs_ = 0;
  std::map<std::string, bool> flags_ = {{"iftrue", true}, {"iffalse", false}};
  std::vector<bool> open_;  // for each open conditional, whether it was decided here
  Words mute_;              // the macros that drop their argument
};

}  // namespace

fs::path file_inside(const fs::path& folder, const fs::path& name) {
  if (folder.empty()) return {};
  std::error_code absent;
  const fs::path found = fs::canonical(folder / name, absent);
  if (absent || !fs::is_regular_file(found, absent)) return {};
  return is_within(found, folder) ? found : fs::path();
}

std::string visible_latex(std::string_view source, const fs::path& folder,
                          const std::map<std::string, std::string>& constants) {
  Flattener flat(folder, constants);
  flat.append(source);
  return std::move(flat.text);
}

}  // namespace gauntlet
