// The commands. Each returns the exit status.
#pragma once

#include "judge/cli/options.hpp"

namespace gauntlet {

int execute(const SubmitOptions& options);
int execute(const TestOptions& options);
int execute(const RunOptions& options);
int execute(const StressOptions& options);
int execute(const ShrinkOptions& options);
int execute(const ExplainOptions& options);
int execute(const VerifyOptions& options);
int execute(const ServeOptions& options);
int execute(const ListenOptions& options);
int execute(const DoctorOptions& options);
int execute(const GenerateOptions& options);
int execute(const SolveOptions& options);
int execute(const NewOptions& options);
int execute(const ExportOptions& options);

}  // namespace gauntlet
