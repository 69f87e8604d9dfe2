// The `hash` and `hash ... consistent` directives of nginx 1.22. Both give no_node where nginx turns to
// round robin, after too many servers that are down.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "core/digest/crc32.hpp"
#include "core/routing/facts.hpp"
#include "core/routing/label.hpp"
#include "core/routing/ring.hpp"

namespace hashlab::routing::nginx {

inline constexpr std::uint32_t max_misses = 20;
inline constexpr std::uint32_t points_per_weight = 160;
// The plain hash keeps 15 bits of the CRC.
inline constexpr std::uint32_t hash_values = 1U << 15;

// One copy for all its callers keeps the module small.
[[gnu::noinline]] inline std::uint32_t crc(Bytes bytes, std::uint32_t previous = 0) {
  return crc32_compact(bytes, previous);
}

// Each server owns as many remainders as its weight, in the order of the file.
class WeightedList {
 public:
  [[gnu::cold]] static Result<WeightedList> of(const Pool& pool) {
    WeightedList list;
    for (std::uint32_t node = 0; node < pool.size(); ++node) list.total_ += pool[node].weight;
    list.modulus_ = static_cast<std::uint32_t>(std::min<double>(list.total_, sums));
    if (auto room = list.owners_.resize(list.modulus_, "nodes"); !room) return std::unexpected(room.error());
    for (std::uint32_t node = 0, start = 0; start < list.modulus_; ++node) {
      const auto count =
          static_cast<std::uint32_t>(std::min<double>(pool[node].weight, list.modulus_ - start));
      std::fill_n(&list.owners_[start], count, node);
      start += count;
    }
    return list;
  }

  [[nodiscard]] std::uint32_t owner(std::uint32_t sum) const { return owners_[sum % modulus_]; }

  template <class Trace>
  std::uint32_t route(const Pool& pool, Bytes key, Trace&& trace) const {
    std::uint32_t sum = 0;
    for (std::uint32_t misses = 0; misses <= max_misses; ++misses) {
      const std::uint32_t hash = crc(key, misses == 0 ? 0 : crc(Label("", "").numbered(misses)));
      const std::uint32_t bits = (hash >> 16) % hash_values;
      sum += bits;
      const std::uint32_t node = owner(sum);
      trace(Tried{hash, bits, sum, total_, sum % modulus_, node});
      if (!pool[node].down) return node;
    }
    return no_node;
  }

 private:
  // No sum gets this far, so a greater total weight needs no longer table.
  static constexpr std::uint32_t sums = (max_misses + 1) * hash_values;

  Buffer<std::uint32_t> owners_;
  double total_ = 0;
  std::uint32_t modulus_ = 1;
};

struct Address {
  std::string_view host;
  std::string_view port;
};

inline Address split_address(std::string_view name) {
  constexpr std::string_view socket = "unix:";
  const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
  if (std::ranges::equal(name.substr(0, socket.size()), socket, {}, lower)) {
    return {name.substr(socket.size()), ""};
  }
  const std::size_t colon = name.find_last_not_of("0123456789");
  if (colon == std::string_view::npos || name[colon] != ':') return {name, ""};
  return {name.substr(0, colon), name.substr(colon + 1)};
}

template <class Place>
void place_points(const Node& node, Place place) {
  constexpr std::array<std::uint8_t, 1> zero{};
  const auto [host, port] = split_address(node.name);
  const std::uint32_t base = crc(bytes_of(port), crc(zero, crc(bytes_of(host))));
  const auto count = static_cast<std::uint32_t>(node.weight) * points_per_weight;
  std::array<std::uint8_t, 4> previous{};
  for (std::uint32_t i = 0; i < count; ++i) {
    const std::uint32_t position = crc(previous, base);
    place(position);
    store_le(previous.data(), position);
  }
}

template <class Trace>
std::uint32_t route_on_ring(const Pool& pool, const Ring& ring, std::uint32_t hash, Trace&& trace) {
  std::uint32_t found = no_node;
  std::uint32_t misses = 0;
  std::uint32_t missed_position = 0;
  ring.walk(hash, [&](Point point) {
    // nginx keeps only the first of the points at one position.
    if (misses > 0 && point.position == missed_position) return false;
    trace(Reached{hash, point.position, point.node});
    if (!pool[point.node].down) {
      found = point.node;
      return true;
    }
    missed_position = point.position;
    return ++misses > max_misses;
  });
  return found;
}

}  // namespace hashlab::routing::nginx
