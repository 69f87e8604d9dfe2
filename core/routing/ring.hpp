// A circle of 2^32 positions with nodes' points on it. A position belongs to the first point at or after it.
//
// The points are sorted, and a table on a position's top bits says where to start looking. It has up to
// four entries a point, so a look-up reads one entry and, most often, one point. Building is a counting
// sort on the same bits. A sentinel at the last position stands for the first point, so nothing wraps.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>

#include "core/base/buffer.hpp"

namespace hashlab::routing {

inline constexpr double ring_size = 0x1p32;

struct Point {
  std::uint32_t position;
  std::uint32_t node;
};

class Ring {
 public:
  // Needs a point at least. `precedes(a, b)` orders two nodes that have a point at one position.
  template <class Precedes>
  static Result<Ring> of(std::span<const Point> points, Precedes precedes) {
    Ring ring;
    const int bits = std::min(static_cast<int>(std::bit_width(points.size())) + 1, max_table_bits);
    ring.shift_ = 32 - bits;
    if (auto room = ring.starts_.resize((1U << bits) + 1, "nodes"); !room)
      return std::unexpected(room.error());
    if (auto room = ring.points_.resize(points.size() + 1, "nodes"); !room)
      return std::unexpected(room.error());

    auto& starts = ring.starts_;
    for (const Point point : points) ++starts[point.position >> ring.shift_];
    for (std::size_t i = 1; i < starts.size(); ++i) starts[i] += starts[i - 1];
    for (const Point point : points) ring.points_[--starts[point.position >> ring.shift_]] = point;
    const auto in_order = [&](Point a, Point b) {
      return a.position != b.position ? a.position < b.position : precedes(a.node, b.node);
    };
    // Only the few points that share their top bits are still out of order, which suits an insertion sort.
    for (std::size_t i = 1; i < points.size(); ++i) {
      for (std::size_t at = i; at > 0 && in_order(ring.points_[at], ring.points_[at - 1]); --at) {
        std::swap(ring.points_[at], ring.points_[at - 1]);
      }
    }
    ring.points_[points.size()] = {0xffffffff, ring.points_[0].node};
    return ring;
  }

  // The index of the position's point, or the count of points where that is the first one again.
  [[nodiscard]] std::uint32_t find(std::uint32_t position) const {
    std::uint32_t index = starts_[position >> shift_];
    // The first step needs no branch, which the CPU could not predict.
    index += points_[index].position < position ? 1 : 0;
    while (points_[index].position < position) ++index;
    return index;
  }

  [[nodiscard]] std::uint32_t owner(std::uint32_t position) const { return points_[find(position)].node; }

  // Visits the points clockwise from a position, once round at most, until `visit` returns true.
  template <class Visit>
  void walk(std::uint32_t position, Visit visit) const {
    const std::size_t count = points().size();
    std::size_t index = find(position);
    for (std::size_t step = 0; step < count; ++step) {
      if (index == count) index = 0;
      if (visit(points_[index++])) return;
    }
  }

  [[nodiscard]] std::span<const Point> points() const {
    return {points_.data(), points_.empty() ? 0 : points_.size() - 1};
  }

  // How many positions belong to the point at an index.
  [[nodiscard]] double arc(std::size_t index) const {
    const double start = index > 0 ? points_[index - 1].position : points().back().position - ring_size;
    return points_[index].position - start;
  }

 private:
  static constexpr int max_table_bits = 22;

  Buffer<Point> points_;
  Buffer<std::uint32_t> starts_;
  int shift_ = 0;
};

}  // namespace hashlab::routing
