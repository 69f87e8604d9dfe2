// The maps' buckets as flat numbers, which cross to JavaScript in one copy. wasm/src/maps/layout.ts reads
// them.
#pragma once

#include <array>

#include "core/maps/java_hash_map.hpp"

namespace hashlab {

// Each key's slot and id, in the order of iteration. `first_in` gives a slot's first entry.
Result<Buffer<std::int32_t>> list_keys(std::uint32_t capacity, std::uint32_t size, auto first_in) {
  auto numbers = Buffer<std::int32_t>::zeroed(2ULL * size, "this");
  if (!numbers) return numbers;
  std::int32_t* next = numbers->data();
  for (std::uint32_t slot = 0; slot < capacity; ++slot) {
    for (const auto* entry = first_in(slot); entry != nullptr; entry = entry->next) {
      *next++ = static_cast<std::int32_t>(slot);
      *next++ = entry->id;
    }
  }
  return numbers;
}

// Appends each entry's id, colour and children's ids, in the order of iteration.
inline Result<> describe_bucket(const JavaEntry* first, Buffer<std::int32_t>& numbers) {
  for (const JavaEntry* entry = first; entry != nullptr; entry = entry->next) {
    const auto color = static_cast<std::int32_t>(entry->color);
    for (const std::int32_t number : {entry->id, color, id_of(entry->left), id_of(entry->right)}) {
      if (auto pushed = numbers.push_back(number, "this"); !pushed) return pushed;
    }
  }
  return {};
}

}  // namespace hashlab
