// RedisBloom 8.8's scaling filter: a chain of layers, each larger and stricter than the one before.
// Only the newest layer takes items. The rates halve, so their sum stays under the one requested.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <ranges>
#include <vector>

#include "core/bloom/item_hashes.hpp"
#include "core/bloom/layer.hpp"
#include "core/bloom/rounded_log.hpp"

namespace hashlab {

inline std::uint64_t redis_position(std::uint64_t value, std::uint64_t bits) { return value % bits; }

inline HashPair redis_bloom_hash(Bytes item) {
  const std::uint64_t first = murmur64a(item, murmur64a_multiplier);
  return {first, murmur64a(item, first)};
}

struct RedisLayerPlan {
  double capacity;
  double error_rate;
  // A dump stores this, and another libm may round its last bit another way, so a loaded layer keeps it.
  double bits_per_item;

  // RedisBloom's constants are (ln 2)^2 and ln 2 cut short; the full ones give other sizes.
  static RedisLayerPlan of(double capacity, double error_rate) {
    return {capacity, error_rate, rounded_minus_log(error_rate) / 0.480453013918201};
  }

  static RedisLayerPlan first(double capacity, double error_rate, bool scaling) {
    return of(capacity, std::min(error_rate, 0.25) / (scaling ? 2 : 1));
  }

  [[nodiscard]] RedisLayerPlan next(std::uint32_t expansion) const {
    return of(capacity * expansion, error_rate / 2);
  }

  // The rate is above 0.
  [[nodiscard]] FilterShape shape() const {
    const double bits = std::max(1.0, std::trunc(capacity * bits_per_item));
    return {std::ceil(bits / 64) * 64,
            static_cast<std::uint32_t>(std::ceil(0.693147180559945 * bits_per_item))};
  }
};

struct RedisLayer {
  RedisLayerPlan plan;
  std::uint64_t items;
  FilterLayer<redis_position> filter;
};

struct RedisBloomOptions {
  double capacity;
  double error_rate;
  std::optional<std::uint32_t> expansion;
  bool non_scaling;
};

// What BF.INFO replies.
struct RedisBloomInfo {
  double capacity;
  double size;
  double filters;
  double items;
  std::optional<double> expansion;
};

class RedisBloomFilter {
 public:
  static constexpr std::uint32_t default_expansion = 2;

  // It needs a layer before use.
  RedisBloomFilter(std::uint32_t expansion, bool scaling) : expansion_(expansion), scaling_(scaling) {}

  static Result<RedisBloomFilter> create(const RedisBloomOptions& options) {
    if (options.non_scaling && options.expansion.value_or(0) != 0) return fail("CANNOT_EXPAND", "expansion");
    const std::uint32_t expansion = options.expansion.value_or(default_expansion);
    RedisBloomFilter filter(expansion, !options.non_scaling && expansion != 0);
    const auto plan = RedisLayerPlan::first(options.capacity, options.error_rate, filter.scaling_);
    return filter.append(plan, 0, "capacity").transform([&] { return std::move(filter); });
  }

  Result<> append(RedisLayerPlan plan, std::uint64_t items, std::string_view argument) {
    // Halving reaches 0 after about a thousand layers, which also bounds the vector.
    if (plan.error_rate == 0) return fail("FILTER_FULL", argument, info().items);
    return FilterLayer<redis_position>::create(plan.shape(), argument).transform([&](auto filter) {
      layers_.push_back({plan, items, std::move(filter)});
    });
  }

  static HashPair hash(Bytes item) { return redis_bloom_hash(item); }

  [[nodiscard]] bool contains(HashPair hash) const { return any_contains(layers_, hash); }

  void prefetch(std::span<const HashPair> run) const { layers_.back().filter.prefetch(run); }

  // On failure nothing has changed.
  Result<bool> insert(HashPair hash) {
    if (any_contains(std::span(layers_).first(layers_.size() - 1), hash)) return false;
    if (const RedisLayer& newest = layers_.back();
        static_cast<double>(newest.items) >= newest.plan.capacity) {
      if (newest.filter.contains(hash)) return false;
      if (!scaling_) return fail("FILTER_FULL", "item", newest.items);
      if (auto grown = append(newest.plan.next(expansion_), 0, "item"); !grown) {
        return std::unexpected(grown.error());
      }
    }
    const bool is_new = layers_.back().filter.insert(hash);
    layers_.back().items += is_new ? 1 : 0;
    return is_new;
  }

  // The bits of all layers, and the hashes of the newest.
  [[nodiscard]] FilterShape shape() const {
    FilterShape total{0, layers_.back().filter.shape().hashes};
    for (const RedisLayer& layer : layers_) total.bits += layer.filter.shape().bits;
    return total;
  }

  [[nodiscard]] double estimated_count() const {
    double count = 0;
    for (const RedisLayer& layer : layers_) count += layer.filter.estimated_count();
    return count;
  }

  [[nodiscard]] double error_rate() const {
    double rate = 0;
    for (const RedisLayer& layer : layers_) rate += (1 - rate) * layer.filter.error_rate();
    return rate;
  }

  [[nodiscard]] RedisBloomInfo info() const {
    // Redis counts its own structures too.
    constexpr double chain_size = 32;
    constexpr double layer_size = 64;
    RedisBloomInfo info{0, chain_size, static_cast<double>(layers_.size()), 0, {}};
    if (scaling_) info.expansion = expansion_;
    for (const RedisLayer& layer : layers_) {
      info.capacity += layer.plan.capacity;
      info.size += layer_size + (layer.filter.shape().bits / 8);
      info.items += static_cast<double>(layer.items);
    }
    return info;
  }

  [[nodiscard]] std::uint32_t expansion() const { return expansion_; }
  [[nodiscard]] bool scaling() const { return scaling_; }
  [[nodiscard]] std::span<const RedisLayer> layers() const { return layers_; }
  std::span<RedisLayer> layers() { return layers_; }

 private:
  // The newest layer holds the most items, so it goes first.
  static bool any_contains(std::span<const RedisLayer> layers, HashPair hash) {
    return std::ranges::any_of(layers | std::views::reverse,
                               [&](const RedisLayer& layer) { return layer.filter.contains(hash); });
  }

  std::vector<RedisLayer> layers_;
  std::uint32_t expansion_;
  bool scaling_;
};

}  // namespace hashlab
