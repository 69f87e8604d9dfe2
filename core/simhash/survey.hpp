// Compares every pair of a collection once, in n^2 / 2 steps, for a histogram and for clusters.
//
// Prim's algorithm takes next whichever fingerprint is nearest to those already taken. It therefore finishes
// a cluster before it starts another, whatever the threshold: the clusters are the stretches of its order
// between the gaps that exceed the threshold.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/simhash/tally.hpp"

namespace hashlab::simhash {

struct Visit {
  std::uint32_t item;
  // The nearest of the items visited before, and the distance to it. The first visit's is 65.
  std::uint32_t nearest;
  std::uint32_t gap;
};

struct Survey {
  // The number of pairs at each distance.
  std::array<std::uint32_t, fingerprint_bits + 1> pairs{};
  std::vector<Visit> visits;
};

inline Survey survey(std::span<const Fingerprint> collection) {
  Survey result;
  std::vector<Fingerprint> fingerprints(collection.begin(), collection.end());
  auto& visits = result.visits;
  for (std::uint32_t i = 0; i < collection.size(); ++i) visits.push_back({i, i, fingerprint_bits + 1});
  for (std::size_t taken = 0; taken + 1 < visits.size(); ++taken) {
    std::size_t best = taken + 1;
    std::uint32_t best_gap = visits[best].gap;
    for (std::size_t other = taken + 1; other < visits.size(); ++other) {
      const std::uint32_t distance = hamming_distance(fingerprints[taken], fingerprints[other]);
      ++result.pairs[distance];
      Visit& visit = visits[other];
      if (distance < visit.gap) visit = {visit.item, visits[taken].item, distance};
      if (visit.gap < best_gap) {
        best = other;
        best_gap = visit.gap;
      }
    }
    std::swap(visits[taken + 1], visits[best]);
    std::swap(fingerprints[taken + 1], fingerprints[best]);
  }
  return result;
}

}  // namespace hashlab::simhash
