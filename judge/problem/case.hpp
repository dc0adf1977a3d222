// A case is text, as it is stored and shown. A function gets it through its problem's
// ProblemFunction.
#pragma once

#include <map>
#include <memory>

#include "judge/base/data.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/reason.hpp"

namespace gauntlet {

// Arguments for one kind of validator, by its name. The empty name stands for all of them.
using ValidatorArguments = std::map<std::string, Words>;

// How the cases of a group are run and checked.
struct GroupOptions {
  Words arguments;  // a program's
  fs::path files;   // a folder to copy into its working directory, or empty
  TokenComparison comparison;
  ValidatorArguments input_validators;
  ValidatorArguments output_validators;
};

// A family or a test group. An optional one comes last, and has a caveat that says so.
struct Group {
  std::string name;
  std::vector<Note> caveats;  // for a solution that fails one of its cases
  GroupOptions options;
};
using SharedGroup = std::shared_ptr<const Group>;

inline SharedGroup make_group(Group group) { return std::make_shared<Group>(std::move(group)); }

struct Size {
  std::uint64_t amount = 0;  // in the problem's unit
  std::string label;         // "31x47", "12 KiB"
};

inline Size size_in_bytes(const Data& input) { return {input.size(), format_bytes(input.size())}; }

// Only a drawn input can be in doubt.
enum class Origin : std::uint8_t {
  stored,
  given,  // by the user, or by their generator
  drawn,  // or made from another by an edit
};

struct Case {
  std::string name;  // "secret/detour-04"
  SharedGroup group;
  Data input;
  std::optional<Data> answer;  // without one, a run can only crash or pass a limit
  Size size;
  std::uint64_t seed = 0;  // if a generator printed it
  Origin origin = Origin::stored;
  std::uint32_t tests = 1;  // so many drawn ones were packed into it, and each counts as a case
};

// The problem's own programs or data failed; the verdict is JE.
struct ProblemFault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace gauntlet
