// Cuts a stream into whole blocks, apart from what is done with them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "core/base/bytes.hpp"

namespace hashlab {

template <std::size_t Size>
using DigestBytes = std::array<std::uint8_t, Size>;

// memcpy of a variable length leaves wasm for the engine's runtime, which costs more than hashing a short
// key.
inline void copy_short(std::uint8_t* to, Bytes from) {
  const auto move = [&]<std::size_t Size>(std::size_t at) { std::memcpy(to + at, from.data() + at, Size); };
  const std::size_t size = from.size();
  if (size >= 8) {
#pragma nounroll
    for (std::size_t at = 0; at + 8 < size; at += 8) {
      move.operator()<8>(at);
      asm volatile("");  // Or the compiler turns the loop back into memcpy.
    }
    move.operator()<8>(size - 8);
  } else if (size >= 4) {
    move.operator()<4>(0);
    move.operator()<4>(size - 4);
  } else if (size > 0) {
    to[0] = from[0];
    to[size / 2] = from[size / 2];
    to[size - 1] = from[size - 1];
  }
}

template <std::size_t BlockSize>
class BlockBuffer {
 public:
  // Calls consume(Bytes) with runs of whole blocks, and keeps the rest.
  void update(Bytes bytes, auto consume) {
    const std::size_t held = length_ % BlockSize;
    length_ += bytes.size();
    if (held > 0) {
      const std::size_t taken = std::min(BlockSize - held, bytes.size());
      copy_short(pending_.data() + held, bytes.first(taken));
      if (held + taken < BlockSize) return;
      consume(Bytes(pending_));
      bytes = bytes.subspan(taken);
    }
    const std::size_t rest = bytes.size() % BlockSize;
    if (bytes.size() > rest) consume(bytes.first(bytes.size() - rest));
    copy_short(pending_.data(), bytes.last(rest));
  }

  [[nodiscard]] Bytes tail() const { return Bytes(pending_).first(length_ % BlockSize); }
  [[nodiscard]] std::uint64_t length() const { return length_; }

 private:
  std::uint64_t length_ = 0;
  std::array<std::uint8_t, BlockSize> pending_;
};

}  // namespace hashlab
