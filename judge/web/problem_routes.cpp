// The routes that list and show problems.
#include <charconv>
#include <nlohmann/json.hpp>

#include "judge/report/html_result.hpp"
#include "judge/web/assets.hpp"
#include "judge/web/clean_html.hpp"
#include "judge/web/gate.hpp"
#include "judge/web/routes.hpp"
#include "judge/web/run.hpp"
#include "judge/web/samples.hpp"
#include "judge/web/statement.hpp"

namespace gauntlet::web {
namespace {

using nlohmann::json;

constexpr std::size_t kLongestExample = 4096;

std::string first_call_in(const std::string& statement) {
  try {
    return gist_of(statement).first_call;
  } catch (const UsageError&) {
    return {};  // it is told of in the statement's place
  }
}

// Numbers come as text, since JavaScript's own cannot hold every seed.
template <class Number>
Number number_in(const json& request, const std::string& key) {
  const std::string text = request.at(key);
  Number number = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || stop != text.data() + text.size()) {
    throw UsageError(key + " must be a whole number within its range");
  }
  return number;
}

}  // namespace

Reply list_problems(Server& server) {
  json all;
  const auto add = [&](const Listing& each) {
    all.push_back({{"id", each.id}, {"title", each.title}, {"place", each.place}});
  };
  std::ranges::for_each(*server.list(), add);
  add(server.site.built_in);
  return json_reply({{"problems", all}});
}

Reply describe(Server& server, const std::string& id) {
  const Listing listing = server.find(id);
  const std::shared_ptr<const Problem> problem = listing.outline();
  const std::vector<Case> samples = samples_of(*problem, listing.is_package);
  const std::string call = first_call_in(problem->facts.statement);
  const Data example = call.empty() && !samples.empty() ? samples[0].input : Data(call);
  json reply = {{"id", listing.id},
                {"former_ids", listing.former_ids},
                {"former_title", listing.former_title},
                {"title", problem->facts.title},
                {"statement", statement_html(*problem, samples, "file/" + listing.id + "/")},
                {"example", example.size() > kLongestExample ? "" : example.text()},
                {"is_function", !call.empty()},
                {"stress", true},
                {"stress_seconds", kStressSeconds},
                {"built_in", listing.id == server.site.built_in.id},
                {"only_samples", samples.size() == problem->tests.size()},
                {"opens_list", server.opens_list()},
                {"max_request_bytes", kMaxRequestBytes},
                {"families", nullptr}};
  for (const Language& language : languages()) {
    reply["languages"].push_back({{"name", language.name},
                                  {"title", language.title},
                                  {"file", pasted_name("solution", language)},
                                  {"starter", problem->starter ? problem->starter(language) : ""}});
  }
  if (problem->explorer) {
    for (const NamedText& family : problem->explorer->families) {
      reply["families"].push_back({{"name", family.name}, {"kills", family.text}});
    }
  }
  return json_reply(reply);
}

Reply attachment(Server& server, const std::string& path) {
  const std::size_t slash = std::min(path.find('/'), path.size());
  const Attachments attachments{
      server.find(path.substr(0, slash)).outline()->facts.statement_file.parent_path()};
  const fs::path file = attachments.file("." + path.substr(slash));
  const std::string type = media_type(file);
  if (!type.starts_with("image/") && type != "application/pdf")
    return {404, "There is no such file."};
  return {.body = read_file(file, 64 * kMiB), .type = type, .is_download = true};
}

Reply explore(const Problem& problem, const json& request) {
  const Explorer& explorer = problem.explorer.value();
  const std::string text =
      request.contains("family")
          ? explorer.generate(request.at("family"), number_in<int>(request, "rows"),
                              number_in<int>(request, "columns"),
                              number_in<std::uint64_t>(request, "seed"))
          : request.at("case").get<std::string>();
  json reply = json::parse(explorer.search(text));
  const Case test = typed_cases(problem, "the case", text, {}).at(0);
  reply["answer"] = trim(test.answer.value().text());
  reply["html"] = explanation_html(problem.explain(test, {}));
  return json_reply(reply);
}

}  // namespace gauntlet::web
