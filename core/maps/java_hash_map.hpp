// The layout of OpenJDK 17's java.util.HashMap: the same capacities, bucket order and tree shapes.
// A put or a remove takes O(log n) at worst, apart from doubling. One that fails changes nothing.
#pragma once

#include <array>
#include <bit>
#include <limits>
#include <tuple>

#include "core/base/trace.hpp"
#include "core/maps/java_bucket.hpp"

namespace hashlab {

// A fact is reported once the change that it names is complete.
namespace java_fact {

struct Hashed {
  static constexpr std::string_view type = "hashed";
  std::int32_t hash_code;
  std::int32_t spread;
  std::uint32_t slot;
};
struct Compared {
  EntryId id;
};
// The key was there already, or was not there to remove.
struct Unchanged {
  static constexpr std::string_view type = "unchanged";
  std::uint32_t slot;
  EntryId id;
};
struct Added {
  static constexpr std::string_view type = "added";
  std::uint32_t slot;
  EntryId id;
  bool to_tree;
};
struct Removed {
  static constexpr std::string_view type = "removed";
  std::uint32_t slot;
  EntryId id;
  bool from_tree;
};
struct Treeified {
  static constexpr std::string_view type = "treeified";
  std::uint32_t slot;
};
struct Untreeified {
  static constexpr std::string_view type = "untreeified";
  std::uint32_t slot;
};
// A Split follows for each bucket that has keys.
struct Doubled {
  static constexpr std::string_view type = "doubled";
  bool for_long_list;
};
struct Split {
  static constexpr std::string_view type = "split";
  std::uint32_t slot;
  std::uint32_t high_slot;
  std::uint32_t stayed;
  std::uint32_t moved;
  bool was_tree;
};

}  // namespace java_fact

struct JavaOutcome {
  bool ok;
  std::uint32_t slot;
  // The entry that has the key, or had it.
  EntryId id;
};

class JavaHashMap {
 public:
  static Result<JavaHashMap> create(std::uint32_t capacity = 16, float load_factor = 0.75F) {
    if (!(load_factor > 0)) return fail("BAD_LOAD_FACTOR", "loadFactor", load_factor);
    JavaHashMap map;
    const std::uint32_t rounded = std::bit_ceil(std::min(capacity, max_buckets + 1));
    if (auto grown = map.table_.grow(rounded, "capacity"); !grown) return std::unexpected(grown.error());
    map.load_factor_ = load_factor;
    map.threshold_ = map.scaled_capacity();
    return map;
  }

  template <class Trace = NoTrace>
  Result<JavaOutcome> put(const JavaKey& key, EntryId id, Trace&& trace = {}) {
    const auto [slot, search] = locate(key, trace);
    if (search.found != nullptr) return unchanged(slot, search.found->id, trace);
    const auto entry = reserve_growth().and_then([&] { return entry_for(key, id); });
    if (!entry) return std::unexpected(entry.error());

    JavaBucket bucket(table_[slot]);
    const bool to_tree = bucket.is_tree();
    if (to_tree) {
      bucket.add_to_tree(search, *entry);
    } else {
      bucket.link_after(search.last, *entry);
    }
    ++size_;
    trace(java_fact::Added{slot, id, to_tree});
    if (!to_tree && search.compared >= longest_list) shorten_search(slot, trace);
    if (size_ > threshold_) double_table(false, trace);
    return JavaOutcome{true, table_.slot_of(key.spread), id};
  }

  template <class Trace = NoTrace>
  JavaOutcome remove(const JavaKey& key, Trace&& trace = {}) {
    const auto [slot, search] = locate(key, trace);
    if (search.found == nullptr) return unchanged(slot, no_entry, trace);

    JavaBucket bucket(table_[slot]);
    if (bucket.is_tree() && bucket.is_small_tree()) {
      bucket.make_list();
      trace(java_fact::Untreeified{slot});
    }
    const bool from_tree = bucket.is_tree();
    if (from_tree) {
      bucket.remove_from_tree(search.found);
    } else {
      bucket.unlink(search.found);
    }
    const EntryId id = search.found->id;
    std::free(search.found);
    --size_;
    trace(java_fact::Removed{slot, id, from_tree});
    return {true, slot, id};
  }

  JavaOutcome find(const JavaKey& key) {
    const auto [slot, search] = locate(key, NoTrace{});
    return {search.found != nullptr, slot, id_of(search.found)};
  }

  [[nodiscard]] std::int32_t size() const { return size_; }
  [[nodiscard]] std::uint32_t capacity() const { return table_.capacity(); }
  [[nodiscard]] std::int32_t threshold() const { return threshold_; }
  [[nodiscard]] const JavaEntry* first_in(std::uint32_t slot) const { return table_[slot]; }

 private:
  static constexpr std::uint32_t longest_list = 8;
  static constexpr std::uint32_t longest_split_list = 6;
  static constexpr std::uint32_t least_tree_capacity = 64;

  JavaHashMap() = default;

  static Result<JavaEntry*> entry_for(const JavaKey& key, EntryId id) {
    const auto length = static_cast<std::uint32_t>(key.text.size());
    return make_entry(JavaEntry{.id = id, .spread = key.spread, .length = length, .is_string = key.is_string},
                      {reinterpret_cast<const std::uint8_t*>(key.text.data()), length * sizeof(char16_t)});
  }

  static JavaOutcome unchanged(std::uint32_t slot, EntryId id, auto&& trace) {
    trace(java_fact::Unchanged{slot, id});
    return {false, slot, id};
  }

  std::pair<std::uint32_t, JavaSearch> locate(const JavaKey& key, auto&& trace) {
    const std::uint32_t slot = table_.slot_of(key.spread);
    trace(java_fact::Hashed{key.hash_code(), key.spread, slot});
    const auto visit = [&](const JavaEntry& entry) { trace(java_fact::Compared{entry.id}); };
    return {slot, JavaBucket(table_[slot]).search(key, visit)};
  }

  // One put can double a small table twice: for a long list, and then for its size.
  Result<> reserve_growth() {
    if (capacity() < least_tree_capacity) return table_.reserve(4 * capacity(), "key");
    return size_ < threshold_ ? Result<>{} : table_.reserve(2 * capacity(), "key");
  }

  [[nodiscard]] std::int32_t scaled_capacity() const {
    const float scaled = static_cast<float>(capacity()) * load_factor_;
    return scaled < 0x1p30F ? static_cast<std::int32_t>(scaled) : std::numeric_limits<std::int32_t>::max();
  }

  void shorten_search(std::uint32_t slot, auto&& trace) {
    if (capacity() < least_tree_capacity) return double_table(true, trace);
    JavaBucket(table_[slot]).make_tree();
    trace(java_fact::Treeified{slot});
  }

  void double_table(bool for_long_list, auto&& trace) {
    const std::uint32_t old_capacity = capacity();
    std::ignore = table_.grow(2 * old_capacity, "key");  // put has reserved the room
    // The shift wraps, as Java's does.
    threshold_ = old_capacity >= 16 ? threshold_ << 1 : 0;
    if (threshold_ == 0) threshold_ = scaled_capacity();
    trace(java_fact::Doubled{for_long_list});
    for (std::uint32_t slot = 0; slot < old_capacity; ++slot) {
      if (table_[slot] != nullptr) trace(split(slot, old_capacity));
    }
  }

  // The newly uncovered bit of each hash picks the half. Both halves keep their order.
  java_fact::Split split(std::uint32_t slot, std::uint32_t bit) {
    struct Half {
      JavaBucket bucket;
      JavaEntry* last = nullptr;
      std::uint32_t count = 0;
    };
    std::array halves{Half{JavaBucket(table_[slot])}, Half{JavaBucket(table_[slot + bit])}};
    auto& [low, high] = halves;
    const bool was_tree = low.bucket.is_tree();
    for (JavaEntry* rest = std::exchange(table_[slot], nullptr); rest != nullptr;) {
      JavaEntry* entry = std::exchange(rest, rest->next);
      Half& half = (entry->spread & bit) == 0 ? low : high;
      half.bucket.link_after(std::exchange(half.last, entry), entry);
      ++half.count;
    }
    for (Half& half : halves) {
      if (was_tree && half.count <= longest_split_list) {
        half.bucket.make_list();
      } else if (was_tree && low.count > 0 && high.count > 0) {
        half.bucket.make_tree();
      }
    }
    return {slot, slot + bit, low.count, high.count, was_tree};
  }

  Chains<JavaEntry> table_;
  float load_factor_ = 0;
  std::int32_t threshold_ = 0;
  std::int32_t size_ = 0;
};

}  // namespace hashlab
