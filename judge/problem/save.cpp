#include "judge/problem/save.hpp"

#include <fmt/format.h>

#include <mutex>

#include "judge/language/cache.hpp"

namespace gauntlet {
namespace {

bool is_taken(const fs::path& path) { return fs::exists(fs::symlink_status(path)); }

// Either no file has the name, or it is this case's already.
bool is_free_for(const std::string& stem, const Case& test) {
  if (!is_taken(stem + ".in")) return !is_taken(stem + ".ans") && !is_taken(stem + ".out");
  return fs::is_regular_file(stem + ".in") &&
         Data::from_file(stem + ".in").text() == test.input.text();
}

// An answer that is there may be the user's correction.
std::string write_pair(const std::string& stem, const Case& test) {
  if (test.answer && !is_taken(stem + ".ans")) replace_file(stem + ".ans", test.answer->text());
  if (!is_taken(stem + ".in")) replace_file(stem + ".in", test.input.text());
  return stem + ".in";
}

std::string save_by_content(const fs::path& folder, std::span<const Case> calls) {
  Words inputs;
  for (const Case& call : calls) inputs.push_back(call.input.text());
  const std::string& size = calls.back().size.label;
  const std::string name = (size.empty() ? "case" : size) + "-" + digest(inputs).substr(0, 8);
  std::string path;
  for (std::size_t at = 0; at < calls.size(); ++at) {
    std::string stem = folder / (calls.size() == 1 ? name : fmt::format("{}-{:02}", name, at + 1));
    while (!is_free_for(stem, calls[at])) stem += "a";
    path = write_pair(stem, calls[at]);
  }
  return path;
}

std::string save_by_number(const fs::path& start, std::span<const Case> calls) {
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  std::string path;
  int number = 0;
  for (const Case& call : calls) {
    std::string stem;
    do {
      stem = fmt::format("{}{}", start.lexically_normal().string(), ++number);
    } while (!is_free_for(stem, call) || (calls.size() > 1 && is_taken(stem + ".in")));
    path = write_pair(stem, call);
  }
  return path;
}

}  // namespace

Saver saver_in(const fs::path& folder) {
  return [folder](std::span<const Case> calls) { return save_by_content(folder, calls); };
}

Saver saver_beside(const fs::path& folder, const std::string& prefix) {
  return [start = folder / (prefix + "counterexample-")](std::span<const Case> calls) {
    return save_by_number(start, calls);
  };
}

fs::path write_own_file(const fs::path& path, std::string_view bytes) {
  // The cache remembers what was written.
  const auto key_of = [](const fs::path& file) {
    return digest({"written", fs::weakly_canonical(file), digest_of_file(file)});
  };
  const std::string name = path.filename();
  const std::size_t dot = std::min(name.find('.'), name.size());
  fs::path free = path;
  for (int number = 2;
       is_taken(free) && !(fs::is_regular_file(free) && fs::exists(cache_folder(key_of(free))));)
    free.replace_filename(fmt::format("{}-{}{}", name.substr(0, dot), number++, name.substr(dot)));
  replace_file(free, bytes);
  cached(key_of(free), [](const fs::path& folder) { write_file(folder / "written", ""); }, {});
  return free;
}

}  // namespace gauntlet
