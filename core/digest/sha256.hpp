// SHA-256 (FIPS 180-4).
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "core/digest/many.hpp"
#include "core/digest/merkle_damgard.hpp"
#include "core/digest/schedule.hpp"

namespace hashlab {

struct Sha256Rounds {
  using Step = RoundStep<8>;

  static constexpr std::endian order = std::endian::big;
  static constexpr std::size_t lanes = 8;
  static constexpr std::size_t fewest_lanes = 5;
  // The fractions of the first primes' square roots and cube roots.
  static constexpr std::array<std::uint32_t, 8> initial{0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                                                        0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};
  static constexpr std::array<std::uint32_t, 64> constants{
      0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
      0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
      0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
      0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
      0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
      0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
      0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
      0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};

  template <class Word>
  [[gnu::always_inline]] static Word small_sigma(Word x, unsigned first, unsigned second, unsigned shift) {
    return rotate_right(x, first) ^ rotate_right(x, second) ^ (x >> shift);
  }

  // Three rotations of x. Making one from another spares x86 a copy.
  template <class Word>
  [[gnu::always_inline]] static Word big_sigma(Word x, unsigned first, unsigned second, unsigned third) {
    return rotate_right(rotate_right(x, second - first) ^ x, first) ^ rotate_right(x, third);
  }

  [[gnu::always_inline]] static auto expand(auto back) {
    return back(16) + small_sigma(back(15), 7, 18, 3) + back(7) + small_sigma(back(2), 17, 19, 10);
  }

  template <class Word, class Trace = NoTrace>
  [[gnu::always_inline]] static void compress(std::array<Word, 8>& state, std::array<Word, 16>& block,
                                              Trace&& trace = {}) {
    constexpr int turns = unroll_turns<Word>(8);
    Schedule<Sha256Rounds, Word> schedule(block);
    auto [a, b, c, d, e, f, g, h] = state;
#pragma unroll turns
    for (unsigned first = 0; first < 64; first += 8) {
#pragma unroll
      for (unsigned i = 0; i < 8; ++i) {
        const unsigned step = first + i;
        const Word input = schedule.word_plus_constant(step);
        const Word early = opaque<Word>(h + input);
        const Word t1 = opaque<Word>(early + choose(e, f, g)) + big_sigma(e, 6, 11, 25);
        const Word t2 = big_sigma(a, 2, 13, 22) + majority(a, b, c);
        h = g;
        g = f;
        f = e;
        e = d + t1;
        d = c;
        c = b;
        b = a;
        a = t1 + t2;
        if constexpr (lane_count<Word> == 1)
          trace(Step{step, input - constants[step], constants[step], {a, b, c, d, e, f, g, h}});
      }
    }
    state = {state[0] + a, state[1] + b, state[2] + c, state[3] + d,
             state[4] + e, state[5] + f, state[6] + g, state[7] + h};
  }
};

using Sha256 = MerkleDamgard<Sha256Rounds>;
using Sha256Digest = DigestOf<Sha256Rounds>;

inline Sha256Digest sha256(Bytes message) { return Sha256::hash(message); }

inline void sha256_many(std::span<const Bytes> messages, Sha256Digest* digests) {
  hash_many<Sha256Rounds>(messages, digests);
}

}  // namespace hashlab
