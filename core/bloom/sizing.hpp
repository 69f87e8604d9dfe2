// How the items n, the bits m, the hashes k and the error rate p of a filter bear on each other.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <optional>

#include "core/bloom/blocks.hpp"
#include "core/bloom/layer.hpp"

namespace hashlab {

// The textbook's bound, which takes k as a real number.
inline double optimal_bits(double items, double error_rate) {
  return -items * std::log(error_rate) / (std::numbers::ln2 * std::numbers::ln2);
}

// The most that a filter may take.
inline double bit_budget(double items, double error_rate) {
  return std::floor(1.15 * optimal_bits(items, error_rate));
}

// The least whole number above `low` that suffices.
double least_above(double low, auto suffices) {
  double step = 1;
  for (; !suffices(low + step); step *= 2) low += step;
  for (; step > 1; step /= 2) {
    if (!suffices(low + (step / 2))) low += step / 2;
  }
  return low + 1;
}

// The share of bits that the items are expected to set.
inline double expected_fill(double items, FilterShape shape) {
  return items == 0 ? 0 : -std::expm1(items * shape.hashes * std::log1p(-1 / shape.bits));
}

inline double expected_error_rate(double items, FilterShape shape) {
  return std::pow(expected_fill(items, shape), shape.hashes);
}

// The fewest bits that keep the rate even if the items set `deviations` standard deviations too many.
inline double bits_for(double items, double error_rate, std::uint32_t hashes, double deviations) {
  const double allowed_fill = std::pow(error_rate, 1.0 / hashes);
  const auto suffices = [&](double bits) {
    const double fill = expected_fill(items, {bits, hashes});
    const double load = items * hashes / bits;
    const double variance = std::exp(-load) * (-std::expm1(-load) - (load * std::exp(-load))) / bits;
    return fill + (deviations * std::sqrt(std::max(0.0, variance))) <= allowed_fill;
  };
  return least_above(std::floor(-items * hashes / std::log1p(-allowed_fill)), suffices);
}

// The rate of a small filter depends on how its few items happen to overlap. So it gets room for three
// standard deviations of bad luck, cut down to as little as one where that would pass the budget.
// In a large filter the room is a vanishing share.
inline FilterShape scattered_shape(double items, double error_rate) {
  const double budget = bit_budget(items, error_rate);
  const auto with = [&](double real_hashes) {
    const auto hashes = static_cast<std::uint32_t>(std::max(1.0, real_hashes));
    return FilterShape{bits_for(items, error_rate, hashes, 3), hashes};
  };
  const double ideal = -std::log2(error_rate);
  FilterShape shape =
      std::ranges::min(with(std::floor(ideal)), with(std::ceil(ideal)), {}, &FilterShape::bits);
  if (shape.bits > budget) shape.bits = std::max(budget, bits_for(items, error_rate, shape.hashes, 1));
  return shape;
}

// Nothing where blocks would pass the budget: for few items, and for rates under about 0.01%.
inline std::optional<FilterShape> blocked_shape(double items, double error_rate) {
  const auto hashes = static_cast<std::uint32_t>(
      std::clamp<double>(std::round(-std::log2(error_rate)), 1, Blocks::max_hashes));
  const double block_bits = 64.0 * hashes;
  // One block's rate has a standard deviation of up to 1.5 times its mean; this leaves room for three.
  const auto suffices = [&](double blocks) {
    return expected_blocked_rate(items / blocks, hashes) * (1 + (4.5 / std::sqrt(blocks))) <= error_rate;
  };
  // Far below what blocks can reach, the formula's terms cancel to noise.
  if (error_rate < 1e-6) return std::nullopt;
  const double bits =
      block_bits * least_above(std::floor(optimal_bits(items, error_rate) / block_bits), suffices);
  if (bits > bit_budget(items, error_rate)) return std::nullopt;
  return FilterShape{bits, hashes};
}

}  // namespace hashlab
