// A cell's code read back as the halvings that its bits stand for.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/geohash/cell.hpp"

namespace hashlab::geohash {

struct Halving {
  bool cuts_longitude;
  double middle;
  // 1 keeps the eastern or northern half.
  std::uint32_t bit;
  Box before;
  Box kept;
};

struct Letter {
  std::uint32_t value;
  std::array<Halving, letter_bits> halvings;
};

inline std::vector<Letter> explain(Cell cell) {
  std::vector<Letter> letters(cell.precision);
  for (std::uint32_t bits = 0; bits < cell.precision * letter_bits; ++bits) {
    const auto first = [&](std::uint32_t count) {
      return prefix_bounds(cell.code & ~(codes_under(count) - 1), count);
    };
    const bool cuts_longitude = bits % 2 == 0;
    const Point middle = center(first(bits));
    Letter& letter = letters[bits / letter_bits];
    const std::uint32_t bit = cell.code / codes_under(bits + 1) % 2;
    letter.value = (2 * letter.value) + bit;
    letter.halvings[bits % letter_bits] = {cuts_longitude, cuts_longitude ? middle.lon : middle.lat, bit,
                                           first(bits), first(bits + 1)};
  }
  return letters;
}

}  // namespace hashlab::geohash
