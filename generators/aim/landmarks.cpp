// Sizes, counts and values on both sides of the numbers that a solution or its types single out.
#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>

#include "generators/aim/aim.hpp"

namespace gauntlet::aim {
namespace {

using values::Domain;

// Chance finds smaller ones.
constexpr std::int64_t kLeastConstant = 8;
constexpr std::size_t kMostConstants = 48;

struct ConstantReader {
  std::string_view rest;

  bool starts_number() const { return !rest.empty() && std::isdigit(rest[0] & 0xFF) != 0; }

  // The sign is taken only if a number follows it.
  bool takes(std::string_view sign) {
    ConstantReader ahead = *this;
    const auto skip = [&] {
      ahead.rest.remove_prefix(std::min(ahead.rest.find_first_not_of(" {("), ahead.rest.size()));
    };
    skip();
    if (!ahead.rest.starts_with(sign)) return false;
    ahead.rest.remove_prefix(sign.size());
    skip();
    if (ahead.starts_number()) *this = ahead;
    return ahead.starts_number();
  }

  Number literal() {
    std::string word;
    for (;
         !rest.empty() && (std::isalnum(rest[0] & 0xFF) != 0 || std::ranges::count("._'", rest[0]));
         rest.remove_prefix(1)) {
      if (rest[0] != '_' && rest[0] != '\'') word += rest[0];
    }
    if (word == "INTMAX" || word.ends_with("MAXVALUE")) return INT32_MAX;
    if (word == "INTMIN" || word.ends_with("MINVALUE")) return INT32_MIN;
    return std::isdigit(word[0] & 0xFF) != 0 ? std::strtold(word.c_str(), nullptr) : 0;
  }

  Number power() {
    const Number base = literal();
    if (takes("<<")) return base * std::pow(Number(2), literal());
    return takes("**") || takes("^") || takes("<sup>") ? std::pow(base, literal()) : base;
  }

  Number sum() {
    Number value = power();
    while (takes("*")) value *= power();
    return takes("+") ? value + power() : takes("-") ? value - power() : value;
  }
};

std::size_t any_shape(const Request& request, Random& random) {
  return random.below(static_cast<int>(values::shapes_of(request.plan).size()));
}

int beside(Random& random) { return random.one_in(2) ? 0 : random.between(-1, 1); }

class AtValues : public values::Aim {
 public:
  AtValues(const std::vector<std::int64_t>& constants, Random& random)
      : constants_(constants), random_(random) {}

  std::int64_t size(int /*slot*/, std::int64_t drawn, const Domain& /*domain*/) override {
    return drawn;
  }

  void values(int /*slot*/, const Domain& domain, std::span<std::int64_t> drawn) override {
    if (random_.one_in(3)) return;
    const int count = static_cast<int>(drawn.size());
    const Number mark = mark_for(domain);
    const int way = random_.below(5), one = random_.below(count);
    for (int at = 0; at < count; ++at) {
      if (at == one || way == 0 || (way == 1 && random_.one_in(2)))
        drawn[at] = domain.nearest(mark + beside(random_));
    }
    // Just below it, where a sum or a product may pass it.
    if (way == 3) drawn[one] = domain.nearest(mark - random_.below(1 << random_.below(20)));
    // Two neighbours that add up to it.
    if (way == 2 && one > 0) drawn[one] = domain.nearest(mark - domain.value(drawn[one - 1]));
  }

 private:
  // A sum may reach what no one value does.
  Number mark_for(const Domain& domain) {
    const Number least = domain.value(domain.lo), most = domain.value(domain.hi);
    const Number reach = 2 * std::max({-least, most, Number(1)});
    Number mark = reach + 1;
    if (!constants_.empty() && !random_.one_in(3))
      mark = constants_[random_.below(static_cast<int>(constants_.size()))];
    if (mark > reach) {
      const Number base = random_.one_in(4) ? 10 : 2;
      mark = std::pow(base, random_.between(0, static_cast<int>(std::log(reach) / std::log(base))));
    }
    return least < 0 && random_.one_in(2) ? -mark : mark;
  }

  const std::vector<std::int64_t>& constants_;
  Random& random_;
};

struct AtCount : values::Aim {
  enum class Of : std::uint8_t { equal, equal_apart, different, elements };
  Of of = Of::equal;
  std::int64_t count = 0;
  std::int64_t others = 1;
  Random random{0};

  std::int64_t size(int /*slot*/, std::int64_t drawn, const Domain& /*domain*/) override {
    return std::min(drawn, of == Of::elements ? count : count + others);
  }

  void values(int /*slot*/, const Domain& domain, std::span<std::int64_t> drawn) override {
    if (drawn.size() == 1 && random.one_in(2)) drawn[0] = domain.nearest(count);
    if (of == Of::elements || std::ssize(drawn) < count) return;
    const std::int64_t common = random.one_in(2) ? drawn[0] : domain.nth_simplest(random.below(2));
    const std::int64_t other = domain.clamped(__int128{common} + (common < domain.hi ? 1 : -1));
    for (std::int64_t at = 0; at < std::ssize(drawn); ++at) {
      if (of == Of::different) {
        drawn[at] = domain.clamped(__int128{domain.nearest(1)} + at % count);
      } else if (at < count || drawn[at] == common) {
        drawn[at] = at < count ? common : other;
      }
    }
    if (of == Of::equal_apart) random.shuffle(drawn);
  }
};

}  // namespace

std::vector<std::int64_t> constants_in(std::string_view text) {
  std::vector<std::int64_t> constants;
  for (ConstantReader reader{text}; !reader.rest.empty();) {
    if (std::isalnum(reader.rest[0] & 0xFF) != 0) {
      const Number value = std::fabs(reader.sum());
      if (value >= kLeastConstant && value <= INT64_MAX && value == std::floor(value))
        constants.push_back(static_cast<std::int64_t>(value));
    } else {
      reader.rest.remove_prefix(1);
    }
  }
  return constants;
}

Landmarks::Landmarks(std::string_view text) {
  for (const std::int64_t constant : constants_in(text)) {
    if (constants_.size() < kMostConstants && std::ranges::count(constants_, constant) == 0)
      constants_.push_back(constant);
  }
}

std::vector<std::int64_t> Landmarks::sizes(std::int64_t least, std::int64_t most) const {
  std::vector<std::int64_t> sizes;
  const auto add = [&](std::int64_t size) {
    if (size > least && size <= most && std::ranges::count(sizes, size) == 0) sizes.push_back(size);
  };
  for (const int bits : {8, 16}) add(std::int64_t{1} << bits);
  for (const std::int64_t constant : constants_) add(constant);
  for (const int bits : {7, 15, 6, 5, 10, 4, 9, 11, 12, 13, 14, 17}) add(std::int64_t{1} << bits);
  for (std::int64_t power = 10; power <= values::kMostElements; power *= 10) add(power);
  return sizes;
}

bool Landmarks::draw_values(const Request& request, Values& input) const {
  Random random(~request.seed);
  AtValues aim(constants_, random);
  const std::size_t shape = any_shape(request, random);
  return values::draw_shape(request.plan, shape, request.caps, request.seed, input, &aim);
}

bool Landmarks::draw_count(const Request& request, std::int64_t count, bool is_first,
                           Values& input) {
  AtCount aim;
  Random& random = aim.random = Random(~request.seed);
  aim.count = count;
  if (!is_first) {
    aim.of = static_cast<AtCount::Of>(random.below(4));
    aim.count += beside(random);
    aim.others = random.one_in(4) ? count : random.below(4);
  }
  const std::size_t shape = any_shape(request, random);
  return values::draw_shape(request.plan, shape, request.caps, request.seed, input, &aim);
}

}  // namespace gauntlet::aim
