// Lower-case hex.
#pragma once

#include <bit>
#include <cstdint>

#include "core/base/lanes.hpp"

namespace hashlab {

// Replaces `size` bytes with twice as many digits. It works in whole eights, so leave room for those.
inline void spell_hex(std::uint8_t* bytes, std::size_t size) {
  using Eight = std::uint8_t __attribute__((ext_vector_type(8)));
  using Pairs = std::uint16_t __attribute__((ext_vector_type(8)));
  using Digits = std::int8_t __attribute__((ext_vector_type(16)));
  // Backwards, so that no digit lands on a byte that has yet to be read.
#pragma nounroll
  for (std::size_t eights = (size + 7) / 8; eights-- > 0;) {
    const Pairs wide = __builtin_convertvector(load_vector<Eight>(bytes + (8 * eights)), Pairs);
    const auto values = std::bit_cast<Digits>((wide >> 4) | ((wide << 12) >> 4));
    store_vector(bytes + (16 * eights), values + '0' + ((values > 9) & ('a' - '0' - 10)));
  }
}

}  // namespace hashlab
