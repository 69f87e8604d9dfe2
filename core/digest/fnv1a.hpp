// 32-bit FNV-1a. A result continues as the seed for the bytes that follow, which Boost's class cannot do.
#pragma once

#include <cstdint>

#include "core/base/bytes.hpp"

namespace hashlab {

inline constexpr std::uint32_t fnv1a32_start = 0x811c9dc5;

constexpr std::uint32_t fnv1a32(Bytes bytes, std::uint32_t hash = fnv1a32_start) {
  for (const std::uint8_t byte : bytes) hash = (hash ^ byte) * 0x01000193;
  return hash;
}

}  // namespace hashlab
