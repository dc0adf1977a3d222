#include "judge/process/protocol.hpp"

#include <sys/socket.h>

#include <string_view>

namespace gauntlet {
namespace {

constexpr std::size_t kMaxPacket = 1 << 16;

// Both ends come from one build, so plain values travel as their bytes.
struct MessageWriter {
  std::string bytes;

  template <class Plain>
  void operator()(const Plain& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
  void operator()(const std::string& text) {
    (*this)(text.size());
    bytes += text;
  }
  void operator()(const std::vector<std::string>& list) {
    (*this)(list.size());
    for (const std::string& text : list) (*this)(text);
  }
};

struct MessageReader {
  std::string_view bytes;

  std::string_view take(std::size_t size) {
    if (size > bytes.size()) throw JudgeError("the launcher is from another build");
    return std::exchange(bytes, bytes.substr(size)).substr(0, size);
  }
  std::size_t count() {
    std::size_t size = 0;
    (*this)(size);
    return size;
  }
  template <class Plain>
  void operator()(Plain& value) {
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
  }
  void operator()(std::string& text) { text = take(count()); }
  void operator()(std::vector<std::string>& list) {
    list.resize(count());
    for (std::string& text : list) (*this)(text);
  }
};

void command_fields(auto& visit, auto& command) {
  visit(command.arguments);
  visit(command.environment);
  visit(command.readable);
  visit(command.directory);
  visit(command.confinement);
  visit(command.limits);
  visit(command.fork_limits);
}

void report_fields(auto& visit, auto& report) {
  visit(report.pid);
  visit(report.execution);
  visit(report.text);
}

void send_packet(int socket, std::string& bytes, std::span<const int> fds) {
  if (bytes.size() > kMaxPacket) throw JudgeError("a command line is longer than 64 KiB");
  iovec body{bytes.data(), bytes.size()};
  alignas(cmsghdr) char control[CMSG_SPACE(sizeof(int) * kMaxStreams)]{};
  msghdr message{.msg_iov = &body, .msg_iovlen = 1};
  if (!fds.empty()) {
    message.msg_control = control;
    message.msg_controllen = CMSG_SPACE(fds.size_bytes());
    cmsghdr* header = CMSG_FIRSTHDR(&message);
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    header->cmsg_len = CMSG_LEN(fds.size_bytes());
    std::memcpy(CMSG_DATA(header), fds.data(), fds.size_bytes());
  }
  // A peer that is gone shows at the next receive.
  if (TEMP_FAILURE_RETRY(::sendmsg(socket, &message, MSG_NOSIGNAL)) < 0 && errno != EPIPE) {
    checked(-1, "write to the launcher");
  }
}

std::string receive_packet(int socket, std::vector<Descriptor>& fds) {
  char buffer[kMaxPacket];
  iovec body{buffer, sizeof buffer};
  alignas(cmsghdr) char control[CMSG_SPACE(sizeof(int) * kMaxStreams)]{};
  msghdr message{
      .msg_iov = &body, .msg_iovlen = 1, .msg_control = control, .msg_controllen = sizeof control};
  const ssize_t size = TEMP_FAILURE_RETRY(::recvmsg(socket, &message, MSG_CMSG_CLOEXEC));
  if (size <= 0) return {};
  if (const cmsghdr* header = CMSG_FIRSTHDR(&message)) {
    MessageReader numbers{
        {reinterpret_cast<const char*>(CMSG_DATA(header)), header->cmsg_len - CMSG_LEN(0)}};
    for (int fd = -1; !numbers.bytes.empty(); fds.emplace_back(fd)) numbers(fd);
  }
  return {buffer, static_cast<std::size_t>(size)};
}

}  // namespace

void send_request(int socket, const Command& command, std::span<const int> streams) {
  MessageWriter writer;
  command_fields(writer, command);
  writer(Partner{});
  send_packet(socket, writer.bytes, streams);
}

void send_partner(int socket, Partner partner) {
  MessageWriter writer;
  const Command none;
  command_fields(writer, none);
  writer(partner);
  send_packet(socket, writer.bytes, {});
}

void send_streams(int socket, std::span<const int> streams) {
  std::string one_byte = "s";
  send_packet(socket, one_byte, streams);
}

void send_report(int socket, const Report& report) {
  MessageWriter writer;
  report_fields(writer, report);
  send_packet(socket, writer.bytes, {});
}

std::optional<Request> receive_request(int socket) {
  Request request;
  const std::string bytes = receive_packet(socket, request.streams);
  if (bytes.empty()) return std::nullopt;
  MessageReader reader{bytes};
  command_fields(reader, request.command);
  reader(request.partner);
  return request;
}

std::optional<Report> receive_report(int socket) {
  std::vector<Descriptor> none;
  const std::string bytes = receive_packet(socket, none);
  if (bytes.empty()) return std::nullopt;
  Report report;
  MessageReader reader{bytes};
  report_fields(reader, report);
  return report;
}

}  // namespace gauntlet
