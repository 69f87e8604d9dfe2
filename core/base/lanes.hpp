// Words that hold one value for each of several messages. A round function templated on its word type
// runs one message with std::uint32_t and many with Lanes<N>, from the same source.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

namespace hashlab {

// More than four lanes take several SIMD registers, whose independent work hides each other's latency.
template <std::size_t N>
using Lanes = std::uint32_t __attribute__((ext_vector_type(N)));

template <class Word>
inline constexpr std::size_t lane_count = sizeof(Word) / 4;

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

template <class Word, std::size_t... Index>
[[gnu::always_inline]] inline Word swap_halves(Word word, std::index_sequence<Index...> /*halves*/) {
  using Halves = std::uint16_t __attribute__((ext_vector_type(sizeof...(Index))));
  const auto halves = std::bit_cast<Halves>(word);
  return std::bit_cast<Word>(__builtin_shufflevector(halves, halves, (Index ^ 1)...));
}

template <class Word>
[[gnu::always_inline]] inline Word rotate_left(Word word, unsigned bits) {
  if constexpr (lane_count<Word> == 1) {
    // Written as two shifts, it would be merged into the sum around it, and take twice as long.
    return __builtin_rotateleft32(word, bits);
  } else {
    // wasm has no vector rotation, but swapping each word's halves is a single shuffle.
    if (bits == 16) return swap_halves(word, std::make_index_sequence<2 * lane_count<Word>>());
    return (word << bits) | (word >> (32 - bits));
  }
}

template <class Word>
[[gnu::always_inline]] inline Word rotate_right(Word word, unsigned bits) {
  return rotate_left(word, 32 - bits);
}

// How far to unroll a loop of `count` turns through the rounds. One message runs fastest as straight code.
// Lanes need the loop: without it the compilers finish one register's steps before they start the next one's.
template <class Word>
constexpr int unroll_turns(int count) {
  return lane_count<Word> == 1 ? count : 1;
}

// The same value, but the compiler cannot see where it came from. That keeps a sum in the order written, with
// the term that is ready last added last; and it keeps a table in memory, which V8 reads faster than
// immediates.
template <class Value>
[[gnu::always_inline]] inline Value opaque(Value value) {
#ifdef __wasm__
  if constexpr (sizeof(Value) <= sizeof(ByteVector)) {
    asm("" : "+r"(value));
  } else {
    auto registers = std::bit_cast<std::array<Lanes<4>, lane_count<Value> / 4>>(value);
#pragma unroll
    for (Lanes<4>& part : registers) part = opaque(part);
    value = std::bit_cast<Value>(registers);
  }
#endif
  return value;
}

inline Lanes<4> swap_bytes(Lanes<4> words) {
  const auto bytes = std::bit_cast<ByteVector>(words);
  return std::bit_cast<Lanes<4>>(
      __builtin_shufflevector(bytes, bytes, 3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12));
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
