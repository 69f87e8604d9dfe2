// What a look-up tells its tracer.
#pragma once

#include <cstdint>
#include <string_view>

namespace hashlab::routing {

// The key's position led to this point of a ring.
struct Reached {
  static constexpr std::string_view type = "reached";
  std::uint32_t hash;
  std::uint32_t position;
  std::uint32_t node;
};

// One try of nginx's plain hash: `bits` of the CRC join the `sum`, whose `remainder` picks a node.
struct Tried {
  static constexpr std::string_view type = "tried";
  std::uint32_t hash;
  std::uint32_t bits;
  std::uint32_t sum;
  double total_weight;
  std::uint32_t remainder;
  std::uint32_t node;
};

}  // namespace hashlab::routing
