// The vote of Charikar's SimHash. Each feature's hash votes on each of 64 bits, for if the bit is 1 and
// against if it is 0, with the feature's weight. The fingerprint has a 1 where the votes for are the
// majority.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/base/lanes.hpp"

namespace hashlab::simhash {

using Fingerprint = std::uint64_t;

inline constexpr std::uint32_t fingerprint_bits = 64;

inline std::uint32_t hamming_distance(Fingerprint a, Fingerprint b) { return std::popcount(a ^ b); }

class Tally {
 public:
  [[gnu::noinline]] void add(std::uint64_t hash, double weight) {
    using Four = double __attribute__((ext_vector_type(4)));
    static constexpr auto bits_of_nibble = [] {
      std::array<double, 16 * 4> bits{};
      for (std::size_t i = 0; i < bits.size(); ++i) bits[i] = static_cast<double>((i / 4 >> (i % 4)) & 1);
      return bits;
    }();
#pragma unroll 4
    for (std::size_t bit = 0; bit < fingerprint_bits; bit += 4, hash >>= 4) {
      const Four votes = load_vector<Four>(&bits_of_nibble[4 * (hash & 15)]) * weight;
      store_vector(&in_favour[bit], load_vector<Four>(&in_favour[bit]) + votes);
    }
    total += weight;
  }

  [[gnu::noinline, nodiscard]] Fingerprint fingerprint() const {
    Fingerprint bits = 0;
#pragma unroll 4
    for (std::size_t bit = 0; bit < fingerprint_bits; ++bit) {
      bits |= static_cast<Fingerprint>(in_favour[bit] > total / 2) << bit;
    }
    return bits;
  }

  // For each bit, the weight of the features that voted for it.
  std::array<double, fingerprint_bits> in_favour{};
  double total = 0;
};

// Votes that share one weight need only be counted, which takes a byte a bit instead of a double.
class EqualVotes {
 public:
  EqualVotes(Tally& tally, double weight) : tally_(tally), weight_(weight) {}

  [[gnu::always_inline]] void add(std::uint64_t hash) {
    const Pair bits{hash, hash >> 4};
#pragma unroll
    for (unsigned shift = 0; shift < 4; ++shift) counts_[shift] += (bits >> shift) & 0x0101010101010101;
    if (++pending_ == UINT8_MAX) flush();
  }

  // Call it after the last vote.
  [[gnu::noinline]] void flush() {
    const auto counts = std::bit_cast<std::array<std::uint8_t, fingerprint_bits>>(counts_);
#pragma nounroll
    for (std::size_t bit = 0; bit < 8; ++bit) {
      const std::uint8_t* of_each_byte = &counts[(16 * (bit % 4)) + (8 * (bit / 4))];
      for (std::size_t byte = 0; byte < 8; ++byte) {
        tally_.in_favour[(8 * byte) + bit] += of_each_byte[byte] * weight_;
      }
    }
    tally_.total += pending_ * weight_;
    counts_ = {};
    pending_ = 0;
  }

 private:
  using Pair = std::uint64_t __attribute__((ext_vector_type(2)));

  // Byte b of half h of counts_[s] counts bit 8b + 4h + s.
  std::array<Pair, 4> counts_{};
  Tally& tally_;
  double weight_;
  std::uint32_t pending_ = 0;
};

}  // namespace hashlab::simhash
