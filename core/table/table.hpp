// The hash table of the textbooks. An operation that fails leaves the table as it was.
#pragma once

#include <cstdint>
#include <string>

#include <boost/describe/enum.hpp>

#include "core/base/trace.hpp"
#include "core/table/slots.hpp"

namespace hashlab::table {

inline constexpr std::uint32_t max_size = 1 << 22;

BOOST_DEFINE_FIXED_ENUM_CLASS(GrowTo, std::uint8_t, prime, double_)

struct Options {
  std::uint32_t size;
  Strategy strategy;
  std::string hash = "k mod m";
  // The step of double hashing, or the custom offset.
  std::string probe{};
  bool insert_at_head = false;
  StringHash string_hash = StringHash::java;
  // The table grows when an insertion takes its load factor above this. 0: never.
  double grow_at = 0;
  GrowTo grow_to = GrowTo::prime;
};

struct Outcome {
  bool ok;
  // Where the key is or was; `no_slot` for a miss.
  std::uint32_t slot;
};

inline std::uint32_t prime_from(std::uint32_t number) {
  for (std::uint32_t divisor = 2; divisor * divisor <= number;) {
    if (number % divisor++ != 0) continue;
    ++number;
    divisor = 2;
  }
  return number;
}

class Table {
 public:
  static Result<Table> create(const Options& options) {
    if (options.size == 0 || options.size > max_size)
      return fail("OUT_OF_RANGE", "size", 1, max_size, options.size);
    auto hash = Formula::parse(options.hash, "hash");
    if (!hash) return std::unexpected(hash.error());
    if (options.grow_at > 0 && !hash->uses(Op::size) && !hash->has_modulus())
      return fail("HASH_IGNORES_SIZE", "hash");
    Scheme scheme{options.size, options.strategy, options.insert_at_head, std::move(*hash), {}};
    if (options.strategy == Strategy::double_ || options.strategy == Strategy::custom) {
      auto probe = Formula::parse(options.probe, options.strategy == Strategy::custom ? "offset" : "step");
      if (!probe) return std::unexpected(probe.error());
      scheme.probe = std::move(*probe);
    }
    Table table(std::move(scheme), options);
    if (auto room = table.slots_.make_room(0, "size"); !room) return std::unexpected(room.error());
    return table;
  }

  [[nodiscard]] Result<Key> key_of(Bytes text) const { return text_key(text, string_hash_); }

  template <class Trace = NoTrace>
  Result<Outcome> find(const Key& key, Trace&& trace = {}) const {
    const auto spot = search(key, trace);
    if (!spot) return std::unexpected(spot.error());
    return spot->found == empty ? Outcome{false, no_slot} : Outcome{true, spot->slot};
  }

  template <class Trace = NoTrace>
  Result<Outcome> insert(const Key& key, Trace&& trace = {}) {
    auto spot = search(key, trace);
    if (!spot) return std::unexpected(spot.error());
    if (spot->found != empty) return Outcome{false, spot->slot};
    if (spot->slot == no_slot) {
      return count_ == size() ? fail("TABLE_FULL", "key", size())
                              : fail("PROBE_CYCLE", "key", size() - count_);
    }
    if (auto room = slots_.make_room(keys_.last_id() + 1, "key"); !room) return std::unexpected(room.error());
    const auto id = keys_.add(key);
    if (!id) return std::unexpected(id.error());
    const KeyId was = slots_.cell(spot->slot);
    slots_.link(*spot, *id);
    ++count_;
    trace(Place{spot->slot, slots_.position_of(*spot), *id});
    if (!overloaded(size())) return Outcome{true, spot->slot};

    if (auto grown = grow(trace); !grown) {
      take_out(*spot, *id, was);
      return std::unexpected(grown.error());
    }
    return find(key);
  }

  template <class Trace = NoTrace>
  Result<Outcome> erase(const Key& key, Trace&& trace = {}) {
    const auto spot = search(key, trace);
    if (!spot) return std::unexpected(spot.error());
    if (spot->found == empty) return Outcome{false, no_slot};
    take_out(*spot, spot->found, tombstone);
    trace(Remove{spot->slot, slots_.position_of(*spot), spot->found});
    return Outcome{true, spot->slot};
  }

  [[nodiscard]] std::uint32_t size() const { return slots_.scheme().size; }
  [[nodiscard]] std::uint32_t count() const { return count_; }
  [[nodiscard]] const Slots& slots() const { return slots_; }
  [[nodiscard]] const KeyStore& keys() const { return keys_; }

 private:
  Table(Scheme scheme, const Options& options)
      : slots_(std::move(scheme)),
        string_hash_(options.string_hash),
        grow_to_(options.grow_to),
        grow_at_(options.grow_at) {}

  Result<Spot> search(const Key& key, auto& trace) const {
    return slots_.search(key.k, [&](KeyId id) { return keys_.matches(id, key); }, trace);
  }

  void take_out(const Spot& spot, KeyId id, KeyId mark) {
    slots_.unlink(spot, mark);
    keys_.remove(id);
    --count_;
  }

  [[nodiscard]] bool overloaded(std::uint32_t slots) const {
    return grow_at_ > 0 && static_cast<double>(count_) / slots > grow_at_;
  }

  // Keys move in the order of their old slots, and tombstones stay behind.
  Result<> grow(auto& trace) {
    Scheme scheme = slots_.scheme();
    while (overloaded(scheme.size)) {
      scheme.size = grow_to_ == GrowTo::prime ? prime_from(2 * scheme.size) : 2 * scheme.size;
      if (scheme.size > max_size) return fail("TOO_LARGE", "size", max_size, scheme.size);
    }
    if (!scheme.hash.uses(Op::size)) scheme.hash.follow_size();
    Slots larger(std::move(scheme));
    if (auto room = larger.make_room(keys_.last_id(), "key"); !room) return room;
    trace(Grow{larger.scheme().size});
    const NoTrace quiet;
    for (std::uint32_t from = 0; from < size(); ++from) {
      for (KeyId id = slots_.first(from); id != empty; id = slots_.next(id)) {
        const auto spot = larger.search(keys_.k_of(id), [](KeyId) { return false; }, quiet);
        if (!spot) return std::unexpected(spot.error());
        if (spot->slot == no_slot) return fail("REHASH_CYCLE", "growAt", larger.scheme().size);
        larger.link(*spot, id);
        trace(Move{spot->slot, larger.position_of(*spot), id, from, spot->home, spot->attempt});
      }
    }
    slots_ = std::move(larger);
    return {};
  }

  Slots slots_;
  KeyStore keys_;
  std::uint32_t count_ = 0;
  StringHash string_hash_;
  GrowTo grow_to_;
  double grow_at_;
};

}  // namespace hashlab::table
