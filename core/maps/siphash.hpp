// SipHash-1-2, as Redis hashes its keys. Boost.Hash2 has only the 2-4 form.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "core/base/bytes.hpp"

namespace hashlab {

using SipSeed = std::array<std::uint8_t, 16>;

inline std::uint64_t siphash12(const SipSeed& seed, Bytes data) {
  const auto k0 = load_le<std::uint64_t>(seed.data());
  const auto k1 = load_le<std::uint64_t>(seed.data() + 8);
  std::uint64_t v0 = k0 ^ 0x736f6d6570736575;
  std::uint64_t v1 = k1 ^ 0x646f72616e646f6d;
  std::uint64_t v2 = k0 ^ 0x6c7967656e657261;
  std::uint64_t v3 = k1 ^ 0x7465646279746573;
  const auto mix = [](std::uint64_t& sum, std::uint64_t& rotated, int bits) {
    sum += rotated;
    rotated = std::rotl(rotated, bits) ^ sum;
  };
  const auto round = [&] {
    mix(v0, v1, 13);
    mix(v2, v3, 16);
    v0 = std::rotl(v0, 32);
    mix(v2, v1, 17);
    mix(v0, v3, 21);
    v2 = std::rotl(v2, 32);
  };
  const auto absorb = [&](std::uint64_t word) {
    v3 ^= word;
    round();
    v0 ^= word;
  };

  std::uint64_t last = static_cast<std::uint64_t>(data.size()) << 56;
  for (; data.size() >= 8; data = data.subspan(8)) absorb(load_le<std::uint64_t>(data.data()));
  for (std::size_t i = 0; i < data.size(); ++i) last |= std::uint64_t{data[i]} << (8 * i);
  absorb(last);
  v2 ^= 0xff;
  round();
  round();
  return v0 ^ v1 ^ v2 ^ v3;
}

}  // namespace hashlab
