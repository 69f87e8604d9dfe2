// The sums behind the two average search lengths.
#pragma once

#include <cstdint>

#include "core/table/slots.hpp"

namespace hashlab::table {

// The probes that find every key once.
inline std::uint64_t hit_total(const Slots& slots) {
  std::uint64_t total = 0;
  for (std::uint32_t slot = 0; slot < slots.scheme().size; ++slot) {
    std::uint32_t position = 0;
    for (KeyId id = slots.first(slot); id != empty; id = slots.next(id))
      total += slots.probes_to_find(id, position++);
  }
  return total;
}

// The probes of a search that fails, from each home slot: through tombstones, up to and with the empty slot.
class MissCosts {
 public:
  // Under double hashing, the steps are those of the keys below this number, or below the size.
  static constexpr std::uint32_t sampled_keys = 10'000;
  // Counting stops here, after a fraction of a second.
  static constexpr std::uint64_t max_probes = 1 << 26;

  // `homes` is at most the table's size.
  static Result<MissCosts> count(const Slots& slots, std::uint32_t homes, bool count_null) {
    MissCosts costs;
    if (auto room = costs.totals_.resize(homes, "this"); !room) return std::unexpected(room.error());
    const Scheme& scheme = slots.scheme();
    if (scheme.chained()) {
      costs.count_chains(slots, count_null);
    } else if (scheme.strategy == Strategy::linear) {
      costs.count_runs(slots);
    } else if (scheme.strategy == Strategy::double_) {
      if (auto done = costs.count_each_step(slots); !done) return std::unexpected(done.error());
    } else if (!scheme.probe.uses(Op::key)) {
      if (auto done = costs.count_sequence(slots, 0); !done) return std::unexpected(done.error());
    }
    if (costs.probes_ > max_probes) costs.sequences_ = 0;
    return costs;
  }

  // For each home, summed over its sequences.
  [[nodiscard]] const Buffer<double>& totals() const { return totals_; }
  // The probe sequences that start at each home. 0: the costs depend on the key, or take too long to count.
  [[nodiscard]] std::uint32_t sequences() const { return sequences_; }

 private:
  void count_chains(const Slots& slots, bool count_null) {
    sequences_ = 1;
    for (std::uint32_t home = 0; home < totals_.size(); ++home) {
      totals_[home] = count_null ? 1 : 0;
      for (KeyId id = slots.first(home); id != empty; id = slots.next(id)) ++totals_[home];
    }
  }

  // Backwards, twice round, since walking a long cluster from each of its slots would take quadratic time.
  void count_runs(const Slots& slots) {
    sequences_ = 1;
    const std::uint32_t size = slots.scheme().size;
    std::uint32_t probes = 0;
    for (std::uint32_t at = 2 * size; at-- > 0;) {
      probes = slots.cell(at % size) == empty ? 1 : std::min(probes + 1, size);
      if (at < totals_.size()) totals_[at] = probes;
    }
  }

  Result<> count_each_step(const Slots& slots) {
    const Scheme& scheme = slots.scheme();
    auto seen = Buffer<std::uint32_t>::zeroed(scheme.size, "this");
    if (!seen) return std::unexpected(seen.error());
    for (std::uint32_t k = 0; k < std::max(sampled_keys, scheme.size) && probes_ <= max_probes; ++k) {
      const auto step = scheme.distance(k, 0);
      if (!step || std::exchange((*seen)[scheme.wrap(*step)], 1) != 0) continue;
      if (auto done = count_sequence(slots, *step); !done) return done;
    }
    return {};
  }

  // All homes advance together, so that each offset is worked out once.
  Result<> count_sequence(const Slots& slots, std::int64_t step) {
    const Scheme& scheme = slots.scheme();
    ++sequences_;
    if (auto room = searching_.resize(totals_.size(), "this"); !room) return room;
    for (std::uint32_t home = 0; home < totals_.size(); ++home) searching_[home] = home;
    for (std::uint32_t attempt = 0; attempt < scheme.size && !searching_.empty() && probes_ <= max_probes;
         ++attempt) {
      const auto offset = scheme.offset({0, 0, step}, attempt);
      if (!offset) return std::unexpected(offset.error());
      const std::uint32_t shift = scheme.wrap(*offset);
      std::size_t kept = 0;
      for (const std::uint32_t home : searching_) {
        ++totals_[home];
        const std::uint32_t slot = home + shift;
        if (slots.cell(slot < scheme.size ? slot : slot - scheme.size) != empty) searching_[kept++] = home;
      }
      probes_ += searching_.size();
      searching_.truncate(kept);
    }
    return {};
  }

  Buffer<double> totals_;
  Buffer<std::uint32_t> searching_;
  std::uint32_t sequences_ = 0;
  std::uint64_t probes_ = 0;
};

}  // namespace hashlab::table
