// The bits of every filter. Bit x is bit x % 8 of byte x / 8, so a saved form is a header and these bytes.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/base/buffer.hpp"
#include "core/base/bytes.hpp"
#include "core/base/error.hpp"

namespace hashlab {

// 2 GB: one allocation in wasm stays under 2 GiB.
inline constexpr std::uint64_t max_filter_bits = 16'000'000'000;

class BitArray {
 public:
  // The size is a double because sizing formulas can exceed any integer.
  static Result<BitArray> create(double size, std::string_view argument) {
    if (size > max_filter_bits) return fail("FILTER_TOO_LARGE", argument, size, max_filter_bits);
    const auto bits = static_cast<std::uint64_t>(size);
    auto words = Buffer<std::uint64_t>::zeroed((bits + 63) / 64, argument);
    if (!words) return std::unexpected(words.error());
    return BitArray(std::move(*words), bits);
  }

  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] Bytes bytes() const {
    return {reinterpret_cast<const std::uint8_t*>(words_.data()), byte_count()};
  }
  std::span<std::uint8_t> bytes() { return {reinterpret_cast<std::uint8_t*>(words_.data()), byte_count()}; }
  std::uint64_t* words() { return words_.data(); }
  [[nodiscard]] const std::uint64_t* words() const { return words_.data(); }

  // Whether most look-ups miss the CPU's nearer caches.
  [[nodiscard]] bool is_large() const { return size_ > 1U << 25; }

  // wasm has no prefetch, but the CPU overlaps many misses in a loop of nothing but loads.
  void prefetch(std::span<const std::uint32_t> word_indexes) const {
    std::uint64_t sum = 0;
    for (const std::uint32_t index : word_indexes) sum ^= words_[index];
    [[maybe_unused]] const volatile std::uint64_t kept = sum;
  }

  // The share of the bits that are set.
  [[nodiscard]] double fill() const {
    std::uint64_t count = 0;
    for (const std::uint64_t word : words_) count += std::popcount(word);
    return static_cast<double>(count) / static_cast<double>(size_);
  }

  // Only loading can set the spare bits of the last byte.
  [[nodiscard]] bool has_stray_bits() const { return size_ % 8 != 0 && bytes().back() >> (size_ % 8) != 0; }

  // `other` has the same size.
  void merge(const BitArray& other) {
    const std::uint64_t* from = other.words();
    for (std::uint64_t& word : words_) word |= *from++;
  }

 private:
  BitArray(Buffer<std::uint64_t> words, std::uint64_t size) : words_(std::move(words)), size_(size) {}

  [[nodiscard]] std::size_t byte_count() const { return (size_ + 7) / 8; }

  Buffer<std::uint64_t> words_;
  std::uint64_t size_;
};

}  // namespace hashlab
