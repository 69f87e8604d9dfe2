// What both maps are made of: an array of chains, whose entries each carry their key behind them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <new>

#include "core/base/buffer.hpp"
#include "core/base/bytes.hpp"

namespace hashlab {

inline constexpr std::uint32_t max_buckets = 1U << 24;

// The caller's name for a key. Layouts and facts give ids, so that keys never have to be copied out again.
using EntryId = std::int32_t;
inline constexpr EntryId no_entry = -1;

template <class Entry>
EntryId id_of(const Entry* entry) {
  return entry != nullptr ? entry->id : no_entry;
}

// Free it with std::free.
template <class Entry>
Result<Entry*> make_entry(const Entry& fields, Bytes key) {
  void* memory = std::malloc(sizeof(Entry) + key.size());
  if (memory == nullptr) return fail("OUT_OF_MEMORY", "key", sizeof(Entry) + key.size());
  std::ranges::copy(key, static_cast<std::uint8_t*>(memory) + sizeof(Entry));
  return new (memory) Entry(fields);
}

// A power-of-two array of chains that owns their entries.
template <class Entry>
class Chains {
 public:
  Chains() = default;
  Chains(Chains&&) = default;
  Chains& operator=(Chains&&) = default;
  ~Chains() {
    for (Head head : heads_) {
      while (head.first != nullptr) std::free(std::exchange(head.first, head.first->next));
    }
  }

  // After this, growing to `capacity` cannot fail.
  Result<> reserve(std::uint32_t capacity, std::string_view argument) {
    if (capacity > max_buckets) return fail("TOO_MANY_BUCKETS", argument, max_buckets);
    return heads_.reserve(capacity, argument);
  }

  // The new buckets are empty.
  Result<> grow(std::uint32_t capacity, std::string_view argument) {
    return reserve(capacity, argument).and_then([&] { return heads_.resize(capacity, argument); });
  }

  [[nodiscard]] std::uint32_t capacity() const { return heads_.size(); }
  [[nodiscard]] std::uint32_t slot_of(std::uint32_t hash) const { return hash & (capacity() - 1); }
  Entry*& operator[](std::uint32_t slot) { return heads_[slot].first; }
  const Entry* operator[](std::uint32_t slot) const { return heads_[slot].first; }

 private:
  struct Head {
    Entry* first;
  };

  Buffer<Head> heads_;
};

}  // namespace hashlab
