// MD5 (RFC 1321).
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "core/digest/many.hpp"
#include "core/digest/merkle_damgard.hpp"

namespace hashlab {

struct Md5Rounds {
  using Step = RoundStep<4>;

  static constexpr std::endian order = std::endian::little;
  static constexpr std::size_t lanes = 16;
  static constexpr std::size_t fewest_lanes = 4;
  static constexpr std::array<std::uint32_t, 4> initial{0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476};
  // floor(2^32 * |sin(step + 1)|)
  static constexpr std::array<std::uint32_t, 64> constants{
      0xd76aa478, 0xe8c7b756, 0x242070db, 0xc1bdceee, 0xf57c0faf, 0x4787c62a, 0xa8304613, 0xfd469501,
      0x698098d8, 0x8b44f7af, 0xffff5bb1, 0x895cd7be, 0x6b901122, 0xfd987193, 0xa679438e, 0x49b40821,
      0xf61e2562, 0xc040b340, 0x265e5a51, 0xe9b6c7aa, 0xd62f105d, 0x02441453, 0xd8a1e681, 0xe7d3fbc8,
      0x21e1cde6, 0xc33707d6, 0xf4d50d87, 0x455a14ed, 0xa9e3e905, 0xfcefa3f8, 0x676f02d9, 0x8d2a4c8a,
      0xfffa3942, 0x8771f681, 0x6d9d6122, 0xfde5380c, 0xa4beea44, 0x4bdecfa9, 0xf6bb4b60, 0xbebfbc70,
      0x289b7ec6, 0xeaa127fa, 0xd4ef3085, 0x04881d05, 0xd9d4d039, 0xe6db99e5, 0x1fa27cf8, 0xc4ac5665,
      0xf4292244, 0x432aff97, 0xab9423a7, 0xfc93a039, 0x655b59c3, 0x8f0ccc92, 0xffeff47d, 0x85845dd1,
      0x6fa87e4f, 0xfe2ce6e0, 0xa3014314, 0x4e0811a1, 0xf7537e82, 0xbd3af235, 0x2ad7d2bb, 0xeb86d391};

  static constexpr std::array<std::array<unsigned, 4>, 4> rotations{
      {{7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}}};

  static constexpr unsigned word_index(unsigned round, unsigned step) {
    const std::array<unsigned, 4> by_round{step, (5 * step) + 1, (3 * step) + 5, 7 * step};
    return by_round[round] % 16;
  }

  // F, G, H and I, arranged so that b, which the step before has only just made, is needed last.
  template <class Word>
  [[gnu::always_inline]] static Word add_mix(Word sum, unsigned round, Word b, Word c, Word d) {
    if (round == 0) return sum + choose(b, c, d);
    if (round == 1) return opaque<Word>(sum + (c & ~d)) + (b & d);
    if (round == 2) return sum + (b ^ opaque<Word>(c ^ d));
    return sum + (c ^ (b | ~d));
  }

  template <class Word, class Trace = NoTrace>
  [[gnu::always_inline]] static void compress(std::array<Word, 4>& state, const std::array<Word, 16>& block,
                                              Trace&& trace = {}) {
    constexpr int turns = unroll_turns<Word>(4);
    const std::uint32_t* k = opaque(constants.data());
    auto [a, b, c, d] = state;
#pragma unroll
    for (unsigned round = 0; round < 4; ++round) {
#pragma unroll turns
      for (unsigned first = 16 * round; first < 16 * (round + 1); first += 4) {
#pragma unroll
        for (unsigned i = 0; i < 4; ++i) {
          const unsigned step = first + i;
          const Word word = block[word_index(round, step)];
          const Word sum = add_mix(opaque<Word>(a + word + k[step]), round, b, c, d);
          a = d;
          d = c;
          c = b;
          b += rotate_left(sum, rotations[round][i]);
          if constexpr (lane_count<Word> == 1) trace(Step{step, word, k[step], {a, b, c, d}});
        }
      }
    }
    state = {state[0] + a, state[1] + b, state[2] + c, state[3] + d};
  }
};

using Md5 = MerkleDamgard<Md5Rounds>;
using Md5Digest = DigestOf<Md5Rounds>;

inline Md5Digest md5(Bytes message) { return Md5::hash(message); }

inline void md5_many(std::span<const Bytes> messages, Md5Digest* digests) {
  hash_many<Md5Rounds>(messages, digests);
}

}  // namespace hashlab
