// MurmurHash3: the x86 32-bit and the x64 128-bit forms.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/base/bytes.hpp"
#include "core/base/short_bytes.hpp"
#include "core/digest/block_buffer.hpp"

namespace hashlab {

// A mixer's `finish` takes any `tail` that ends with the bytes after the last whole block. A longer one
// spares it a branch on their count.
class Murmur32Mixer {
 public:
  static constexpr std::size_t block_size = 4;

  explicit Murmur32Mixer(std::uint32_t seed) : hash_(seed) {}

  void absorb(Bytes blocks) {
    std::uint32_t hash = hash_;
    for (std::size_t at = 0; at < blocks.size(); at += block_size) {
      hash = (std::rotl(hash ^ scramble(load_le<std::uint32_t>(&blocks[at])), 13) * 5) + 0xe6546b64;
    }
    hash_ = hash;
  }

  [[nodiscard]] std::uint32_t finish(Bytes tail, std::uint64_t length) const {
    const auto word = static_cast<std::uint32_t>(short_word(tail.last(length % block_size)));
    std::uint32_t hash = hash_ ^ scramble(word) ^ static_cast<std::uint32_t>(length);
    hash = (hash ^ (hash >> 16)) * 0x85ebca6b;
    hash = (hash ^ (hash >> 13)) * 0xc2b2ae35;
    return hash ^ (hash >> 16);
  }

 private:
  // std::rotl is two shifts, one of which would be merged into a third multiplication.
  static std::uint32_t scramble(std::uint32_t word) {
    return __builtin_rotateleft32(word * 0xcc9e2d51, 15) * 0x1b873593;
  }

  std::uint32_t hash_;
};

class Murmur128Mixer {
 public:
  static constexpr std::size_t block_size = 16;

  explicit Murmur128Mixer(std::uint32_t seed) : h1_(seed), h2_(seed) {}

  void absorb(Bytes blocks) {
    std::uint64_t h1 = h1_;
    std::uint64_t h2 = h2_;
    for (std::size_t at = 0; at < blocks.size(); at += block_size) {
      h1 = ((std::rotl(h1 ^ scramble_first(load_le<std::uint64_t>(&blocks[at])), 27) + h2) * 5) + 0x52dce729;
      h2 = ((std::rotl(h2 ^ scramble_second(load_le<std::uint64_t>(&blocks[at + 8])), 31) + h1) * 5) +
           0x38495ab5;
    }
    h1_ = h1;
    h2_ = h2;
  }

  [[nodiscard]] std::array<std::uint64_t, 2> finish(Bytes tail, std::uint64_t length) const {
    const std::size_t start = tail.size() - (length % block_size);
    std::uint64_t h1 = h1_ ^ scramble_first(padded_word(tail, start)) ^ length;
    std::uint64_t h2 = h2_ ^ scramble_second(padded_word(tail, start + 8)) ^ length;
    h1 += h2;
    h2 = avalanche(h2 + h1);
    h1 = avalanche(h1) + h2;
    return {h1, h2 + h1};
  }

 private:
  static constexpr std::uint64_t c1 = 0x87c37b91114253d5;
  static constexpr std::uint64_t c2 = 0x4cf5ad432745937f;

  static std::uint64_t scramble_first(std::uint64_t word) {
    return __builtin_rotateleft64(word * c1, 31) * c2;
  }
  static std::uint64_t scramble_second(std::uint64_t word) {
    return __builtin_rotateleft64(word * c2, 33) * c1;
  }
  static std::uint64_t avalanche(std::uint64_t hash) {
    hash = (hash ^ (hash >> 33)) * 0xff51afd7ed558ccd;
    hash = (hash ^ (hash >> 33)) * 0xc4ceb9fe1a85ec53;
    return hash ^ (hash >> 33);
  }

  std::uint64_t h1_;
  std::uint64_t h2_;
};

template <class Mixer>
class Murmur3 {
 public:
  explicit Murmur3(std::uint32_t seed) : mixer_(seed) {}

  static auto hash(Bytes bytes, std::uint32_t seed) {
    const std::size_t rest = bytes.size() % Mixer::block_size;
    Mixer mixer(seed);
    mixer.absorb(bytes.first(bytes.size() - rest));
    return mixer.finish(bytes, bytes.size());
  }

  void update(Bytes bytes) {
    buffer_.update(bytes, [this](Bytes blocks) { mixer_.absorb(blocks); });
  }

  [[nodiscard]] auto digest() const { return mixer_.finish(buffer_.tail(), buffer_.length()); }

 private:
  Mixer mixer_;
  BlockBuffer<Mixer::block_size> buffer_;
};

inline std::uint32_t murmur3_32(Bytes bytes, std::uint32_t seed = 0) {
  return Murmur3<Murmur32Mixer>::hash(bytes, seed);
}

// The halves h1 and h2. Guava prints each in little-endian order.
inline std::array<std::uint64_t, 2> murmur3_128(Bytes bytes, std::uint32_t seed = 0) {
  return Murmur3<Murmur128Mixer>::hash(bytes, seed);
}

}  // namespace hashlab
