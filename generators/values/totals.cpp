// Meets a bound on a sum, a count or a product by moving its members.
#include <algorithm>
#include <cmath>

#include "generators/values/fill.hpp"

namespace gauntlet::values {
namespace {

struct Member {
  const Expr* body;
  std::vector<Place> places;  // what it depends on and may move
  std::array<int, kIndexVariables> indices;
};

std::vector<Member> movable_members(Narrower& narrower, const Expr& total) {
  std::vector<Member> all;
  narrower.each_member(total.args[0], [&](const Expr& body) {
    Member member{&body, {}, narrower.indices};
    for (const Expr* reference : references_in(body, false)) {
      const Slot& slot = narrower.plan.slots[reference->slot];
      const std::optional<Place> place = narrower.place_of(*reference);
      const bool is_own =
          member.places.empty() || slot.depth >= narrower.plan.slots[member.places[0].slot].depth;
      if (place && is_own && (slot.holds < Holds::word || slot.holds == Holds::choice) &&
          !slot.is_size && holder_of(narrower.plan, *narrower.draft, *place)) {
        member.places.push_back(*place);
      }
    }
    if (!member.places.empty()) all.push_back(std::move(member));
  });
  return all;
}

struct Mover {
  Narrower& narrower;
  const Style& style;
  Random& random;
  const Plan& plan = narrower.plan;
  Value& draft = *narrower.draft;
  Options options{plan, draft, &Slot::hard};

  void set(const Place& place, Number quantity) {
    put(plan, draft, place, quantity);
    const Slot& slot = plan.slots[place.slot];
    if (slot.holds != Holds::choice) return;
    Style fresh{.size = std::min<std::int64_t>(style.size, 8), .magnitude = style.magnitude};
    const Constraint* fault = nullptr;
    fill(plan, draft, {slot.parts[static_cast<int>(quantity)], place.at}, fresh, random, fault);
  }

  // Brings the body into a range, or as near as this place can.
  void move(const Expr& body, const Place& place, Range wanted) {
    const Domain domain = options.domain_at(place, 1000);
    if (domain.empty()) return;
    narrower.target = place;
    narrower.ranges = {{domain.value(domain.lo), domain.value(domain.hi)}};
    const Range reach = narrower.estimate(body);
    wanted = {std::clamp(wanted.lo, reach.lo, reach.hi), std::clamp(wanted.hi, reach.lo, reach.hi)};
    narrower.narrow(body, wanted);
    const Domain within = domain_of(plan.slots[place.slot], narrower.ranges[0], 1000);
    narrower.target = {};
    for (int tries = 0; tries < 4 && !within.empty(); ++tries) {
      const Number now = quantity_at(plan, draft, place).value_or(0);
      const bool nearest = tries == 0 && body.op < Op::less;
      set(place, within.value(nearest ? within.nearest(now) : within.any(random)));
      if (!(narrower.estimate(body) & wanted).empty()) break;
    }
  }

  // Returns the member's new value.
  Number move(const Member& member, Range wanted) {
    for (const Place& place : member.places) {
      if (!(narrower.estimate(*member.body) & wanted).empty()) break;
      move(*member.body, place, wanted);
    }
    return narrower.estimate(*member.body).lo;
  }
};

}  // namespace

void meet_total(Narrower& narrower, const Expr& test, const Style& style, Random& random) {
  const int side = is_total(test.args[0].op) ? 0 : 1;
  const Expr& total = test.args[side];
  const bool is_sum = total.op == Op::sum;
  Range wanted = narrower.estimate(test.args[1 - side]);
  const Number gap = test.op == Op::less;
  if (test.op != Op::equal) {
    wanted = side == 0 ? Range{-kInfinity, wanted.hi - gap} : Range{wanted.lo + gap, kInfinity};
  }
  Number value = narrower.estimate(total).lo;
  const auto is_met = [&] { return value >= wanted.lo && value <= wanted.hi; };
  if (is_met()) return;
  std::vector<Member> members = movable_members(narrower, total);
  random.shuffle(members);
  Mover mover{narrower, style, random};
  const auto outer = narrower.indices;
  const auto value_of = [&](const Member& member) {
    narrower.indices = member.indices;
    return narrower.estimate(*member.body).lo;
  };
  // Scaling all of them first keeps the shape; the rest is made up by a few.
  if (value > wanted.hi && wanted.hi > 0 && member_of(total.args[0]).op < Op::less) {
    Number logarithm = 0;  // of a product, which may itself be too large to hold
    for (const Member& member : members)
      logarithm += is_sum ? 0 : std::log(std::max<Number>(value_of(member), 1));
    for (const Member& member : members) {
      const Number now = value_of(member);
      const Number scaled =
          is_sum ? now * wanted.hi / value : std::pow(now, std::log(wanted.hi) / logarithm);
      if (!std::isnan(scaled)) mover.move(member, {-kInfinity, std::floor(scaled)});
    }
    narrower.indices = outer;
    value = narrower.estimate(total).lo;
  }
  for (auto member = members.begin(); member != members.end() && !is_met(); ++member) {
    const Number rest = is_sum ? value - value_of(*member) : value / value_of(*member);
    if (!std::isfinite(rest) || (!is_sum && rest <= 0)) continue;
    value = is_sum ? rest + mover.move(*member, {wanted.lo - rest, wanted.hi - rest})
                   : rest * mover.move(*member, {wanted.lo / rest, wanted.hi / rest});
  }
  narrower.indices = outer;
}

}  // namespace gauntlet::values
