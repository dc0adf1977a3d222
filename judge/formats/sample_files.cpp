#include "judge/formats/sample_files.hpp"

#include <cstring>
#include <map>
#include <ranges>
#include <set>

#include "judge/base/folder_memo.hpp"
#include "judge/base/text.hpp"
#include "judge/language/language.hpp"

namespace gauntlet {
namespace {

const Words kInputWords = {"in", "input", "inputs", "inp", "i"};
// Where a case has two, the earlier is the answer: an "out" may be what a solution once printed.
const Words kAnswerWords = {"ans", "answer", "answers", "expected", "exp",     "a",
                            "ok",  "sol",    "out",     "output",   "outputs", "o"};
const Words kPlainWords = {"sample",    "samples", "test",   "tests",   "testcase",
                           "testcases", "case",    "cases",  "example", "examples",
                           "data",      "custom",  "secret", "txt",     "counterexample"};
const Words kTextExtensions = {"", ".txt", ".dat"};

// "Sample-10.in" gives sample, 10 and in.
Words pieces_of(std::string_view name) {
  Words pieces;
  int last_kind = 0;
  for (const unsigned char letter : name) {
    const int kind = std::isdigit(letter) != 0                   ? 1
                     : std::isalpha(letter) != 0 || letter > 127 ? 2
                                                                 : 0;
    if (kind != 0 && kind != last_kind) pieces.emplace_back();
    if (kind != 0) pieces.back() += static_cast<char>(std::tolower(letter));
    last_kind = kind;
  }
  return pieces;
}

bool is_number(const std::string& piece) { return std::isdigit(piece[0] & 0xff) != 0; }
bool is_role(const std::string& word) {
  return is_among(word, kInputWords) || is_among(word, kAnswerWords);
}

struct Named {
  fs::path path;
  std::string role;  // empty for a name without one, such as Polygon's "01"
  Words key;         // the other pieces of its folders and its name
  std::string name;
};

// An extension tells the role before the name does, and the name before a folder. A single letter
// counts only as an extension or as in I.1, since it is more often a problem's name.
std::optional<Named> read_name(const fs::path& path, const fs::path& folder) {
  const fs::path relative = path.lexically_relative(folder);
  const std::string extension = lower_case(path.extension().native());
  const Words ending = pieces_of(extension);
  const bool ends_in_role = !ending.empty() && is_role(ending[0]) && language_of(path) == nullptr &&
                            !is_one_of(ending[0], {"i", "o"});
  const bool is_plain = is_among(extension, kTextExtensions);
  if (!ends_in_role && !is_plain && !(ending.size() == 1 && is_number(ending[0]))) return {};

  Named named{path, ends_in_role ? ending[0] : ""};
  const bool keeps_ending = !is_plain && !(ends_in_role && ending.size() == 1);
  named.name = keeps_ending ? relative : fs::path(relative).replace_extension();
  Words pieces = pieces_of(named.name);
  if (ends_in_role && keeps_ending) pieces.erase(pieces.end() - std::ssize(ending));
  for (auto piece = pieces.rbegin(); piece != pieces.rend(); ++piece) {
    const bool is_usaco_style =
        keeps_ending && pieces_of(path.stem().native()) == Words{*piece} && *piece != "a";
    const bool may_be_role = (piece->size() > 1 || is_usaco_style) && is_role(*piece);
    // "sol-1.in" is an input, and "input1.in" has no key but its number.
    const bool repeats_role =
        is_among(*piece, kInputWords) == is_among(named.role, kInputWords) &&
        (piece->starts_with("in") || piece->starts_with("out") || piece->starts_with("ans"));
    if (may_be_role && named.role.empty()) {
      named.role = *piece;
    } else if (!may_be_role || !repeats_role) {
      named.key.insert(named.key.begin(), *piece);
    }
  }
  return named;
}

// A compiler's a.out is no answer to a.in.
bool is_built(const fs::path& file) {
  if (!is_one_of(file.extension().native(), {"", ".out", ".a"})) return false;
  const Descriptor opened(::open(file.c_str(), O_RDONLY | O_CLOEXEC));
  return opened && is_one_of(read_up_to(opened.get(), 4), {"\177ELF", "!<ar"});
}

std::size_t rank_of(const Named& answer) {
  return std::ranges::find(kAnswerWords, answer.role) - kAnswerWords.begin();
}

// Files that differ only in their extensions are a pair, whatever else their names say.
const Named* answer_for(const Named& input, const std::vector<const Named*>& answers) {
  const Named* best = nullptr;
  const auto order = [&](const Named* each) {
    return std::pair(each->name != input.name, rank_of(*each));
  };
  for (const Named* answer : answers) {
    if (best == nullptr || order(answer) < order(best)) best = answer;
  }
  return best;
}

bool comes_before(const SamplePair& a, const SamplePair& b) {
  return ::strverscmp(a.name.c_str(), b.name.c_str()) < 0;
}

SampleFiles pair_up(const std::vector<fs::path>& files, const fs::path& folder) {
  std::vector<Named> all;
  for (const fs::path& file : files) {
    std::optional<Named> named = read_name(file, folder);
    if (named && !is_built(file)) all.push_back(std::move(*named));
  }
  std::map<Words, std::vector<const Named*>> answers;
  std::map<std::string, std::vector<const Named*>> answers_by_name;
  for (const Named& named : all) {
    if (!is_among(named.role, kAnswerWords)) continue;
    answers[named.key].push_back(&named);
    answers_by_name[named.name].push_back(&named);
  }
  SampleFiles found;
  std::set<const Named*> used;
  for (const Named& input : all) {
    if (is_among(input.role, kAnswerWords)) continue;
    const auto& same_name = answers_by_name[input.name];
    const std::vector<const Named*>& choices = same_name.empty() ? answers[input.key] : same_name;
    const Named* answer = answer_for(input, choices);
    // Without a role, only a numbered file that has an answer is a case.
    if (input.role.empty() && (answer == nullptr || std::ranges::none_of(input.key, is_number)))
      continue;
    used.insert(choices.begin(), choices.end());
    found.pairs.push_back({input.name, input.path, answer != nullptr ? answer->path : fs::path()});
  }
  for (const Named& named : all) {
    if (is_among(named.role, kAnswerWords) && !used.contains(&named)) {
      found.left_out.push_back({named.path});
    }
  }
  std::ranges::stable_sort(found.pairs, comes_before);
  return found;
}

bool starts_with(const Words& pieces, const Words& start) {
  return !start.empty() && pieces.size() >= start.size() &&
         std::equal(start.begin(), start.end(), pieces.begin());
}

// The pieces of a case's name from the first that may name a source.
Words owner_of(const SamplePair& pair) {
  Words pieces = pieces_of(pair.name);
  std::erase_if(pieces, [](const std::string& piece) {
    return is_among(piece, kPlainWords) || (piece.size() > 1 && is_role(piece) && piece != "sol");
  });
  return pieces;
}

// The entries whose keys start with these pieces.
template <class Value>
std::vector<std::pair<Words, Value>> starting_with(const std::multimap<Words, Value>& map,
                                                   Words start) {
  if (start.empty()) return {};
  const auto first = map.lower_bound(start);
  start.back() += '\0';
  return {first, map.lower_bound(start)};
}

bool names_samples(std::span<const std::string> pieces) {
  return std::ranges::all_of(pieces, [](const std::string& word) {
    return is_among(word, kPlainWords) || (word.size() > 1 && is_role(word));
  });
}

// All that the sources of a folder have in common, arranged so that each finds its cases without
// looking at the others'.
struct SampleIndex {
  SampleIndex(const fs::path& folder, FolderStamps& stamps) {
    std::vector<fs::path> files;
    for (const fs::path& entry : list_folder(folder)) {
      std::error_code dangling;
      if (language_of(entry) != nullptr) sources.insert(pieces_of(entry.stem().native()));
      if (fs::is_regular_file(entry, dangling)) files.push_back(entry);
      if (!fs::is_directory(entry, dangling)) continue;
      const Words pieces = pieces_of(entry.filename().native());
      if (!names_samples(pieces)) {
        other_folders.emplace(pieces, entry);
        continue;
      }
      stamps.add(entry);
      for (const fs::directory_entry& inner : fs::recursive_directory_iterator(
               entry, fs::directory_options::skip_permission_denied, dangling)) {
        if (inner.is_directory(dangling)) stamps.add(inner);
      }
      std::ranges::move(list_files(entry), std::back_inserter(files));
    }
    shared = pair_up(files, folder);
    for (const SamplePair& pair : shared.pairs) {
      const Words owner = owner_of(pair);
      by_owner.emplace(owner, &pair);
      if (is_claimed(owner, {}, 1)) continue;
      unclaimed.push_back(&pair);
      if (!is_named(owner, true)) unnamed.push_back(&pair);
    }
  }

  static bool is_named(const Words& owner, bool has_own) {
    return !owner.empty() && (!is_number(owner[0]) || (owner.size() > 1 && has_own));
  }

  // Whether it starts with the stem of a source other than `own`, of at least so many pieces.
  bool is_claimed(Words owner, const Words& own, std::size_t least) const {
    for (; owner.size() >= least; owner.pop_back()) {
      if (owner != own && sources.contains(owner)) return true;
    }
    return false;
  }

  std::set<Words> sources;
  std::multimap<Words, fs::path> other_folders;
  SampleFiles shared;  // the rest point into it
  std::multimap<Words, const SamplePair*> by_owner;
  std::vector<const SamplePair*> unclaimed, unnamed;
};

// The cases in the folders that are named after a source, such as a/ and a_tests/.
SampleFiles in_own_folders(const SampleIndex& index, const Words& own, const fs::path& folder) {
  std::vector<fs::path> files;
  for (const auto& [pieces, path] : starting_with(index.other_folders, own)) {
    if (names_samples(std::span(pieces).subspan(own.size())))
      std::ranges::move(list_files(path), std::back_inserter(files));
  }
  return pair_up(files, folder);
}

constexpr std::size_t kMostLeftOut = 5;

// Lists the first few, and counts the rest.
void add_left_out(SampleFiles& found, const SampleFiles& shared, std::size_t of_others) {
  const std::size_t orphans = std::min(shared.left_out.size(), kMostLeftOut);
  std::copy_n(shared.left_out.begin(), orphans, std::back_inserter(found.left_out));
  if (orphans > 0) found.left_out.back().and_more = shared.left_out.size() - orphans;
  std::size_t listed = 0;
  for (const SamplePair& pair : shared.pairs) {
    if (listed == std::min(of_others, kMostLeftOut)) break;
    const auto [first, end] =
        std::equal_range(found.pairs.begin(), found.pairs.end(), pair, comes_before);
    if (std::ranges::count(first, end, pair.input, &SamplePair::input) > 0) continue;
    found.left_out.push_back({pair.input, LeftOutFile::Cause::of_another_source});
    ++listed;
  }
  if (listed > 0) found.left_out.back().and_more = of_others - listed;
}

}  // namespace

SampleFiles samples_below(const fs::path& folder) { return pair_up(list_files(folder), folder); }

fs::path answer_beside(const fs::path& input) {
  std::vector<fs::path> files = list_folder(folder_with(input));
  std::erase_if(files, [](const fs::path& file) {
    std::error_code dangling;
    return !fs::is_regular_file(file, dangling);
  });
  for (const SamplePair& pair : pair_up(files, folder_with(input)).pairs) {
    if (pair.input.filename() == input.filename()) return pair.answer;
  }
  return {};
}

// A case is another source's if that one's stem starts its name, and is longer than this one's
// where both do: a1_2.in is of a1.cpp, not of a.cpp. It is also another's, though that source is
// not yet written, if it names something else where this one has cases or both names are one
// letter.
SampleFiles samples_beside(const fs::path& source) {
  static FolderMemo<SampleIndex> memo;
  const fs::path folder = folder_with(source);
  const auto index =
      memo.get(folder, [&](FolderStamps& stamps) { return SampleIndex(folder, stamps); });
  const Words own = pieces_of(source.stem().native());
  SampleFiles found = in_own_folders(*index, own, folder);
  for (SamplePair& pair : found.pairs) pair.is_owned = true;
  // A variant such as a_brute.cpp goes with a.cpp, unless it has cases of its own.
  Words stem = own;
  const auto has_cases = [&] {
    return !found.pairs.empty() || !starting_with(index->by_owner, stem).empty();
  };
  while (stem.size() > 1 && !is_number(stem.back()) && !has_cases()) stem.pop_back();
  const bool has_own = has_cases();
  const std::size_t of_own_folders = found.pairs.size();
  for (const auto& [owner, pair] : starting_with(index->by_owner, stem)) {
    if (!index->is_claimed(owner, own, stem.size() + 1))
      found.pairs.emplace_back(*pair).is_owned = true;
  }
  for (const SamplePair* pair : has_own ? index->unnamed : index->unclaimed) {
    const Words owner = owner_of(*pair);
    const bool are_letters = SampleIndex::is_named(owner, has_own) && owner[0].size() == 1 &&
                             !own.empty() && own[0].size() == 1;
    if (!are_letters && !starts_with(owner, stem)) found.pairs.push_back(*pair);
  }
  std::ranges::stable_sort(found.pairs, comes_before);
  add_left_out(found, index->shared,
               index->shared.pairs.size() + of_own_folders - found.pairs.size());
  return found;
}

}  // namespace gauntlet
