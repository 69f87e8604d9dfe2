// Cuts a stream into whole blocks, apart from what is done with them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/base/bytes.hpp"
#include "core/base/short_bytes.hpp"

namespace hashlab {

template <std::size_t Size>
using DigestBytes = std::array<std::uint8_t, Size>;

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
