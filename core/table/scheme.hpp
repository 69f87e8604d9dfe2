// Where a key may go: its home slot, and the offset from there of each further attempt.
#pragma once

#include <cstdint>

#include <boost/describe/enum.hpp>

#include "core/table/formula.hpp"
#include "core/table/steps.hpp"

namespace hashlab::table {

BOOST_DEFINE_FIXED_ENUM_CLASS(Strategy, std::uint8_t, chaining, linear, quadratic, alternating, double_,
                              custom)

struct Scheme {
  std::uint32_t size;
  Strategy strategy;
  bool insert_at_head;
  Formula hash;
  // The step of double hashing, or the custom offset.
  Formula probe;

  [[nodiscard]] bool chained() const { return strategy == Strategy::chaining; }

  [[nodiscard]] Result<Hashed> start(std::int64_t k) const {
    const auto home = hash.evaluate({k, size});
    if (!home) return std::unexpected(home.error());
    if (*home < 0 || *home >= size) return fail("HOME_OUTSIDE_TABLE", "hash", k, size - 1);
    const auto step = strategy == Strategy::double_ ? distance(k, 0) : 0;
    if (!step) return std::unexpected(step.error());
    return Hashed{static_cast<std::uint32_t>(*home), k, *step};
  }

  // A sequence is given up after `size` attempts: by then each built-in one has met every slot that it can.
  [[nodiscard]] Result<std::int64_t> offset(const Hashed& start, std::uint32_t attempt) const {
    const std::int64_t i = attempt;
    const std::int64_t pair = (i + 1) / 2;
    switch (strategy) {
      case Strategy::quadratic:
        return i * i;
      case Strategy::alternating:
        return i % 2 == 1 ? pair * pair : -pair * pair;
      case Strategy::double_:
        return i * start.step;
      case Strategy::custom:
        return i == 0 ? 0 : distance(start.k, attempt);
      default:
        return i;
    }
  }

  [[nodiscard]] std::uint32_t wrap(std::int64_t slot) const {
    if (slot >= 0 && slot < size) return slot;
    const std::int64_t rest = slot % size;
    return rest < 0 ? rest + size : rest;
  }

  // The value of the step or offset formula. A huge one is reduced, which leads to the same slot.
  [[nodiscard]] Result<std::int64_t> distance(std::int64_t k, std::uint32_t attempt) const {
    const auto value = probe.evaluate({k, size, attempt});
    if (!value) return std::unexpected(value.error());
    return static_cast<std::int64_t>(*value == static_cast<std::int32_t>(*value) ? *value
                                                                                 : floor_mod(*value, size));
  }

  // How many slots can be a home: the hash's outermost modulus, or else the size.
  [[nodiscard]] std::uint32_t homes() const {
    const Wide modulus = hash.modulus(size);
    return modulus > 0 && modulus < size ? static_cast<std::uint32_t>(modulus) : size;
  }
};

}  // namespace hashlab::table
