// A value of one of many kinds, or nothing. A std::variant of fifty kinds takes the compiler many
// seconds in each unit that copies one; this takes next to none.
#pragma once

#include <any>
#include <string>
#include <utility>

namespace gauntlet {

template <class... Kinds>
class OneOf {
  template <class Kind>
  static constexpr bool kMayHold = (std::is_same_v<Kind, Kinds> || ...);

 public:
  OneOf() = default;
  template <class Given>
  requires kMayHold<Given> OneOf(const Given& value) : held_(value) {}
  OneOf(const char* text) requires kMayHold<std::string> : held_(std::string(text)) {}

  bool is_empty() const { return !held_.has_value(); }
  template <class... Some>
  bool is() const {
    return ((as<Some>() != nullptr) || ...);
  }

  // Null if it holds another kind.
  template <class Kind>
  const Kind* as() const {
    static_assert(kMayHold<Kind>);
    return std::any_cast<Kind>(&held_);
  }
  template <class Kind>
  Kind* as() {
    return const_cast<Kind*>(std::as_const(*this).template as<Kind>());
  }

  // Calls `take` with the value, if there is one. It must take every kind.
  template <class Take>
  void visit(const Take& take) const {
    ((is<Kinds>() ? take(*as<Kinds>()) : void()), ...);
  }
  template <class Take>
  void visit(const Take& take) {
    ((is<Kinds>() ? take(*as<Kinds>()) : void()), ...);
  }

 private:
  std::any held_;
};

}  // namespace gauntlet
