// What only the Bloom filter labs need.
#include <cstdint>
#include <optional>
#include <vector>

#include "core/bloom/guava_filter.hpp"
#include "core/bloom/planner.hpp"
#include "core/bloom/redis_filter.hpp"
#include "core/bloom/shield.hpp"
#include "core/bloom/story.hpp"
#include "core/bloom/trial.hpp"
#include "wasm/bindings/support/module.hpp"

namespace {

using namespace hashlab;
using namespace hashlab::js;
using std::uint32_t;

struct Allocations {
  double optimal_bits;
  FilterShape hashlab;
  FilterShape redis;
  std::optional<FilterShape> guava;
};

}  // namespace

EMSCRIPTEN_BINDINGS(bloom_lab) {
  expose("playStory", [](const Story& story) {
    StoryFilter filter(story);
    return play_story(story, filter);
  });
  expose("findFalsePositive",
         [](const Story& story, uint32_t tries) { return find_false_positive(story, tries); });

  expose("planFilter", [](const KnownFigures& known) { return plan_filter(known); });
  expose("expectedErrorRate", [](double items, double bits, uint32_t hashes) {
    return expected_error_rate(items, {bits, hashes});
  });
  expose("allocations", [](double items, double error_rate) {
    const auto guava = guava_shape(items, error_rate);
    return Allocations{optimal_bits(items, error_rate),
                       blocked_shape(items, error_rate).value_or(scattered_shape(items, error_rate)),
                       RedisLayerPlan::first(items, error_rate, true).shape(),
                       guava ? std::optional(*guava) : std::nullopt};
  });

  expose("startTrial", [](double bits, uint32_t hashes) {
    return hand_over(
        FilterTrial::Layer::create({bits, hashes}, "bits").transform([](FilterTrial::Layer filter) {
          return FilterTrial(std::move(filter));
        }));
  });
  expose("trialAdd", [](FilterTrial& trial, uint32_t count) { trial.add(count); });
  expose("trialProbe", [](FilterTrial& trial, uint32_t count) { return trial.false_positives(count); });
  expose_free<FilterTrial>("freeTrial");

  expose("redisLayerBits", [](double capacity, double error_rate) {
    return RedisLayerPlan::of(capacity, error_rate).shape().bits;
  });
  // The item is in the input area.
  expose("redisPositions", [](uint32_t length, double bits, uint32_t hashes) {
    std::vector<double> positions;
    for_each_position<redis_position>(
        redis_bloom_hash(input(length)), static_cast<std::uint64_t>(bits), hashes,
        [&](std::uint64_t position) { positions.push_back(static_cast<double>(position)); });
    return positions;
  });

  expose("runShield", [](const ShieldSetup& setup) { return run_shield(setup); });
}
