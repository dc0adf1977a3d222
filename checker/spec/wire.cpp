#include "checker/spec/wire.hpp"

#include <algorithm>
#include <cstring>
#include <span>
#include <stdexcept>
#include <utility>

namespace gauntlet::wire {
namespace {

template <class Plain>
void append_plain(std::string& bytes, Plain plain) {
  bytes.append(reinterpret_cast<const char*>(&plain), sizeof plain);
}

int least_width(const Values& integers) {
  std::int64_t magnitudes = 0;
  for (const Value& item : integers) magnitudes |= item.integer() ^ item.integer() >> 63;
  return magnitudes <= INT8_MAX ? 1 : magnitudes <= INT16_MAX ? 2 : magnitudes <= INT32_MAX ? 4 : 8;
}

struct Writer {
  std::string& bytes;
  bool is_answer = false;

  void integers(const Values& items) {
    const int width = is_answer ? 8 : least_width(items);
    append_count(bytes, items.size());
    // Each is written whole, and the next covers what it has too many.
    std::size_t end = bytes.size() + 1;
    bytes.append(1 + items.size() * width + 8, static_cast<char>(width));
    for (const Value& item : items) {
      const std::int64_t integer = item.integer();
      std::memcpy(&bytes[std::exchange(end, end + width)], &integer, sizeof integer);
    }
    bytes.erase(end);
  }

  void tree(std::span<const Value> entries) {
    while (!entries.empty() && entries.back().is_null())
      entries = entries.first(entries.size() - 1);
    append_count(bytes, entries.size());
    for (const Value& entry : entries) {
      bytes += static_cast<char>(!entry.is_null());
      if (!entry.is_null()) append_integer(bytes, entry.integer());
    }
  }

  void value(const Value& held, Type type) {
    switch (type.kind()) {
      case Kind::nothing:
        return;
      case Kind::boolean:
        return bytes.push_back(static_cast<char>(held.truth()));
      case Kind::int32:
      case Kind::int64:
        return append_integer(bytes, held.integer());
      case Kind::real:
        return append_plain(bytes, held.real());
      case Kind::character:
        return bytes.push_back(held.text().at(0));
      case Kind::string:
        append_count(bytes, held.text().size());
        bytes += held.text();
        return;
      case Kind::list:
        if (type.element().is_integer()) return integers(held.items());
        append_count(bytes, held.items().size());
        for (const Value& item : held.items()) value(item, type.element());
        return;
      case Kind::linked_list:
        return integers(held.items());
      case Kind::tree:
      case Kind::nary_tree:
        return tree(held.items());
    }
  }

  void arguments(const Values& given, const Method& method) {
    for (std::size_t at = 0; at < given.size(); ++at) value(given[at], method.parameters[at].type);
  }

  // Writes the count and each method's position; `rest` adds what follows each.
  template <class Rest>
  void calls(const Values& names, const Signature& signature, const Rest& rest) {
    append_count(bytes, names.size() - 1);
    for (std::size_t at = 1; at < names.size(); ++at) {
      const std::size_t position = signature.method_named(names[at].text()).value();
      bytes += static_cast<char>(position);
      rest(at, signature.methods[position]);
    }
  }
};

struct Garbled : std::runtime_error {
  Garbled() : std::runtime_error("these bytes do not fit the signature") {}
};

struct Reader {
  std::string_view bytes;

  std::string_view take(std::size_t size) {
    if (size > bytes.size()) throw Garbled();
    const std::string_view taken = bytes.substr(0, size);
    bytes.remove_prefix(size);
    return taken;
  }

  template <class Plain>
  Plain plain() {
    Plain read{};
    std::memcpy(&read, take(sizeof read).data(), sizeof read);
    return read;
  }

  // Whatever is counted takes a byte at least, which bounds what a false count can allocate.
  std::size_t count() {
    const std::size_t counted = plain<std::uint32_t>();
    if (counted > bytes.size()) throw Garbled();
    return counted;
  }

  Values integers() {
    Values items(count());
    const int width = plain<std::uint8_t>();
    if (width != 1 && width != 2 && width != 4 && width != 8) throw Garbled();
    for (Value& item : items) {
      std::int64_t integer = 0;
      std::memcpy(&integer, take(width).data(), width);
      item = {integer << (64 - 8 * width) >> (64 - 8 * width)};
    }
    return items;
  }

  Value value(Type type) {
    switch (type.kind()) {
      case Kind::nothing:
        return {};
      case Kind::boolean:
        return {plain<std::uint8_t>() != 0};
      case Kind::int32:
      case Kind::int64:
        return {plain<std::int64_t>()};
      case Kind::real:
        return {plain<double>()};
      case Kind::character:
        return {std::string(take(1))};
      case Kind::string:
        return {std::string(take(count()))};
      case Kind::linked_list:
        return {integers()};
      default:
        break;
    }
    const bool is_list = type.kind() == Kind::list;
    if (is_list && type.element().is_integer()) return {integers()};
    Values items(count());
    for (Value& item : items) {
      if (is_list) {
        item = value(type.element());
      } else if (plain<std::uint8_t>() != 0) {
        item = value({Kind::int64});
      }
    }
    return {std::move(items)};
  }

  const Method& method(const Signature& signature) {
    const std::size_t position = plain<std::uint8_t>();
    if (position >= signature.methods.size()) throw Garbled();
    return signature.methods[position];
  }

  Value answer(const Signature& signature) {
    if (!signature.is_class()) return value(signature.answer_type());
    Values results(count() + 1);
    for (Value& result : std::span(results).subspan(1)) result = value(method(signature).result);
    return {std::move(results)};
  }
};

}  // namespace

void append_count(std::string& bytes, std::size_t count) {
  append_plain(bytes, static_cast<std::uint32_t>(count));
}

void append_integer(std::string& bytes, std::int64_t integer) { append_plain(bytes, integer); }

void append_case(std::string& bytes, const Values& arguments, const Signature& signature) {
  Writer writer{bytes};
  if (!signature.is_class()) return writer.arguments(arguments, signature.entry);
  const Values& calls = arguments[1].items();
  writer.arguments(calls[0].items(), signature.entry);
  writer.calls(arguments[0].items(), signature, [&](std::size_t at, const Method& method) {
    writer.arguments(calls[at].items(), method);
  });
}

void append_answer(std::string& bytes, const Value& answer, const Values& arguments,
                   const Signature& signature) {
  Writer writer{bytes, true};
  bytes += static_cast<char>(Status::value);
  if (!signature.is_class()) return writer.value(answer, signature.answer_type());
  writer.calls(arguments[0].items(), signature, [&](std::size_t at, const Method& method) {
    writer.value(answer.items().at(at), method.result);
  });
}

std::optional<Answer> read_answer(std::string_view bytes, const Signature& signature) {
  try {
    Reader reader{bytes};
    const auto first = reader.plain<std::uint8_t>();
    Answer answer{static_cast<Status>(first & ~kLeaked), {}, (first & kLeaked) != 0};
    if (answer.status == Status::value) answer.value = reader.answer(signature);
    if (answer.status == Status::other_type) {
      answer.value = {std::string(reader.take(reader.bytes.size()))};
    }
    if (answer.status > Status::cycle || !reader.bytes.empty()) return std::nullopt;
    return answer;
  } catch (const Garbled&) {
    return std::nullopt;
  }
}

}  // namespace gauntlet::wire
