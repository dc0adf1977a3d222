// Compares a function's answers by type.
#pragma once

#include "checker/read/leetcode/statement.hpp"
#include "judge/formats/opening.hpp"

namespace gauntlet {

// By the statement's rules, as far as the user gave none. Where the statement allows other answers,
// one that differs is a JE.
std::unique_ptr<Checker> value_checker(const Statement& statement, const UsersComparison& users,
                                       const Signature& signature);

}  // namespace gauntlet
