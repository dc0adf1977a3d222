// `gauntlet listen`: a folder for each problem that Competitive Companion sends.
#include <fmt/format.h>

#include <mutex>

#include "judge/cli/commands.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/formats/companion.hpp"
#include "judge/web/gate.hpp"

namespace gauntlet {
namespace {

std::string line_for(const Received& received) {
  const std::string folder = printable(received.folder.string());
  if (!received.is_new) return folder + "  is there already, and is left as it is\n";
  return fmt::format("{}  {}{}\n", folder, count_of(received.samples, "sample"),
                     received.is_interactive ? "; interactive, so it needs --interactor" : "");
}

}  // namespace

int execute(const ListenOptions& options) {
  Files extra_files;
  if (const fs::path& file = options.template_file; !file.empty()) {
    extra_files[file.filename()] = read_file(file, kMaxSourceBytes);
  }
  int port = 0;
  std::mutex one_at_a_time;
  const auto announce = [&](int bound) {
    port = bound;
    print(fmt::format("Listening on http://{}:{}/\n", web::kLoopback, port));
    print_error(
        "Press Competitive Companion's button on a problem or a contest. Ctrl-C stops.\n"
        "It sends no statement; save the page in the problem's folder, and that is read too.\n");
  };
  const auto receive = [&](const web::Head& /*head*/, const std::string& body) -> web::Reply {
    const std::lock_guard lock(one_at_a_time);
    try {
      print(line_for(receive_problem(body, extra_files)));
      return {};
    } catch (const std::exception& error) {
      print_error("gauntlet: " + printable(error.what()) + "\n");
      return {dynamic_cast<const UsageError*>(&error) != nullptr ? 400 : 500,
              printable(error.what())};
    }
  };
  const auto screen = [&](const web::Head& head) {
    std::optional<web::Reply> refusal = web::extension_refusal(port, head);
    if (refusal) print_error("gauntlet: refused a request. " + refusal->body + "\n");
    return refusal;
  };
  web::listen_on_loopback(options.port, {announce, screen, receive}, catch_interrupts());
  return 0;
}

}  // namespace gauntlet
