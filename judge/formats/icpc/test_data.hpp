// A package's cases, with the settings that each inherits.
#pragma once

#include "judge/formats/icpc/metadata.hpp"

namespace gauntlet {

// A folder of data/, or a case in one.
struct DataNode {
  std::string name;
  std::optional<std::size_t> test;  // a case's position
  std::optional<Yaml> settings;     // a folder's own, if it has a file for them
  std::vector<DataNode> parts;
};

struct TestData {
  std::vector<Case> cases;
  DataNode tree;                    // its parts are sample and secret
  GroupOptions usual;               // for a case from elsewhere: those of secret/
  std::vector<CaseFolder> folders;  // the innermost groups of secret/, or that itself
};

// The cases of sample/ and secret/, which stay on disk. A missing answer is empty.
TestData read_test_data(const Metadata& metadata, Remarks& remarks);
// The cases of another folder of data/.
std::vector<Case> read_validator_tests(const Metadata& metadata, const std::string& folder,
                                       Remarks& remarks);

}  // namespace gauntlet
