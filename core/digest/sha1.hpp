// SHA-1 (FIPS 180-4).
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "core/digest/many.hpp"
#include "core/digest/merkle_damgard.hpp"
#include "core/digest/schedule.hpp"

namespace hashlab {

struct Sha1Rounds {
  using Step = RoundStep<5>;

  static constexpr std::endian order = std::endian::big;
  static constexpr std::size_t lanes = 8;
  static constexpr std::size_t fewest_lanes = 5;
  static constexpr std::array<std::uint32_t, 5> initial{0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476,
                                                        0xc3d2e1f0};
  static constexpr auto constants = [] {
    constexpr std::array<std::uint32_t, 4> by_round{0x5a827999, 0x6ed9eba1, 0x8f1bbcdc, 0xca62c1d6};
    std::array<std::uint32_t, 80> by_step{};
    for (std::size_t step = 0; step < by_step.size(); ++step) by_step[step] = by_round[step / 20];
    return by_step;
  }();

  template <class Word>
  [[gnu::always_inline]] static Word mix(unsigned round, Word b, Word c, Word d) {
    if (round == 0) return choose(b, c, d);
    if (round == 2) return majority(b, c, d);
    return b ^ c ^ d;
  }

  [[gnu::always_inline]] static auto expand(auto back) {
    return rotate_left(back(16) ^ back(14) ^ back(8) ^ back(3), 1);
  }

  template <class Word, class Trace = NoTrace>
  [[gnu::always_inline]] static void compress(std::array<Word, 5>& state, std::array<Word, 16>& block,
                                              Trace&& trace = {}) {
    constexpr int turns = unroll_turns<Word>(4);
    Schedule<Sha1Rounds, Word> schedule(block);
    auto [a, b, c, d, e] = state;
#pragma unroll
    for (unsigned round = 0; round < 4; ++round) {
#pragma unroll turns
      for (unsigned first = 20 * round; first < 20 * (round + 1); first += 5) {
#pragma unroll
        for (unsigned i = 0; i < 5; ++i) {
          const unsigned step = first + i;
          const Word input = schedule.word_plus_constant(step);
          const Word early = opaque<Word>(e + input);
          const Word sum = opaque<Word>(early + mix(round, b, c, d)) + rotate_left(a, 5);
          e = d;
          d = c;
          c = rotate_left(b, 30);
          b = a;
          a = sum;
          if constexpr (lane_count<Word> == 1)
            trace(Step{step, input - constants[step], constants[step], {a, b, c, d, e}});
        }
      }
    }
    state = {state[0] + a, state[1] + b, state[2] + c, state[3] + d, state[4] + e};
  }
};

using Sha1 = MerkleDamgard<Sha1Rounds>;
using Sha1Digest = DigestOf<Sha1Rounds>;

inline Sha1Digest sha1(Bytes message) { return Sha1::hash(message); }

inline void sha1_many(std::span<const Bytes> messages, Sha1Digest* digests) {
  hash_many<Sha1Rounds>(messages, digests);
}

}  // namespace hashlab
