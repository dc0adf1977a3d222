// `listen`, sent what Competitive Companion sends, and what a web page could.
#include <arpa/inet.h>

#include <csignal>

#include "tests/support/gauntlet.hpp"

namespace support {
namespace {

using testing::HasSubstr;

const std::string kAsTheExtension =
    "Content-Type: application/json\r\nOrigin: moz-extension://1234\r\n";

json problem_named(const std::string& name, int batch = 1) {
  return {
      {"name", name},
      {"group", "Judge - Round 1"},
      {"url", "https://example.com/" + name},
      {"timeLimit", 1500},
      {"memoryLimit", 256},
      {"tests", {{{"input", "1 2\n"}, {"output", "3\n"}}, {{"input", "2 2\n"}, {"output", "4\n"}}}},
      {"batch", {{"id", "x"}, {"size", batch}}}};
}

class Listen : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(eventually([&] { return read(outer / "log").ends_with("/\n"); }));
    const std::string line = read(outer / "log");
    port = std::stoi(line.substr(line.rfind(':') + 1));
  }

  // Returns the status.
  int post(const std::string& body, const std::string& headers = kAsTheExtension,
           const std::string& host = "localhost", std::size_t length = 0) const {
    const std::string request =
        "POST / HTTP/1.1\r\nHost: " + host + ":" + std::to_string(port) + "\r\n" + headers +
        "Content-Length: " + std::to_string(std::max(length, body.size())) + "\r\n\r\n" + body;
    const int socket = ::socket(AF_INET, SOCK_STREAM, 0);
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    char reply[13] = {};
    if (::connect(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0) {
      ::send(socket, request.data(), request.size(), MSG_NOSIGNAL);
      ::recv(socket, reply, 12, MSG_WAITALL);
    }
    ::close(socket);
    return std::atoi(reply + 9);
  }

  Folder outer;
  fs::path here = fs::path(outer.write("here/.keep", "")).parent_path();
  Started server{{"sh", "-c", R"(exec "$0" listen --port 0 --template "$1" >../log)", executable(),
                  outer.write("main.py", "print(sum(map(int, input().split())))\n")},
                 {.before = [this] { fs::current_path(here); }}};
  int port = 0;
};

TEST_F(Listen, WritesAFolderThatTestJudgesAndOverwritesNothing) {
  ASSERT_EQ(post(problem_named("A. Sum", 2).dump()), 200);
  const fs::path source = here / "judge-round-1/a-sum/main.py";
  const json result = gauntlet({"test", source, "--format", "json"}).first();
  expect_result(result, "AC", "2 cases");
  EXPECT_EQ(result["time_limit"], 1.5);
  EXPECT_EQ(result["memory_limit"], 256);

  outer.write("here/judge-round-1/a-sum/main.py", "mine");
  EXPECT_EQ(post(problem_named("A. Sum", 2).dump()), 200);
  EXPECT_EQ(read(source), "mine");
  EXPECT_EQ(post(problem_named("A: Sum", 2).dump()), 200);
  EXPECT_TRUE(fs::exists(here / "judge-round-1/a-sum-2/tests/2.out"));
  ::kill(server.pid, SIGINT);
  EXPECT_EQ(server.wait().status, 0);
}

TEST_F(Listen, ANameStaysTextAndLeadsNowhereElse) {
  fs::create_directory(outer / "elsewhere");
  fs::create_directory_symlink(outer / "elsewhere", here / "judge-round-1");
  ASSERT_EQ(post(problem_named("../../x\nchecker: evil.py\x1b[2J", 2).dump()), 200);
  EXPECT_TRUE(fs::is_empty(outer / "elsewhere"));
  EXPECT_EQ(gauntlet({"test", here / "judge-round-1-2/x-checker-evil-py-2j/main.py"}).status, 0);
}

TEST_F(Listen, AnInteractiveProblemIsNotJudgedByItsSamples) {
  json problem = problem_named("B");
  problem["interactive"] = true;
  ASSERT_EQ(post(problem.dump()), 200);
  EXPECT_THAT(gauntlet({"test", here / "b/main.py"}).err, HasSubstr("--interactor"));
}

TEST_F(Listen, ALimitThatWasNotReadIsTheDefault) {
  json problem = problem_named("C");
  problem["timeLimit"] = nullptr;
  ASSERT_EQ(post(problem.dump()), 200);
  EXPECT_EQ(gauntlet({"test", here / "c/main.py", "--format", "json"}).first()["time_limit"], 10);
  EXPECT_THAT(read(here / "c/gauntlet.yaml"), HasSubstr("Save the problem's page"));
}

TEST_F(Listen, RefusesWhatAWebPageCouldSendAndWhatIsNoProblem) {
  const std::string body = problem_named("A").dump();
  EXPECT_EQ(post(body, "Content-Type: application/json\r\nOrigin: https://example.com\r\n"), 403);
  EXPECT_EQ(post(body, "Content-Type: application/json\r\nOrigin: null\r\n"), 403);
  EXPECT_EQ(post(body, "Content-Type: text/plain\r\n"), 415);
  EXPECT_EQ(post(body, kAsTheExtension, "example.com"), 403);
  EXPECT_EQ(post("", kAsTheExtension, "localhost", 1 << 30), 413);
  for (const std::string& bad :
       {std::string("{"), std::string(R"({"name": 1, "tests": []})"), std::string(9999, '[')})
    EXPECT_EQ(post(bad), 400);
  EXPECT_EQ(std::distance(fs::directory_iterator(here), {}), 1);
}

}  // namespace
}  // namespace support
