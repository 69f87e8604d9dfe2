// Bernstein's hash: times 33, plus the next byte. A result continues as the seed for the bytes that follow.
#pragma once

#include <cstdint>

#include "core/base/bytes.hpp"

namespace hashlab {

inline constexpr std::uint32_t times33_start = 5381;

constexpr std::uint32_t times33(Bytes bytes, std::uint32_t hash = times33_start) {
  for (const std::uint8_t byte : bytes) hash = (hash * 33) + byte;
  return hash;
}

}  // namespace hashlab
