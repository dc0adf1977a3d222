// A traced build writes a frame for each case: a function's before its answer, and a program's in
// place of its output. It ends after one that is not whole. GAUNTLET_TRACE holds the most work for
// a case, and then the ranges of the user's own machine code.
#pragma once

#include "judge/language/build.hpp"

namespace gauntlet {

// A frame is a row of these.
struct TraceRecord {
  enum Kind : std::int64_t {
    end,         // whether it is whole; the work
    edge,        // as in a Trace
    point,       // an address or a line that this process had not reached before
    comparison,  // the site; the operands
    texts,       // the site; the lengths of the operands, whose bytes follow
  };
  Kind kind;
  std::int64_t first, second, third;
};

// How the points of a traced build lie in its source.
struct TraceMap {
  std::string own_code;  // for GAUNTLET_TRACE
  // For each line that could be reached, the points of which any one reaches it.
  std::function<std::multimap<int, std::int64_t>()> points;
};

// Throws a JudgeError if the tools for it fail.
TraceMap map_machine_code(const Program& program, const Cancel& cancel);
TraceMap map_python(const Program& program, const Cancel& cancel);

}  // namespace gauntlet
