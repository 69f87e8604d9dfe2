// Keys, the number k that a formula sees for each, and the store that owns a table's keys.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <optional>

#include <boost/describe/enum.hpp>

#include "core/base/buffer.hpp"
#include "core/digest/fnv1a.hpp"
#include "core/digest/times33.hpp"
#include "core/table/code_points.hpp"

namespace hashlab::table {

BOOST_DEFINE_FIXED_ENUM_CLASS(StringHash, std::uint8_t, java, sum, first_letter, length, times33, fnv1a32)

struct Key {
  std::int64_t k;
  // Absent for an integer key.
  std::optional<Bytes> text{};
};

inline Result<Key> text_key(Bytes text, StringHash hash) {
  if (hash == StringHash::times33) return Key{times33(text), text};
  if (hash == StringHash::fnv1a32) return Key{fnv1a32(text), text};
  if (hash == StringHash::first_letter) {
    const int letter = text.empty() ? 0 : text[0] | ('a' - 'A');
    if (letter < 'a' || letter > 'z') return fail("NO_FIRST_LETTER", "key");
    return Key{letter - 'a' + 1, text};
  }
  std::int64_t total = 0;
  std::uint32_t java = 0;
  for (Bytes rest = text; !rest.empty();) {
    char32_t point = take_code_point(rest);
    total += hash == StringHash::sum ? point : 1;
    // Java hashes UTF-16, where such a character is two units.
    if (point > 0xffff) {
      java = (java * 31) + 0xd7c0 + (point >> 10);
      point = 0xdc00 + (point & 0x3ff);
    }
    java = (java * 31) + point;
  }
  return Key{hash == StringHash::java ? static_cast<std::int32_t>(java) : total, text};
}

// Names a stored key. Ids start at 1, and those of deleted keys are used again.
using KeyId = std::uint32_t;

class KeyStore {
 public:
  KeyStore() = default;
  KeyStore(KeyStore&&) = default;
  ~KeyStore() {
    for (const Entry& entry : entries_) std::free(entry.text);
  }

  Result<KeyId> add(const Key& key) {
    if (first_free_ == 0) {
      if (auto grown = entries_.push_back({}, "key"); !grown) return std::unexpected(grown.error());
      first_free_ = entries_.size();
    }
    Entry entry{key.k, nullptr, 0};
    if (key.text) {
      entry.length = key.text->size();
      // One byte more, so that the empty string is not a null pointer.
      entry.text = static_cast<std::uint8_t*>(std::malloc(entry.length + 1));
      if (entry.text == nullptr) return fail("OUT_OF_MEMORY", "key", entry.length);
      std::ranges::copy(*key.text, entry.text);
    }
    const KeyId id = first_free_;
    first_free_ = std::exchange(entries_[id - 1], entry).k;
    return id;
  }

  void remove(KeyId id) {
    std::free(entries_[id - 1].text);
    entries_[id - 1] = {std::exchange(first_free_, id), nullptr, 0};
  }

  [[nodiscard]] std::int64_t k_of(KeyId id) const { return entries_[id - 1].k; }

  [[nodiscard]] bool matches(KeyId id, const Key& key) const {
    const Entry& entry = entries_[id - 1];
    if (entry.k != key.k || (entry.text != nullptr) != key.text.has_value()) return false;
    return !key.text || text_of(*key.text) == text_of({entry.text, entry.length});
  }

  [[nodiscard]] KeyId last_id() const { return entries_.size(); }

 private:
  struct Entry {
    // In a free entry, the id of the next free one.
    std::int64_t k;
    std::uint8_t* text;
    std::uint32_t length;
  };

  Buffer<Entry> entries_;
  KeyId first_free_ = 0;
};

}  // namespace hashlab::table
