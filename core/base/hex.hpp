// Lower-case hex.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace hashlab {

// Replaces `size` bytes, a multiple of four, with twice as many digits.
inline void spell_hex(std::uint8_t* bytes, std::size_t size) {
  static constexpr auto pairs = [] {
    constexpr std::string_view digits = "0123456789abcdef";
    std::array<std::array<char, 2>, 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte)
      table[byte] = {digits[byte / 16], digits[byte % 16]};
    return table;
  }();
  // Backwards, so that no digit lands on a byte that has yet to be read.
#pragma nounroll
  for (; size > 0; size -= 4) {
    const std::uint8_t* from = bytes + size - 4;
    std::uint8_t* to = bytes + (2 * (size - 4));
#pragma unroll
    for (std::size_t i = 4; i-- > 0;) std::memcpy(to + (2 * i), pairs[from[i]].data(), 2);
  }
}

}  // namespace hashlab
