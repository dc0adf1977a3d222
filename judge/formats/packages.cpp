#include "judge/formats/packages.hpp"

#include <fmt/format.h>

#include "judge/formats/archive.hpp"
#include "judge/formats/dmoj.hpp"
#include "judge/formats/icpc/package.hpp"
#include "judge/formats/polygon/package.hpp"
#include "judge/formats/samples.hpp"

namespace gauntlet {
namespace {

struct PackageFormat {
  bool (*recognises)(const fs::path& root);
  std::unique_ptr<Problem> (*open)(const fs::path& root, const Opening& opening);
};

constexpr PackageFormat kFormats[] = {{is_icpc_package, open_icpc_package},
                                      {is_polygon_package, open_polygon_package},
                                      {is_dmoj_package, open_dmoj_package}};

// By a file that each has at its top.
constexpr std::pair<const char*, const char*> kOtherFormats[] = {
    {"task.yaml", "CMS's Italian format"},     {"problem.json", "the format of TPS"},
    {"info.toml", "Library Checker's format"}, {"config.yml", "the format of SIO2 (sinol)"},
    {"problem.conf", "UOJ's format"},          {"testdata/config.yaml", "Hydro's format"},
    {"problem.rbx.yml", "the format of rbx"},  {"PROBLEM", "Rime's format"},
    {"spec.cpp", "tcframe's format"},          {"serve.cfg", "ejudge's format"},
};

const PackageFormat* format_of(const fs::path& folder) {
  const auto* found = std::ranges::find_if(
      kFormats, [&](const PackageFormat& format) { return format.recognises(folder); });
  return found == std::end(kFormats) ? nullptr : found;
}

void refuse_a_package_within(const fs::path& folder) {
  fs::path seen = folder;
  for (const fs::path& file : list_files(folder)) {
    if (std::exchange(seen, file.parent_path()) == seen || format_of(seen) == nullptr) continue;
    throw UsageError(
        fmt::format("{} is not a package, but holds one: name {}", folder.string(), seen.string()));
  }
}

// The cases of another format may be found as samples are, but nothing else of it.
void name_another_format(const fs::path& folder, Problem& problem) {
  for (const auto& [file, format] : kOtherFormats) {
    if (!fs::is_regular_file(folder / file)) continue;
    if (problem.tests.empty()) {
      problem.obstacles.to_stored_cases = std::make_exception_ptr(
          UsageError(fmt::format("{} is in {}, which is not supported; Gauntlet reads ICPC, "
                                 "Polygon and DMOJ packages, and "
                                 "folders of samples",
                                 folder.string(), format)));
    } else {
      problem.facts.remarks.push_back(
          {Finding::Level::warning, folder, say(Says::other_format, format)});
    }
    return;
  }
}

// Messages name the archive, not the cache.
std::unique_ptr<Problem> open_archive(const fs::path& path, const Opening& opening) {
  const fs::path folder = unpacked_problem(path, opening.cancel);
  const auto renamed = [path, top = unpack(path, opening.cancel)](const std::string& text) {
    return replace_all(text, top.string(), path.string());
  };
  try {
    std::unique_ptr<Problem> problem = open_as_it_is(folder, opening);
    for (Finding& remark : problem->facts.remarks) remark.subject = renamed(remark.subject);
    if (problem->make_ready) {
      problem->make_ready = [renamed, make_ready = problem->make_ready] {
        try {
          make_ready();
        } catch (const UsageError& error) {
          throw UsageError(renamed(error.what()));
        }
      };
    }
    // It is never written to.
    problem->save = nullptr;
    problem->regenerate = nullptr;
    problem->case_folders.clear();
    return problem;
  } catch (const UsageError& error) {
    throw UsageError(renamed(error.what()));
  }
}

}  // namespace

bool is_problem_package(const fs::path& path) {
  return is_archive(path) || format_of(path) != nullptr;
}

std::unique_ptr<Problem> open_as_it_is(const fs::path& path, const Opening& opening) {
  if (is_archive(path)) return open_archive(path, opening);
  if (const PackageFormat* format = format_of(path)) return format->open(path, opening);
  refuse_a_package_within(path);
  std::unique_ptr<Problem> problem = open_samples(path);
  name_another_format(path, *problem);
  return problem;
}

}  // namespace gauntlet
