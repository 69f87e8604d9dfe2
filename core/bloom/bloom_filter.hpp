// hashlab's own filter. An item's bits lie in one block where that costs few enough extra bits (blocks.hpp),
// and are otherwise scattered as in the textbook. docs/bloom.md fixes both layouts and the saved form.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "core/base/random.hpp"
#include "core/bloom/blocks.hpp"
#include "core/bloom/layer.hpp"
#include "core/bloom/sizing.hpp"
#include "core/digest/crc32.hpp"
#include "core/digest/murmur3.hpp"

namespace hashlab {

// Plain double hashing has only m^2 sets of positions, too few for a tiny filter with a low rate, so each
// value is scrambled first. Its top 60 bits are then scaled to m, which needs no division.
[[gnu::always_inline]] inline std::uint64_t scrambled_position(std::uint64_t value, std::uint64_t bits) {
  static_assert(max_filter_bits < 1ULL << 34);
  const std::uint64_t scrambled = (value ^ (value >> 32)) * golden_gamma;
  const std::uint64_t high = scrambled >> 34;
  const std::uint64_t low = (scrambled >> 4) & ((1U << 30) - 1);
  return ((high * bits) + ((low * bits) >> 30)) >> 30;
}

// Murmur3's halves depend on each other where its seed equals a short item's length, so small seeds are
// moved.
[[gnu::always_inline]] inline HashPair bloom_hash(Bytes item, std::uint32_t seed) {
  return murmur3_128(item, seed ^ 0x9e3779b9);
}

class BloomFilter : FilterLayer<scrambled_position> {
 public:
  using FilterLayer::estimated_count;
  using FilterLayer::shape;

  static Result<BloomFilter> create(FilterShape shape, std::uint32_t seed, std::string_view argument,
                                    bool blocked = false) {
    return FilterLayer::create(shape, argument).transform([&](FilterLayer layer) {
      return BloomFilter(std::move(layer), seed, blocked);
    });
  }

  static Result<BloomFilter> sized(double capacity, double error_rate, std::uint32_t seed) {
    const auto blocked = blocked_shape(capacity, error_rate);
    return create(blocked ? *blocked : scattered_shape(capacity, error_rate), seed, "capacity",
                  blocked.has_value());
  }

  static Result<BloomFilter> load(const ByteSource auto& source) {
    const std::uint64_t size = source.size();
    Header header{};
    source.copy(0, std::span(header).first(std::min<std::uint64_t>(size, header.size())));
    if (load_le<std::uint32_t>(header.data()) != magic) return fail("NOT_A_SAVED_FILTER", "bytes");
    if (size < overhead) return fail("WRONG_SAVED_LENGTH", "bytes", overhead + 1, size);
    const auto saved_version = load_le<std::uint32_t>(&header[4]);
    if (saved_version != version) return fail("UNKNOWN_FILTER_VERSION", "bytes", saved_version);
    const auto hashes = load_le<std::uint16_t>(&header[8]);
    const auto layout = load_le<std::uint16_t>(&header[10]);
    const auto bit_count = load_le<std::uint64_t>(&header[16]);
    if (hashes == 0 || hashes > max_filter_hashes || bit_count == 0 || bit_count > max_filter_bits ||
        layout > 1 || (layout == 1 && (hashes > Blocks::max_hashes || bit_count % (64ULL * hashes) != 0))) {
      return fail("DAMAGED_FILTER", "bytes");
    }
    const std::uint64_t expected = overhead + ((bit_count + 7) / 8);
    if (size != expected) return fail("WRONG_SAVED_LENGTH", "bytes", expected, size);

    auto filter = create({static_cast<double>(bit_count), hashes}, load_le<std::uint32_t>(&header[12]),
                         "bytes", layout == 1);
    if (!filter) return filter;
    Checksum checksum;
    source.copy(header.size(), filter->bits().bytes());
    source.copy(size - checksum.size(), checksum);
    if (checksum != filter->checksum() || filter->bits().has_stray_bits())
      return fail("DAMAGED_FILTER", "bytes");
    return filter;
  }

  [[nodiscard, gnu::always_inline]] HashPair hash(Bytes item) const { return bloom_hash(item, seed_); }

  bool insert(HashPair hash) { return blocks_ ? blocks_->insert(bits(), hash) : FilterLayer::insert(hash); }

  [[nodiscard, gnu::always_inline]] bool contains(HashPair hash) const {
    return blocks_ ? blocks_->contains(bits(), hash) : FilterLayer::contains(hash);
  }

  [[gnu::noinline]] void prefetch(std::span<const HashPair> run) const {
    if (blocks_) {
      blocks_->prefetch(bits(), run);
    } else {
      FilterLayer::prefetch(run);
    }
  }

  [[nodiscard]] double error_rate() const {
    return blocks_ ? blocks_->error_rate(bits()) : FilterLayer::error_rate();
  }

  Result<> unite(const BloomFilter& other) {
    if (header() != other.header()) return fail("UNLIKE_FILTERS", "other");
    return merge(other);
  }

  [[nodiscard]] std::uint64_t saved_size() const { return overhead + bits().bytes().size(); }

  void save(auto write) const {
    write(header());
    write(bits().bytes());
    write(checksum());
  }

 private:
  using Header = std::array<std::uint8_t, 24>;
  using Checksum = std::array<std::uint8_t, 4>;

  static constexpr std::uint32_t magic = 0x46424c48;  // "HLBF"
  static constexpr std::uint32_t version = 1;
  static constexpr std::uint64_t overhead = sizeof(Header) + sizeof(Checksum);

  BloomFilter(FilterLayer layer, std::uint32_t seed, bool blocked)
      : FilterLayer(std::move(layer)), seed_(seed) {
    if (blocked) blocks_ = Blocks{bits().size() / 64 / shape().hashes, shape().hashes};
  }

  [[nodiscard]] Header header() const {
    Header header;
    store_le(header.data(), magic);
    store_le(&header[4], version);
    store_le<std::uint16_t>(&header[8], shape().hashes);
    store_le<std::uint16_t>(&header[10], blocks_ ? 1 : 0);
    store_le(&header[12], seed_);
    store_le(&header[16], bits().size());
    return header;
  }

  [[nodiscard]] Checksum checksum() const {
    return std::bit_cast<Checksum>(crc32(bits().bytes(), crc32_compact(header())));
  }

  std::uint32_t seed_;
  std::optional<Blocks> blocks_;
};

}  // namespace hashlab
