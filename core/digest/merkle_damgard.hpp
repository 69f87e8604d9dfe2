// What MD5, SHA-1 and SHA-256 share: 64-byte blocks of 32-bit words, chained through a state, and the
// padding. A `Rounds` type gives the rest: the byte `order`, the `initial` state, `compress`, and its best
// count of `lanes`.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "core/base/bytes.hpp"
#include "core/base/lanes.hpp"
#include "core/base/trace.hpp"
#include "core/digest/block_buffer.hpp"

namespace hashlab {

inline constexpr std::size_t md_block_size = 64;

template <class Rounds, class Word = std::uint32_t>
using ChainState = std::array<Word, Rounds::initial.size()>;

template <class Rounds>
using DigestOf = DigestBytes<4 * Rounds::initial.size()>;

// What a tracer learns after each step: the message word and constant that went in, and the registers a, b,
// ...
template <std::size_t Registers>
struct RoundStep {
  std::uint32_t step;
  std::uint32_t word;
  std::uint32_t constant;
  std::array<std::uint32_t, Registers> registers;
};

// Each bit comes from y where x has a 1, and from z where it has a 0.
template <class Word>
[[gnu::always_inline]] inline Word choose(Word x, Word y, Word z) {
  return z ^ (x & (y ^ z));
}

template <class Word>
[[gnu::always_inline]] inline Word majority(Word x, Word y, Word z) {
  return y ^ ((x ^ y) & (y ^ z));
}

// A message's last one or two blocks: its tail, a 1 bit, zeros, and its length in bits.
template <class Rounds>
class Padding {
 public:
  Padding() = default;
  // `tail` is what follows the last whole block of a message of `length` bytes.
  Padding(Bytes tail, std::uint64_t length) { assign(tail, length); }

  // Whole vectors only: a load that spans several fresh stores has to wait for them all to reach the cache.
  [[gnu::always_inline]] void assign(Bytes tail, std::uint64_t length) {
    const bool spills = tail.size() + 1 + sizeof length > md_block_size;
    size_ = spills ? 2 * md_block_size : md_block_size;
    Pair* last = &pairs_[spills ? 4 : 0];
    const std::uint64_t bits = length * 8;
    const Pair zero = opaque(Pair{});
    pairs_[3] = last[0] = last[1] = last[2] = zero;
    last[3] = Pair{0, Rounds::order == std::endian::big ? std::byteswap(bits) : bits};
    std::size_t at = 0;
#pragma unroll
    for (std::size_t i = 0; i < 3 && at + sizeof(Pair) <= tail.size(); ++i, at += sizeof(Pair)) {
      pairs_[i] = load_vector<Pair>(&tail[at]);
    }
    const std::uint64_t mark = 0x80ULL << (8 * (tail.size() % 8));
    const bool in_second = tail.size() - at >= 8;
    pairs_[at / sizeof(Pair)] |= Pair{padded_word(tail, at) | (in_second ? 0 : mark),
                                      padded_word(tail, at + 8) | (in_second ? mark : 0)};
  }

  [[nodiscard]] Bytes blocks() const { return {reinterpret_cast<const std::uint8_t*>(pairs_.data()), size_}; }

 private:
  using Pair = std::uint64_t __attribute__((ext_vector_type(2)));

  std::array<Pair, 8> pairs_;
  std::size_t size_ = 0;
};

// Compresses `size` bytes, a whole number of blocks, from each lane's source. Never inlined: the rounds are
// large.
template <class Rounds, class Word, class Trace = NoTrace>
[[gnu::noinline]] void compress_lanes(ChainState<Rounds, Word>& state, const std::uint8_t* const* sources,
                                      std::size_t size, Trace&& trace = {}) {
  for (std::size_t offset = 0; offset < size; offset += md_block_size) {
    std::array<Word, 16> block;
    load_block<Rounds::order>(block, sources, offset);
    Rounds::compress(state, block, trace);
  }
}

template <class Rounds, class Trace = NoTrace>
void compress_blocks(ChainState<Rounds>& state, Bytes blocks, Trace&& trace = {}) {
  const std::uint8_t* source = blocks.data();
  compress_lanes<Rounds, std::uint32_t>(state, &source, blocks.size(), std::forward<Trace>(trace));
}

template <class Rounds>
DigestOf<Rounds> digest_of_state(const ChainState<Rounds>& state) {
  DigestOf<Rounds> digest;
  // Four words at a time; SHA-1's five take two overlapping moves. They are read singly, as they were stored.
  for (const std::size_t word : {std::size_t{0}, state.size() - 4}) {
    const Lanes<4> words{opaque(state[word]), opaque(state[word + 1]), opaque(state[word + 2]),
                         opaque(state[word + 3])};
    store_vector(&digest[4 * word], Rounds::order == std::endian::big ? swap_bytes(words) : words);
  }
  return digest;
}

template <class Rounds>
class MerkleDamgard {
 public:
  static constexpr std::size_t block_size = md_block_size;

  static DigestOf<Rounds> hash(Bytes message) {
    ChainState<Rounds> state = Rounds::initial;
    const std::size_t rest = message.size() % block_size;
    if (message.size() > rest) compress_blocks<Rounds>(state, message.first(message.size() - rest));
    return finish(state, message.last(rest), message.size());
  }

  void update(Bytes bytes) {
    buffer_.update(bytes, [this](Bytes blocks) { compress_blocks<Rounds>(state_, blocks); });
  }

  [[nodiscard]] DigestOf<Rounds> digest() const { return finish(state_, buffer_.tail(), buffer_.length()); }

 private:
  [[gnu::always_inline]] static DigestOf<Rounds> finish(ChainState<Rounds> state, Bytes tail,
                                                        std::uint64_t length) {
    compress_blocks<Rounds>(state, Padding<Rounds>(tail, length).blocks());
    return digest_of_state<Rounds>(state);
  }

  ChainState<Rounds> state_ = Rounds::initial;
  BlockBuffer<block_size> buffer_;
};

}  // namespace hashlab
