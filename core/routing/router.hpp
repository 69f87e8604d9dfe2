// Sends keys to nodes under one scheme. Changing the nodes is cheap and checked at once; `prepare` then
// builds the scheme's tables, and must succeed before the next look-up.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>

#include <boost/describe/enum.hpp>

#include "core/base/trace.hpp"
#include "core/digest/times33.hpp"
#include "core/routing/jump.hpp"
#include "core/routing/ketama.hpp"
#include "core/routing/nginx.hpp"
#include "core/routing/own_ring.hpp"
#include "core/routing/rendezvous.hpp"

namespace hashlab::routing {

BOOST_DEFINE_FIXED_ENUM_CLASS(Scheme, std::uint8_t, ring, modulo, jump, rendezvous, ketama, nginx,
                              nginx_consistent)

class Router {
 public:
  static constexpr std::uint32_t max_points = 1U << 24;

  explicit Router(Scheme scheme, std::uint32_t virtual_nodes = 160)
      : scheme_(scheme), virtual_nodes_(virtual_nodes) {}

  [[gnu::cold]] Result<> add(const Node& node) {
    if (node.name.empty()) return fail("EMPTY_NAME", "name");
    if (numbers_nodes() && node.weight != 1) return fail("NO_WEIGHTS", "weight");
    if (numbers_nodes() && node.down) return fail("NO_DOWN_NODES", "down");
    const bool takes_fractions = scheme_ == Scheme::ring || scheme_ == Scheme::rendezvous;
    if (!takes_fractions && node.weight != std::floor(node.weight)) {
      return fail("NOT_AN_INTEGER", "weight", node.weight);
    }
    const double points = points_ + points_of(node);
    if (points > max_points) return fail("TOO_MANY_POINTS", "nodes", max_points, points);
    if (auto added = pool_.add(node); !added) return added;
    points_ = points;
    return {};
  }

  [[gnu::cold]] void remove(std::uint32_t node) {
    points_ -= points_of(pool_[node]);
    pool_.remove(node);
  }

  Result<> set_down(std::uint32_t node, bool down) {
    if (numbers_nodes() && down) return fail("NO_DOWN_NODES", "down");
    pool_.set_down(node, down);
    return {};
  }

  [[gnu::cold]] Result<> prepare() {
    live_ = pool_.live();
    if (live_.count == 0) return fail("NO_LIVE_NODE", "nodes");
    if (scheme_ == Scheme::rendezvous) return keep(Rendezvous::of(pool_), rendezvous_);
    if (scheme_ == Scheme::nginx) return keep(nginx::WeightedList::of(pool_), list_);
    return numbers_nodes() ? Result<>{} : keep(build_ring(), ring_);
  }

  // The key's node, or no_node where nginx would take turns among several.
  [[nodiscard]] std::uint32_t route(Bytes key) const {
    return scheme_ == Scheme::ring ? ring_.owner(own_ring::position(key)) : route_otherwise(key);
  }

  // Reports the points or the tries that the key goes through, under the schemes that have any.
  template <class Trace>
  void explain(Bytes key, Trace&& trace) const {
    if (scheme_ == Scheme::nginx || scheme_ == Scheme::nginx_consistent) route_as_nginx(key, trace);
    if (!is_plain_ring()) return;
    const std::uint32_t hash = position(key);
    ring_.walk(hash, [&](Point point) {
      trace(Reached{hash, point.position, point.node});
      return true;
    });
  }

  // The key's node and the next distinct ones, `count` in all. Valid until the next call.
  Result<std::span<const std::uint32_t>> replicas(Bytes key, std::uint32_t count) {
    if (!is_plain_ring() && scheme_ != Scheme::rendezvous) return fail("NO_REPLICAS", "scheme");
    if (count > live_.count) return fail("TOO_FEW_NODES", "count", live_.count, count);
    if (auto room = replicas_.resize(count, "count"); !room) return std::unexpected(room.error());
    const auto filled = is_plain_ring() ? next_on_ring(key, replicas_) : rendezvous_.rank(key, replicas_);
    return filled.transform([&] { return std::span<const std::uint32_t>(replicas_); });
  }

  // The part of all hash values that each node gets.
  [[nodiscard, gnu::cold]] Result<Buffer<double>> shares() const {
    auto shares = Buffer<double>::zeroed(pool_.size(), "nodes");
    if (!shares) return shares;
    // What no hash value pins to a node falls to the live ones by weight.
    double rest = 1;
    const auto give = [&](std::uint32_t node, double share) {
      if (node == no_node || pool_[node].down) return;
      (*shares)[node] += share;
      rest -= share;
    };
    if (scheme_ == Scheme::nginx) {
      for (std::uint32_t sum = 0; sum < nginx::hash_values; ++sum)
        give(list_.owner(sum), 1.0 / nginx::hash_values);
    }
    ring_.for_each_arc([&](Point point, double positions) {
      const bool passed_over = pool_[point.node].down;
      give(passed_over ? nginx::route_on_ring(pool_, ring_, point.position, NoTrace{}) : point.node,
           positions / ring_size);
    });
    for (std::uint32_t node = 0; node < pool_.size(); ++node) {
      if (!pool_[node].down) (*shares)[node] += rest * pool_[node].weight / live_.weight;
    }
    return shares;
  }

  // Empty under a scheme without one.
  [[nodiscard]] const Ring& ring() const { return ring_; }

 private:
  // Such a scheme knows only how many nodes there are.
  [[nodiscard]] bool numbers_nodes() const { return scheme_ == Scheme::modulo || scheme_ == Scheme::jump; }

  // Such a ring holds the live nodes' points only.
  [[nodiscard]] bool is_plain_ring() const { return scheme_ == Scheme::ring || scheme_ == Scheme::ketama; }

  // Apart, so that a look-up on our own ring sets up no stack frame.
  [[nodiscard, gnu::noinline]] std::uint32_t route_otherwise(Bytes key) const {
    if (scheme_ == Scheme::ketama) return ring_.owner(ketama::position(key));
    if (scheme_ == Scheme::modulo) return times33(key) % pool_.size();
    if (scheme_ == Scheme::jump) return jump_hash(xxh3(key), pool_.size());
    if (scheme_ == Scheme::rendezvous) return rendezvous_.route(key);
    const std::uint32_t node = route_as_nginx(key, NoTrace{});
    // Round robin over one server is a fixed answer after all.
    return node == no_node ? live_.sole : node;
  }

  template <class Trace>
  std::uint32_t route_as_nginx(Bytes key, Trace&& trace) const {
    if (key.empty()) return no_node;
    if (scheme_ == Scheme::nginx) return list_.route(pool_, key, trace);
    return nginx::route_on_ring(pool_, ring_, nginx::crc(key), trace);
  }

  [[nodiscard, gnu::noinline]] std::uint32_t position(Bytes key) const {
    return scheme_ == Scheme::ring ? own_ring::position(key) : ketama::position(key);
  }

  // What the node adds to a ring. Ketama shares out 160 points a node, whatever the weights.
  [[nodiscard]] double points_of(const Node& node) const {
    if (scheme_ == Scheme::ring) return own_ring::point_count(node.weight, virtual_nodes_);
    if (scheme_ == Scheme::nginx_consistent) return node.weight * nginx::points_per_weight;
    return scheme_ == Scheme::ketama ? 160 : 0;
  }

  template <class Table>
  static Result<> keep(Result<Table> made, Table& table) {
    return made.transform([&](Table& value) { table = std::move(value); });
  }

  [[nodiscard]] Result<Ring> build_ring() const {
    const auto generate = [&](auto place_point) {
      for (std::uint32_t index = 0; index < pool_.size(); ++index) {
        const Node node = pool_[index];
        const auto place = [&](std::uint32_t position) { place_point(Point{position, index}); };
        if (scheme_ == Scheme::nginx_consistent) nginx::place_points(node, place);
        if (scheme_ == Scheme::ketama && !node.down) ketama::place_points(node, live_, place);
        if (scheme_ == Scheme::ring && !node.down) own_ring::place_points(node, virtual_nodes_, place);
      }
    };
    double expected = 0;
    for (std::uint32_t index = 0; index < pool_.size(); ++index) {
      if (!is_plain_ring() || !pool_[index].down) expected += points_of(pool_[index]);
    }
    return Ring::of(static_cast<std::uint32_t>(expected), generate, [&](std::uint32_t a, std::uint32_t b) {
      return scheme_ == Scheme::ring ? pool_[a].name < pool_[b].name : a < b;
    });
  }

  Result<> next_on_ring(Bytes key, std::span<std::uint32_t> nodes) {
    if (auto room = taken_.resize(pool_.size(), "count"); !room) return room;
    std::size_t found = 0;
    ring_.walk(position(key), [&](Point point) {
      if (!std::exchange(taken_[point.node], true)) nodes[found++] = point.node;
      return found == nodes.size();
    });
    for (const std::uint32_t node : nodes.first(found)) taken_[node] = false;
    // Under ketama a light node may have no point.
    if (found < nodes.size()) return fail("TOO_FEW_NODES", "count", found, nodes.size());
    return {};
  }

  Scheme scheme_;
  std::uint32_t virtual_nodes_;
  Pool pool_;
  Pool::Live live_;
  double points_ = 0;
  Ring ring_;
  Rendezvous rendezvous_;
  nginx::WeightedList list_;
  Buffer<std::uint32_t> replicas_;
  // All false between calls.
  Buffer<bool> taken_;
};

}  // namespace hashlab::routing
