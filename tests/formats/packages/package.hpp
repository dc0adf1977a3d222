// A package in a temporary folder, under the real executable. Its problem is to add two numbers.
#pragma once

#include <map>

#include "tests/support/gauntlet.hpp"

namespace support {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Files = std::map<std::string, std::string>;

inline const std::string kModern =
    "problem_format_version: 2025-09\nname: Sum\nuuid: 1\nlimits: {time_limit: 2}\n";
inline const std::string kSum = "a, b = map(int, input().split())\nprint(a + b)\n";

// Right, unless the condition on a and b holds.
inline std::string wrong_if(const std::string& condition) {
  return "a, b = map(int, input().split())\nprint(-1 if " + condition + " else a + b)\n";
}

class Package : public testing::Test {
 protected:
  void add(const Files& files) const {
    for (const auto& [name, text] : files) folder.write("sum/" + name, text);
  }
  // The input is "a 1".
  void add_cases(const std::string& group, const std::vector<int>& values) const {
    for (const int a : values) {
      const std::string stem = "data/" + group + "/" + std::to_string(a);
      add({{stem + ".in", std::to_string(a) + " 1\n"},
           {stem + ".ans", std::to_string(a + 1) + "\n"}});
    }
  }

  Ended on_problem(const Words& arguments) const {
    return folder.gauntlet(arguments + Words{"--problem", problem});
  }
  json judged(const std::string& source, const Words& options = {}) const {
    folder.write("mine.py", source);
    return on_problem(Words{"submit", "mine.py", "--no-shrink", "--format", "json"} + options)
        .first();
  }
  json score_of(const std::string& source) const { return judged(source).at("score"); }
  // What the package is refused with.
  std::string refusal() const {
    folder.write("mine.py", kSum);
    const Ended run = on_problem({"submit", "mine.py"});
    EXPECT_EQ(run.status, 2) << run.out;
    return run.err;
  }
  void expect_verified(int status, const std::string& text = "") const {
    const Ended run = on_problem({"verify"});
    EXPECT_EQ(run.status, status) << run.out << run.err;
    EXPECT_THAT(run.out, HasSubstr(text));
  }

  // The statements add to the open ZipFile z.
  void zip(const std::string& name, const std::string& statements) const {
    const std::string script =
        "import os, sys, zipfile\nos.chdir(sys.argv[1])\n"
        "with zipfile.ZipFile(sys.argv[2], 'w', zipfile.ZIP_DEFLATED) as z:\n " +
        statements;
    const Ended run = Started({"python3", "-c", script, folder.path, name}).wait();
    ASSERT_EQ(run.status, 0) << run.err;
  }

  Folder folder;
  std::string problem = "sum";
};

}  // namespace support
