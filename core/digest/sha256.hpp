// SHA-256 (FIPS 180-4).
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "core/digest/many.hpp"
#include "core/digest/merkle_damgard.hpp"

namespace hashlab {

template <class Word>
[[gnu::always_inline]] inline Word sha256_sigma0(Word x) {
  return rotate_right(x, 7) ^ rotate_right(x, 18) ^ (x >> 3);
}

template <class Word>
[[gnu::always_inline]] inline Word sha256_sigma1(Word x) {
  return rotate_right(x, 17) ^ rotate_right(x, 19) ^ (x >> 10);
}

// The message schedule: w[t] = w[t - 16] + sigma0(w[t - 15]) + w[t - 7] + sigma1(w[t - 2]). Ask for the steps
// in order.
template <class Word>
class Sha256Schedule {
 public:
  Sha256Schedule(std::array<Word, 16>& block, const std::uint32_t* constants)
      : w_(block), constants_(constants) {}

  [[gnu::always_inline]] Word word_plus_constant(unsigned t) {
    Word& word = w_[t % 16];
    if (t >= 16)
      word += sha256_sigma0(w_[(t - 15) % 16]) + w_[(t - 7) % 16] + sha256_sigma1(w_[(t - 2) % 16]);
    return word + constants_[t];
  }

 private:
  std::array<Word, 16>& w_;
  const std::uint32_t* constants_;
};

// One message leaves the SIMD unit idle, so its lanes take four successive words, eight steps ahead of the
// rounds.
template <>
class Sha256Schedule<std::uint32_t> {
 public:
  [[gnu::always_inline]] Sha256Schedule(const std::array<std::uint32_t, 16>& block,
                                        const std::uint32_t* constants)
      : w_(std::bit_cast<Window>(block)), constants_(constants) {
    prepare(0);
    prepare(4);
  }

  [[gnu::always_inline]] std::uint32_t word_plus_constant(unsigned t) {
    if (t % 4 == 0) prepare((t + 8) % 64);
    return ready_[t];
  }

 private:
  using Four = Lanes<4>;
  using Window = std::array<Four, 4>;

  [[gnu::always_inline]] void prepare(unsigned t) {
    store_vector(&ready_[t], w_[0] + load_vector<Four>(constants_ + t));
    Four next = w_[0] + sha256_sigma0<Four>(__builtin_shufflevector(w_[0], w_[1], 1, 2, 3, 4)) +
                __builtin_shufflevector(w_[2], w_[3], 1, 2, 3, 4);
    // The last two words depend on the first two.
    next += sha256_sigma1<Four>(__builtin_shufflevector(w_[3], Four{}, 2, 3, 4, 5));
    next += sha256_sigma1<Four>(__builtin_shufflevector(Four{}, next, 2, 3, 4, 5));
    w_ = {w_[1], w_[2], w_[3], next};
  }

  Window w_;
  const std::uint32_t* constants_;
  std::array<std::uint32_t, 64> ready_;
};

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
  [[gnu::always_inline]] static Word big_sigma(Word x, unsigned first, unsigned second, unsigned third) {
    return rotate_right(x, first) ^ rotate_right(x, second) ^ rotate_right(x, third);
  }

  // `block` is overwritten. One message keeps the loop too: unrolled, it falls out of the CPU's
  // decoded-instruction cache.
  template <class Word, class Trace = NoTrace>
  [[gnu::always_inline]] static void compress(std::array<Word, 8>& state, std::array<Word, 16>& block,
                                              Trace&& trace = {}) {
    Sha256Schedule<Word> schedule(block, opaque(constants.data()));
    auto [a, b, c, d, e, f, g, h] = state;
#pragma nounroll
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
