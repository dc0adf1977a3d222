#include "judge/cli/watch.hpp"

#include <poll.h>
#include <sys/inotify.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>

#include "judge/cli/invocation.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/formats/sample_files.hpp"

namespace gauntlet {
namespace {

// An editor may write several files for one save.
constexpr int kQuietMs = 30;
constexpr int kOnlyItself = -1;  // a depth, at which not even links are followed

class Saves {
 public:
  // With the folders below it, to that depth.
  void add(const fs::path& folder, int depth) {
    const int watch = ::inotify_add_watch(events_.get(), folder.c_str(),
                                          IN_CLOSE_WRITE | IN_MOVED_TO | IN_CREATE | IN_ONLYDIR);
    if (watch < 0 && errno == ENOSPC) throw JudgeError("too many folders to watch; name fewer");
    if (watch < 0) return;
    Watched& watched = folders_[watch];
    watched = {folder, std::max(depth, watched.depth)};
    if (depth == kOnlyItself) return;
    for (const fs::path& entry : list_folder(folder)) {
      follow(entry);
      if (depth > 0 && fs::is_directory(fs::symlink_status(entry)) &&
          entry.filename() != "node_modules")
        add(entry, depth - 1);
    }
  }

  // A write through a link is reported in its target's folder.
  void follow(const fs::path& link) {
    std::error_code broken;
    if (!fs::is_symlink(link, broken)) return;
    const fs::path target = fs::canonical(link, broken);
    if (!broken) add(fs::is_directory(target) ? target : target.parent_path(), kOnlyItself);
  }

  // Waits that long for one.
  bool came(int milliseconds) {
    pollfd event{events_.get(), POLLIN, 0};
    if (::poll(&event, 1, milliseconds) <= 0) return false;
    alignas(inotify_event) char buffer[1 << 14];
    const ssize_t size = ::read(events_.get(), buffer, sizeof buffer);
    bool is_saved = false;
    for (ssize_t at = 0; at < size;) {
      const auto* each = reinterpret_cast<const inotify_event*>(buffer + at);
      at += static_cast<ssize_t>(sizeof(inotify_event) + each->len);
      if (each->len == 0) continue;
      const Watched folder = folders_[each->wd];
      const fs::path path = folder.path / each->name;
      if ((each->mask & IN_ISDIR) != 0 && folder.depth > 0) add(path, folder.depth - 1);
      follow(path);
      is_saved = is_saved || ((each->mask & (IN_CREATE | IN_ISDIR)) == 0 && matters(path));
    }
    return is_saved;
  }

 private:
  // Not an editor's own files, a build, or where this very report goes.
  static bool matters(const fs::path& path) {
    const std::string name = path.filename();
    std::error_code absent;
    if (name.starts_with('.') || name.starts_with('#') || name.ends_with('~') || name == "4913" ||
        name.ends_with(kSlowestEnding) || fs::equivalent(path, "/dev/stdout", absent) ||
        fs::equivalent(path, "/dev/stderr", absent)) {
      return false;
    }
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    return file && fs::is_regular_file(path, absent) &&
           !contains(read_up_to(file.get(), 64), std::string_view("\0", 1));
  }

  struct Watched {
    fs::path path;
    int depth = 0;
  };
  Descriptor events_{checked(::inotify_init1(IN_CLOEXEC), "watch files")};
  std::map<int, Watched> folders_;
};

void watch_what_is_named(Saves& saves, const Invocation& invocation) {
  constexpr int kAnyDepth = 32;
  const JudgingOptions options = judging_of(invocation);
  const auto& [checker, interactor, validator] = options.problem.opening.programs;
  std::vector<fs::path> paths = {options.problem.folder, checker, interactor, validator};
  paths.insert(paths.end(), options.paths.begin(), options.paths.end());
  invocation.visit([&](const auto& own) {
    if constexpr (requires { own.reference; }) paths.push_back(own.reference);
    if constexpr (requires { own.own_case; }) paths.emplace_back(own.own_case);
    if constexpr (requires { own.input; }) paths.emplace_back(own.input);
  });
  const auto* run = invocation.as<RunOptions>();
  if (std::ranges::count(paths, "-") > 0 ||
      (run != nullptr && run->input.empty() && run->own_case.empty())) {
    throw UsageError("--watch cannot read standard input again; name a file");
  }
  if (options.settings.save)
    throw UsageError("--watch would start again at each --save; pass one of them");
  for (const fs::path& path : paths) {
    std::error_code absent;
    if (fs::is_directory(path, absent)) saves.add(path, kAnyDepth);
    if (fs::is_regular_file(path, absent)) saves.add(folder_with(path), 1);
  }
}

pid_t start(const std::function<int()>& judge) {
  if (::isatty(STDOUT_FILENO) != 0) print("\x1b[H\x1b[2J");
  const pid_t child = checked(::fork(), "start a run");
  if (child != 0) return child;
  ::prctl(PR_SET_PDEATHSIG, SIGTERM);
  std::exit(judge());
}

void end(pid_t child) {
  ::kill(child, SIGTERM);
  TEMP_FAILURE_RETRY(::waitpid(child, nullptr, 0));
}

}  // namespace

int watch(const Invocation& invocation, const std::function<int()>& judge) {
  Saves saves;
  watch_what_is_named(saves, invocation);
  const Cancel interrupted = catch_interrupts();
  print_error("Judging again at each save. Ctrl-C stops.\n");
  while (!interrupted()) {
    // It is not reaped until the next save, so its id stays its own.
    const pid_t child = start(judge);
    while (!interrupted() && !saves.came(100)) {
    }
    end(child);
    while (saves.came(kQuietMs)) {
    }
  }
  return kInterruptedStatus;
}

}  // namespace gauntlet
