// The routes. docs/web.md describes them, and they are kept stable.
#pragma once

#include <atomic>
#include <deque>
#include <mutex>
#include <nlohmann/json_fwd.hpp>

#include "judge/web/http.hpp"
#include "judge/web/site.hpp"

namespace gauntlet::web {

// What lasts from one request to the next. Any thread may use it.
class Server {
 public:
  using Listings = std::shared_ptr<const std::vector<Listing>>;

  Server(const Site& served, const Cancel& stopped) : site(served), stop(stopped) {}

  // Searches the site's folder again, unless that has just been done.
  Listings list();
  // The empty id is the problem that the server was started with. Throws a UsageError.
  Listing find(const std::string& id);
  bool opens_list();

  // Holds the last few inputs that were too long to show. Returns its route.
  std::string keep(Data input);
  std::optional<Data> kept(const std::string& route);

  const Site& site;
  const Cancel& stop;
  std::atomic<int> runs = 0;

 private:
  Listings known();

  std::mutex mutex_;
  Listings others_;
  double listed_at_ = 0;
  std::deque<std::pair<std::string, Data>> inputs_;
  std::uint64_t inputs_kept_ = 0;
};

std::string line_of(const nlohmann::json& value);
Reply json_reply(const nlohmann::json& value);

Reply list_problems(Server& server);
Reply describe(Server& server, const std::string& id);
// An image or a PDF beside a statement, by the problem's id and its own name: "ID/cave.jpg".
Reply attachment(Server& server, const std::string& path);
Reply read_pasted(const nlohmann::json& request);
Reply read_problem(Server& server, const nlohmann::json& request);
Reply explore(const Problem& problem, const nlohmann::json& request);
Reply judge(Server& server, const nlohmann::json& request);

}  // namespace gauntlet::web
