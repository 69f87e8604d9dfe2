// Exact arithmetic for formulas: fractions of 128-bit integers, so that any key can be squared.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

namespace hashlab::table {

using Wide = __int128;

// In lowest terms, with a positive denominator.
struct Fraction {
  Wide top;
  Wide bottom;

  [[nodiscard]] bool whole() const { return bottom == 1; }
};

// The remainder takes the sign of the divisor, which must not be 0.
inline Wide floor_mod(Wide a, Wide b) {
  // 128-bit division is a slow library call.
  const bool small = a >= 0 && b > 0 && (a | b) >> 64 == 0;
  if (small) return static_cast<std::uint64_t>(a) % static_cast<std::uint64_t>(b);
  const Wide rest = a % b;
  return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

// After a fault the results mean nothing, but every operation stays defined.
class Arithmetic {
 public:
  // An error code, or empty.
  [[nodiscard]] std::string_view fault() const { return fault_; }

  Fraction add(const Fraction& a, const Fraction& b) {
    return reduced(plus(times(a.top, b.bottom), times(b.top, a.bottom)), times(a.bottom, b.bottom));
  }

  Fraction multiply(const Fraction& a, const Fraction& b) {
    return reduced(times(a.top, b.top), times(a.bottom, b.bottom));
  }

  Fraction divide(const Fraction& a, const Fraction& b) { return multiply(a, {b.bottom, b.top}); }

  Fraction modulo(const Fraction& a, const Fraction& b) {
    if (b.top == 0) return divide(a, b);
    return reduced(floor_mod(times(a.top, b.bottom), times(b.top, a.bottom)), times(a.bottom, b.bottom));
  }

  Fraction power(Fraction base, const Fraction& exponent) {
    if (!exponent.whole()) fault_ = "FORMULA_NOT_WHOLE";
    Fraction result{1, 1};
    for (Wide left = magnitude(exponent.top); left != 0; left >>= 1) {
      if ((left & 1) != 0) result = multiply(result, base);
      if (left > 1) base = multiply(base, base);
    }
    return exponent.top < 0 ? divide({1, 1}, result) : result;
  }

  static Fraction negate(const Fraction& a) { return {-a.top, a.bottom}; }
  static Fraction floor(const Fraction& a) {
    return {(a.top / a.bottom) - (a.top < 0 && !a.whole() ? 1 : 0), 1};
  }

 private:
  // Values stay within ±largest, so that negating is always safe. The checks are written out because
  // clang-tidy 21 crashes on the overflow builtins with 128-bit operands.
  static constexpr Wide largest = ~static_cast<unsigned __int128>(0) >> 1;

  static Wide magnitude(Wide a) { return a < 0 ? -a : a; }

  Wide overflow() {
    fault_ = "FORMULA_OVERFLOW";
    return 1;
  }

  Wide plus(Wide a, Wide b) { return (b > 0 ? a > largest - b : a < -largest - b) ? overflow() : a + b; }

  Wide times(Wide a, Wide b) {
    if (b == 1) return a;
    const bool small = b == 0 || (magnitude(a) | magnitude(b)) >> 63 == 0;
    return small || magnitude(a) <= largest / magnitude(b) ? a * b : overflow();
  }

  Fraction reduced(Wide top, Wide bottom) {
    if (bottom == 1) return {top, 1};
    if (bottom == 0) {
      fault_ = "DIVISION_BY_ZERO";
      return {1, 1};
    }
    Wide divisor = top;
    // Floored remainders keep the sign of `bottom`, so dividing by the last of them makes it positive.
    for (Wide next = bottom; next != 0;) divisor = std::exchange(next, floor_mod(divisor, next));
    return {top / divisor, bottom / divisor};
  }

  std::string_view fault_;
};

}  // namespace hashlab::table
