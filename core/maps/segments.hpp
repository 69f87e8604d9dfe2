// Simulated writers on a map that is cut into segments, each a real JavaHashMap behind a lock of its own.
// Time is in ticks. A writer prepares a key, queues for its segment's lock (first come, first served), and
// holds it for a fixed time plus a tick for each key that the put compares or rehashes.
#pragma once

#include <string>
#include <vector>

#include "core/base/random.hpp"
#include "core/digest/murmur3.hpp"
#include "core/maps/java_hash_map.hpp"

namespace hashlab {

struct Workload {
  std::uint32_t writers;
  std::uint32_t writes_each;
  // The mean time outside the lock.
  std::uint32_t prepare_ticks;
  // The share of writes that go to one key.
  double hot_share;
  std::uint32_t seed;
};

struct SegmentWrite {
  std::uint32_t writer;
  std::string key;
  std::uint32_t first_hash;
  std::uint32_t segment;
  std::uint32_t second_hash;
  std::uint32_t slot;
  // When the writer began to prepare, asked for the lock, got it and gave it back.
  std::uint32_t begun;
  std::uint32_t asked;
  std::uint32_t locked;
  std::uint32_t done;
};

struct SegmentTotals {
  std::uint32_t ticks = 0;
  std::uint32_t waited = 0;
  // No schedule could be shorter: it is what the busiest writer or the busiest lock needs with no waiting.
  std::uint32_t least_ticks = 0;
};

struct HoldTimer {
  static constexpr std::uint32_t fixed_ticks = 10;
  std::uint32_t ticks = fixed_ticks;

  void operator()(const java_fact::Compared& /*fact*/) { ++ticks; }
  void operator()(const java_fact::Split& fact) { ticks += fact.stayed + fact.moved; }
  void operator()(const auto& /*fact*/) {}
};

// The segments share 32 buckets between them at first.
constexpr std::uint32_t first_segment_capacity(std::uint32_t segments) {
  return std::bit_ceil(std::max(2U, 32 / segments));
}

class SegmentSimulation {
 public:
  // Calls `observe(write, map)` after each put, in the order in which the locks were asked for.
  static Result<SegmentTotals> run(const Workload& workload, std::uint32_t segment_count, auto&& observe) {
    if (segment_count == 0 || segment_count > max_segments) {
      return fail("OUT_OF_RANGE", "segments", 1, max_segments, segment_count);
    }
    std::vector<Segment> segments;
    for (std::uint32_t i = 0; i < segment_count; ++i) {
      auto map = JavaHashMap::create(first_segment_capacity(segment_count));
      if (!map) return std::unexpected(map.error());
      segments.push_back({std::move(*map)});
    }
    // Each writer has its own numbers, so that it does the same work whatever the number of segments.
    Random seeds(workload.seed);
    std::vector<Writer> writers;
    for (std::uint32_t i = 0; i < workload.writers; ++i) {
      writers.push_back({.random = Random(seeds.next()), .left = workload.writes_each});
      writers.back().next.writer = i;
      writers.back().prepare(workload, 0);
    }

    SegmentTotals totals;
    for (std::uint32_t i = 0; i < workload.writers * workload.writes_each; ++i) {
      Writer& writer = *std::ranges::min_element(writers, {}, &Writer::turn);
      SegmentWrite& write = writer.next;
      write.first_hash = murmur3_32(bytes_of(write.key), 0);
      write.segment = write.first_hash % segment_count;
      Segment& segment = segments[write.segment];
      if (auto served = segment.serve(write); !served) return std::unexpected(served.error());
      observe(write, segment.map);

      writer.busy += (write.asked - write.begun) + (write.done - write.locked);
      totals.waited += write.locked - write.asked;
      totals.ticks = std::max(totals.ticks, write.done);
      totals.least_ticks = std::max({totals.least_ticks, writer.busy, segment.busy});
      --writer.left;
      writer.prepare(workload, write.done);
    }
    return totals;
  }

 private:
  static constexpr std::uint32_t max_segments = 1024;

  struct Writer {
    Random random;
    std::uint32_t left;
    std::uint32_t busy = 0;
    SegmentWrite next{};

    void prepare(const Workload& workload, std::uint32_t now) {
      const std::uint32_t user = random.below(100'000);
      next.key = random.unit() < workload.hot_share ? "hot" : "user:" + std::to_string(user);
      next.begun = now;
      next.asked = now + random.below((2 * workload.prepare_ticks) + 1);
    }

    [[nodiscard]] std::uint32_t turn() const {
      return left > 0 ? next.asked : std::numeric_limits<std::uint32_t>::max();
    }
  };

  struct Segment {
    JavaHashMap map;
    std::uint32_t free_at = 0;
    std::uint32_t busy = 0;

    Result<> serve(SegmentWrite& write) {
      const std::u16string text(write.key.begin(), write.key.end());
      const JavaKey key = JavaKey::of(text);
      HoldTimer timer;
      return map.put(key, 0, timer).transform([&](const JavaOutcome& outcome) {
        write.second_hash = static_cast<std::uint32_t>(key.spread);
        write.slot = outcome.slot;
        write.locked = std::max(write.asked, free_at);
        write.done = free_at = write.locked + timer.ticks;
        busy += timer.ticks;
      });
    }
  };
};

}  // namespace hashlab
