// What a change of nodes costs, for the labs. Nodes are numbered alike before and after; one that is absent
// on a side has the weight 0 there.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "core/base/random.hpp"
#include "core/routing/pool.hpp"

namespace hashlab::routing {

using Weights = std::span<const double>;
using Owners = std::span<const std::uint32_t>;

inline double total_of(Weights weights) { return std::accumulate(weights.begin(), weights.end(), 0.0); }

// The share of keys that must move for the load to follow the weights on both sides.
inline double least_moved(Weights before, Weights after) {
  const double total_before = total_of(before);
  const double total_after = total_of(after);
  double gained = 0;
  for (std::size_t node = 0; node < before.size(); ++node) {
    gained += std::max(0.0, (after[node] / total_after) - (before[node] / total_before));
  }
  return gained;
}

// Deals slots out by weight. A node keeps what it has, up to its due; the rest go out in ranges, in order.
// From no owners at all, that is how `redis-cli --cluster create` splits the slots.
inline void deal_slots(std::span<std::uint32_t> owners, Weights weights) {
  const double total = total_of(weights);
  std::vector<std::int64_t> due;
  double weight_so_far = 0;
  std::int64_t dealt = 0;
  for (const double weight : weights) {
    weight_so_far += weight;
    due.push_back(std::llround(weight_so_far / total * static_cast<double>(owners.size())) - dealt);
    dealt += due.back();
  }
  for (std::uint32_t& owner : owners) {
    if (owner != no_node && due[owner]-- <= 0) owner = no_node;
  }
  std::uint32_t next = 0;
  for (std::uint32_t& owner : owners) {
    if (owner != no_node) continue;
    while (due[next] <= 0) ++next;
    owner = next;
    --due[next];
  }
}

// Entry from * nodes + to counts the keys that went that way.
inline std::vector<std::uint32_t> count_flows(Owners before, Owners after, std::size_t nodes) {
  std::vector<std::uint32_t> flows(nodes * nodes);
  for (std::size_t key = 0; key < before.size(); ++key) ++flows[(before[key] * nodes) + after[key]];
  return flows;
}

struct MissRate {
  // Requests since the change, for each key: the middle of an interval.
  double time;
  double measured;
  double predicted;
};

// Requests pick keys at random from a full cache. A key that moved misses once, and is then cached again.
// The rate of misses is measured in equal intervals, over three requests a key.
inline std::vector<MissRate> miss_burst(Owners before, Owners after, std::uint64_t seed) {
  constexpr int intervals = 30;
  const auto keys = static_cast<std::uint32_t>(before.size());
  const std::uint32_t requests = (keys + 9) / 10;
  std::vector<std::uint8_t> cold(keys);
  for (std::uint32_t key = 0; key < keys; ++key) cold[key] = before[key] != after[key] ? 1 : 0;
  const double moved = std::accumulate(cold.begin(), cold.end(), 0.0) / keys;

  Random random(seed);
  std::vector<MissRate> rates;
  for (int interval = 0; interval < intervals; ++interval) {
    double misses = 0;
    for (std::uint32_t i = 0; i < requests; ++i) misses += std::exchange(cold[random.below(keys)], 0);
    const double time = (interval + 0.5) * requests / keys;
    rates.push_back({time, misses / requests, moved * std::exp(-time)});
  }
  return rates;
}

}  // namespace hashlab::routing
