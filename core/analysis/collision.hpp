// The birthday search: hashes prefix0, prefix1, ... until two digests start with the same bits.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/buffer.hpp"
#include "core/base/random.hpp"
#include "core/digest/algorithm.hpp"

namespace hashlab {

// The numbers of the two messages. The search took `second + 1` tries.
struct Collision {
  std::uint32_t first;
  std::uint32_t second;
};

// The values seen so far, under linear probing. An entry packs 40 bits of value with a message's number + 1.
class SeenValues {
 public:
  static constexpr unsigned number_bits = 24;
  static constexpr std::uint32_t capacity = (1U << number_bits) - 1;

  // The number + 1 of an earlier message with this value, or 0.
  Result<std::uint32_t> add(std::uint64_t value, std::uint32_t number) {
    if (number >= entries_.size() / 4 * 3) {
      if (auto grown = grow(); !grown) return std::unexpected(grown.error());
    }
    std::uint64_t& entry = place_of(value);
    if (entry != 0) return entry & capacity;
    entry = (value << number_bits) | (number + 1);
    return 0;
  }

 private:
  std::uint64_t& place_of(std::uint64_t value) {
    const std::size_t mask = entries_.size() - 1;
    std::size_t slot = mix64(value) & mask;
    while (entries_[slot] != 0 && entries_[slot] >> number_bits != value) slot = (slot + 1) & mask;
    return entries_[slot];
  }

  Result<> grow() {
    auto larger = Buffer<std::uint64_t>::zeroed(std::max<std::size_t>(1024, 2 * entries_.size()), "bits");
    if (!larger) return std::unexpected(larger.error());
    std::swap(entries_, *larger);
    for (const std::uint64_t entry : *larger) {
      if (entry != 0) place_of(entry >> number_bits) = entry;
    }
    return {};
  }

  Buffer<std::uint64_t> entries_;
};

inline constexpr unsigned max_collision_bits = 64 - SeenValues::number_bits;

// The digest must have at least 64 bits.
inline Result<Collision> find_collision(const Algorithm& algorithm, std::string_view prefix, unsigned bits) {
  if (bits < 1 || bits > max_collision_bits) return fail("OUT_OF_RANGE", "bits", 1, max_collision_bits, bits);
  constexpr std::uint32_t batch = 64;
  std::array<std::string, batch> texts;
  std::array<Bytes, batch> messages;
  std::array<std::uint8_t, batch * max_digest_size> digests{};
  SeenValues seen;
  for (std::uint32_t start = 0; start + batch <= SeenValues::capacity; start += batch) {
    for (std::uint32_t i = 0; i < batch; ++i) {
      messages[i] = bytes_of(texts[i].assign(prefix).append(std::to_string(start + i)));
    }
    algorithm.hash_many(messages, algorithm.default_seed, digests.data());
    for (std::uint32_t i = 0; i < batch; ++i) {
      const auto earlier =
          seen.add(load_be<std::uint64_t>(&digests[i * algorithm.size]) >> (64 - bits), start + i);
      if (!earlier) return std::unexpected(earlier.error());
      if (*earlier != 0) return Collision{*earlier - 1, start + i};
    }
  }
  return fail("TOO_LARGE", "bits", SeenValues::capacity, SeenValues::capacity + 1);
}

}  // namespace hashlab
