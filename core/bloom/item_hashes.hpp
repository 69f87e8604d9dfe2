// The two hashes that every filter makes of an item, and the hash that only RedisBloom uses.
#pragma once

#include <array>
#include <cstdint>

#include "core/base/bytes.hpp"
#include "core/base/short_bytes.hpp"

namespace hashlab {

using HashPair = std::array<std::uint64_t, 2>;

inline constexpr std::uint64_t murmur64a_multiplier = 0xc6a4a7935bd1e995;

// The 64-bit MurmurHash2, which RedisBloom uses.
[[gnu::flatten]] inline std::uint64_t murmur64a(Bytes item, std::uint64_t seed) {
  const auto fold = [](std::uint64_t word) { return word ^ (word >> 47); };
  const auto times = [](std::uint64_t word) { return word * murmur64a_multiplier; };
  std::uint64_t hash = seed ^ times(item.size());
  std::size_t at = 0;
  for (; at + 8 <= item.size(); at += 8) {
    hash = times(hash ^ times(fold(times(load_le<std::uint64_t>(&item[at])))));
  }
  const std::uint64_t with_tail = times(hash ^ padded_word(item, at));
  return fold(times(fold(at < item.size() ? with_tail : hash)));
}

}  // namespace hashlab
