#include "judge/web/site.hpp"

#include <nlohmann/json.hpp>

#include "judge/base/clock.hpp"
#include "judge/web/assets.hpp"
#include "judge/web/gate.hpp"
#include "judge/web/routes.hpp"

namespace gauntlet::web {
namespace {

constexpr std::size_t kMostKeptInputs = 32;
// A browser keeps drafts for each port, so the same one is taken whenever it is free.
constexpr int kUsualPort = 8286;

Reply get(Server& server, const std::string& path) {
  const std::size_t slash = std::min(path.find('/'), path.size());
  const std::string route = path.substr(0, slash);
  const std::string rest = path.substr(std::min(slash + 1, path.size()));
  if (path == "problems") return list_problems(server);
  if (route == "problem") return describe(server, rest);
  if (route == "file") return attachment(server, rest);
  if (route != "input") return asset(path);
  const std::optional<Data> input = server.kept(path);
  return input ? Reply{200, input->text()} : Reply{404, "That input is no longer kept. Run again."};
}

Reply post(Server& server, const std::string& path, const std::string& body) {
  if (path == "judge") return judge(server, nlohmann::json::parse(body));
  if (path == "statement") return read_pasted(nlohmann::json::parse(body));
  if (path == "reading") return read_problem(server, nlohmann::json::parse(body));
  if (path == "explore")
    return explore(*server.site.built_in.outline(), nlohmann::json::parse(body));
  return {404, "There is no such action."};
}

Reply answer(Server& server, const Head& head, const std::string& path, const std::string& body) {
  try {
    return head.method == "GET" ? get(server, path) : post(server, path, body);
  } catch (const nlohmann::json::exception&) {
    return {400, "The request is not understood: it must be a JSON object of the route's fields."};
  } catch (const UsageError& error) {
    return {400, printable(error.what())};
  } catch (const std::exception& error) {
    return {500, printable(error.what())};
  }
}

}  // namespace

Server::Listings Server::list() {
  if (const std::lock_guard lock(mutex_); others_ && now() < listed_at_ + 1) return others_;
  auto found = std::make_shared<const std::vector<Listing>>(site.others ? site.others()
                                                                        : std::vector<Listing>());
  const std::lock_guard lock(mutex_);
  listed_at_ = now();
  return others_ = std::move(found);
}

Server::Listings Server::known() {
  if (const std::lock_guard lock(mutex_); others_) return others_;
  return list();
}

bool Server::opens_list() { return site.others && known()->size() != 1; }

Listing Server::find(const std::string& id) {
  if (id == site.pasted.id) return site.pasted;
  if (id == site.built_in.id) return site.built_in;
  const Listings others = known();
  if (id.empty()) return others->size() == 1 ? others->front() : site.built_in;
  const auto found = std::ranges::find(*others, id, &Listing::id);
  if (found == others->end()) throw UsageError("This server has no such problem.");
  return *found;
}

std::string Server::keep(Data input) {
  const std::lock_guard lock(mutex_);
  if (inputs_.size() == kMostKeptInputs) inputs_.pop_front();
  return inputs_.emplace_back("input/" + std::to_string(++inputs_kept_), std::move(input)).first;
}

std::optional<Data> Server::kept(const std::string& route) {
  const std::lock_guard lock(mutex_);
  for (const auto& [its_route, input] : inputs_) {
    if (its_route == route) return input;
  }
  return std::nullopt;
}

std::string line_of(const nlohmann::json& value) {
  return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

Reply json_reply(const nlohmann::json& value) { return {200, line_of(value), "application/json"}; }

void serve(const Site& site, std::optional<int> port,
           const std::function<void(const std::string&)>& announce, const Cancel& stop) {
  Server server(site, stop);
  Gate gate;
  const Handlers handlers{.listening =
                              [&](int bound) {
                                gate = new_gate(bound);
                                announce(address_of(gate));
                              },
                          .screen = [&](const Head& head) { return refusal(gate, head); },
                          .answer =
                              [&](const Head& head, const std::string& body) {
                                return answer(server, head, head.path.substr(gate.prefix.size()),
                                              body);
                              }};
  try {
    listen_on_loopback(port.value_or(kUsualPort), handlers, stop);
  } catch (const UsageError&) {
    if (port) throw;
    listen_on_loopback(0, handlers, stop);
  }
}

}  // namespace gauntlet::web
