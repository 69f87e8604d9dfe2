// The exports of a module of digests. Results go to the output area.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "core/base/hex.hpp"
#include "core/digest/algorithm.hpp"
#include "core/digest/hmac.hpp"
#include "wasm/bindings/support/module.hpp"

namespace hashlab::js {

// One hasher at a time lives here. JavaScript keeps the others' bytes, so none has to be freed.
inline HasherState resident;
inline Hmac hmac;
inline std::span<const Algorithm> algorithms;

struct AlgorithmEntry {
  std::uint32_t index;
  std::uint32_t default_seed;
  std::uint32_t state;
  std::uint32_t state_size;
};

inline std::uint64_t seed_of(std::uint32_t low, std::uint32_t high) {
  return (std::uint64_t{high} << 32) | low;
}

inline void expose_digests(std::span<const Algorithm> list) {
  using std::uint32_t;
  algorithms = list;
  // The name is in the input area.
  expose("findAlgorithm", [](uint32_t length) {
    const auto found = std::ranges::find(algorithms, text_of(input(length)), &Algorithm::name);
    return AlgorithmEntry{static_cast<uint32_t>(found - algorithms.begin()), found->default_seed,
                          address_of(&resident), found->state_size};
  });
  // Each argument costs a few nanoseconds, so the commonest call goes without a seed.
  expose("hash", [](uint32_t index, uint32_t length) {
    algorithms[index].hash(input(length), algorithms[index].default_seed, output());
  });
  expose("hashAndSpell", [](uint32_t index, uint32_t length) {
    algorithms[index].hash(input(length), algorithms[index].default_seed, output());
    spell_hex(output(), algorithms[index].size);
  });
  expose("spell", [](uint32_t size) { spell_hex(output(), size); });
  expose("hashSeeded", [](uint32_t index, uint32_t length, uint32_t seed_low, uint32_t seed_high) {
    algorithms[index].hash(input(length), seed_of(seed_low, seed_high), output());
  });
  expose("hashMany", [](uint32_t index, uint32_t count, uint32_t seed_low, uint32_t seed_high) {
    algorithms[index].hash_many(batch(count), seed_of(seed_low, seed_high), output());
  });
  expose("start", [](uint32_t index, uint32_t seed_low, uint32_t seed_high) {
    algorithms[index].start(resident, seed_of(seed_low, seed_high));
  });
  expose("update",
         [](uint32_t index, uint32_t length) { algorithms[index].update(resident, input(length)); });
  expose("finish", [](uint32_t index) { algorithms[index].finish(resident, output()); });
  expose("hmacStart", [](uint32_t index, uint32_t length) { hmac.start(algorithms[index], input(length)); });
  expose("hmacUpdate", [](uint32_t length) { hmac.update(input(length)); });
  expose("hmacFinish", [] { hmac.finish(output()); });
}

}  // namespace hashlab::js
