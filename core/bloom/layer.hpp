// What the three filters share: an item's two hashes h1 and h2 give the values h1 + i * h2, and each value
// picks a bit. They differ only in the hash and in `Place`, the function from a value to a position.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <span>

#include "core/bloom/bit_array.hpp"
#include "core/bloom/item_hashes.hpp"

namespace hashlab {

// Guava saves the count in one byte.
inline constexpr std::uint32_t max_filter_hashes = 255;

struct FilterShape {
  double bits;
  std::uint32_t hashes;
};

// A saved filter may be too large to copy twice, so loading pulls its parts to where they belong.
template <class T>
concept ByteSource = requires(const T& source, std::uint64_t offset, std::span<std::uint8_t> to) {
  { source.size() } -> std::convertible_to<std::uint64_t>;
  source.copy(offset, to);
};

// Batches are hashed and prefetched this many items at a time.
inline constexpr std::size_t run_length = 64;

using Placement = std::uint64_t (*)(std::uint64_t value, std::uint64_t bits);

template <Placement Place>
[[gnu::always_inline, gnu::flatten]] inline void for_each_position(HashPair hash, std::uint64_t bits,
                                                                   std::uint32_t hashes, auto visit) {
  for (std::uint32_t i = 0; i < hashes; ++i, hash[0] += hash[1]) visit(Place(hash[0], bits));
}

template <Placement Place>
class FilterLayer {
 public:
  static Result<FilterLayer> create(FilterShape shape, std::string_view argument) {
    return BitArray::create(shape.bits, argument).transform([&](BitArray bits) {
      return FilterLayer(std::move(bits), shape.hashes);
    });
  }

  // Whether a bit changed. No branch waits on memory, so the cache misses of a large filter overlap.
  bool insert(HashPair hash) {
    std::uint64_t* const words = bits_.words();
    std::uint64_t changed = 0;
    for_each_position<Place>(hash, bits_.size(), hashes_, [&](std::uint64_t position) {
      const std::uint64_t mask = 1ULL << (position % 64);
      changed |= ~words[position / 64] & mask;
      words[position / 64] |= mask;
    });
    return changed != 0;
  }

  // Each bit is a coin toss, which no branch predictor guesses; four at once nearly always end a miss.
  [[nodiscard]] bool contains(HashPair hash) const {
    constexpr std::uint32_t group = 4;
    const std::uint64_t* const words = bits_.words();
    std::uint64_t all = 1;
    for (std::uint32_t done = 0; done < hashes_ && all != 0; done += group, hash[0] += group * hash[1]) {
      for_each_position<Place>(
          hash, bits_.size(), std::min(group, hashes_ - done),
          [&](std::uint64_t position) { all &= words[position / 64] >> (position % 64); });
    }
    return all != 0;
  }

  // Only an item's first bits, which are all that a miss looks at and all that the usual filter has.
  [[gnu::noinline]] void prefetch(std::span<const HashPair> run) const {
    constexpr std::uint32_t most = 8;
    if (!bits_.is_large()) return;
    std::array<std::uint32_t, most * run_length> indexes;
    std::size_t count = 0;
    for (const HashPair& hash : run) {
      for_each_position<Place>(hash, bits_.size(), std::min(most, hashes_),
                               [&](std::uint64_t position) { indexes[count++] = position / 64; });
    }
    bits_.prefetch(std::span(indexes).first(count));
  }

  Result<> merge(const FilterLayer& other) {
    if (bits_.size() != other.bits_.size() || hashes_ != other.hashes_)
      return fail("UNLIKE_FILTERS", "other");
    bits_.merge(other.bits_);
    return {};
  }

  // The count is infinite once every bit is set.
  [[nodiscard]] double estimated_count() const { return -std::log1p(-bits_.fill()) * shape().bits / hashes_; }
  [[nodiscard]] double error_rate() const { return std::pow(bits_.fill(), hashes_); }

  [[nodiscard]] FilterShape shape() const { return {static_cast<double>(bits_.size()), hashes_}; }
  [[nodiscard]] const BitArray& bits() const { return bits_; }
  BitArray& bits() { return bits_; }

 private:
  FilterLayer(BitArray bits, std::uint32_t hashes) : bits_(std::move(bits)), hashes_(hashes) {}

  BitArray bits_;
  std::uint32_t hashes_;
};

// Calls visit(index, hash) until it returns false, with the bits of each run of items already on their way.
[[gnu::flatten]] void for_each_hash(const auto& filter, std::span<const Bytes> items, auto visit) {
  std::array<HashPair, run_length> hashes;
  for (std::size_t first = 0; first < items.size(); first += hashes.size()) {
    const std::size_t count = std::min(hashes.size(), items.size() - first);
    for (std::size_t i = 0; i < count; ++i) hashes[i] = filter.hash(items[first + i]);
    filter.prefetch(std::span(hashes).first(count));
    for (std::size_t i = 0; i < count; ++i) {
      if (!visit(first + i, hashes[i])) return;
    }
  }
}

}  // namespace hashlab
