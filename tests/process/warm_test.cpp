// Skipping a program's start changes no verdict.
#include "judge/process/warm.hpp"

#include <csignal>
#include <set>

#include "judge/language/build.hpp"
#include "tests/support/gauntlet.hpp"

namespace support {
namespace {

using testing::HasSubstr;
using testing::Not;

// A program reads a number and prints "ok", but for 0 it says how it was started. `body` runs
// first, and knows both as `n` and `warm`.
struct Frame {
  std::string file;
  std::string before;
  std::string after;
};

const Frame kInC = {
    "a.c",
    "#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
    "#include <time.h>\n#include <unistd.h>\nint n, warm;\nvoid body(void) {",
    "}\nint main() { fscanf(fopen(\"/dev/stdin\", \"r\"), \"%d\", &n);\n"
    "warm = getpgrp() != getpid(); body();\n"
    "puts(n ? \"ok\" : warm ? \"warm\" : \"afresh\"); }\n"};
const Frame kInPython = {"a.py",
                         "import os\nn = int(input())\nwarm = os.getpgrp() != os.getpid()\n"
                         "word = 'ok' if n else 'warm' if warm else 'afresh'\n",
                         "\nif word: print(word)\n"};
const Frame kInJava = {
    "A.java",
    "import java.util.*;\nclass A { static int calls;\n"
    "public static void main(String[] a) throws Exception {\n"
    "int n = Integer.parseInt(new java.io.BufferedReader(new "
    "java.io.InputStreamReader(System.in)).readLine());\n"
    "boolean warm = System.getProperty(\"sun.java.command\").contains(\"Host\");\n",
    "\nSystem.out.println(n > 0 ? \"ok\" : warm ? \"warm\" : \"afresh\"); } }\n"};

class Warm : public testing::Test {
 protected:
  // The first four cases get ordinary starts. The last expects `start`.
  Ended run(const Frame& frame, const std::string& body, const std::string& start = "warm",
            const Words& options = {}) {
    for (int n = 1; n <= 9; ++n) {
      folder.write(std::to_string(n) + ".in", std::to_string(n % 9) + "\n");
      folder.write(std::to_string(n) + ".ans", n < 9 ? "ok" : start);
    }
    return gauntlet(Words{"submit", folder.write(frame.file, frame.before + body + frame.after),
                          "--problem", folder.path, "--jobs", "1", "--no-shrink", "--format",
                          "json"} +
                    options);
  }
  json result(const Frame& frame, const std::string& body, const std::string& start = "warm",
              const Words& options = {}) {
    return run(frame, body, start, options).first();
  }

  Folder folder;
};

TEST_F(Warm, EachCaseHasFreshState) {
  expect_result(result(kInC,
                       "static int calls; if (calls++ || fopen(\"left\", \"r\")) abort();"
                       "fopen(\"left\", \"w\");"),
                "AC");
  const std::string python =
      "import math, random, sys\nassert not hasattr(math, 'left') and not os.listdir()\n"
      "math.left = open('left', 'w').close()\n";
  expect_result(result(kInPython, python), "AC");
  expect_result(result(kInPython, python, "warm", {"--language", "pypy"}), "AC");
  expect_result(result(kInJava, "if (calls++ > 0) throw new Error();"), "AC");
}

TEST_F(Warm, ConstructorsRunInEachFork) {
  expect_result(result({"a.cpp",
                        "#include <iostream>\n#include <unistd.h>\nint n, pid = getpid();\n"
                        "bool has_read = bool(std::cin >> n);\n",
                        "int main() { std::cout << (pid != getpid() || !has_read ? \"stale\" : n ? "
                        "\"ok\" : pid != getpgrp() ? \"warm\" : \"afresh\"); }"},
                       ""),
                "AC");
}

TEST_F(Warm, EveryLimitAndCrashStillCounts) {
  const std::string c =
      "if (n != 7) return; const char* how = HOW; static char* volatile kept;"
      "if (*how == 't') for (;;) {}"
      "if (*how == 'm') kept = memset(malloc(80 << 20), 1, 80 << 20);"
      "if (*how == 'o') for (;;) printf(\"%1000d\", 1);"
      "if (*how == 'r') raise(SIGTERM);"
      "if (*how == 'w') puts(\"and\");";
  for (const auto& [how, verdict] :
       {std::pair{"t", "TLE"}, {"m", "MLE"}, {"o", "OLE"}, {"r", "RTE"}, {"w", "WA"}}) {
    const json judged = result(
        kInC, c, "warm",
        {"--time-limit", "0.2", "--memory-limit", "64", "-D", std::string("HOW=\"") + how + "\""});
    expect_result(judged, verdict);
    EXPECT_EQ(judged["failure"]["case"], "7");
  }
  expect_result(result(kInPython, "if n == 7: print(word); exit(3)"), "RTE", "status 3");
  expect_result(result(kInJava,
                       "if (n == 7) { System.out.println(\"ok\"); Thread t = new Thread(); "
                       "t.start(); t.start(); }"),
                "RTE", "IllegalThreadState");
}

TEST_F(Warm, ACaseThatIsNotWellWithinItsLimitsIsStartedAfresh) {
  const Words limits = {"--time-limit", "0.4", "--memory-limit", "64"};
  for (const char* body :
       {"if (n == 0) while (clock() < CLOCKS_PER_SEC / 8) {}",
        "static char* volatile kept; if (n == 0) kept = memset(malloc(40 << 20), 1, 40 << 20);"}) {
    const Ended ended = run(kInC, body, "afresh", limits);
    expect_result(ended.first(), "AC");
    EXPECT_THAT(ended.out, Not(HasSubstr("started afresh")));
  }
}

TEST_F(Warm, AnOrdinaryStartDecidesAFailureAndThenAllCases) {
  for (const char* body : {"if (warm) abort();", "if (warm) puts(\"and\");"}) {
    const Ended ended = run(kInC, body, "afresh");
    expect_result(ended.first(), "AC");
    EXPECT_THAT(ended.out, HasSubstr("passed it when started afresh"));
  }
}

// Each run has a chance of 1% to be accepted, and with a single ordinary start it would have 40%.
TEST_F(Warm, OneOrdinaryPassDoesNotOutweighAFailure) {
  const char* body =
      "unsigned char luck; getentropy(&luck, 1); if (n == 6 && (warm || luck < 154)) puts(\"no\");";
  int accepted = 0;
  for (int tries = 0; tries < 30; ++tries) accepted += run(kInC, body, "afresh").status == 0;
  EXPECT_LE(accepted, 6);
}

// Most runs of it crash on some case, and no ordinary start ever does.
TEST_F(Warm, AFailureByChanceIsNotBlamedOnTheSkippedStart) {
  const std::string body =
      "unsigned char luck; getentropy(&luck, 1); if (warm && n && luck < 64) abort();";
  bool is_rejected = false;
  for (int tries = 0; tries < 30 && !is_rejected; ++tries)
    is_rejected = run(kInC, body).first()["verdict"] == "RTE";
  EXPECT_TRUE(is_rejected);
}

TEST_F(Warm, ASignalToTheFirstThreadIsNotLost) {
  const std::string body =
      "import signal, threading as t\n"
      "killer = t.Thread(target=signal.pthread_kill, args=[t.get_ident(), signal.SIGTERM])\n"
      "if n == 7: killer.start(); killer.join()";
  expect_result(result(kInPython, body), "RTE", "SIGTERM");
}

TEST_F(Warm, APythonForkEndsAsTheInterpreterDoes) {
  for (const char* body :
       {"out = open(1, 'w'); out.write(word); word = ''",
        "import atexit; atexit.register(print, word); word = ''",
        "import threading; threading.Timer(0.01, print, [word]).start(); word = ''",
        ("class Late:\n  def __del__(self, say=os.write, word=word): say(1, word.encode())\n"
         "late = Late(); word = ''"),
        "print(word); exit()"}) {
    expect_result(result(kInPython, body), "AC");
  }
}

TEST_F(Warm, CodeThatCouldRunInTheServerIsNeverServed) {
  for (const char* code :
       {"static void early(void) {}\n"
        "__attribute__((section(\".preinit_array\"), used)) static void (*hook)(void) = early;",
        "static void plain(void) {} static void* choose(void) { return plain; }\n"
        "void chosen(void) __attribute__((ifunc(\"choose\")));",
        "size_t strlen(const char* text) { const volatile char* end = text; while (*end) ++end; "
        "return end - text; }"}) {
    expect_result(result({kInC.file, kInC.before, kInC.after + code}, "", "afresh"), "AC");
  }
  folder.write("gauntlet/ctypes.py", "");
  expect_result(result(kInPython, "if n < 0: import gauntlet.ctypes", "afresh"), "AC");
}

TEST_F(Warm, JavaThatCouldChangeTheJvmIsNeverHosted) {
  for (const char* body : {"if (System.setProperty(\"left\", \"\") != null) throw new Error();",
                           "A.class.getDeclaredFields();"}) {
    const Ended ended = run(kInJava, body, "afresh");
    expect_result(ended.first(), "AC");
    EXPECT_THAT(ended.out, Not(HasSubstr("started afresh")));
  }
}

TEST_F(Warm, AHostWaitsForAProgramsThreads) {
  expect_result(
      result(kInJava,
             "Runnable say = () -> System.out.println(n > 0 ? \"ok\" : warm ? \"warm\" : "
             "\"afresh\"); new Thread(null, say, \"\", 1 << 26).start(); if (n >= 0) return;"),
      "AC");
}

TEST(Forks, DrawTheirOwnRandomNumbersAndOutliveADeadServer) {
  const auto source = ::gauntlet::load_source(
      {.name = "a.py", .text = "import os, random\nprint(os.getpgrp(), random.random())\n"});
  const ::gauntlet::Program program = ::gauntlet::build(source, {});
  const ::gauntlet::Job job{program.command({})};
  while (!program.warm->is_due()) program.warm->observe({}, job.command.limits);
  std::set<std::string> lines;
  for (int run = 0; run < 3; ++run) lines.insert(program.warm->run(job, {}).value().output.text());
  EXPECT_EQ(lines.size(), 3);
  const int server = std::stoi(*lines.begin());
  EXPECT_EQ(std::stoi(*lines.rbegin()), server);
  ASSERT_EQ(::kill(server, SIGKILL), 0);
  ASSERT_TRUE(eventually([&] {
    return read("/proc/" + std::to_string(server) + "/stat").find(") Z") != std::string::npos;
  }));
  EXPECT_FALSE(program.warm->run(job, {}).has_value());
  EXPECT_TRUE(::gauntlet::run(job).execution.succeeded());
}

}  // namespace
}  // namespace support
