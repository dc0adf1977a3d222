// A package's cases with the settings that each inherits, and the cases of a plain folder.
#pragma once

#include "judge/problem/compare.hpp"
#include "judge/problem/package/metadata.hpp"

namespace gauntlet {

using Arguments = std::vector<std::string>;

// Arguments for one kind of validator, by its name. The empty name stands for all of them.
using ValidatorArguments = std::map<std::string, Arguments>;
Arguments arguments_for(const ValidatorArguments& arguments, const fs::path& validator);

struct CaseOptions {
  Arguments program;
  ValidatorArguments input_validators;
  ValidatorArguments output_validators;
  Comparison comparison;  // where there is no output validator
  fs::path files;         // a folder to copy into the working directory, or empty
};

struct TestData {
  std::vector<Case> cases;
  std::shared_ptr<const CaseOptions> defaults;  // for a case from elsewhere: those of secret/
};

// The cases of sample/ and secret/, which stay on disk.
TestData read_test_data(const Metadata& metadata, Remarks& remarks);
// The cases of another folder of data/, whose answers may be missing.
std::vector<Case> read_validator_tests(const Metadata& metadata, const std::string& folder,
                                       Remarks& remarks);
// Every NAME.in below the folder, with NAME.ans or else NAME.out.
TestData read_plain_folder(const fs::path& folder);

Case make_case(std::string name, Data input, Data answer,
               std::shared_ptr<const CaseOptions> options);

// Without the byte-order mark and the CRLF line ends that an editor may have saved.
Data as_unix_text(const Data& text);

}  // namespace gauntlet
