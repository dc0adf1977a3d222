#include "checker/read/markup/maths.hpp"

#include <map>

#include "checker/read/markup/limits.hpp"
#include "checker/read/markup/pattern.hpp"
#include "checker/read/markup/plain_text.hpp"
#include "judge/base/text.hpp"

namespace gauntlet {
namespace {

// What is written, and each command or character that stands for it. An infix has its spaces.
constexpr std::pair<std::string_view, std::string_view> kSigns[] = {
    {" <= ", R"(\le \leq \leqq \leqslant ≤ ≦ ⩽ <=)"},
    {" >= ", R"(\ge \geq \geqq \geqslant ≥ ≧ ⩾ >=)"},
    {" != ", R"(\ne \neq ≠ !=)"},
    {" < ", R"(\lt <)"},
    {" > ", R"(\gt >)"},
    {" = ", R"(\coloneqq =)"},
    {" + ", "+"},
    {" - ", "-"},
    {" +- ", R"(\pm ±)"},
    {" * ", R"(\times \cdot \ast × ⋅ · ∗ *)"},
    {" / ", R"(\div ÷ /)"},
    {" -> ", R"(\to \rightarrow \Rightarrow \implies → ⇒ ⟹)"},
    {" in ", R"(\in ∈)"},
    {" not in ", R"(\notin ∉)"},
    {" mod ", R"(\mod \bmod \pmod)"},
    {" xor ", R"(\oplus ⊕)"},
    {" and ", R"(\land \wedge ∧)"},
    {" or ", R"(\lor \vee ∨)"},
    {", ", ", ，"},
    {"...", R"(\dots \ldots \cdots \vdots \ddots \dotsc \dotsb … ⋯ ⋮ ⋱)"},
    {"|", R"(\mid \| ∣)"},
    {"{", R"(\lbrace \{)"},
    {"}", R"(\rbrace \})"},
    {"[", R"(\lbrack)"},
    {"]", R"(\rbrack)"},
    {"floor(", R"(\lfloor ⌊)"},
    {"ceil(", R"(\lceil ⌈)"},
    {")", R"(\rfloor \rceil ⌋ ⌉)"},
    {"sum ", "∑"},
    {"prod ", "∏"},
    {" for all ", R"(\forall ∀)"},
    {"l", R"(\ell ℓ)"},
    {"'", R"(\prime ′ ‘ ’)"},
    {"\"", "“ ” « »"},
    {" ", R"(\, \; \: \quad \qquad \enspace \\ ~ &)"},
    {"", R"(\! \left \right \big \Big \bigl \bigr \Bigl \Bigr \bigg \Bigg \limits \nolimits )"
         R"(\displaystyle \textstyle \rm \bf \it \tt \sf \large \small \underline \boldsymbol )"
         R"(\mathrm \mathit \mathbf \mathtt \mathsf \mathcal \mathbb \mathbin \operatorname $)"},
};

const std::string_view* sign_for(std::string_view token) {
  static const auto signs = [] {
    std::map<std::string, std::string_view, std::less<>> all;
    for (const auto& [plain, spellings] : kSigns) {
      for (const std::string& spelling : split(spellings)) all[spelling] = plain;
    }
    return all;
  }();
  const auto found = signs.find(token);
  return found == signs.end() ? nullptr : &found->second;
}

bool is_alphanumeric(char byte) { return std::isalnum(static_cast<unsigned char>(byte)) != 0; }

// A command, a relation of two signs, or a character.
std::string_view take_token(std::string_view& tex) {
  std::size_t size = 1;
  if (tex[0] == '\\') {
    while (size < tex.size() && std::isalpha(static_cast<unsigned char>(tex[size])) != 0) ++size;
  }
  if (size == 1 && (tex[0] == '\\' || is_one_of(tex.substr(0, 2), {"<=", ">=", "!="}))) size = 2;
  while (size < tex.size() && (tex[size] & 0xc0) == 0x80) ++size;
  const std::string_view token = tex.substr(0, size);
  tex.remove_prefix(token.size());
  return token;
}

class FormulaWriter {
 public:
  FormulaWriter(std::string_view tex, int depth) : tex_(tex), depth_(depth) {
    if (depth > kMaxStatementDepth) throw StatementError("a formula nests too deep");
    while (!tex_.empty()) write(take_token(tex_));
  }

  std::string text() const { return std::string(trim(text_)); }

 private:
  std::string argument() { return FormulaWriter(take_tex_argument(tex_), depth_ + 1).text(); }

  std::string term() {
    const std::string inner = argument();
    return inner.find_first_of(" (") == inner.npos ? inner : "(" + inner + ")";
  }

  void write(std::string_view token) {
    if (token == "{" || token == "}") return;
    if (token == "_") return write_subscript();
    if (token == "^") return write_superscript();
    if (token == "\\not" && take_tex_argument(tex_) == "=") return add(" != ");
    if (token == "\\not") return add(" not ");
    if (token == "\\sqrt") return add("sqrt(" + argument() + ")");
    if (token.starts_with('\\') && token.ends_with("frac")) {
      const std::string above = term();
      return add(above + " / " + term());
    }
    if (is_one_of(token, {"\\hspace", "\\vspace", "\\phantom", "\\color", "\\textcolor", "\\begin",
                          "\\end"})) {
      take_tex_argument(tex_);
      return add(" ");
    }
    if (token.starts_with("\\text") && sign_for(token) == nullptr) {
      return add(replace_all(std::string(take_tex_argument(tex_)), "\\", ""));
    }
    if (is_one_of(token, {"|", "∣", "\\vert", "\\lvert", "\\rvert"})) {
      is_in_bars_ = !is_in_bars_;
      if (is_in_bars_) tex_ = trim(tex_);
      if (!is_in_bars_) drop_space();
      return add("|");
    }
    if (const std::string_view* sign = sign_for(token)) return add(*sign);
    const bool is_word = token.size() > 2 && token[0] == '\\';
    if (is_word && follows_operand()) add(" ");
    if (token[0] == '\\') token.remove_prefix(1);
    add(trim(token).empty() ? " " : token);
    if (is_word) tex_ = trim(tex_);
    if (is_word && runs_on()) add(" ");
  }

  void write_subscript() {
    const std::string index = replace_all(argument(), " ", "");
    const bool is_short = index.size() == 1 || index.find_first_not_of("0123456789") == index.npos;
    drop_space();
    text_ += is_short && !runs_on() ? "_" + index : "_{" + index + "}";
  }

  void write_superscript() {
    const std::string raised = argument();
    drop_space();
    if (is_one_of(raised, {"dagger", "ddagger", "†", "‡", "*", "∗"})) return;  // a footnote's mark
    if (is_one_of(raised, {"st", "nd", "rd", "th"})) text_ += "-";
    text_ += raised == "'" ? raised : superscript(raised);
    if (runs_on()) add(" ");
  }

  bool runs_on() const {
    const std::size_t next = tex_.find_first_not_of("{}");
    return next != tex_.npos && is_alphanumeric(tex_[next]);
  }

  bool follows_operand() const {
    const std::string_view before = trim(text_);
    return !before.empty() && !contains("([{,<>=+-*/", before.substr(before.size() - 1));
  }

  void drop_space() { text_.erase(text_.find_last_not_of(' ') + 1); }

  void add(std::string_view piece) {
    if (piece.empty()) return;
    if (is_one_of(piece, {" - ", " + ", " +- "}) && !follows_operand()) {
      text_ += trim(piece);
      tex_ = trim(tex_);
      return;
    }
    if (piece == "..." && !text_.ends_with(' ')) tex_ = trim(tex_);  // that space ends the command
    if (piece == " " && (text_.ends_with('(') || text_.ends_with('{') || text_.ends_with('[')))
      return;
    if (contains(" ,)]}", piece.substr(0, 1))) drop_space();
    text_ += piece;
  }

  std::string_view tex_;
  int depth_;
  bool is_in_bars_ = false;
  std::string text_;
};

// A plain comma or space may also part the members of a list, unless 000 follows it.
std::string with_digits_joined(std::string_view text) {
  static const Pattern gap(R"((?<=\d)(?:(?:\\[,;: ]|~|\{,\}) ?(?=\d{3}(?!\d))|[, ](?=000(?!\d))))");
  return gap.replace(text, "");
}

bool is_command(std::string_view prose) { return prose.size() > 2 && is_alphanumeric(prose[1]); }

std::string with_plain_signs(std::string_view prose) {
  std::string plain;
  while (!prose.empty()) {
    const bool is_plain = (prose[0] & 0x80) == 0 && (prose[0] != '\\' || !is_command(prose));
    const std::string_view token = is_plain ? prose.substr(0, 1) : take_token(prose);
    if (is_plain) prose.remove_prefix(1);
    const std::string_view* sign = is_plain ? nullptr : sign_for(token);
    plain += sign != nullptr ? *sign : token;
  }
  return plain;
}

}  // namespace

std::string_view take_tex_argument(std::string_view& tex) {
  tex.remove_prefix(std::min(tex.find_first_not_of(" \t\n"), tex.size()));
  const std::string_view start = tex;
  int open = 0;
  while (!tex.empty()) {
    const std::string_view token = take_token(tex);
    open += token == "{" ? 1 : token == "}" ? -1 : 0;
    if (open <= 0 && !is_one_of(token, {"\\mathrm", "\\text"})) break;
  }
  const std::string_view whole = start.substr(0, start.size() - tex.size());
  return whole.starts_with('{') ? whole.substr(1, whole.size() - (open == 0 ? 2 : 1)) : whole;
}

std::string normal_maths(std::string_view formula) {
  // Converters from HTML leave these in formulas, where Markdown has no entities.
  const std::string tex =
      replace_all(replace_all(with_plain_characters(formula), "&lt;", "<"), "&gt;", ">");
  return FormulaWriter(with_digits_joined(tex), 0).text();
}

std::string with_plain_maths(std::string_view prose) {
  // A dollar before a digit ends no formula: it is a price.
  static const Pattern formula(R"((?<!\\)(?:(\${1,6}+)((?:[^$\\]++|\\(?s:.))++)\1(?!\d))"
                               R"(|\\[(\[]()((?:[^\\]++|\\[^()\[\]])++)\\[)\]]))");
  std::string plain;
  const auto add_words = [&](std::string_view words) {
    plain += with_digits_joined(with_plain_signs(with_plain_characters(words)));
  };
  while (const auto found = formula.find(prose)) {
    add_words(prose.substr(0, found->begin));
    plain += normal_maths(found->groups.back());
    prose.remove_prefix(found->end);
  }
  add_words(prose);
  return plain;
}

}  // namespace gauntlet
