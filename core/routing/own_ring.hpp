// Where hashlab's own ring puts points and keys: format 1 of docs/routing.md. Users' data depends on it,
// so any other placement needs a new format number.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "core/digest/xxhash.hpp"
#include "core/routing/label.hpp"

namespace hashlab::routing::own_ring {

inline std::uint32_t position(Bytes key) { return xxh3(key) >> 32; }

// It depends on no other node, so a change of nodes leaves the others' points where they were.
inline double point_count(double weight, std::uint32_t virtual_nodes) {
  return std::max(1.0, std::round(weight * virtual_nodes));
}

template <class Place>
void place_points(const Node& node, std::uint32_t virtual_nodes, Place place) {
  Label label(node.name, "#");
  const auto count = static_cast<std::uint32_t>(point_count(node.weight, virtual_nodes));
  for (std::uint32_t i = 0; i < count; ++i) place(position(label.numbered(i)));
}

}  // namespace hashlab::routing::own_ring
