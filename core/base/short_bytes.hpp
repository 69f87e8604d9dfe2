// Moves of a few bytes, which for a short key would otherwise cost more than its hash.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "core/base/bytes.hpp"

namespace hashlab {

// memcpy of a variable length leaves wasm for the engine's runtime.
inline void copy_short(std::uint8_t* to, Bytes from) {
  const auto move = [&]<std::size_t Size>(std::size_t at) { std::memcpy(to + at, from.data() + at, Size); };
  const std::size_t size = from.size();
  if (size >= 8) {
#pragma nounroll
    for (std::size_t at = 0; at + 8 < size; at += 8) {
      move.operator()<8>(at);
      asm volatile("");  // Or the compiler turns the loop back into memcpy.
    }
    move.operator()<8>(size - 8);
  } else if (size >= 4) {
    move.operator()<4>(0);
    move.operator()<4>(size - 4);
  } else if (size > 0) {
    to[0] = from[0];
    to[size / 2] = from[size / 2];
    to[size - 1] = from[size - 1];
  }
}

// Up to seven bytes, by reads that may overlap.
[[gnu::always_inline]] inline std::uint64_t short_word(Bytes item) {
  const std::size_t size = item.size();
  if (size >= 4) {
    const std::uint64_t last = load_le<std::uint32_t>(&item[size - 4]);
    return load_le<std::uint32_t>(item.data()) | (last << (8 * (size - 4)));
  }
  if (size == 0) return 0;
  return item[0] | (item[size / 2] << (8 * (size / 2))) | (item[size - 1] << (8 * (size - 1)));
}

// The word at `at`, as if zeros followed the item.
[[gnu::always_inline]] inline std::uint64_t padded_word(Bytes item, std::size_t at) {
  if (item.size() < 8) return at == 0 ? short_word(item) : 0;
  const std::size_t from = std::min(at, item.size() - 8);
  const std::uint64_t kept = at < item.size() ? ~0ULL : 0;
  return (load_le<std::uint64_t>(&item[from]) >> (8 * (at - from) % 64)) & kept;
}

}  // namespace hashlab
