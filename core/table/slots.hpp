// The array of a table at one size, for chaining and for open addressing alike. It holds ids, not keys.
//
// cells[slot]   empty, a tombstone, or an id: the slot's key, or the first of its chain
// links[id]     chaining: the next id in the chain. Open addressing: the probes that find this key,
//               which never change, since a deletion leaves a tombstone
#pragma once

#include <cstdint>
#include <limits>

#include "core/base/buffer.hpp"
#include "core/table/scheme.hpp"

namespace hashlab::table {

inline constexpr KeyId empty = 0;
inline constexpr KeyId tombstone = std::numeric_limits<KeyId>::max();
inline constexpr std::uint32_t no_slot = std::numeric_limits<std::uint32_t>::max();

// Where a search found its key, or else where that key would go.
struct Spot {
  std::uint32_t home;
  std::uint32_t slot = no_slot;
  // Along a chain, or along the probe sequence.
  std::uint32_t attempt = 0;
  KeyId found = empty;
  // The node before it in its chain.
  KeyId previous = empty;
};

class Slots {
 public:
  explicit Slots(Scheme scheme) : scheme_(std::move(scheme)) {}

  // Call it before the first use, and again before an id above `last_id` is linked.
  Result<> make_room(KeyId last_id, std::string_view argument) {
    if (auto room = cells_.resize(scheme_.size, argument); !room) return room;
    return links_.resize(last_id + 1, argument);
  }

  template <class Trace>
  Result<Spot> search(std::int64_t k, const auto& matches, Trace& trace) const {
    const auto start = scheme_.start(k);
    if (!start) return std::unexpected(start.error());
    trace(*start);
    if (scheme_.chained()) return search_chain(start->slot, matches, trace);

    Spot spot{start->slot};
    for (std::uint32_t attempt = 0; attempt < scheme_.size; ++attempt) {
      const auto offset = scheme_.offset(*start, attempt);
      if (!offset) return std::unexpected(offset.error());
      const std::uint32_t slot = scheme_.wrap(start->slot + *offset);
      const KeyId id = cells_[slot];
      if (id != empty && id != tombstone) {
        const bool match = matches(id);
        trace(Probe{slot, attempt, *offset, match ? Holds::match : Holds::other, id});
        if (match) return Spot{start->slot, slot, attempt, id};
        continue;
      }
      trace(Probe{slot, attempt, *offset, id == empty ? Holds::empty : Holds::deleted, empty});
      // The first tombstone is the place to insert, but the key may still lie beyond it.
      if (spot.slot == no_slot) spot = {start->slot, slot, attempt};
      if (id == empty) break;
    }
    return spot;
  }

  void link(const Spot& spot, KeyId id) {
    const KeyId was = std::exchange(pointer_to(spot), id);
    links_[id] = scheme_.chained() ? was : spot.attempt + 1;
  }

  // Under open addressing, `mark` is what stays behind.
  void unlink(const Spot& spot, KeyId mark) {
    KeyId& pointer = pointer_to(spot);
    pointer = scheme_.chained() ? links_[pointer] : mark;
  }

  [[nodiscard]] std::uint32_t position_of(const Spot& spot) const {
    return scheme_.chained() ? spot.attempt : 0;
  }
  [[nodiscard]] const Scheme& scheme() const { return scheme_; }
  [[nodiscard]] KeyId cell(std::uint32_t slot) const { return cells_[slot]; }
  [[nodiscard]] KeyId first(std::uint32_t slot) const {
    return cells_[slot] == tombstone ? empty : cells_[slot];
  }
  [[nodiscard]] KeyId next(KeyId id) const { return scheme_.chained() ? links_[id] : empty; }

  [[nodiscard]] std::uint32_t probes_to_find(KeyId id, std::uint32_t position) const {
    return scheme_.chained() ? position + 1 : links_[id];
  }

 private:
  template <class Trace>
  Spot search_chain(std::uint32_t slot, const auto& matches, Trace& trace) const {
    Spot spot{slot, slot};
    for (KeyId id = cells_[slot]; id != empty; id = links_[id]) {
      const bool match = matches(id);
      trace(Probe{slot, spot.attempt, 0, match ? Holds::match : Holds::other, id});
      if (match) {
        spot.found = id;
        return spot;
      }
      spot.previous = id;
      ++spot.attempt;
    }
    return scheme_.insert_at_head ? Spot{slot, slot} : spot;
  }

  KeyId& pointer_to(const Spot& spot) {
    return spot.previous == empty ? cells_[spot.slot] : links_[spot.previous];
  }

  Scheme scheme_;
  Buffer<KeyId> cells_;
  Buffer<std::uint32_t> links_;
};

}  // namespace hashlab::table
