// The layout of Redis 7.0's dict. While it rehashes there are two tables: the buckets of table 0 before
// the index are empty, new keys go to table 1, and every operation moves at most one bucket across.
#pragma once

#include <array>
#include <bit>

#include "core/base/trace.hpp"
#include "core/maps/chain.hpp"
#include "core/maps/siphash.hpp"

namespace hashlab {

namespace dict_fact {

// The first table is table 0; a later one is table 1, and starts a rehash.
struct Allocated {
  static constexpr std::string_view type = "allocated";
  std::uint32_t table;
  std::uint32_t size;
};
struct Skipped {
  static constexpr std::string_view type = "skipped";
  std::uint32_t slot;
};
// From the head of a bucket in table 0 to the head of one in table 1.
struct Moved {
  static constexpr std::string_view type = "moved";
  EntryId id;
  std::uint32_t from;
  std::uint32_t to;
};
// Table 1 has become table 0.
struct Swapped {
  static constexpr std::string_view type = "swapped";
  std::uint32_t size;
};
struct Probed {
  static constexpr std::string_view type = "probed";
  std::uint64_t hash;
  std::uint32_t table;
  std::uint32_t slot;
};
struct Compared {
  static constexpr std::string_view type = "compared";
  EntryId id;
};
// At the head.
struct Added {
  static constexpr std::string_view type = "added";
  EntryId id;
  std::uint32_t table;
  std::uint32_t slot;
};
struct Removed {
  static constexpr std::string_view type = "removed";
  EntryId id;
  std::uint32_t table;
  std::uint32_t slot;
};

}  // namespace dict_fact

struct DictEntry {
  DictEntry* next;
  EntryId id;
  // Enough bits for any table, so that a move need not hash again.
  std::uint32_t low_hash;
  std::uint32_t length;

  [[nodiscard]] std::string_view key() const { return {reinterpret_cast<const char*>(this + 1), length}; }
};

struct DictOutcome {
  bool ok = false;
  // Where the key is or was, unless the id is no_entry.
  std::uint32_t table = 0;
  std::uint32_t slot = 0;
  EntryId id = no_entry;
};

struct DictState {
  std::array<std::uint32_t, 2> size;
  std::array<std::uint32_t, 2> used;
  std::int32_t rehash_index;
};

// Redis is incremental. The other pace is for comparison.
enum class RehashPace : std::uint8_t { incremental, at_once };

class RedisDict {
 public:
  explicit RedisDict(const SipSeed& seed, RehashPace pace = RehashPace::incremental)
      : seed_(seed), pace_(pace) {}

  template <class Trace = NoTrace>
  Result<DictOutcome> add(Bytes key, EntryId id, Trace&& trace = {}) {
    step(trace);
    if (!rehashing() && used_[0] >= tables_[0].capacity()) {
      if (auto begun = begin_rehash(used_[0] + 1, "key", trace); !begun)
        return std::unexpected(begun.error());
    }
    const Place place = locate(key, trace);
    if (place.link != nullptr) return DictOutcome{false, place.table, place.slot, (*place.link)->id};

    DictEntry*& head = tables_[place.table][place.slot];
    const auto entry =
        make_entry(DictEntry{head, id, place.low_hash, static_cast<std::uint32_t>(key.size())}, key);
    if (!entry) return std::unexpected(entry.error());
    head = *entry;
    ++used_[place.table];
    trace(dict_fact::Added{id, place.table, place.slot});
    return DictOutcome{true, place.table, place.slot, id};
  }

  template <class Trace = NoTrace>
  DictOutcome find(Bytes key, Trace&& trace = {}) {
    return look_up(key, trace).outcome();
  }

  template <class Trace = NoTrace>
  DictOutcome remove(Bytes key, Trace&& trace = {}) {
    const Place place = look_up(key, trace);
    const DictOutcome outcome = place.outcome();
    if (outcome.ok) {
      std::free(std::exchange(*place.link, (*place.link)->next));
      --used_[place.table];
      trace(dict_fact::Removed{outcome.id, place.table, place.slot});
    }
    return outcome;
  }

  // Heads for the smallest table that holds the keys. Not ok during a rehash, or at that size already.
  template <class Trace = NoTrace>
  Result<DictOutcome> resize(Trace&& trace = {}) {
    if (rehashing() || size_for(used_[0]) == tables_[0].capacity()) return DictOutcome{};
    return begin_rehash(used_[0], "this", trace).transform([] { return DictOutcome{.ok = true}; });
  }

  [[nodiscard]] std::uint64_t hash(Bytes key) const { return siphash12(seed_, key); }
  [[nodiscard]] const Chains<DictEntry>& table(std::uint32_t index) const { return tables_[index]; }
  [[nodiscard]] DictState state() const {
    return {{tables_[0].capacity(), tables_[1].capacity()}, used_, rehashing() ? std::int32_t(index_) : -1};
  }

 private:
  static constexpr std::uint32_t least_size = 4;
  // Bounds a step in a sparse table.
  static constexpr int most_skips = 10;

  // With no link to the key's entry, it is the bucket that a new key would join.
  struct Place {
    DictEntry** link = nullptr;
    std::uint32_t low_hash = 0;
    std::uint32_t table = 0;
    std::uint32_t slot = 0;

    [[nodiscard]] DictOutcome outcome() const {
      return link != nullptr ? DictOutcome{true, table, slot, (*link)->id} : DictOutcome{};
    }
  };

  static std::uint32_t size_for(std::uint32_t keys) { return std::bit_ceil(std::max(keys, least_size)); }

  [[nodiscard]] bool rehashing() const { return tables_[1].capacity() > 0; }

  Result<> begin_rehash(std::uint32_t keys, std::string_view argument, auto&& trace) {
    const std::uint32_t table = tables_[0].capacity() == 0 ? 0 : 1;
    if (auto grown = tables_[table].grow(size_for(keys), argument); !grown) return grown;
    index_ = 0;
    trace(dict_fact::Allocated{table, size_for(keys)});
    while (pace_ == RehashPace::at_once && rehashing()) step(trace);
    return {};
  }

  void step(auto&& trace) {
    if (!rehashing()) return;
    if (used_[0] > 0) move_next_bucket(trace);
    if (used_[0] > 0) return;
    tables_[0] = std::exchange(tables_[1], {});
    used_[0] = std::exchange(used_[1], 0);
    trace(dict_fact::Swapped{tables_[0].capacity()});
  }

  void move_next_bucket(auto&& trace) {
    auto& [from, to] = tables_;
    for (int skips = 1; from[index_] == nullptr; ++skips) {
      trace(dict_fact::Skipped{index_++});
      if (skips == most_skips) return;
    }
    while (DictEntry* entry = from[index_]) {
      const std::uint32_t slot = to.slot_of(entry->low_hash);
      from[index_] = entry->next;
      entry->next = std::exchange(to[slot], entry);
      --used_[0];
      ++used_[1];
      trace(dict_fact::Moved{entry->id, index_, slot});
    }
    ++index_;
  }

  Place look_up(Bytes key, auto&& trace) {
    if (used_[0] + used_[1] == 0) return {};
    step(trace);
    return locate(key, trace);
  }

  Place locate(Bytes key, auto&& trace) {
    const std::uint64_t full_hash = hash(key);
    for (Place place{.low_hash = static_cast<std::uint32_t>(full_hash)};; ++place.table) {
      place.slot = tables_[place.table].slot_of(place.low_hash);
      trace(dict_fact::Probed{full_hash, place.table, place.slot});
      for (DictEntry** link = &tables_[place.table][place.slot]; *link != nullptr; link = &(*link)->next) {
        trace(dict_fact::Compared{(*link)->id});
        if ((*link)->low_hash == place.low_hash && (*link)->key() == text_of(key)) {
          place.link = link;
          return place;
        }
      }
      if (place.table == 1 || !rehashing()) return place;
    }
  }

  SipSeed seed_;
  RehashPace pace_;
  std::array<Chains<DictEntry>, 2> tables_;
  std::array<std::uint32_t, 2> used_{};
  std::uint32_t index_ = 0;
};

}  // namespace hashlab
