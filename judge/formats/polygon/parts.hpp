// The parts of a Polygon package's Problem. Each refers to the problem.
#pragma once

#include "judge/formats/identity.hpp"
#include "judge/formats/opening.hpp"
#include "judge/formats/polygon/description.hpp"
#include "judge/formats/tool.hpp"

namespace gauntlet::polygon {

// With the package's own testlib.h.
Tool build_program(const Description& package, const Source& source, std::string_view role,
                   const Opening& opening);

// The group whose cases tell testlib's programs of that testset and group. Either may be empty.
SharedGroup group_of(const Description& package, const std::string& testset,
                     const std::string& name);

// By the type that the package gives it, or else by its name.
Identity identity_of(const Source& source);

// Polygon's packages are made on Windows, so their line ends are converted.
inline Data text_in(const fs::path& file) { return Data::from_file(file).as_unix_text(); }

// Its solutions, which are its oracle too, its validators, and the audit.
void add_jury(Problem& problem, const Description& package, const Opening& opening);
// A standard package has only the tests that were typed, and no answers. The rest are made in the
// cache, by its generators and the problem's oracle.
void add_tests(Problem& problem, const Description& package, const Opening& opening);
ScoreTree score_tree(const Description& package);

}  // namespace gauntlet::polygon
