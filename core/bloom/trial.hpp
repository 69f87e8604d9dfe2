// Measures a real filter. Its items are the numbers from 0 as 8 bytes; its probes are numbers from 2^63.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/bloom/bloom_filter.hpp"

namespace hashlab {

class FilterTrial {
 public:
  explicit FilterTrial(BloomFilter filter) : filter_(std::move(filter)) {}

  void add(std::uint32_t count) {
    walk(next_item_, count, [&](HashPair hash) { filter_.insert(hash); });
  }

  // How many of `count` items that were never added the filter accepts.
  std::uint32_t false_positives(std::uint32_t count) {
    std::uint32_t found = 0;
    walk(next_probe_, count, [&](HashPair hash) { found += filter_.contains(hash) ? 1 : 0; });
    return found;
  }

 private:
  void walk(std::uint64_t& next, std::uint32_t count, auto visit) {
    std::array<std::array<std::uint8_t, 8>, 256> numbers;
    std::array<Bytes, numbers.size()> items;
    std::ranges::copy(numbers, items.begin());
    while (count > 0) {
      const auto run = std::min<std::uint32_t>(count, items.size());
      for (auto& number : std::span(numbers).first(run)) store_le(number.data(), next++);
      for_each_hash(filter_, std::span(items).first(run), [&](std::size_t /*index*/, HashPair hash) {
        visit(hash);
        return true;
      });
      count -= run;
    }
  }

  BloomFilter filter_;
  std::uint64_t next_item_ = 0;
  std::uint64_t next_probe_ = 1ULL << 63;
};

}  // namespace hashlab
