// Running a package's input validators: programs that exit with 42 to accept, and Checktestdata
// scripts.
#pragma once

#include "judge/base/lazy.hpp"
#include "judge/formats/icpc/metadata.hpp"

namespace gauntlet {

// Built when they are first wanted, as judging the stored cases needs none.
class InputValidators {
 public:
  InputValidators(Metadata metadata, bool confined)
      : metadata_(std::move(metadata)), confined_(confined) {}

  struct Built {
    std::vector<Tool> tools;
    std::vector<Remark> unusable;  // why each of the others cannot run here
  };
  bool are_any() const;
  const Built& built(const Cancel& cancel) const {
    return built_.get([&] { return build_all(cancel); });
  }

  // What the first of them to reject the case's input has to say; empty if none does. Throws a
  // ProblemFault for one that could not be built.
  std::string fault_in(const Case& test, const Cancel& cancel) const;

 private:
  Built build_all(const Cancel& cancel) const;

  Metadata metadata_;
  bool confined_;
  Lazy<Built> built_;
};

}  // namespace gauntlet
