#include "core/table/table.hpp"

#include <set>
#include <string>
#include <tuple>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "core/base/random.hpp"
#include "core/table/experiments.hpp"
#include "core/table/search_lengths.hpp"

using namespace hashlab;
using namespace hashlab::table;

namespace {

// Random operations, on integer and string keys alike, checked one by one.
void agrees_with_set(Table& table, Random& random) {
  std::set<int> expected;
  for (int round = 0; round < 300; ++round) {
    const int number = static_cast<int>(random.below(60)) - 20;
    const std::string text = std::to_string(number);
    const Key key = number % 3 == 0 ? *table.key_of(bytes_of(text)) : Key{number};
    const std::uint32_t choice = random.below(4);
    if (choice == 0) {
      REQUIRE(table.erase(key)->ok == (expected.erase(number) == 1));
    } else if (choice == 1) {
      REQUIRE(table.find(key)->ok == expected.contains(number));
    } else if (const auto inserted = table.insert(key)) {
      REQUIRE(inserted->ok == expected.insert(number).second);
    } else {
      REQUIRE_FALSE(expected.contains(number));
      REQUIRE((inserted.error().code == "TABLE_FULL") == (expected.size() == table.size()));
    }
    REQUIRE(table.count() == expected.size());
  }
}

}  // namespace

TEST_CASE("every strategy behaves as std::set") {
  const auto strategy = GENERATE(Strategy::chaining, Strategy::linear, Strategy::quadratic,
                                 Strategy::alternating, Strategy::double_, Strategy::custom);
  Random random(static_cast<std::uint64_t>(strategy));
  for (std::uint32_t size = 1; size <= 32; ++size) {
    auto table = Table::create({.size = size,
                                .strategy = strategy,
                                .probe = strategy == Strategy::custom ? "i + 3i^2" : "1 + k mod 5",
                                .insert_at_head = size % 2 == 0,
                                .grow_at = size % 3 == 0 ? 0.8 : 0,
                                .grow_to = size % 4 == 0 ? GrowTo::double_ : GrowTo::prime});
    agrees_with_set(*table, random);
  }
}

TEST_CASE("the costs of misses are what searches really take") {
  const auto strategy = GENERATE(Strategy::chaining, Strategy::linear, Strategy::quadratic,
                                 Strategy::alternating, Strategy::custom);
  Random random(7);
  for (std::uint32_t size = 1; size <= 48; ++size) {
    auto table = Table::create({.size = size, .strategy = strategy, .probe = "i(i + 1)/2"});
    agrees_with_set(*table, random);
    const auto costs = MissCosts::count(table->slots(), size, false);
    for (std::uint32_t home = 0; home < size; ++home) {
      Counter<Probe> probes;
      REQUIRE_FALSE(table->find(Key{(1000 * size) + home}, probes)->ok);
      REQUIRE(costs->totals()[home] == static_cast<double>(probes.count));
    }
  }
}

// The formulas' values at half load.
TEST_CASE("measured probes follow the textbook formulas") {
  const auto [strategy, hit, miss] =
      GENERATE(std::tuple(Strategy::chaining, 1.25, 0.5), std::tuple(Strategy::linear, 1.5, 2.5),
               std::tuple(Strategy::quadratic, 1.443, 2.193), std::tuple(Strategy::double_, 1.386, 2.0));
  const LoadPoint half = probes_by_load(strategy, 10'000, 1)->at(4);
  CHECK(std::abs(half.predicted.hit - hit) < 0.001);
  CHECK(std::abs(half.predicted.miss - miss) < 0.001);
  CHECK(std::abs((half.measured.hit / hit) - 1) < 0.06);
  CHECK(std::abs((half.measured.miss / miss) - 1) < 0.06);
}
