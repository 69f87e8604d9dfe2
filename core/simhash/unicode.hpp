// Letter classes and case mappings of Unicode 14, unpacked on first use from the tables that
// wasm/build/unicode-tables.mjs generates; and UTF-8, which callers have already made valid.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

#include <unicode_tables.hpp>

namespace hashlab::unicode {

[[gnu::always_inline]] inline char32_t decode(const std::uint8_t*& at) {
  const char32_t lead = *at++;
  const auto next = [&] [[gnu::always_inline]] { return *at++ & 0x3fU; };
  if (lead < 0x80) return lead;
  const char32_t two = (lead << 6) | next();
  if (lead < 0xe0) return two & 0x7ff;
  const char32_t three = (two << 6) | next();
  if (lead < 0xf0) return three & 0xffff;
  return ((three << 6) | next()) & 0x1fffff;
}

[[gnu::always_inline]] inline void encode(char32_t point, std::uint8_t*& to) {
  if (point < 0x80) {
    *to++ = point;
    return;
  }
  int following = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
  *to++ = (0xff80 >> following) | (point >> (6 * following));
  while (following-- > 0) *to++ = 0x80 | ((point >> (6 * following)) & 0x3f);
}

// What a character becomes. Unused places are zero.
using Replacement = std::array<char32_t, longest_replacement>;

class Tables {
 public:
  static const Tables& get() {
    static Tables tables;
    if (!tables.unpacked_) tables.unpack();
    return tables;
  }

  [[gnu::always_inline, nodiscard]] Kind kind(char32_t point) const {
    return static_cast<Kind>(classes_[point] % folds);
  }
  [[gnu::always_inline, nodiscard]] bool has(char32_t point, std::uint32_t flag) const {
    return (classes_[point] & flag) != 0;
  }

  [[gnu::always_inline, nodiscard]] bool folds_to_itself(char32_t point) const {
    return !has(point, folds) && !is_syllable(point);
  }

  // Decomposed (NFKD) and case-folded.
  [[nodiscard]] Replacement fold(char32_t point) const {
    if (!is_syllable(point)) return has(point, folds) ? find(folds_, point) : Replacement{point};
    const char32_t index = point - first_syllable;
    const char32_t last = index % 28;
    return {0x1100 + (index / 588), 0x1161 + (index % 588 / 28), last == 0 ? 0 : 0x11a7 + last};
  }

  // The first character of the lower case. Only İ has a second, a dot.
  [[gnu::always_inline, nodiscard]] char32_t lower(char32_t point) const {
    if (!has(point, lowers)) return point;
    return point < 0x80 ? point + 'a' - 'A' : find(lowers_, point)[0];
  }

 private:
  struct Change {
    char32_t from;
    Replacement to;
  };

  static constexpr char32_t first_syllable = 0xac00;
  static bool is_syllable(char32_t point) { return point - first_syllable < 11172; }

  [[gnu::noinline]] static Replacement find(std::span<const Change> changes, char32_t point) {
    return std::ranges::lower_bound(changes, point, {}, &Change::from)->to;
  }

  [[gnu::noinline]] static std::uint32_t read_varint(const std::uint8_t*& at) {
    std::uint32_t number = 0;
    for (int shift = 0;; shift += 7) {
      number |= (*at & 0x7fU) << shift;
      if (*at++ < 0x80) return number;
    }
  }

  [[gnu::noinline]] void unpack_changes(std::span<Change> changes, std::uint32_t flag,
                                        const std::uint8_t* packed) {
    Replacement last{};
    char32_t point = 0;
    for (Change& change : changes) {
      while (!has(point, flag)) ++point;
      change.from = point++;
      for (std::uint32_t place = 0, more = 1; more != 0; ++place) {
        const std::uint32_t number = read_varint(packed);
        const std::uint32_t zigzag = number >> 1;
        change.to[place] = last[place] += (zigzag >> 1) ^ -(zigzag & 1);
        more = number & 1;
      }
    }
  }

  [[gnu::noinline]] void unpack() {
    const std::uint8_t* packed = packed_run_lengths;
    std::uint32_t point = 0;
    for (const std::uint8_t bits : run_classes) {
      const std::uint32_t length = read_varint(packed);
      // Most of the table is never touched, and so takes no memory.
      if (bits != 0) std::memset(&classes_[point], bits, length);
      point += length;
    }
    unpack_changes(folds_, folds, packed_folds);
    unpack_changes(lowers_, lowers, packed_lowers);
    unpacked_ = true;
  }

  std::array<std::uint8_t, code_points> classes_;
  std::array<Change, fold_count> folds_;
  std::array<Change, lower_count> lowers_;
  bool unpacked_;
};

}  // namespace hashlab::unicode
