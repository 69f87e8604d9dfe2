// The filters' hashes of a whole item. Items are short and of mixed lengths, so their last bytes are read
// without a branch on how many there are.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "core/base/bytes.hpp"
#include "core/digest/block_buffer.hpp"
#include "core/digest/murmur3.hpp"

namespace hashlab {

using HashPair = std::array<std::uint64_t, 2>;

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

// The same as murmur3_128.
[[gnu::always_inline]] inline HashPair murmur3_pair(Bytes item, std::uint32_t seed) {
  const std::size_t whole = item.size() - (item.size() % Murmur128Mixer::block_size);
  const HashPair tail{padded_word(item, whole), padded_word(item, whole + 8)};
  Murmur128Mixer mixer(seed);
  mixer.absorb(item.first(whole));
  return mixer.finish(std::bit_cast<DigestBytes<sizeof tail>>(tail), item.size());
}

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
