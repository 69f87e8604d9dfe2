// A circle of 2^32 positions with nodes' points on it. A position belongs to the first point at or after it.
//
// The points lie in order in an array twice their number, each at the slot that its position scales to or
// just after it, and every gap holds a copy of the point that follows. So a look-up scales its position and
// reads on for a slot or two: one cache miss, where a search or an index costs several. The slots after the
// last point stand for the first one, so nothing wraps.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "core/base/buffer.hpp"

namespace hashlab::routing {

inline constexpr double ring_size = 0x1p32;

struct Point {
  std::uint32_t position;
  std::uint32_t node;

  bool operator==(const Point&) const = default;
};

class Ring {
 public:
  // `generate(place)` calls `place(point)` about `expected` times, and once at least. `precedes(a, b)` orders
  // two nodes that have a point at one position.
  template <class Generate, class Precedes>
  static Result<Ring> of(std::uint32_t expected, Generate generate, Precedes precedes) {
    Ring ring;
    ring.homes_ = 2 * expected;
    Result<> room = ring.slots_.reserve(ring.homes_ + (2 * batch_size), "nodes");
    std::array<Point, batch_size> batch;
    std::size_t count = 0;
    const auto flush = [&] {
      if (room) room = ring.insert({batch.data(), count}, precedes);
      count = 0;
    };
    generate([&](Point point) {
      batch[count++] = point;
      if (count == batch_size) flush();
    });
    flush();
    if (!room) return std::unexpected(room.error());
    ring.fill_gaps();
    return ring;
  }

  [[nodiscard]] std::uint32_t owner(std::uint32_t position) const { return slots_[find(position)].node; }

  // Visits the points clockwise from a position, once round at most, until `visit` returns true.
  template <class Visit>
  void walk(std::uint32_t position, Visit visit) const {
    std::uint32_t slot = end_ == 0 ? 0 : find(position);
    for (std::uint32_t step = 0; step < end_; ++step, ++slot) {
      if (slot >= end_) slot = 0;
      const bool is_copy = slot + 1 < end_ && slots_[slot] == slots_[slot + 1];
      if (!is_copy && visit(slots_[slot])) return;
    }
  }

  // Calls `visit(point, positions)` for every point in order, with how many positions belong to it.
  template <class Visit>
  void for_each_arc(Visit visit) const {
    double start = end_ == 0 ? 0 : slots_[end_ - 1].position - ring_size;
    walk(0, [&](Point point) {
      visit(point, point.position - std::exchange(start, point.position));
      return false;
    });
  }

 private:
  static constexpr Point gap{0xffffffff, 0xffffffff};
  static constexpr std::uint32_t read_ahead = 4;
  static constexpr std::uint32_t batch_size = 64;

  [[nodiscard]] std::uint32_t home(std::uint32_t position) const {
    return (std::uint64_t{position} * homes_) >> 32;
  }

  [[nodiscard]] std::uint32_t find(std::uint32_t position) const {
    const std::uint32_t first = home(position);
    std::uint32_t slot = first;
    // The first steps need no branch, which the CPU could not predict.
    for (std::uint32_t i = 0; i < read_ahead; ++i) slot += slots_[first + i].position < position ? 1 : 0;
    while (slots_[slot].position < position) ++slot;
    return slot;
  }

  // Adds gaps, as far as a look-up from this slot reads.
  Result<> extend_to(std::uint32_t slot) {
    const std::size_t size = slots_.size();
    return slots_.resize(slot + read_ahead, "nodes").transform([&] {
      std::fill(slots_.begin() + size, slots_.end(), gap);
    });
  }

  template <class Precedes>
  [[gnu::noinline]] Result<> insert(std::span<const Point> points, Precedes precedes) {
    // Beyond the last home, each point takes one more slot at most.
    if (auto room = extend_to(std::max(end_, homes_) + batch_size); !room) return room;
    // wasm has no prefetch. Reading all the slots first lets their cache misses overlap.
    [[maybe_unused]] volatile std::uint32_t touched = 0;
    for (const Point point : points) touched = slots_[home(point.position)].node;
    for (Point point : points) {
      std::uint32_t slot = home(point.position);
      for (; slots_[slot] != gap; ++slot) {
        Point& other = slots_[slot];
        const bool tied = point.position == other.position;
        if (tied ? precedes(point.node, other.node) : point.position < other.position)
          std::swap(point, other);
      }
      slots_[slot] = point;
      end_ = std::max(end_, slot + 1);
    }
    return {};
  }

  void fill_gaps() {
    for (std::uint32_t slot = end_ - 1; slot > 0; --slot) {
      if (slots_[slot - 1] == gap) slots_[slot - 1] = slots_[slot];
    }
    std::fill(slots_.begin() + end_, slots_.end(), Point{gap.position, slots_[0].node});
  }

  Buffer<Point> slots_;
  // Positions scale to this many slots.
  std::uint32_t homes_ = 0;
  // The slot after the last point.
  std::uint32_t end_ = 0;
};

}  // namespace hashlab::routing
