// Guava 31.1's BloomFilter with its default strategy, MURMUR128_MITZ_64.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "core/bloom/item_hashes.hpp"
#include "core/bloom/layer.hpp"
#include "core/bloom/sizing.hpp"
#include "core/digest/murmur3.hpp"

namespace hashlab {

// Guava saves big-endian words. Reversing the byte within the word keeps the bits in that order all along.
inline std::uint64_t guava_position(std::uint64_t value, std::uint64_t bits) {
  return ((value & INT64_MAX) % bits) ^ 56;
}

inline Result<FilterShape> guava_shape(double capacity, double error_rate) {
  const double items = std::max(1.0, capacity);
  const double bits = std::trunc(optimal_bits(items, error_rate));
  const double hashes = std::max(1.0, std::round(bits / items * std::numbers::ln2));
  if (bits == 0 || hashes > max_filter_hashes) return fail("GUAVA_REFUSES_RATE", "errorRate", bits, hashes);
  return FilterShape{std::ceil(bits / 64) * 64, static_cast<std::uint32_t>(hashes)};
}

class GuavaBloomFilter : public FilterLayer<guava_position> {
 public:
  static Result<GuavaBloomFilter> create(FilterShape shape, std::string_view argument) {
    return FilterLayer::create(shape, argument).transform([](FilterLayer layer) {
      return GuavaBloomFilter(std::move(layer));
    });
  }

  static Result<GuavaBloomFilter> load(const ByteSource auto& source) {
    const std::uint64_t size = source.size();
    Header header;
    if (size < header.size()) return fail("WRONG_SAVED_LENGTH", "bytes", header.size() + 8, size);
    source.copy(0, header);
    const std::uint64_t words = load_be<std::uint32_t>(&header[2]);
    if (header[0] != strategy) return fail("NOT_A_GUAVA_FILTER", "bytes", header[0]);
    if (header[1] == 0 || words == 0) return fail("DAMAGED_FILTER", "bytes");
    const std::uint64_t expected = header.size() + (8 * words);
    if (size != expected) return fail("WRONG_SAVED_LENGTH", "bytes", expected, size);
    auto filter = create({static_cast<double>(64 * words), header[1]}, "bytes");
    if (filter) source.copy(header.size(), filter->bits().bytes());
    return filter;
  }

  [[gnu::noinline]] static HashPair hash(Bytes item) { return murmur3_128(item, 0); }

  [[nodiscard]] std::uint64_t saved_size() const { return sizeof(Header) + bits().bytes().size(); }

  void save(auto write) const {
    Header header{strategy, static_cast<std::uint8_t>(shape().hashes)};
    store_be(&header[2], static_cast<std::uint32_t>(bits().size() / 64));
    write(header);
    write(bits().bytes());
  }

 private:
  using Header = std::array<std::uint8_t, 6>;

  static constexpr std::uint8_t strategy = 1;

  explicit GuavaBloomFilter(FilterLayer layer) : FilterLayer(std::move(layer)) {}
};

}  // namespace hashlab
