// The bytes between the judge and a function's driver.
//
// A driver sends an empty frame on descriptor 4 once the solution is loaded. It then reads a frame
// for each case from descriptor 3, and answers each with one. Answers may wait in its buffer until
// the flush mark comes in place of a frame (judge/base/frames.hpp). No driver sees a right answer.
//
// Values are untagged, in the signature's order, and least significant byte first:
//
//   boolean, character   one byte
//   int32, int64         eight bytes, signed
//   real                 eight bytes, IEEE 754
//   string               a count of four bytes, then that many bytes of UTF-8
//   list of integers,    a count; one byte with the width, which is 1, 2, 4 or 8; then that many
//     linked list          signed integers of that width. In an answer the width is always 8.
//   any other list       a count, then the elements
//   tree, nary_tree      a count, then the entries of LeetCode's notation without its last nulls:
//                          a zero byte for a null, or a one and an integer of eight bytes
//   nothing              no bytes
//
// A case of a function is its arguments. A case of a class is the constructor's arguments, a count
// of calls, and for each call one byte with the method's position and then its arguments.
//
// An answer is one byte of Status and then, if that is `value`, the function's result or its
// changed argument. That of a class is a count, and for each call the method's position and its
// result. So equal answers are equal bytes.
#pragma once

#include <string>
#include <string_view>

#include "checker/spec/type.hpp"

namespace gauntlet::wire {

enum class Status : std::uint8_t {
  value,
  other_type,  // up to 100 bytes of text follow, which show what was returned instead
  cycle,       // a linked list or tree leads back to one of its own nodes; nothing follows
};
// Added to the status when the call left memory allocated, which only a sanitized build can tell.
inline constexpr std::uint8_t kLeaked = 0x80;

// Each appends the contents of a frame. The arguments must fit the signature.
void append_case(std::string& bytes, const Values& arguments, const Signature& signature);
// The answer of a class has an entry for the constructor and one for each call.
void append_answer(std::string& bytes, const Value& answer, const Values& arguments,
                   const Signature& signature);

// For those who write cases without a Value.
void append_count(std::string& bytes, std::size_t count);
void append_integer(std::string& bytes, std::int64_t integer);

struct Answer {
  Status status = Status::value;
  Value value;  // for other_type, the text
  bool leaked = false;
};
// The bytes come from the solution's process, and may be anything. Absent if they are no answer.
std::optional<Answer> read_answer(std::string_view bytes, const Signature& signature);

}  // namespace gauntlet::wire
