// The blocked layout: an item picks one block of k neighbouring words, and one bit in each of them. That is
// one or two cache misses instead of k, and no arithmetic for each bit. Some blocks get more than their share
// of the items, so the same rate takes a few per cent more bits.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>

#include "core/bloom/bit_array.hpp"
#include "core/bloom/item_hashes.hpp"
#include "core/bloom/layer.hpp"

namespace hashlab {

struct Blocks {
  // Six bits of h2 choose each bit.
  static constexpr std::uint32_t max_hashes = 10;

  std::uint64_t count;
  std::uint32_t hashes;

  [[gnu::always_inline]] bool insert(BitArray& bits, HashPair hash) const {
    std::uint64_t* word = bits.words() + first_word(hash);
    std::uint64_t changed = 0;
    for_each_choice(hash, [&](std::uint32_t i, std::uint64_t choice) {
      changed |= ~word[i] >> choice;
      word[i] |= 1ULL << choice;
    });
    return (changed & 1) != 0;
  }

  [[nodiscard, gnu::always_inline]] bool contains(const BitArray& bits, HashPair hash) const {
    const std::uint64_t* word = bits.words() + first_word(hash);
    std::uint64_t all = 1;
    for_each_choice(hash, [&](std::uint32_t i, std::uint64_t choice) { all &= word[i] >> choice; });
    return all != 0;
  }

  void prefetch(const BitArray& bits, std::span<const HashPair> run) const {
    if (!bits.is_large()) return;
    std::array<std::uint32_t, 2 * run_length> ends;
    for (std::size_t i = 0; i < run.size(); ++i) {
      ends[2 * i] = first_word(run[i]);
      ends[(2 * i) + 1] = ends[2 * i] + hashes - 1;
    }
    bits.prefetch(std::span(ends).first(2 * run.size()));
  }

  [[nodiscard]] double error_rate(const BitArray& bits) const {
    double passing = 0;
    for (std::size_t block = 0; block < count; ++block) {
      std::uint64_t choices = 1;
      for (const std::uint64_t word : std::span(bits.words() + (block * hashes), hashes)) {
        choices *= std::popcount(word);
      }
      passing += static_cast<double>(choices);
    }
    return passing / static_cast<double>(count) / static_cast<double>(1ULL << (6 * hashes));
  }

 private:
  [[nodiscard, gnu::always_inline]] std::size_t first_word(HashPair hash) const {
    static_assert(max_filter_bits / 64 < 1U << 28);
    return (((hash[0] >> 28) * count) >> 36) * hashes;
  }

  // Unrolled, since a loop's bookkeeping would cost as much as its body.
  [[gnu::always_inline, gnu::flatten]] void for_each_choice(HashPair hash, auto visit) const {
    [&]<std::uint32_t... I>(std::integer_sequence<std::uint32_t, I...>) __attribute__((flatten)) {
      static_cast<void>(((I < hashes && (visit(I, (hash[1] >> (6 * I)) % 64), true)) && ...));
    }(std::make_integer_sequence<std::uint32_t, max_hashes>{});
  }
};

// A block's items L follow a Poisson distribution. This is the mean of (1 - (63/64)^L)^k, multiplied out.
inline double expected_blocked_rate(double items_per_block, std::uint32_t hashes) {
  double rate = 0;
  double coefficient = 1;
  double all_clear = 1;
  for (std::uint32_t j = 0; j <= hashes; ++j) {
    rate += coefficient * std::exp(-items_per_block * (1 - all_clear));
    coefficient *= -static_cast<double>(hashes - j) / (j + 1);
    all_clear *= 63.0 / 64;
  }
  return rate;
}

}  // namespace hashlab
