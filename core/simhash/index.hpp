// Finds every fingerprint within k bits of a query, for k up to 7, without a scan.
//
// A fingerprint is four blocks of 16 bits, and each block has a table of chains. Three differing bits leave
// one block equal; seven leave one block at most one bit off. So a query walks 4 chains at k = 3 and 68 at
// k = 7, each of about n / 65,536 entries.
//
// An entry takes 32 bytes, its id, and 8 to 16 bytes in the table of ids. A removed entry is only marked:
// queries unlink it as they pass, and the index is rebuilt once most entries are marked.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "core/base/buffer.hpp"
#include "core/simhash/entry_store.hpp"
#include "core/simhash/feature_counts.hpp"

namespace hashlab::simhash {

inline constexpr std::uint32_t greatest_distance = 7;

struct Match {
  std::uint32_t distance;
  Link link;

  [[nodiscard]] std::uint64_t rank() const { return (std::uint64_t{distance} << 32) | link; }
};

class Index {
 public:
  explicit Index(std::uint32_t max_distance) : max_distance_(max_distance) {}

  [[nodiscard]] std::uint32_t max_distance() const { return max_distance_; }
  [[nodiscard]] std::uint32_t size() const { return size_; }
  Id id(Link link) { return entries_.id(link); }

  // Null where the id is not there.
  Entry* find(Id id) { return size_ == 0 ? nullptr : live_entry(slot_of(id)); }

  // Whether the id is new. If not, its fingerprint is replaced.
  [[gnu::noinline]] Result<bool> add(Id id, Fingerprint fingerprint) {
    if (id.bytes.size() > max_id_size) return fail("TOO_LARGE", "id", max_id_size, id.bytes.size());
    if (entries_.size() == slots_.size() / 2) {
      if (auto grown = grow_tables(); !grown) return std::unexpected(grown.error());
    }
    Link& slot = slot_of(id);
    if (auto stored = entries_.append(id, fingerprint); !stored) return std::unexpected(stored.error());
    Entry* const replaced = live_entry(std::exchange(slot, entries_.size()));
    enter_in_chains(slot);
    ++size_;
    if (replaced != nullptr) retire(*replaced);
    return replaced == nullptr;
  }

  bool remove(Id id) {
    Entry* const entry = find(id);
    if (entry != nullptr) retire(*entry);
    return entry != nullptr;
  }

  // Calls visit(id, fingerprint) in order of adding.
  void for_each(auto visit) {
    for (Link link = 1; link <= entries_.size(); ++link) {
      if (!entries_[link].removed) visit(entries_.id(link), entries_[link].fingerprint);
    }
  }

  // Nearest first, and equally near ones in order of adding.
  Result<> near(Fingerprint query, std::uint32_t distance, Buffer<Match>& matches) {
    matches.truncate(0);
    if (size_ == 0) return {};
    std::array<Walk, block_count*(block_bits + 1)> walks;
    std::size_t walking = 0;
    for (std::uint32_t block = 0; block < block_count; ++block) {
      const int slack = slack_of(block, distance);
      if (slack < 0) break;
#pragma nounroll
      for (std::uint32_t bit = 0; bit <= slack * block_bits; ++bit) {
        const std::uint32_t key = block_of(query, block) ^ ((1U << bit) >> 1);
        walks[walking++] = {&head_of(block, key), block, key};
      }
    }
    // The walks take turns, so that their cache misses overlap.
    for (std::size_t turn = 0; walking > 0; turn = turn + 1 < walking ? turn + 1 : 0) {
      Walk& walk = walks[turn];
      const Link link = *walk.from;
      if (link == 0) {
        walk = walks[--walking];
        continue;
      }
      Entry& entry = entries_[link];
      if (entry.removed) {
        *walk.from = entry.next[walk.block];
        continue;
      }
      walk.from = &entry.next[walk.block];
      const std::uint32_t found = hamming_distance(entry.fingerprint, query);
      if (found > distance || block_of(entry.fingerprint, walk.block) != walk.key) continue;
      if (first_close_block(entry.fingerprint ^ query, distance) != walk.block) continue;
      if (auto kept = matches.push_back({found, link}, "this"); !kept) return kept;
    }
    // A heap sort, whose code is a fraction of std::sort's.
    std::ranges::make_heap(matches, {}, &Match::rank);
    std::ranges::sort_heap(matches, {}, &Match::rank);
    return {};
  }

 private:
  static constexpr std::uint32_t block_bits = fingerprint_bits / block_count;

  // A walk along the chain that holds the entries whose block equals the key.
  struct Walk {
    Link* from;
    std::uint32_t block;
    std::uint32_t key;
  };

  static std::uint32_t block_of(std::uint64_t bits, std::uint32_t block) {
    return static_cast<std::uint16_t>(bits >> (block_bits * block));
  }

  // How many bits of this block may differ: 1, 0, or -1 where its table is not needed. To exceed the slack
  // in every block takes distance + 1 bits.
  static int slack_of(std::uint32_t block, std::uint32_t distance) {
    return static_cast<int>((distance + block_count - block) / block_count) - 1;
  }

  // Several walks may meet one entry. The walk in this block reports it.
  static std::uint32_t first_close_block(std::uint64_t difference, std::uint32_t distance) {
    std::uint32_t block = 0;
    while (std::popcount(block_of(difference, block)) > slack_of(block, distance)) ++block;
    return block;
  }

  // A small index has fewer chains, each shared by several keys.
  Link& head_of(std::uint32_t block, std::uint32_t key) {
    return heads_[((key * block_count) + block) & (heads_.size() - 1)];
  }

  // A removed entry keeps its slot until the id is added again.
  [[gnu::noinline]] Link& slot_of(Id id) {
    for (auto at = static_cast<std::size_t>(feature_hash(id.bytes));; ++at) {
      Link& slot = slots_[at & (slots_.size() - 1)];
      if (slot == 0 || entries_.id(slot) == id) return slot;
    }
  }

  Entry* live_entry(Link link) { return link == 0 || entries_[link].removed ? nullptr : &entries_[link]; }

  [[gnu::noinline]] void enter_in_chains(Link link) {
    Entry& entry = entries_[link];
    for (std::uint32_t block = 0; block < block_count; ++block) {
      entry.next[block] = std::exchange(head_of(block, block_of(entry.fingerprint, block)), link);
    }
  }

  Result<> grow_tables() {
    const std::uint64_t size = std::max<std::uint64_t>(16, 2ULL * slots_.size());
    auto slots = Buffer<Link>::zeroed(size, "this");
    auto heads = Buffer<Link>::zeroed(block_count * std::min<std::uint64_t>(size, 1 << block_bits), "this");
    if (!slots || !heads) return std::unexpected(slots ? heads.error() : slots.error());
    slots_ = std::move(*slots);
    heads_ = std::move(*heads);
    for (Link link = 1; link <= entries_.size(); ++link) {
      if (entries_[link].removed) continue;
      slot_of(entries_.id(link)) = link;
      enter_in_chains(link);
    }
    return {};
  }

  [[gnu::noinline]] void retire(Entry& entry) {
    entry.removed = true;
    --size_;
    if (++removed_since_rebuild_ <= size_) return;
    removed_since_rebuild_ = 0;
    // With no room for the copy, the index stays as it is, and still right.
    Index rebuilt(max_distance_);
    bool fits = true;
    for_each(
        [&](Id id, Fingerprint fingerprint) { fits = fits && rebuilt.add(id, fingerprint).has_value(); });
    if (fits) *this = std::move(rebuilt);
  }

  EntryStore entries_;
  Buffer<Link> heads_;
  // Open addressing over the ids, at most half full.
  Buffer<Link> slots_;
  std::uint32_t max_distance_;
  std::uint32_t size_ = 0;
  std::uint32_t removed_since_rebuild_ = 0;
};

}  // namespace hashlab::simhash
