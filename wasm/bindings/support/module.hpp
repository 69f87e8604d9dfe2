// What every module has: the scratch areas that wasm/src/base/engine.ts fills and reads. Include it once.
#pragma once

#include <array>
#include <cstdint>

#include "core/base/buffer.hpp"
#include "core/base/bytes.hpp"
#include "wasm/bindings/support/expose.hpp"

namespace hashlab::js {

inline constexpr std::uint32_t max_batch = 1024;
inline constexpr std::uint32_t output_size = 128 * max_batch;
// Vector loads may read this far past the end of the input.
inline constexpr std::uint32_t input_slack = 128;

inline Buffer<std::uint8_t> input_area;
alignas(16) inline std::array<std::uint8_t, output_size> output_area;
inline std::array<std::uint32_t, max_batch> batch_lengths;

// What Engine.write put there.
inline Bytes input(std::uint32_t length) { return {input_area.data(), length}; }

template <class T = std::uint8_t>
T* output() {
  return reinterpret_cast<T*>(output_area.data());
}

// The items that forEachBatch put there.
inline std::span<const Bytes> batch(std::uint32_t count) {
  static std::array<Bytes, max_batch> items;
  const std::uint8_t* next = input_area.data();
  for (std::uint32_t i = 0; i < count; ++i) {
    items[i] = {next, batch_lengths[i]};
    next += batch_lengths[i];
  }
  return {items.data(), count};
}

// JavaScript knows its strings' lengths in UTF-16 units only: turn them into lengths in UTF-8. False if
// joining them has paired one item's high surrogate with the next item's low one.
inline bool measure_batch(std::uint32_t count) {
  const std::uint8_t* next = input_area.data();
  for (std::uint32_t& length : std::span(batch_lengths).first(count)) {
    const std::uint8_t* start = next;
    std::uint32_t units = 0;
    while (units < length) {
      const std::uint8_t lead = *next;
      units += lead >= 0xf0 ? 2 : 1;
      next += lead < 0x80 ? 1 : std::countl_one(lead);
    }
    if (units > length) return false;
    length = next - start;
  }
  return true;
}

inline std::uint32_t address_of(const void* memory) { return reinterpret_cast<std::uintptr_t>(memory); }

struct Layout {
  std::uint32_t output;
  std::uint32_t lengths;
  std::uint32_t failed;
  std::vector<std::string_view> fallible;
};

}  // namespace hashlab::js

EMSCRIPTEN_BINDINGS(module) {
  using namespace hashlab;
  using namespace hashlab::js;
  expose("layout", [] {
    return Layout{address_of(output()), address_of(batch_lengths.data()), address_of(&failed),
                  fallible_names};
  });
  expose("takeError", [] {
    failed = 0;
    return last_error;
  });
  // The new area's address, or 0 if there is no room; the old contents are dropped either way.
  expose("replaceInput", [](double size) {
    input_area = Buffer<std::uint8_t>();
    return input_area.reserve(static_cast<std::uint64_t>(size) + input_slack, "")
               ? address_of(input_area.data())
               : 0;
  });
  expose("measureBatch", [](std::uint32_t count) { return measure_batch(count); });
}
