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

  void assign(Bytes tail, std::uint64_t length) {
    size_ = tail.size() + 1 + sizeof length <= md_block_size ? md_block_size : 2 * md_block_size;
    std::uint8_t* last = bytes_.data() + size_ - md_block_size;
#pragma unroll
    for (std::size_t at = 0; at < md_block_size; at += sizeof(ByteVector)) {
      store_vector(bytes_.data() + at, ByteVector{});
      store_vector(last + at, ByteVector{});
    }
    copy_short(bytes_.data(), tail);
    bytes_[tail.size()] = 0x80;
    const std::uint64_t bits = length * 8;
    store_le(last + md_block_size - sizeof bits,
             Rounds::order == std::endian::big ? std::byteswap(bits) : bits);
  }

  [[nodiscard]] Bytes blocks() const { return {bytes_.data(), size_}; }

 private:
  std::array<std::uint8_t, 2 * md_block_size> bytes_;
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
  // Four words at a time; SHA-1's five take two overlapping moves.
  for (const std::size_t word : {std::size_t{0}, state.size() - 4}) {
    const auto words = load_vector<Lanes<4>>(&state[word]);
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
  static DigestOf<Rounds> finish(ChainState<Rounds> state, Bytes tail, std::uint64_t length) {
    compress_blocks<Rounds>(state, Padding<Rounds>(tail, length).blocks());
    return digest_of_state<Rounds>(state);
  }

  ChainState<Rounds> state_ = Rounds::initial;
  BlockBuffer<block_size> buffer_;
};

}  // namespace hashlab
