// Exercises for practice. Links hold only the seed, so docs/tables.md fixes how one is drawn.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "core/base/random.hpp"

namespace hashlab::table {

// Insert the keys with the hash (multiplier × k) mod modulus, then delete one.
struct Exercise {
  std::uint32_t size;
  std::uint32_t modulus;
  std::uint32_t multiplier;
  std::vector<std::uint32_t> keys;
  std::uint32_t deleted;
};

inline Exercise make_exercise(std::uint32_t seed) {
  // Prime sizes that stay about half full, so that quadratic probing always finds a slot.
  constexpr std::array<std::uint32_t, 4> primes{7, 11, 13, 17};
  Random random(seed);
  const std::uint32_t shape = random.below(3);
  Exercise exercise{primes[shape + 1], primes[shape], 1 + random.below(3), {}, 0};
  const auto at_last_home = [&](std::uint32_t key) {
    return exercise.multiplier * key % exercise.modulus == exercise.modulus - 1;
  };
  // Two keys share the last home: one must probe past the modulus, and past the other's tombstone.
  while (std::ranges::count_if(exercise.keys, at_last_home) < 2) {
    exercise.keys.clear();
    while (exercise.keys.size() < (exercise.size + 1) / 2) {
      const std::uint32_t key = 1 + random.below(99);
      if (!std::ranges::contains(exercise.keys, key)) exercise.keys.push_back(key);
    }
  }
  exercise.deleted = *std::ranges::find_if(exercise.keys, at_last_home);
  return exercise;
}

}  // namespace hashlab::table
