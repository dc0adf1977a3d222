// PCRE2 compiles an expression in microseconds, which matters to a judge that starts for one file.
#include "checker/read/markup/pattern.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <fmt/format.h>
#include <pcre2.h>

#include <stdexcept>

namespace gauntlet {
namespace {

PCRE2_SPTR bytes_of(std::string_view text) {
  return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
}

}  // namespace

Pattern::Pattern(std::string_view expression) {
  int error = 0;
  PCRE2_SIZE offset = 0;
  pcre2_code* const code =
      pcre2_compile(bytes_of(expression), expression.size(), PCRE2_CASELESS | PCRE2_MULTILINE,
                    &error, &offset, nullptr);
  if (code == nullptr) throw std::logic_error(fmt::format("fault at {} in {}", offset, expression));
  code_ = std::shared_ptr<pcre2_code>(code, pcre2_code_free);
}

std::optional<Pattern::Match> Pattern::match(std::string_view text, std::size_t from,
                                             bool anchored) const {
  // Kept, because it holds the matcher's working memory too.
  constexpr int kMaxGroups = 16;
  thread_local const std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data*)> data(
      pcre2_match_data_create(kMaxGroups, nullptr), pcre2_match_data_free);
  const int count = pcre2_match(static_cast<pcre2_code*>(code_.get()), bytes_of(text), text.size(),
                                from, anchored ? PCRE2_ANCHORED : 0, data.get(), nullptr);
  if (count <= 0) return std::nullopt;
  const PCRE2_SIZE* bounds = pcre2_get_ovector_pointer(data.get());
  Match found{bounds[0], bounds[1], {}, text.substr(bounds[0], bounds[1] - bounds[0])};
  for (int group = 1; group < count; ++group) {
    bounds += 2;
    found.groups.push_back(bounds[0] == PCRE2_UNSET
                               ? std::string_view()
                               : text.substr(bounds[0], bounds[1] - bounds[0]));
  }
  return found;
}

std::optional<Pattern::Match> Pattern::find(std::string_view text, std::size_t from) const {
  return match(text, from, false);
}

std::vector<Pattern::Match> Pattern::find_all(std::string_view text) const {
  std::vector<Match> all;
  for (auto found = find(text); found; found = find(text, found->end + found->text.empty()))
    all.push_back(*found);
  return all;
}

std::optional<Pattern::Match> Pattern::take(std::string_view& text) const {
  auto found = match(text, 0, true);
  if (found) text.remove_prefix(found->end);
  return found;
}

std::string Pattern::replace(std::string_view text, std::string_view replacement) const {
  std::string result(text.size() + 1, '\0');
  for (;;) {
    PCRE2_SIZE size = result.size();
    const int count = pcre2_substitute(
        static_cast<pcre2_code*>(code_.get()), bytes_of(text), text.size(), 0,
        PCRE2_SUBSTITUTE_GLOBAL | PCRE2_SUBSTITUTE_UNSET_EMPTY | PCRE2_SUBSTITUTE_OVERFLOW_LENGTH,
        nullptr, nullptr, bytes_of(replacement), replacement.size(),
        reinterpret_cast<PCRE2_UCHAR*>(result.data()), &size);
    if (count < 0 && count != PCRE2_ERROR_NOMEMORY) return std::string(text);
    result.resize(size);
    if (count >= 0) return result;
  }
}

}  // namespace gauntlet
