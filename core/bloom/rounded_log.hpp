// A Redis dump holds a logarithm to its last bit. glibc's is all but always the nearest double, while the
// small libm that wasm links is often one off, so this one is worked out in integers.
#pragma once

#include <cmath>
#include <cstdint>

namespace hashlab {

// -ln x, for x from 0 to below 1. With x = (1 - u) / 2^e, it is e ln 2 + u + u^2/2 + u^3/3 + ...
inline double rounded_minus_log(double x) {
  if (x == 0) return HUGE_VAL;
  // Units of 2^-74, so that a term times the 53 bits of u fits.
  using Fixed = __uint128_t;
  constexpr Fixed ln2 = (Fixed{0x2c5} << 64) | 0xc85fdf473de6af28;
  int exponent = 0;
  const auto u = static_cast<std::uint64_t>((1 - std::frexp(x, &exponent)) * 0x1p53);
  Fixed sum = ln2 * static_cast<std::uint32_t>(-exponent);
  Fixed power = Fixed{u} << 21;
  for (std::uint32_t j = 1; power != 0; ++j, power = (power * u) >> 53) sum += power / j;
  return static_cast<double>(sum) * 0x1p-74;
}

}  // namespace hashlab
