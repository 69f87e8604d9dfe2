#include "core/maps/segments.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace hashlab;

namespace {

SegmentTotals totals_of(const Workload& workload, std::uint32_t segments) {
  return *SegmentSimulation::run(workload, segments, [](const SegmentWrite&, const JavaHashMap&) {});
}

}  // namespace

TEST_CASE("a lock has one holder at a time, and is never idle while a writer waits") {
  for (const std::uint32_t segments : {1U, 3U, 16U}) {
    std::vector<std::uint32_t> lock_free_at(segments);
    std::vector<std::uint32_t> writer_free_at(6);
    std::uint32_t writes = 0;
    const auto check = [&](const SegmentWrite& write, const JavaHashMap& map) {
      REQUIRE(write.begun == std::exchange(writer_free_at[write.writer], write.done));
      REQUIRE(write.locked == std::max(write.asked, std::exchange(lock_free_at[write.segment], write.done)));
      REQUIRE(map.first_in(write.slot) != nullptr);
      ++writes;
    };
    const auto totals = SegmentSimulation::run({6, 50, 8, 0.1, 1}, segments, check);
    CHECK(writes == 300);
    CHECK(totals->ticks == std::ranges::max(writer_free_at));
    CHECK(totals->least_ticks <= totals->ticks);
  }
}

TEST_CASE("segments help spread writes, but neither a lone writer nor one hot key") {
  CHECK(totals_of({8, 200, 5, 0, 1}, 32).ticks * 3 < totals_of({8, 200, 5, 0, 1}, 1).ticks);
  CHECK(totals_of({1, 200, 5, 0, 1}, 1).waited == 0);
  CHECK(totals_of({8, 200, 5, 1, 1}, 32).ticks == totals_of({8, 200, 5, 1, 1}, 1).ticks);
}
