#include "core/routing/resize.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <catch2/catch_test_macros.hpp>

using namespace hashlab::routing;
using WeightList = std::vector<double>;

TEST_CASE("the least that can move is what the gaining nodes gain") {
  CHECK(least_moved(WeightList{1, 1, 1, 0}, WeightList{1, 1, 1, 1}) == 0.25);
  CHECK(least_moved(WeightList{1, 1}, WeightList{3, 1}) == 0.25);
  CHECK(least_moved(WeightList{1, 0}, WeightList{0, 5}) == 1);
}

TEST_CASE("slots start as redis-cli splits them, and a fourth node takes a quarter") {
  std::vector<std::uint32_t> before(16384, no_node);
  deal_slots(before, WeightList{1, 1, 1, 0});
  CHECK(std::ranges::is_sorted(before));
  CHECK(std::ranges::find(before, 1) - before.begin() == 5461);
  CHECK(std::ranges::find(before, 2) - before.begin() == 10923);
  auto after = before;
  deal_slots(after, WeightList{1, 1, 1, 1});
  CHECK(count_flows(before, after, 4) ==
        std::vector<std::uint32_t>{4096, 0, 0, 1365, 0, 4096, 0, 1366, 0, 0, 4096, 1365, 0, 0, 0, 0});
}

TEST_CASE("misses decay as predicted") {
  const std::vector<std::uint32_t> before(50'000, 0);
  auto after = before;
  std::fill_n(after.begin(), 25'000, 1);
  const auto rates = miss_burst(before, after, 1);
  CHECK(rates.front().measured > 0.45);
  for (const MissRate& rate : rates) CHECK(std::abs(rate.measured - rate.predicted) < 0.03);
}
