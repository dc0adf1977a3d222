// From a source to something that runs.
#pragma once

#include <memory>
#include <optional>

#include "checker/spec/type.hpp"
#include "judge/process/command.hpp"
#include "judge/source/omission.hpp"
#include "judge/source/source.hpp"

namespace gauntlet {

class WarmStarts;

struct BuildOptions {
  // With one, a source may be that function or class, and gets the imports that LeetCode supplies.
  const Signature* function = nullptr;
  std::optional<Form> form;  // default: recognised
  bool confined = true;
  bool sanitize = false;
  double compile_seconds = 30;
  bool optimise = true;  // without it, a sanitized build is made in half the time and runs slowly
  bool online_judge = true;  // ONLINE_JUDGE is defined
  // The user's own, for C and C++. A define is NAME or NAME=VALUE, and a flag is one argument.
  std::vector<std::string> defines;
  std::vector<std::string> include_folders;
  std::vector<std::string> flags;
  bool traced = false;  // see trace.hpp
};

// Why a failure, with these errors, may be the toolchain's fault and not the source's; else empty.
using Excuse = std::function<std::string(std::string_view errors)>;

struct Program {
  const Language* language = nullptr;
  Form form = Form::program;
  bool is_native = false;        // machine code, with no runtime to start
  bool may_use_streams = false;  // even where the problem names files, as a reference may

  // Append to `arguments` to pass it some.
  Command command(const Limits& limits) const;
  // Puts the user's file name in place of the build's, in a traceback.
  std::string in_users_terms(std::string text) const;

  Command pattern;  // {stack_kib} and the like stand for what depends on the limits
  std::vector<std::pair<std::string, std::string>> renames;
  std::shared_ptr<Descriptor> lease;  // keeps the build in the cache
  fs::path submitted;                 // a folder with its sources, where its problem wants one
  Omissions omissions;                // in the order of their lines
  std::optional<Omission> outdated;   // what differs between versions, and may be why it fails
  Excuse excuse;                      // may be empty
  std::shared_ptr<WarmStarts> warm;   // null if every case needs an ordinary start
};

// Builds it, or finds it in the cache. Throws a CompileError, or a UsageError where the language's
// tools are missing.
Program build(const Source& source, const BuildOptions& options, const Cancel& cancel = {});

}  // namespace gauntlet
