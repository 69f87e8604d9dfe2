// Weighted rendezvous hashing, format 1 of docs/routing.md: each live node draws a cost for the key, and
// the cheapest wins. Costs are exponential with the weight as their rate, so wins follow the weights.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <span>

#include "core/base/random.hpp"
#include "core/digest/xxhash.hpp"
#include "core/routing/pool.hpp"

namespace hashlab::routing {

class Rendezvous {
 public:
  [[gnu::cold]] static Result<Rendezvous> of(const Pool& pool) {
    Rendezvous made;
    for (std::uint32_t index = 0; index < pool.size(); ++index) {
      const Node node = pool[index];
      if (node.down) continue;
      const Bidder bidder{xxh3(bytes_of(node.name)), 1 / node.weight, index};
      if (auto room = made.bidders_.push_back(bidder, "nodes"); !room) return std::unexpected(room.error());
    }
    return made;
  }

  [[nodiscard]] std::uint32_t route(Bytes key) const {
    const std::uint64_t hash = xxh3(key);
    Bid best{std::numeric_limits<double>::infinity(), 0, no_node};
    for (const Bidder& bidder : bidders_) {
      // -ln(u) >= 1 - u, which rules out most nodes without a logarithm.
      if ((1 - bidder.draw(hash)) * bidder.inverse_weight > best.cost) continue;
      best = std::min(best, bidder.bid(hash));
    }
    return best.node;
  }

  // Fills `nodes`, which is no longer than the live nodes, with the cheapest in order.
  [[gnu::cold]] Result<> rank(Bytes key, std::span<std::uint32_t> nodes) const {
    auto bids = Buffer<Bid>::zeroed(bidders_.size(), "count");
    if (!bids) return std::unexpected(bids.error());
    const std::uint64_t hash = xxh3(key);
    for (std::size_t i = 0; i < bidders_.size(); ++i) (*bids)[i] = bidders_[i].bid(hash);
    std::partial_sort(bids->begin(), bids->begin() + nodes.size(), bids->end());
    for (std::size_t i = 0; i < nodes.size(); ++i) nodes[i] = (*bids)[i].node;
    return {};
  }

 private:
  struct Bid {
    double cost;
    std::uint64_t name_hash;
    std::uint32_t node;

    bool operator<(const Bid& other) const {
      return cost != other.cost ? cost < other.cost : name_hash < other.name_hash;
    }
  };

  struct Bidder {
    std::uint64_t name_hash;
    double inverse_weight;
    std::uint32_t node;

    // In (0, 1).
    [[nodiscard]] double draw(std::uint64_t key_hash) const {
      return (static_cast<double>(static_cast<std::int64_t>(mix64(key_hash + name_hash) >> 12)) + 0.5) *
             0x1p-52;
    }
    [[nodiscard]] Bid bid(std::uint64_t key_hash) const {
      return {-std::log(draw(key_hash)) * inverse_weight, name_hash, node};
    }
  };

  Buffer<Bidder> bidders_;
};

}  // namespace hashlab::routing
