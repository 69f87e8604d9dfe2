// Jump consistent hash (Lamping and Veach, 2014). The key seeds a generator that says at which count of
// buckets the key would next move; the last such jump below `buckets` is its bucket.
#pragma once

#include <cmath>
#include <cstdint>

namespace hashlab::routing {

inline std::uint32_t jump_hash(std::uint64_t key, std::uint32_t buckets) {
  constexpr std::uint64_t multiplier = 2862933555777941757;
  for (double bucket = 0;;) {
    key = (key * multiplier) + 1;
    const double next =
        (bucket + 1) * (0x1p31 / static_cast<double>(static_cast<std::int64_t>(key >> 33) + 1));
    if (next >= buckets) return static_cast<std::uint32_t>(bucket);
    bucket = std::floor(next);
  }
}

}  // namespace hashlab::routing
