// Giving declared options their values, from the command line and from settings files. Only
// options.cpp includes this, so that CLI11 is compiled once.
#pragma once

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "judge/cli/settings_file.hpp"

namespace gauntlet {

inline const Words kFormatNames = {"text", "json", "junit", "html", "csv"};  // as Format has them

// "; did you mean stress?", or nothing.
inline std::string suggestion(const std::string& typed, const Words& names) {
  const std::string nearest = nearest_word(typed, names);
  return nearest.empty() ? "" : "; did you mean " + nearest + "?";
}

inline Words long_names(const CLI::App& command) {
  Words names;
  for (const CLI::Option* option : command.get_options())
    names = std::move(names) + option->get_lnames();
  return names;
}

// The command that was named; null once --help or --version is answered.
inline CLI::App* parse_command_line(CLI::App& app, const Words& arguments) {
  Words commands;
  for (const CLI::App* each : std::as_const(app).get_subcommands({}))
    commands.push_back(each->get_name());
  if (!arguments.empty() && !arguments[0].starts_with('-') && !is_among(arguments[0], commands)) {
    const std::string hint = suggestion(arguments[0], commands);
    throw UsageError(fmt::format("there is no command '{}'{}", arguments[0],
                                 hint.empty() ? "; see `gauntlet --help`" : hint));
  }
  try {
    app.parse(Words(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::Success& answered) {
    app.exit(answered);
    return nullptr;
  } catch (const CLI::ParseError& error) {
    const std::string command =
        app.get_subcommands().empty() ? "" : app.get_subcommands()[0]->get_name() + " ";
    throw UsageError(fmt::format("{}; see `gauntlet {}--help`", error.what(), command));
  }
  if (app.get_subcommands().empty()) throw UsageError("name a command\n\n" + app.help());
  return app.get_subcommands()[0];
}

// False if something else overrules it.
inline bool apply_setting(CLI::Option& option, const Setting& setting, const fs::path& folder) {
  const auto is_given = [](const CLI::Option* other) { return other->count() > 0; };
  const bool repeats = option.get_items_expected_max() > 1;
  if ((is_given(&option) && !repeats) || std::ranges::any_of(option.get_excludes(), is_given))
    return false;
  if (setting.values.size() != 1 && !repeats) throw UsageError(setting.key + " takes one value");
  // One format serves all commands in a file, and those that cannot write it keep their own.
  if (setting.key == "format" && is_among(setting.values[0], kFormatNames) &&
      !is_among(setting.values[0], split(option.get_type_name(), "|")))
    return false;
  // `explain` and `generate` mean different things by it.
  if (setting.key == "check" && repeats) return false;
  // Values that repeat add to those given so far, whose callback has run.
  option.clear();
  const std::string type = option.get_type_name();
  for (const std::string& value : setting.values) {
    const bool is_path = is_one_of(type, {"FILE", "DIR", "COMMAND"});
    const bool is_file = is_path || (type == "CASE" && names_a_file(folder, value));
    if (is_file) refuse_cases_from_outside(setting.key, folder, value);
    option.add_result(is_file ? (folder / value).lexically_normal().string() : value);
  }
  option.run_callback();
  return true;
}

// A key that only other commands take is passed over. Returns those that were applied.
inline Words apply_settings(const CLI::App& app, CLI::App& command, const fs::path& file) {
  Words known, applied;
  for (const CLI::App* each : app.get_subcommands({})) known = std::move(known) + long_names(*each);
  for (const Setting& setting : read_settings(file)) {
    try {
      if (is_one_of(setting.key, {"no-sandbox", "help"})) {
        throw UsageError(setting.key + " can be given only on the command line");
      }
      if (!is_among(setting.key, known)) {
        throw UsageError(
            fmt::format("there is no setting '{}'{}", setting.key, suggestion(setting.key, known)));
      }
      if (CLI::Option* option = command.get_option_no_throw("--" + setting.key)) {
        if (apply_setting(*option, setting, file.parent_path())) applied.push_back(setting.key);
      }
    } catch (const std::runtime_error& error) {
      throw UsageError(setting.place + ": " + error.what());
    }
  }
  return applied;
}

}  // namespace gauntlet
