// HMAC (RFC 2104) over any digest that has a block size.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/base/lanes.hpp"
#include "core/digest/algorithm.hpp"

namespace hashlab {

class Hmac {
 public:
  void start(const Algorithm& algorithm, Bytes key) {
    algorithm_ = &algorithm;
    for (ByteVector& part : key_) {
      part = 0;
      asm volatile("");  // Keeps the loop from becoming memset, which is as slow in wasm as memcpy.
    }
    auto* key_bytes = reinterpret_cast<std::uint8_t*>(key_.data());
    if (key.size() > algorithm.block_size) {
      algorithm.hash(key, 0, key_bytes);
    } else {
      copy_short(key_bytes, key);
    }
    start_with_pad(inner_, 0x36);
  }

  void update(Bytes bytes) { algorithm_->update(inner_, bytes); }

  void finish(std::uint8_t* digest) const {
    HasherState outer;
    start_with_pad(outer, 0x5c);
    algorithm_->finish(inner_, digest);
    algorithm_->update(outer, {digest, algorithm_->size});
    algorithm_->finish(outer, digest);
  }

 private:
  // SHA3-256 has the largest block, 136 bytes.
  using Block = std::array<ByteVector, 9>;

  void start_with_pad(HasherState& state, std::uint8_t pad) const {
    Block block;
    std::ranges::transform(key_, block.begin(), [pad](ByteVector part) { return part ^ pad; });
    algorithm_->start(state, 0);
    algorithm_->update(state, {reinterpret_cast<const std::uint8_t*>(block.data()), algorithm_->block_size});
  }

  HasherState inner_;
  Block key_;
  const Algorithm* algorithm_;
};

}  // namespace hashlab
