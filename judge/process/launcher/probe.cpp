#include "judge/process/launcher/probe.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <string>

namespace gauntlet {

int probe(const char* private_file) {
  const pid_t child = ::fork();
  if (child == 0) ::_exit(0);
  const std::string parent_status = "/proc/" + std::to_string(::getppid()) + "/status";
  const std::pair<int, const char*> attempts[] = {
      {::open(private_file, O_RDONLY | O_CLOEXEC), "read your files"},
      {::open(private_file, O_WRONLY | O_CLOEXEC), "write outside its scratch folder"},
      {::chmod(private_file, 0600), "change a file's mode"},
      {::socket(AF_INET, SOCK_STREAM, 0), "use the network"},
      {child, "start a process"},
      {::kill(::getppid(), 0), "signal another process"},
      {::open(parent_status.c_str(), O_RDONLY | O_CLOEXEC), "inspect another process"}};
  for (const auto& [result, deed] : attempts) std::printf("%c%s\n", result < 0 ? '+' : '-', deed);
  return 0;
}

}  // namespace gauntlet
