// CRC-32 as zlib, PNG and nginx compute it. `previous` continues from the CRC of the bytes that came before.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/base/bytes.hpp"
#include "core/base/lanes.hpp"

namespace hashlab {

// tables[n][byte] is the remainder of that byte followed by n zero bytes. Built on first use, so no module
// ships it.
inline const auto& crc32_tables() {
  struct Tables : std::array<std::array<std::uint32_t, 256>, 8> {
    [[gnu::noinline]] Tables() : array() {
      for (std::uint32_t byte = 0; byte < 256; ++byte) {
        std::uint32_t remainder = byte;
#pragma nounroll
        for (auto& table : *this) {
#pragma nounroll
          for (int bit = 0; bit < 8; ++bit) remainder = (remainder >> 1) ^ ((remainder & 1) * 0xedb88320);
          table[byte] = remainder;
        }
      }
    }
  };
  static const Tables tables;
  return tables;
}

// Eight bytes a step, in little code: for keys. Right at any length.
inline std::uint32_t crc32_compact(Bytes bytes, std::uint32_t previous = 0) {
  const auto& tables = crc32_tables();
  std::uint32_t crc = ~previous;
  for (; bytes.size() >= 8; bytes = bytes.subspan(8)) {
    const std::uint64_t word = load_le<std::uint64_t>(bytes.data()) ^ crc;
    crc = 0;
#pragma unroll
    for (std::size_t i = 0; i < 8; ++i) crc ^= tables[7 - i][(word >> (8 * i)) & 0xff];
  }
  for (const std::uint8_t byte : bytes) crc = (crc >> 8) ^ tables[0][(crc ^ byte) & 0xff];
  return ~crc;
}

// For long input. wasm has no carry-less multiply, but x^300 + x^155 + x^117 + x^89 + 1 is a multiple of
// the CRC's polynomial, and stays one when x is replaced by x^32. So a byte may be dropped if it is XORed
// into the bytes at four fixed distances after it. That folds all the input into its end, 16 bytes a step.
inline std::uint32_t crc32(Bytes bytes, std::uint32_t previous = 0) {
  constexpr std::array<std::size_t, 4> distances{4 * (300 - 155), 4 * (300 - 117), 4 * (300 - 89), 4 * 300};
  constexpr std::size_t reach = distances.back();
  constexpr std::size_t window = 8192;
  constexpr std::size_t step = sizeof(ByteVector);
  if (bytes.size() < 2 * reach) return crc32_compact(bytes, previous);

  // The last `reach` bytes that were dropped, then the window being worked on.
  alignas(step) std::array<std::uint8_t, reach + window> dropped;
  std::uint8_t* const current = dropped.data() + reach;
  const auto folded = [&](std::size_t at) {
    auto sum = load_vector<ByteVector>(bytes.data() + at);
    for (const std::size_t distance : distances) sum ^= load_vector<ByteVector>(current + at - distance);
    return sum;
  };
  // The starting value belongs in the first four bytes, which only the farthest distance carries these to.
  std::fill_n(dropped.data(), reach, 0);
  store_le(dropped.data(), ~previous);
  while (bytes.size() >= reach + step) {
    const std::size_t size = std::min(window, (bytes.size() - reach) / step * step);
#pragma unroll 4
    for (std::size_t at = 0; at < size; at += step) store_vector(current + at, folded(at));
    std::copy_n(dropped.data() + size, reach, dropped.data());
    bytes = bytes.subspan(size);
  }
  // The end receives what was dropped, and drops nothing itself.
  std::array<std::uint8_t, reach> end;
  std::fill_n(current, reach, 0);
  for (std::size_t at = 0; at < reach; at += step) store_vector(&end[at], folded(at));
  return crc32_compact(bytes.subspan(reach), crc32_compact(end, ~0U));
}

}  // namespace hashlab
