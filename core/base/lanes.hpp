// Words that hold one value for each of several messages. A round function templated on its word type
// runs one message with std::uint32_t and many with Lanes<N>, from the same source.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace hashlab {

// More than four lanes take several SIMD registers, whose independent work hides each other's latency.
template <std::size_t N>
using Lanes = std::uint32_t __attribute__((ext_vector_type(N)));

template <class Word>
inline constexpr std::size_t lane_count = sizeof(Word) / sizeof(std::uint32_t);

using ByteVector = std::uint8_t __attribute__((ext_vector_type(16)));

template <class Vector>
Vector load_vector(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

template <class Vector>
void store_vector(void* to, Vector vector) {
  std::memcpy(to, &vector, sizeof vector);
}

template <class Word>
[[gnu::always_inline]] inline Word rotate_left(Word word, unsigned bits) {
  return (word << bits) | (word >> (32 - bits));
}

template <class Word>
[[gnu::always_inline]] inline Word rotate_right(Word word, unsigned bits) {
  return rotate_left(word, 32 - bits);
}

// Left alone, the compiler finishes one register's steps before it starts the next one's, and nothing
// overlaps.
template <class Word>
[[gnu::always_inline]] inline void end_step() {
  if constexpr (lane_count<Word> > 4) asm volatile("");
}

inline Lanes<4> swap_bytes(Lanes<4> words) {
  const auto bytes = __builtin_bit_cast(ByteVector, words);
  return __builtin_bit_cast(
      Lanes<4>, __builtin_shufflevector(bytes, bytes, 3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12));
}

[[gnu::always_inline]] inline std::array<Lanes<4>, 4> transpose(const std::array<Lanes<4>, 4>& rows) {
  const Lanes<4> low01 = __builtin_shufflevector(rows[0], rows[1], 0, 4, 1, 5);
  const Lanes<4> low23 = __builtin_shufflevector(rows[2], rows[3], 0, 4, 1, 5);
  const Lanes<4> high01 = __builtin_shufflevector(rows[0], rows[1], 2, 6, 3, 7);
  const Lanes<4> high23 = __builtin_shufflevector(rows[2], rows[3], 2, 6, 3, 7);
  return {__builtin_shufflevector(low01, low23, 0, 1, 4, 5),
          __builtin_shufflevector(low01, low23, 2, 3, 6, 7),
          __builtin_shufflevector(high01, high23, 0, 1, 4, 5),
          __builtin_shufflevector(high01, high23, 2, 3, 6, 7)};
}

// Reads the 64 bytes at `offset` of each lane's source, so that block[i] holds every lane's word i.
template <std::endian Order, class Word>
[[gnu::always_inline]] inline void load_block(std::array<Word, 16>& block, const std::uint8_t* const* sources,
                                              std::size_t offset) {
  const auto load = [&](std::size_t lane, std::size_t word) {
    const auto words = load_vector<Lanes<4>>(sources[lane] + offset + (4 * word));
    return Order == std::endian::big ? swap_bytes(words) : words;
  };
  if constexpr (lane_count<Word> == 1) {
#pragma unroll
    for (std::size_t word = 0; word < 16; word += 4) store_vector(&block[word], load(0, word));
  } else {
    for (std::size_t lane = 0; lane < lane_count<Word>; lane += 4) {
#pragma unroll
      for (std::size_t word = 0; word < 16; word += 4) {
        const auto columns =
            transpose({load(lane, word), load(lane + 1, word), load(lane + 2, word), load(lane + 3, word)});
#pragma unroll
        for (std::size_t i = 0; i < 4; ++i) {
          store_vector(reinterpret_cast<std::uint32_t*>(&block[word + i]) + lane, columns[i]);
        }
      }
    }
  }
}

}  // namespace hashlab
