// The weighted ketama ring of libmemcached 1.1.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/digest/md5.hpp"
#include "core/routing/label.hpp"

namespace hashlab::routing::ketama {

inline std::uint32_t position(Bytes key) { return load_le<std::uint32_t>(md5(key).data()); }

// In single precision and in this order, as libmemcached rounds: 25 equal servers get 39 each, not 40.
inline std::uint32_t digest_count(double weight, const Pool::Live& live) {
  const float share = static_cast<float>(weight) / static_cast<float>(live.weight);
  return static_cast<std::uint32_t>((share * 160 / 4 * static_cast<float>(live.count)) + 1e-10F);
}

template <class Place>
void place_points(const Node& node, const Pool::Live& live, Place place) {
  constexpr std::string_view default_port = ":11211";
  std::string_view name = node.name;
  if (name.ends_with(default_port)) name.remove_suffix(default_port.size());
  Label label(name, "-");
  const std::uint32_t count = digest_count(node.weight, live);
  for (std::uint32_t i = 0; i < count; ++i) {
    const Md5Digest digest = md5(label.numbered(i));
    for (std::size_t at = 0; at < digest.size(); at += 4) place(load_le<std::uint32_t>(&digest[at]));
  }
}

}  // namespace hashlab::routing::ketama
