// A java.lang.Integer or String as HashMap sees it.
#pragma once

#include <compare>
#include <cstdint>
#include <string_view>

namespace hashlab {

// Folds the high half into the low one, which alone picks the bucket. It is its own inverse.
constexpr std::int32_t java_spread(std::int32_t hash) {
  return hash ^ static_cast<std::int32_t>(static_cast<std::uint32_t>(hash) >> 16);
}

// The members stand in the order that trees sort by: the signed hash, the class's name, then compareTo.
// An Integer needs no more than its hash, which no other Integer shares.
struct JavaKey {
  std::int32_t spread;
  bool is_string;
  std::u16string_view text;

  static JavaKey of(std::int32_t number) { return {java_spread(number), false, {}}; }

  static JavaKey of(std::u16string_view text) {
    std::uint32_t hash = 0;
    for (const char16_t unit : text) hash = (31 * hash) + unit;
    return {java_spread(static_cast<std::int32_t>(hash)), true, text};
  }

  [[nodiscard]] std::int32_t hash_code() const { return java_spread(spread); }
  auto operator<=>(const JavaKey&) const = default;
};

}  // namespace hashlab
