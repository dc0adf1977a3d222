#include "judge/language/build.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "judge/base/text.hpp"
#include "judge/language/cache.hpp"
#include "judge/language/glue.hpp"
#include "judge/process/warm.hpp"
#include "judge/source/looks.hpp"

namespace gauntlet {
namespace {

constexpr std::int64_t kCompilerMemory = 2048 * kMiB;
constexpr std::int64_t kCompilerDisk = 512 * kMiB;
constexpr double kSupportSeconds = 300;

// What a failed step said. Throws instead if another attempt would be of no use.
std::optional<std::string> run_step(Command command, const Step& step, const Cancel& cancel) {
  command.arguments = step.arguments;
  const Outcome outcome = run({.command = command, .limit_errors = true}, cancel);
  const Execution& end = outcome.execution;
  if (end.succeeded()) {
    if (!step.output_file.empty()) {
      write_file(fs::path(command.directory) / step.output_file, outcome.output.text());
    }
    return std::nullopt;
  }
  const std::string said = outcome.output.head(1 << 14) + outcome.errors;
  rule_out_full_disk(said);
  if (end.exceeded != Exceeded::nothing) {
    throw CompileError("the compiler " + describe_end(end, command.limits), said);
  }
  if (contains(said, "File too large")) {
    if (rlimit own{}; ::getrlimit(RLIMIT_FSIZE, &own) == 0 && own.rlim_max < kCompilerDisk / 2) {
      throw JudgeError("a build is too large for the limit on file size that `ulimit -f` sets");
    }
    throw CompileError("the compiler wrote a file of more than " +
                           format_bytes(kCompilerDisk / 2.0) +
                           ", as it does for a large array that starts as anything but zeros",
                       said);
  }
  return said.empty() ? "the compiler " + describe_end(end, command.limits) : said;
}

std::shared_ptr<Descriptor> make(const Recipe& recipe, const BuildOptions& options,
                                 const Cancel& cancel);

// A fault in the judge's own files is not the submission's.
std::shared_ptr<Descriptor> make_support(const Recipe& recipe, BuildOptions options,
                                         const Cancel& cancel) {
  options.compile_seconds = kSupportSeconds;
  try {
    return make(recipe, options, cancel);
  } catch (const CompileError& error) {
    throw JudgeError(
        fmt::format("cannot prepare the compiler: {}\n{}", error.what(), error.diagnostics));
  }
}

// An error in the glue comes of a fault in the source just before it, or else of a function that
// does not take what the problem gives.
std::string without_glue(const std::string& errors, const Recipe& recipe, const Command& command,
                         const BuildOptions& options, const Cancel& cancel) {
  if (recipe.check_alone.empty() || !contains(errors, kGlueName)) return errors + recipe.advice;
  if (const auto own = run_step(command, {recipe.check_alone}, cancel)) return *own + recipe.advice;
  std::string text = "The judge cannot call it as it is declared. The problem needs:\n";
  const auto describe = [&](const Method& method) {
    Words parameters;
    for (const Parameter& parameter : method.parameters)
      parameters.push_back(name_of(parameter.type));
    const bool returns = method.result.kind() != Kind::nothing;
    text += fmt::format("  {}({}){}\n", method.name, join(parameters, ", "),
                        returns ? ", which returns " + name_of(method.result) : "");
  };
  describe(options.function->entry);
  std::ranges::for_each(options.function->methods, describe);
  return text;
}

void rehearse(const fs::path& folder, const Recipe& recipe, const BuildOptions& options,
              const Cancel& cancel) {
  Program program;
  program.pattern = {.environment = recipe.run_environment +
                                    Words{fmt::format("GAUNTLET_REHEARSAL={}", kRehearsalNotes)},
                     .readable = recipe.readable + Words{folder},
                     .confinement = options.confined ? Confinement::solution : Confinement::none};
  for (const std::string& word : recipe.rehearsal) {
    program.pattern.arguments.push_back(replace_all(word, "{folder}", folder.native()));
  }
  const Outcome outcome =
      run({.command = program.command({}), .wanted_file = kRehearsalNotes}, cancel);
  write_file(folder / kRehearsalNotes, outcome.wanted_file);
}

void fill(const fs::path& folder, const Recipe& recipe, const BuildOptions& options,
          const Cancel& cancel) {
  Command command{.readable = recipe.readable,
                  .directory = folder,
                  .confinement = options.confined ? Confinement::tool : Confinement::none,
                  .limits = {options.compile_seconds, kCompilerMemory, 8 * kMiB, kCompilerDisk}};
  for (const std::string& setting : recipe.environment) {
    command.environment.push_back(replace_all(setting, "{folder}", folder.native()));
  }
  std::vector<std::shared_ptr<Descriptor>> leases;
  for (const Recipe& needed : recipe.needs) {
    leases.push_back(make_support(needed, options, cancel));
    command.readable.push_back(folder_of(needed));
    if (needed.is_copied) fs::copy(folder_of(needed), folder, fs::copy_options::recursive);
  }
  for (const auto& [name, bytes] : recipe.files) write_file(folder / name, bytes);
  for (const auto& [name, target] : recipe.links) {
    std::error_code own_copy_wins;
    fs::create_symlink(target, folder / name, own_copy_wins);
  }
  std::optional<std::string> first_errors;
  for (const std::vector<Step>& attempt : recipe.attempts) {
    std::optional<std::string> errors;
    for (const Step& step : attempt) {
      if (!errors) errors = run_step(command, step, cancel);
    }
    if (errors) {
      first_errors = first_errors.value_or(*errors);
      continue;
    }
    // A confined linker cannot set a file's mode.
    if (!recipe.executable.empty() && ::chmod((folder / recipe.executable).c_str(), 0700) != 0) {
      throw CompileError("the compiler made no executable named " + recipe.executable);
    }
    if (!recipe.rehearsal.empty()) rehearse(folder, recipe, options, cancel);
    return;
  }
  if (!first_errors) return;
  throw CompileError("it does not compile",
                     without_glue(*first_errors, recipe, command, options, cancel));
}

std::shared_ptr<Descriptor> make(const Recipe& recipe, const BuildOptions& options,
                                 const Cancel& cancel) {
  return cached(
      folder_of(recipe).parent_path().filename(),
      [&](const fs::path& folder) { fill(folder, recipe, options, cancel); }, cancel);
}

// A stack trace lists its innermost frame first, so it is cut at the first that is the driver's.
// Go gives each frame two lines, of which the second starts with a tab.
std::string without_drivers_frames(std::string_view errors) {
  std::vector<std::string_view> lines;
  for (std::size_t at = 0; at < errors.size(); at += lines.back().size()) {
    lines.push_back(errors.substr(at, std::min(errors.find('\n', at), errors.size()) - at + 1));
  }
  lines.emplace_back();
  std::string kept;
  bool is_cut = false;
  for (std::size_t at = 0; at + 1 < lines.size(); ++at) {
    const bool has_two_lines = lines[at + 1].starts_with('\t') && contains(lines[at + 1], ".go:");
    const std::string_view place = lines[has_two_lines ? at + 1 : at];
    const bool is_frame =
        place.starts_with('\t') || place.starts_with("    #") || place.starts_with("    at ");
    is_cut = is_frame &&
             (is_cut || contains(place, kGlueName) || contains(place, "/gauntlet/driver.cjs") ||
              contains(place, " gauntlet_read") || contains(place, " gauntlet_write"));
    if (!is_cut) kept += lines[at];
  }
  return kept;
}

// In a language that the judge cannot read: it names the function, and nothing that reads input.
bool is_only_a_function(std::string_view source, const Signature& signature) {
  const std::string text = replace_all(lower_case(source), "_", "");
  const auto has = [&](std::string_view word) { return contains(text, word); };
  return has(replace_all(lower_case(signature.entry.name), "_", "")) &&
         std::ranges::none_of(Names{"read", "get", "stdin", "input", "scan", "argf", "$<", "<>"},
                              has);
}

Draft draft_of(const Source& source, const BuildOptions& options) {
  const Language& language = *source.language;
  const Signature* signature = options.function;
  if (options.form == Form::function && signature == nullptr) {
    throw UsageError("this problem takes only programs; leave out --form");
  }
  if (language.function_form == nullptr) {
    if (options.form == Form::function ||
        (!options.form && signature != nullptr && is_only_a_function(source.text, *signature))) {
      throw UsageError(fmt::format("a solution in {} must be a program", language.title));
    }
    return {source, options, toolchain(language), Form::program, {}};
  }
  Shape shape = shape_of(source.text, language, signature);
  // The function may be in a header or module, and only a demo or nothing in the file itself.
  for (const auto& [name, text] : source.companions) {
    if (shape.function || shape.reads_input) break;
    Shape other = shape_of(text, language, signature);
    shape.function = std::move(other.function);
    shape.methods = std::move(other.methods);
  }
  std::optional<Form> form = options.form ? options.form : shape.form();
  if (signature != nullptr && !form) {
    if (Tokens(source.text, language.syntax).is_balanced() &&
        looks_like_another(source.text, language) == nullptr) {
      throw CompileError(fmt::format("{} has neither a {} named {} nor a main", source.file_name,
                                     signature->is_class() ? "class" : "function",
                                     signature->entry.name));
    }
    form = Form::function;  // the compiler will say what is wrong
  }
  if (form == Form::function && !shape.function) {
    const std::string& name = signature->entry.name;
    shape.function =
        signature->is_class() ? Declaration{name, {name}, true, true} : Declaration{name};
  }
  return {source, options, toolchain(language), form.value_or(Form::program), shape};
}

std::shared_ptr<WarmStarts> warm_starts(const Draft& draft, const Recipe& recipe,
                                        const fs::path& folder) {
  // Such a file could take the place of the judge's own, and so run in the server.
  const auto has_our_name = [](const auto& file) { return file.first.starts_with("gauntlet"); };
  if (draft.is_function() || !draft.options.confined ||
      std::ranges::any_of(draft.source.companions, has_our_name))
    return nullptr;
  if (!recipe.hosting && !(recipe.serves_forks && recipe.serves_forks(folder))) return nullptr;
  return std::make_shared<WarmStarts>(recipe.hosting);
}

[[noreturn]] void explain_failed_build(const CompileError& error, const Draft& draft,
                                       const Program& program) {
  const Language& language = *program.language;
  const std::string& said = error.diagnostics;
  if (const Language* other = looks_like_another(draft.source.text, language)) {
    throw CompileError(
        fmt::format("it does not compile as {}, and looks like {}", language.title, other->title),
        excerpt(program.in_users_terms(said), 400, 4));
  }
  if (const std::string remedy = language.missing_library ? language.missing_library(said) : "";
      !remedy.empty())
    throw UsageError("it needs a library that is not installed: " + remedy);
  for (const auto& [name, text] : draft.source.companions) {
    if (is_code_in(language, name, text) || !contains(said, name + ":")) continue;
    throw CompileError(fmt::format(
        "it does not compile where it includes {}, which looks like no code and so is not quoted",
        name));
  }
  const std::string advice = newer_toolchain_advice(language, draft.tools, said);
  throw CompileError(error.what(),
                     program.in_users_terms(said) + advice + (advice.empty() ? "" : ".\n"));
}

}  // namespace

Command Program::command(const Limits& limits) const {
  const std::int64_t memory = limits.memory_bytes / kMiB;
  // A runtime needs room beside its heap, and may copy its stack to grow it.
  const std::int64_t heap = std::max(memory - 48, memory / 2);
  const std::pair<const char*, std::string> values[] = {
      {"{memory_mib}", std::to_string(memory)},
      {"{heap_mib}", std::to_string(heap)},
      {"{heap_bytes_hex}", fmt::format("{:x}", heap * kMiB)},
      {"{stack_kib}", std::to_string(std::min<std::int64_t>(memory, 4096) * 256)},
      {"{half_stack_kib}", std::to_string(std::min<std::int64_t>(memory, 4096) * 128)}};
  Command command = pattern;
  command.limits = limits;
  command.limits.stack_eighths = pattern.limits.stack_eighths;
  for (Words* words : {&command.arguments, &command.environment}) {
    for (std::string& word : *words) {
      for (const auto& [name, value] : values) word = replace_all(std::move(word), name, value);
    }
  }
  return command;
}

std::string Program::in_users_terms(std::string text) const {
  if (form == Form::function) text = without_drivers_frames(text);
  for (const auto& [from, to] : renames) text = replace_all(std::move(text), from, to);
  return text;
}

Program build(const Source& source, const BuildOptions& options, const Cancel& cancel) {
  const Draft draft = draft_of(source, options);
  Recipe recipe =
      (source.language->recipe != nullptr ? source.language->recipe : plain_recipe)(draft);
  if (!options.confined) recipe.identity += " unconfined";  // it may hold what it should not
  const std::string folder = folder_of(recipe);
  Program program{source.language, draft.form, !recipe.executable.empty()};
  program.renames = {{"file://" + folder + "/", ""}, {folder + "/./", ""}, {folder + "/", ""}};
  program.renames.insert(program.renames.end(), recipe.renames.begin(), recipe.renames.end());
  try {
    program.lease = make(recipe, options, cancel);
  } catch (const CompileError& error) {
    explain_failed_build(error, draft, program);
  }
  program.warm = warm_starts(draft, recipe, folder);
  program.outdated = recipe.outdated;
  program.excuse = recipe.excuse;
  program.omissions = recipe.omissions;
  if (recipe.review) recipe.review(folder, program.omissions);
  std::ranges::stable_sort(program.omissions, {}, &Omission::line);
  program.pattern = {.arguments = recipe.run,
                     .environment = recipe.environment + recipe.run_environment,
                     .readable = recipe.readable + Words{folder},
                     .confinement = options.confined ? Confinement::solution : Confinement::none};
  // AddressSanitizer shadows the stack, and then needs room to report that it overflowed.
  if (options.sanitize && source.language->has_sanitizers) program.pattern.limits.stack_eighths = 5;
  if (!recipe.executable.empty()) {
    program.pattern.arguments = {folder + "/" + recipe.executable};
    program.pattern.readable = {folder};
    // What is linked dynamically needs its compiler's libraries, and nothing else of it.
    for (const std::string& path : recipe.readable) {
      if (path.ends_with("/lib") || path.ends_with("/lib64"))
        program.pattern.readable.push_back(path);
    }
  }
  for (std::string& word : program.pattern.arguments) word = replace_all(word, "{folder}", folder);
  return program;
}

}  // namespace gauntlet
