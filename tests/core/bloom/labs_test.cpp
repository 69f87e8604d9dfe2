#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include "core/bloom/planner.hpp"
#include "core/bloom/shield.hpp"
#include "core/bloom/story.hpp"
#include "core/bloom/trial.hpp"

using namespace hashlab;

namespace {

bool is_near(double value, double expected, double share) { return std::abs(value / expected - 1) < share; }

}  // namespace

// Fan, Cao, Almeida and Broder's table for m/n = 10: 0.0952 at k = 1, 0.0118 at k = 4 and 0.00819 at k = 7.
TEST_CASE("each way into the planner agrees with the published table") {
  REQUIRE(is_near(plan_filter({1e6, {}, 1e7, 1})->error_rate, 0.0952, 0.002));
  REQUIRE(is_near(plan_filter({1e6, {}, 1e7, 4})->error_rate, 0.0118, 0.002));
  REQUIRE(plan_filter({1e6, {}, 1e7, {}})->hashes == 7);
  REQUIRE(plan_filter({1e6, 0.012, 1e7, {}})->hashes == 4);
  REQUIRE(is_near(plan_filter({1e6, 0.00819, {}, {}})->bits, 1e7, 0.002));
  REQUIRE(is_near(plan_filter({1e6, 0.0118, {}, 4})->bits, 1e7, 0.002));
  REQUIRE(is_near(plan_filter({{}, 0.00819, 1e7, {}})->items, 1e6, 0.002));
  REQUIRE(is_near(plan_filter({{}, 0.0952, 1e7, 1})->items, 1e6, 0.002));
  REQUIRE(is_near(plan_filter({1e6, {}, {}, 7})->bits, 7e6 / std::log(2), 0.002));
  REQUIRE(is_near(plan_filter({{}, {}, 1e7, 7})->items, 1e7 * std::log(2) / 7, 0.002));
  REQUIRE(plan_filter({1e6, 0.001, 1e7, {}}).error().code == "TOO_FEW_BITS");
  REQUIRE(plan_filter({{}, 1e-9, 8, {}}).error().code == "TOO_FEW_BITS");
}

TEST_CASE("a trial measures the table's rate") {
  FilterTrial trial(*FilterTrial::Layer::create({1e6, 4}, "bits"));
  REQUIRE(trial.false_positives(1000) == 0);
  trial.add(100'000);
  REQUIRE(is_near(trial.false_positives(500'000) / 5e5, 0.0118, 0.05));
}

TEST_CASE("clearing a shared bit loses an item, and counters keep it") {
  const Story story{1, 1, 0, {"a", "b"}, {"a"}, {"b"}};
  StoryFilter filter(story);
  const StoryStep last = play_story(story, filter).back();
  REQUIRE((last.member && !last.bits_say && last.counters_say));
}

TEST_CASE("a counter that has overflowed never loses an item") {
  const Story story{1, 1, 0, std::vector<std::string>(16, "a"), std::vector<std::string>(15, "a"), {"a"}};
  StoryFilter filter(story);
  REQUIRE(play_story(story, filter).back().counters_say);
}

TEST_CASE("a found false positive is neither added nor tested yet") {
  REQUIRE(find_false_positive({1, 1, 0, {"user1"}, {}, {"user2"}}, 10) == "user3");
  REQUIRE_FALSE(find_false_positive({8, 1, 0, {}, {}, {}}, 10));
}

TEST_CASE("the shield stops all but the false positives among the missing keys") {
  const auto run = run_shield({20'000, 0, 0.8, 0.05, 100'000, 50});
  const auto [cached, found, stopped, slipped] = run->totals;
  REQUIRE(cached == 0);
  REQUIRE(is_near(found, 20'000, 0.03));
  const double rate = static_cast<double>(slipped) / (slipped + stopped);
  REQUIRE((rate > 0.035 && rate < 0.05));
  REQUIRE(run->last.size() == 50);
}
