// Measures the bits of a scattered BloomFilter with seed 0. Its items are the numbers from 0 as 8 bytes; its
// probes are numbers from 2^63.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "core/bloom/bloom_filter.hpp"

namespace hashlab {

class FilterTrial {
 public:
  using Layer = FilterLayer<scrambled_position>;

  explicit FilterTrial(Layer filter) : filter_(std::move(filter)) {}

  // Nearly every bit is a cache miss. Positions are gathered first, since the CPU overlaps the most misses in
  // a loop that does nothing else.
  void add(std::uint32_t count) {
    std::array<std::uint64_t, 8 * max_filter_hashes> positions;
    std::uint64_t* const words = filter_.bits().words();
    const std::uint64_t bits = filter_.bits().size();
    const std::uint32_t hashes = filter_.shape().hashes;
    while (count > 0) {
      std::size_t gathered = 0;
      for (; count > 0 && gathered + hashes <= positions.size(); --count) {
        for_each_position<scrambled_position>(
            hash_of(next_item_++), bits, hashes,
            [&](std::uint64_t position) { positions[gathered++] = position; });
      }
      for (const std::uint64_t position : std::span(positions).first(gathered)) {
        words[position / 64] |= 1ULL << (position % 64);
      }
    }
  }

  // How many of `count` items that were never added the filter accepts.
  std::uint32_t false_positives(std::uint32_t count) {
    std::uint32_t found = 0;
    for (; count > 0; --count) found += filter_.contains(hash_of(next_probe_++)) ? 1 : 0;
    return found;
  }

 private:
  static HashPair hash_of(std::uint64_t number) {
    return bloom_hash(std::bit_cast<DigestBytes<8>>(number), 0);
  }

  Layer filter_;
  std::uint64_t next_item_ = 0;
  std::uint64_t next_probe_ = 1ULL << 63;
};

}  // namespace hashlab
