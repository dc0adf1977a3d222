// Building a function and calling it, without the rest of the judge.
#pragma once

#include "checker/spec/literal.hpp"
#include "checker/spec/wire.hpp"
#include "judge/base/frames.hpp"
#include "judge/language/build.hpp"
#include "judge/process/session.hpp"

namespace gauntlet {

inline Source source_of(const std::string& file_name, const std::string& text) {
  return load_source({.name = file_name, .text = text});
}

class Caller {
 public:
  Caller(const Source& source, const Signature& signature, bool sanitize = false)
      : program(build(source, {.function = &signature, .sanitize = sanitize})),
        signature_(signature),
        session_(command_of(program), true) {
    session_.exchange({}, 1, {});
  }

  // The answer's bytes; what the process said, if it ended instead.
  std::string bytes_for(const Values& arguments) {
    std::string request;
    append_frame(request, [&] { wire::append_case(request, arguments, signature_); });
    const Exchange exchange = session_.exchange(request.append(kFlushMark), 1, {});
    std::string_view frames = exchange.frames;
    if (exchange.end) return "ended: " + program.in_users_terms(session_.errors());
    return std::string(take_frame(frames).value_or(""));
  }

  // The result as a literal, or what came in its place.
  std::string call(std::string_view arguments) {
    std::string bytes = bytes_for(read_literals(arguments));
    const std::optional<wire::Answer> answer = wire::read_answer(bytes, signature_);
    if (!answer) return bytes;
    if (answer->status == wire::Status::cycle) return "a cycle";
    if (answer->status == wire::Status::other_type) return "instead: " + answer->value.text();
    return to_literal(answer->value) + (answer->leaked ? ", leaked" : "");
  }

  const Program program;

 private:
  static Command command_of(const Program& program) {
    Command command = program.command({60, 1024 * kMiB, 64 * kMiB});
    command.environment.emplace_back("GAUNTLET_WATCHED=1");
    return command;
  }

  Signature signature_;
  Session session_;
};

}  // namespace gauntlet
