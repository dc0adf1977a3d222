// A function's cases as text: its arguments as literals, one on each line.
#pragma once

#include "judge/problem/problem.hpp"

namespace gauntlet {

// The arguments must fit the signature. Throws a UsageError if the answer does not.
Case function_case(std::string name, SharedGroup group, const Example& example,
                   const Signature& signature);

// The two files of a pair, as a text that holds one case.
std::string as_one_case(const Data& input, const Data& answer);

class LiteralInputs : public InputNotation {
 public:
  explicit LiteralInputs(Signature signature) : signature_(std::move(signature)) {}

  std::vector<Case> read(const std::string& name, const std::string& text) const override;
  Data read_answer(const Case& test, const fs::path& file) const override;

 private:
  Signature signature_;
  SharedGroup group_ = make_group({"cases"});
};

}  // namespace gauntlet
