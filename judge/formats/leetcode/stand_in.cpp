#include "judge/formats/leetcode/stand_in.hpp"

#include <fmt/format.h>

#include "checker/read/leetcode/notation.hpp"
#include "judge/base/text.hpp"
#include "judge/formats/leetcode/find.hpp"
#include "judge/formats/sample_files.hpp"
#include "judge/source/signature.hpp"

namespace gauntlet {
namespace {

// Sources that are tried in a folder, which may hold those of many problems.
constexpr std::size_t kMostTried = 20;

// The notation of a tree or a linked list is that of a list, so only a name tells them apart.
std::string declaration(const std::string& method, Words names, std::size_t count) {
  for (std::size_t at = names.size(); at < count; ++at) names.push_back(fmt::format("value{}", at));
  std::string parameters = "self";
  for (const std::string& name : std::span(names).first(count)) {
    parameters += ", " + name;
    if (name.starts_with("root")) parameters += ": Optional[TreeNode]";
    if (name.starts_with("head")) parameters += ": Optional[ListNode]";
  }
  return fmt::format("    def {}({}):\n        return self.result\n", method, parameters);
}

// As in "void put(int key, int value)".
Words parameters_in(const std::string& description, const std::string& method) {
  const std::size_t open = description.find(method + "(");
  if (open == description.npos) return {};
  const std::size_t start = open + method.size() + 1;
  Words names = split(description.substr(start, description.find(')', start) - start), ",");
  for (std::string& name : names) name = (Words{"_"} + split(name, " []<>*&")).back();
  return names;
}

std::string empty_solution(const Statement& statement) {
  const Example& first = statement.examples.at(0);
  if (!std::ranges::all_of(statement.examples, calls_a_class))
    return "class Solution:\n" + declaration("solve", first.names, first.arguments.size());
  std::map<std::string, std::string> methods;
  for (const Example& example : statement.examples) {
    for (std::size_t at = 0; at < example.arguments[0].items().size(); ++at) {
      const std::string& name = example.arguments[0].items()[at].text();
      methods[name] =
          declaration(at == 0 ? "__init__" : name, parameters_in(statement.description, name),
                      example.arguments[1].items()[at].items().size());
    }
  }
  std::string text = "class " + first.arguments[0].items()[0].text() + ":\n";
  for (const auto& [name, method] : methods) text += method;
  return text;
}

bool is_solution_to(const fs::path& source, const fs::path& file, const Statement& statement) {
  try {
    const Source loaded = load_source({source, source});
    if (!defines_function(loaded)) return false;
    signature_of(loaded, statement.examples, "");
    const auto found = find_statement(folder_with(source), source, loaded, "");
    return found && fs::equivalent(found->path, file);
  } catch (const std::runtime_error&) {
    return false;
  }
}

}  // namespace

std::optional<Submission> function_for_statement(const fs::path& file) {
  if (!fs::is_regular_file(file) || fs::file_size(file) > kMaxStatementBytes ||
      lower_case(file.extension().native()) == ".pdf")
    return std::nullopt;
  const Statement statement = read_statement_file(file);
  if (statement.examples.empty()) return std::nullopt;
  std::vector<fs::path> sources = list_folder(folder_with(file));
  std::erase_if(sources, [](const fs::path& each) { return language_of(each) == nullptr; });
  std::stable_partition(sources.begin(), sources.end(),
                        [&](const fs::path& each) { return each.stem() == file.stem(); });
  for (const fs::path& source : std::span(sources).first(std::min(sources.size(), kMostTried))) {
    if (is_solution_to(source, file, statement)) return Submission{source, source};
  }
  return Submission{file, file, empty_solution(statement), &language_named("python")};
}

}  // namespace gauntlet
