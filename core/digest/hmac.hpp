// HMAC (RFC 2104) over any digest that has a block size.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/base/lanes.hpp"
#include "core/digest/algorithm.hpp"

namespace hashlab {

// Keeps the states that follow the key's two blocks, so that a run of short messages under one key costs
// half.
class Hmac {
 public:
  void start(const Algorithm& algorithm, Bytes key) {
    Block block;
    for (ByteVector& part : block)
      part = opaque(ByteVector{});  // Not memset, which leaves wasm as memcpy does.
    if (key.size() > algorithm.block_size) {
      algorithm.hash(key, 0, bytes_in(block));
    } else {
      copy_short(bytes_in(block), key);
    }
    // Compared in full, so that the time does not tell how much of two keys is the same.
    ByteVector difference{};
    for (std::size_t i = 0; i < block.size(); ++i) difference |= block[i] ^ key_[i];
    if (__builtin_reduce_or(difference) != 0 || algorithm_ != &algorithm) {
      algorithm_ = &algorithm;
      key_ = block;
      absorb_key(keyed_inner_, 0x36);
      absorb_key(keyed_outer_, 0x5c);
    }
    resume(keyed_inner_);
  }

  void update(Bytes bytes) { algorithm_->update(state_, bytes); }

  // Ends the message; start() begins the next.
  void finish(std::uint8_t* digest) {
    algorithm_->finish(state_, digest);
    resume(keyed_outer_);
    update({digest, algorithm_->size});
    algorithm_->finish(state_, digest);
  }

 private:
  // SHA3-256 has the largest block, 136 bytes.
  using Block = std::array<ByteVector, 9>;

  static std::uint8_t* bytes_in(Block& block) { return reinterpret_cast<std::uint8_t*>(block.data()); }

  void absorb_key(HasherState& state, std::uint8_t pad) const {
    Block block;
    std::ranges::transform(key_, block.begin(), [pad](ByteVector part) { return part ^ pad; });
    algorithm_->start(state, 0);
    algorithm_->update(state, {bytes_in(block), algorithm_->block_size});
  }

  void resume(const HasherState& keyed) {
    copy_short(state_.bytes.data(), Bytes(keyed.bytes).first(algorithm_->state_size));
  }

  HasherState keyed_inner_{};
  HasherState keyed_outer_{};
  HasherState state_{};
  Block key_{};
  const Algorithm* algorithm_ = nullptr;
};

}  // namespace hashlab
