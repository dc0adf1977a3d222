// Small packages, written afresh for each test and judged by the real engine.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "judge/formats/open.hpp"
#include "judge/grading/grading.hpp"
#include "judge/report/wording.hpp"

namespace gauntlet {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// The problem is to add two numbers.
inline const std::string kSum = "print(sum(map(int, input().split())))\n";
inline const std::string kModern =
    "problem_format_version: 2025-09\nname: Sum\nuuid: 1\nlimits: {time_limit: 2}\n";
inline const std::string kAcceptAll = "raise SystemExit(42)\n";

// A C program that reads a and b, and then runs the statements.
std::string c_program(const std::string& statements);

inline std::string message_of(const Result& result) { return summary_of(result).message(); }
inline std::string detail_of(const Result& result) { return detail_of(result.judgement.reason); }

struct RunReport {
  int status = 0;
  std::vector<Result> results;
  std::string findings;  // "failed: subject: text", one on each line

  const Result& operator[](const std::string& file) const;
};

class PackageTest : public testing::Test {
 protected:
  PackageTest();
  ~PackageTest() override;

  // Paths are relative to the package.
  void add(const Files& files) const;
  // A legacy package, with the cases sample/1 (1 2), secret/1 (2 2) and secret/2 (30 40).
  void add_sum_package() const;

  Submission save(const std::string& name, const std::string& text) const;
  std::unique_ptr<Problem> open_at(const fs::path& folder) const;
  std::unique_ptr<Problem> open() const { return open_at(root); }
  // The message with which the package is refused.
  std::string refusal();
  Result submit_source(const std::string& text, const std::string& name = "a.py");
  RunReport verify_package(bool thorough = false);
  RunReport stress_source(const std::string& text, const fs::path& problem, std::uint64_t count);

  fs::path scratch;  // holds the package, and has room beside it
  fs::path root;
  Opening opening;
};

}  // namespace gauntlet
