#include "judge/source/source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/text.hpp"
#include "judge/source/shape.hpp"
#include "judge/source/tokens.hpp"

namespace gauntlet {
namespace {

constexpr std::size_t kMaxCompanions = 500;
constexpr std::size_t kMaxTotalBytes = 16 * kMiB;

bool is_inside(const fs::path& file, const fs::path& folder) {
  std::error_code error;
  return fs::is_regular_file(file, error) && is_within(file, folder);
}

void check_size(const Source& source) {
  std::size_t total = 0;
  for (const auto& [name, text] : source.companions) total += text.size();
  if (source.companions.size() > kMaxCompanions || total > kMaxTotalBytes) {
    throw UsageError(fmt::format("{} comes with more than {} files or {}", source.file_name,
                                 kMaxCompanions, format_bytes(kMaxTotalBytes)));
  }
}

// Data is left out if it is hidden, binary or a case's answer, or could hide a system's header.
bool may_be_included(const Language& language, const fs::path& file, const std::string& named,
                     std::string_view includer) {
  const std::string text = read_up_to(open_to_read(file).get(), kMaxSourceBytes);
  if (is_code_in(language, file, text)) return true;
  const auto has_twin = [&](const char* extension) {
    return fs::is_regular_file(fs::path(file).replace_extension(extension));
  };
  const bool is_answer = is_one_of(file.extension().native(), {".ans", ".out", ".a"}) &&
                         (has_twin(".in") || has_twin(""));
  const bool is_hidden = contains("/" + fs::path(named).lexically_normal().native(), "/.");
  return !contains(includer, "<" + named + ">") && !is_answer && !is_hidden &&
         !contains(text, std::string_view("\0", 1));
}

// `within` is the importing file's own folder, relative to the source's.
void add_companions(Source& source, const Submission& submission, const fs::path& within,
                    std::string_view text) {
  const fs::path main = fs::absolute(submission.path), folder = main.parent_path();
  Words names = source.language->files_named_in(text);
  if (source.language->siblings != nullptr) names = names + source.language->siblings(main, text);
  for (const std::string& wanted : names) {
    for (const fs::path& base : {within, fs::path()}) {
      const fs::path name = (base / wanted).lexically_normal();
      if (name.is_absolute() || *name.begin() == ".." || name == main.filename() ||
          source.companions.contains(name) || !is_inside(folder / name, folder)) {
        continue;
      }
      if ((submission.owns && !submission.owns(folder / name)) ||
          !may_be_included(*source.language, folder / name, wanted, text))
        continue;
      const std::string& added = source.companions[name] =
          source_text(read_file(folder / name, kMaxSourceBytes), source.language->syntax, name);
      check_size(source);
      add_companions(source, submission, name.parent_path(), added);
    }
  }
}

std::vector<fs::path> sources_among(std::vector<fs::path> files) {
  std::erase_if(files, [](const fs::path& file) {
    return language_of(file) == nullptr || is_helper_script(file);
  });
  return files;
}

// Empty unless exactly one file can be the main one.
fs::path main_file(const fs::path& folder, std::vector<fs::path> files, const Language& language,
                   const std::string& entry_point) {
  std::erase_if(files, [&](const fs::path& file) { return !language.takes(file); });
  if (files.size() == 1) return files[0];
  std::vector<fs::path> mains;
  for (const fs::path& file : files) {
    const std::string name = file.lexically_relative(folder);
    const std::string stem = replace_all(fs::path(name).replace_extension(), "/", ".");
    if (entry_point.empty() ? is_one_of(stem, {"__main__", "main", "Main"})
                            : entry_point == name || entry_point == stem) {
      return file;
    }
    if (shape_of(read_file(file, kMaxSourceBytes), language, nullptr).main) mains.push_back(file);
  }
  return mains.size() == 1 ? mains[0] : fs::path();
}

// Null unless all its sources are in one.
const Language* language_in(const fs::path& folder) {
  const std::vector<fs::path> files = sources_among(list_files(folder));
  const Language* first = files.empty() ? nullptr : language_of(files[0]);
  const auto agrees = [&](const fs::path& file) { return language_of(file) == first; };
  return std::ranges::all_of(files, agrees) ? first : nullptr;
}

bool is_folder(const Submission& submission) {
  std::error_code reported_when_read;
  return !submission.text && fs::is_directory(submission.path, reported_when_read);
}

}  // namespace

std::string source_text(std::string_view bytes, Syntax syntax, const std::string& name) {
  if (is_utf16(bytes)) {
    throw CompileError(name + " is saved as UTF-16; save it as UTF-8");
  }
  if (contains(bytes, std::string_view("\0", 1))) {
    throw CompileError(name +
                       " has NUL bytes, so it is a binary file or UTF-16; submit source "
                       "code saved as UTF-8");
  }
  if (bytes.starts_with(kByteOrderMark)) bytes.remove_prefix(kByteOrderMark.size());
  const std::string text = replace_all(replace_all(valid_utf8(bytes), "\r\n", "\n"), "\r", "\n");
  return with_plain_spaces(text, syntax);
}

bool is_code_in(const Language& language, const fs::path& name, std::string_view text) {
  return language.is_code != nullptr ? language.is_code(name, text) : language_of(name) != nullptr;
}

std::vector<fs::path> files_of_program(const fs::path& folder, bool is_packaged) {
  const auto is_ignored = [](const std::string& name) {
    return name.starts_with('-') || std::ranges::any_of(name, [](char letter) {
             return std::isalnum(letter & 0xff) == 0 && !contains("_.-", {&letter, 1});
           });
  };
  std::vector<fs::path> files = list_files(folder);
  std::erase_if(files, [&](const fs::path& file) {
    const fs::path relative = file.lexically_relative(folder);
    return is_packaged && std::any_of(relative.begin(), relative.end(), is_ignored);
  });
  return files;
}

bool is_helper_script(const fs::path& file) {
  if (language_of(file) != &language_named("bash")) return false;
  const Descriptor source(::open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  const std::string text = source ? read_up_to(source.get(), kMaxSourceBytes) : "";
  return Tokens(text, Syntax::python).find({"read", "mapfile", "readarray", "stdin"}) < 0;
}

const Language& language_of(const Submission& submission) {
  if (submission.language != nullptr) return *submission.language;
  const Language* language =
      is_folder(submission)
          ? language_in(submission.path)
          : language_of(submission.text ? fs::path(submission.name) : submission.path);
  if (language == nullptr) {
    if (const std::string_view other = other_language_of(submission.name); !other.empty()) {
      throw UsageError(fmt::format(
          "the language of {}, {}, is not supported; `languages` in gauntlet.yaml can add it",
          submission.name, other));
    }
    throw UsageError(fmt::format("cannot tell the language of {}; pass --language with one of {}",
                                 submission.name, language_names()));
  }
  return *language;
}

Source load_source(const Submission& submission) {
  Source source{.language = &language_of(submission), .is_folder = is_folder(submission)};
  fs::path path = submission.text ? fs::path(submission.name) : fs::absolute(submission.path);
  if (source.is_folder) {
    const fs::path folder = path;
    const std::vector<fs::path> files = files_of_program(folder, submission.is_packaged);
    path = main_file(folder, files, *source.language, submission.entry_point);
    if (path.empty()) throw CompileError("cannot tell which of its files is the main one");
    for (const fs::path& file : files) {
      if (file == path || !is_inside(file, folder) || fs::file_size(file) > kMaxSourceBytes)
        continue;
      const std::string name = file.lexically_relative(folder);
      const std::string bytes = read_file(file);
      source.companions[name] =
          language_of(file) == nullptr ? bytes : source_text(bytes, source.language->syntax, name);
      check_size(source);
    }
  }
  if (submission.owns && !submission.owns(path))
    throw CompileError("it is only a link to a file that is not its own");
  if (!submission.text) source.folder = path.parent_path();
  source.file_name = path == "-" ? "stdin" : path.filename();
  const std::string bytes = submission.text ? *submission.text : read_file(path, kMaxSourceBytes);
  if (bytes.size() > kMaxSourceBytes) {
    throw UsageError("the source is larger than the limit of " + format_bytes(kMaxSourceBytes));
  }
  source.text = source_text(bytes, source.language->syntax, source.file_name);
  if (trim(source.text).empty()) throw CompileError(source.file_name + " is empty");
  if (!source.text.ends_with('\n')) source.text += '\n';
  if (!submission.text && !source.is_folder) add_companions(source, submission, {}, source.text);
  return source;
}

bool holds_one_program(const fs::path& folder) {
  const Language* language = language_in(folder);
  if (language == nullptr || list_files(folder).size() < 2) return false;
  const auto has_main = [&](const fs::path& file) {
    return fs::file_size(file) <= kMaxSourceBytes &&
           shape_of(read_file(file), *language, nullptr).main.has_value();
  };
  const std::vector<fs::path> sources = sources_among(list_files(folder));
  return std::ranges::count_if(sources, has_main) == 1 &&
         !main_file(folder, sources, *language, {}).empty();
}

}  // namespace gauntlet
