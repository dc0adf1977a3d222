#include "judge/problem/suite_files.hpp"

#include <sys/file.h>

#include <cstdio>

#include "judge/base/folder.hpp"
#include "judge/base/text.hpp"
#include "judge/language/cache.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kDriftShown = 20;
constexpr char kDigests[] = ".digests";
// Where a file goes that is replaced, if there is no digest to show that it was never edited.
constexpr char kBackups[] = ".replaced";

std::string short_digest(const std::string& bytes) { return digest({bytes}).substr(0, 12); }

// By file name.
Files digests_in(const fs::path& folder) {
  Files digests;
  if (!fs::exists(folder / kDigests)) return digests;
  for (const std::string& line : split(read_file(folder / kDigests), "\r\n"))
    digests[line.substr(line.find(' ') + 1)] = line.substr(0, line.find(' '));
  return digests;
}

// An edited case has its old digests, and so is seen to be edited next time too.
void add_digests(Files& files, Files digests = {}) {
  for (const auto& [name, bytes] : files) digests.emplace(name, short_digest(bytes));
  digests.erase(kSuiteList);
  std::string& text = files[kDigests];
  for (const auto& [name, sum] : digests) text.append(sum).append(" ").append(name) += '\n';
}

struct Written {
  std::size_t changed = 0;
  Words kept;  // as edited
  Words backups;
};

void add_lists(SuiteFiles& suite) {
  for (auto& [folder, files] : suite) {
    // The root itself is never replaced.
    if (folder.empty() || folder[0] == '.' || folder[0] == '/')
      throw JudgeError("\"" + folder + "\" is no folder for generated cases");
    std::string list;
    for (const auto& [name, bytes] : files) list += name + "\n";
    files.emplace(kSuiteList, list);
  }
}

// By file name: what is wrong with it.
std::map<std::string, Says> drift(const fs::path& folder, const Files& wanted) {
  std::map<std::string, Says> faults;
  for (const std::string& name : generated_in(folder)) {
    if (!wanted.contains(name) && fs::exists(folder / name)) faults[name] = Says::not_in_plan;
  }
  for (const auto& [name, bytes] : wanted) {
    if (!fs::exists(folder / name)) {
      faults[name] = Says::missing;
    } else if (read_up_to(open_to_read(folder / name).get(), bytes.size() + 1) != bytes) {
      faults[name] = Says::differs_from_plan;
    }
  }
  return faults;
}

void replace_folder(const fs::path& named, const Files& wanted) {
  const fs::path folder = fs::weakly_canonical(named);  // a link to it stays
  const std::set<std::string> generated = generated_in(folder);
  const fs::path draft = folder.parent_path() / (".draft-" + folder.filename().native());
  remove_folder(draft);
  try {
    for (const auto& [name, bytes] : wanted) write_file(draft / name, bytes);
    fs::create_directories(folder);
    fs::permissions(draft, fs::status(folder).permissions());
    for (const fs::path& entry : fs::directory_iterator(folder)) {
      if (generated.contains(entry.filename()) || wanted.contains(entry.filename())) continue;
      if (fs::is_regular_file(fs::symlink_status(entry))) {
        fs::create_hard_link(entry, draft / entry.filename());
      } else {
        fs::copy(entry, draft / entry.filename(),
                 fs::copy_options::recursive | fs::copy_options::copy_symlinks);
      }
    }
    if (::renameat2(AT_FDCWD, draft.c_str(), AT_FDCWD, folder.c_str(), RENAME_EXCHANGE) != 0) {
      // NFS and a container's lower layers cannot swap folders; each file is still whole.
      for (const auto& [name, fault] : drift(folder, wanted)) {
        wanted.contains(name) ? fs::rename(draft / name, folder / name)
                              : void(fs::remove(folder / name));
      }
    }
  } catch (...) {
    remove_folder(draft);
    throw;
  }
  remove_folder(draft);
}

Written write_new(const fs::path& root, SuiteFiles& suite, const Cancel& cancel) {
  Files all;
  for (auto& [folder, files] : suite) {
    add_digests(files);
    for (const auto& [name, bytes] : files) all[fs::path(folder) / name] = bytes;
  }
  publish_files(root, all, cancel);
  return {all.size() - 2 * suite.size()};
}

// Puts each edited case in place of the planned one: its input and its answer go together.
void keep_edits(const fs::path& folder, Files& wanted, Written& written) {
  const std::set<std::string> generated = generated_in(folder);
  const Files digests = digests_in(folder);
  std::set<fs::path> edited;
  for (const auto& [name, fault] : drift(folder, wanted)) {
    const fs::path path = folder / name;
    if (name == kSuiteList || !fs::exists(path)) continue;
    if (!generated.contains(name)) {
      throw UsageError(path.string() +
                       " was not generated, and the plan needs its name; rename or move it");
    }
    const std::string bytes = Data::from_file(path).text();
    const bool is_edited =
        digests.contains(name)
            ? digests.at(name) != short_digest(bytes)
            : fs::last_write_time(path) - fs::last_write_time(folder / kSuiteList) >
                  std::chrono::seconds(2);
    if (is_edited) {
      edited.insert(path.stem());
      written.kept.push_back(path);
    } else if (!digests.contains(name)) {
      write_file(folder / kBackups / name, bytes);
      if (!is_among((folder / kBackups).native(), written.backups))
        written.backups.push_back(folder / kBackups);
    }
  }
  Files old_digests;
  for (const std::string& name : generated) {
    if (!edited.contains(fs::path(name).stem())) continue;
    if (wanted.erase(name) > 0) old_digests[name] = digests.contains(name) ? digests.at(name) : "0";
    if (fs::exists(folder / name)) wanted[name] = Data::from_file(folder / name).text();
  }
  for (const auto& [name, fault] : drift(folder, wanted)) written.changed += name != kSuiteList;
  add_digests(wanted, old_digests);
}

Written write_again(const fs::path& root, SuiteFiles& suite, const Cancel& cancel) {
  const Descriptor lock = open_to_read(root);
  ::flock(lock.get(), LOCK_EX);
  Written written;
  for (auto& [name, files] : suite) keep_edits(root / name, files, written);
  // The samples come last: by themselves they would pass for a whole suite.
  for (auto each = suite.rbegin(); each != suite.rend(); ++each) {
    const auto& [name, files] = *each;
    throw_if(cancel);
    if (!drift(root / name, files).empty()) replace_folder(root / name, files);
  }
  return written;
}

}  // namespace

std::set<std::string> generated_in(const fs::path& folder) {
  std::set<std::string> names = {kSuiteList};
  if (!fs::exists(folder / kSuiteList)) return names;
  for (const std::string& name : split(read_file(folder / kSuiteList), "\r\n"))
    names.insert(fs::path(name).filename());
  return names;
}

Finding write_suite(const fs::path& root, SuiteFiles suite, const std::string& summary,
                    const Cancel& cancel) {
  add_lists(suite);
  const auto is_there = [&](const auto& folder) {
    return fs::exists(root / *fs::path(folder.first).begin());
  };
  const auto write = std::ranges::any_of(suite, is_there) ? write_again : write_new;
  const auto [changed, kept, backups] = write(root, suite, cancel);
  return {kept.empty() ? Finding::Level::passed : Finding::Level::warning, root,
          note::SuiteWritten{summary, changed, backups, kept}};
}

std::vector<Finding> check_suite(const fs::path& root, SuiteFiles suite,
                                 const std::string& summary) {
  add_lists(suite);
  std::vector<Finding> findings;
  std::size_t drifted = 0;
  for (const auto& [name, files] : suite) {
    for (const auto& [file, fault] : drift(root / name, files)) {
      if (++drifted <= kDriftShown)
        findings.push_back({Finding::Level::failed, fs::path(name) / file, say(fault)});
    }
  }
  findings.push_back(drifted == 0
                         ? Finding{Finding::Level::passed, root, say(Says::matches_plan, summary)}
                         : Finding{Finding::Level::failed, root,
                                   say(Says::out_of_step, count_of(drifted, "file"))});
  return findings;
}

}  // namespace gauntlet
