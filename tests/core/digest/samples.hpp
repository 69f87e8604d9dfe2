#pragma once

#include <cstdint>
#include <vector>

#include "core/base/random.hpp"

inline std::vector<std::uint8_t> sample_bytes(std::size_t size, std::uint64_t seed = 1) {
  hashlab::Random random(seed);
  std::vector<std::uint8_t> bytes(size);
  for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random.next());
  return bytes;
}
