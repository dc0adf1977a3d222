// Who may talk to the server. It runs code, so it must be closed to other users of the machine and
// to other sites open in the browser.
#pragma once

#include "judge/source/source.hpp"
#include "judge/web/http.hpp"

namespace gauntlet::web {

// The largest source, with room for JSON's escapes and a case.
inline constexpr std::size_t kMaxRequestBytes = 4 * kMaxSourceBytes;

struct Gate {
  std::string prefix;  // "/TOKEN/", with which every path starts
  int port = 0;
};

// With a new token of 128 random bits.
Gate new_gate(int port);
std::string address_of(const Gate& gate);

// Empty if the request may pass.
std::optional<Reply> refusal(const Gate& gate, const Head& head);
// The same for `listen`, which has no token. It takes what only a browser's extension or a local
// program can send: a web page must name itself as the origin, and cannot send JSON unasked.
std::optional<Reply> extension_refusal(int port, const Head& head);

}  // namespace gauntlet::web
