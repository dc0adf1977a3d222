#include "judge/problem/package/generated.hpp"

#include <fmt/core.h>

#include "judge/problem/package/validators.hpp"

namespace gauntlet {
namespace {

// Nothing is known of an input's format, so a smaller failure can only come from another seed.
constexpr std::uint64_t kFurtherSeeds = 200;

constexpr Limits kGeneratorLimits{
    .cpu_seconds = 60, .memory_bytes = 2048 * kMiB, .output_bytes = 256 * kMiB};

class GeneratedCases : public CaseSource {
 public:
  GeneratedCases(Package& package, const Generation& plan, const Cancel& cancel)
      : package_(package),
        plan_(plan),
        generator_(
            build_tool(plan.generator, "generator", package.metadata(), plan.confined, cancel)),
        reference_(
            build_tool(plan.reference, "reference", package.metadata(), plan.confined, cancel)) {
    std::vector<std::string> unusable;
    validators_ = package.input_validators(unusable, cancel);
    for (std::string& reason : unusable) {
      package.remark({Finding::Level::warning, "inputs", "not verified, as " + std::move(reason)});
    }
  }

  std::uint64_t size() const override { return plan_.count; }

  Case at(std::uint64_t index, const Cancel& cancel) const override {
    const std::uint64_t seed = plan_.first_seed + index;
    try {
      return answered(generate(seed, kFurtherSeeds, cancel), cancel);
    } catch (const ProblemFault& fault) {
      if (!generator_.fault.empty() || !reference_.fault.empty()) throw;
      throw ProblemFault(fmt::format("with seed {}, {}", seed, fault.what()));
    }
  }

  void offer_smaller(const Case& failing, const Offer& offer, const Cancel& cancel) const override {
    for (std::uint64_t step = 1; step <= failing.seeds_left; ++step) {
      try {
        Case test = generate(failing.seed + step, failing.seeds_left - step, cancel);
        test.size_label += " (" + test.name + ")";
        if (test.size < failing.size && offer(answered(std::move(test), cancel))) return;
      } catch (const ProblemFault&) {
        continue;  // a seed that was not asked for must not hide the failure in hand
      }
    }
  }

 private:
  Case generate(std::uint64_t seed, std::uint64_t seeds_left, const Cancel& cancel) const {
    const std::string number = std::to_string(seed);
    Outcome outcome = run({.command = generator_.command(kGeneratorLimits, {number})}, cancel);
    if (!outcome.execution.succeeded()) {
      throw ProblemFault(generator_.describe_failure(outcome, kGeneratorLimits));
    }
    Case test = package_.foreign_case("seed " + number, std::move(outcome.output));
    test.seed = seed;
    test.seeds_left = seeds_left;
    return test;
  }

  Case answered(Case test, const Cancel& cancel) const {
    if (const std::string fault = validate_input(validators_, test, cancel); !fault.empty()) {
      throw ProblemFault(generator_.label + " made an invalid input: " + fault);
    }
    test.answer = package_.answer_from(reference_, test, cancel);
    return test;
  }

  const Package& package_;
  Generation plan_;
  Tool generator_;
  Tool reference_;
  std::vector<Tool> validators_;
};

}  // namespace

std::unique_ptr<CaseSource> generated_cases(Package& package, const Generation& plan,
                                            const Cancel& cancel) {
  return std::make_unique<GeneratedCases>(package, plan, cancel);
}

}  // namespace gauntlet
