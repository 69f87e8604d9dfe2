// From two or three of a filter's four figures to the rest.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <optional>

#include "core/bloom/sizing.hpp"

namespace hashlab {

// Two or three are given, and the items or the bits are among them.
struct KnownFigures {
  std::optional<double> items;
  std::optional<double> error_rate;
  std::optional<double> bits;
  std::optional<std::uint32_t> hashes;
};

struct FilterPlan {
  double items;
  // What the three other figures give, which is at most the rate that was asked for.
  double error_rate;
  double bits;
  std::uint32_t hashes;
};

// The whole number next to `ideal` that costs less.
std::uint32_t best_hashes(double ideal, auto cost) {
  const auto whole = [](double hashes) {
    return static_cast<std::uint32_t>(std::clamp<double>(hashes, 1, max_filter_hashes));
  };
  return std::ranges::min(whole(std::floor(ideal)), whole(std::ceil(ideal)), {}, cost);
}

// The most items that keep the rate.
inline double items_for(double error_rate, FilterShape shape) {
  const double fill = std::pow(error_rate, 1.0 / shape.hashes);
  return std::floor(std::log1p(-fill) / (shape.hashes * std::log1p(-1 / shape.bits)));
}

inline FilterShape shape_for_items(double items, const KnownFigures& known) {
  const auto& [_, error_rate, bits, hashes] = known;
  if (bits && hashes) return {*bits, *hashes};
  if (bits) {
    const auto rate_with = [&](std::uint32_t count) { return expected_error_rate(items, {*bits, count}); };
    std::uint32_t count = best_hashes(*bits / items * std::numbers::ln2, rate_with);
    // With bits to spare, fewer hashes keep the rate and are faster.
    while (error_rate && count > 1 && rate_with(count - 1) <= *error_rate) --count;
    return {*bits, count};
  }
  if (!hashes) return scattered_shape(items, *error_rate);
  // A filter does best when half of its bits are set.
  return {bits_for(items, error_rate.value_or(std::pow(0.5, *hashes)), *hashes, 0), *hashes};
}

inline Result<FilterPlan> plan_filter(const KnownFigures& known) {
  FilterShape shape{};
  double items = 0;
  if (known.items) {
    items = *known.items;
    shape = shape_for_items(items, known);
  } else {
    const double rate = known.error_rate ? *known.error_rate : std::pow(0.5, *known.hashes);
    const auto cost = [&](std::uint32_t count) { return -items_for(rate, {*known.bits, count}); };
    shape = {*known.bits, known.hashes.value_or(best_hashes(-std::log2(rate), cost))};
    items = items_for(rate, shape);
  }
  const double rate = expected_error_rate(items, shape);
  if (items < 1 || (known.bits && rate > known.error_rate.value_or(1) * (1 + 1e-9))) {
    return fail("TOO_FEW_BITS", "bits");
  }
  return FilterPlan{items, rate, shape.bits, shape.hashes};
}

}  // namespace hashlab
