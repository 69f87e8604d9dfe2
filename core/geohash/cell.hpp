// A geohash names a cell of a grid. Its code interleaves the bits of the cell's column and row, column first,
// and its text spells the code five bits a letter. As in PostGIS, a cell owns its south and west edges, and
// latitude 90 and longitude 180 belong to the last row and column.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>
#include <type_traits>

#include "core/base/error.hpp"

namespace hashlab::geohash {

inline constexpr std::uint32_t max_precision = 12;
inline constexpr std::uint32_t letter_bits = 5;
inline constexpr std::uint32_t axis_bits = max_precision * letter_bits / 2;
inline constexpr std::string_view alphabet = "0123456789bcdefghjkmnpqrstuvwxyz";

struct Point {
  double lat;
  double lon;
};

struct Box {
  double south;
  double west;
  double north;
  double east;
};

// The code is padded with zeros to 60 bits, so codes of any precision sort as their text does.
struct Cell {
  std::uint64_t code;
  std::uint32_t precision;

  bool operator==(const Cell&) const = default;
};

// How many 60-bit codes share their first `bits` bits.
constexpr std::uint64_t codes_under(std::uint32_t bits) { return 1ULL << ((2 * axis_bits) - bits); }

constexpr Cell cell_of(std::uint64_t code, std::uint32_t precision) {
  return {code & ~(codes_under(precision * letter_bits) - 1), precision};
}

namespace detail {

inline constexpr std::uint64_t row_mask = 0x0555555555555555;
inline constexpr std::uint64_t column_mask = row_mask << 1;
inline constexpr std::int32_t finest_lines = 1 << axis_bits;

// Moves bit i to bit 2i.
constexpr std::uint64_t spread(std::uint64_t bits) {
  bits = (bits | (bits << 16)) & 0x0000ffff0000ffff;
  bits = (bits | (bits << 8)) & 0x00ff00ff00ff00ff;
  bits = (bits | (bits << 4)) & 0x0f0f0f0f0f0f0f0f;
  bits = (bits | (bits << 2)) & 0x3333333333333333;
  return (bits | (bits << 1)) & row_mask;
}

constexpr std::int32_t gather(std::uint64_t bits) {
  bits &= row_mask;
  bits = (bits | (bits >> 1)) & 0x3333333333333333;
  bits = (bits | (bits >> 2)) & 0x0f0f0f0f0f0f0f0f;
  bits = (bits | (bits >> 4)) & 0x00ff00ff00ff00ff;
  bits = (bits | (bits >> 8)) & 0x0000ffff0000ffff;
  return static_cast<std::int32_t>((bits | (bits >> 16)) & 0xffffffff);
}

// Where a line of the finest grid lies on an axis from -limit to limit. It needs 36 bits, so it is exact.
constexpr double grid_line(std::int32_t index, double limit) {
  return (index * (2 * limit / finest_lines)) - limit;
}

// Scaling rounds, so it finds only the nearest line; an exact comparison then picks the side.
constexpr std::int32_t grid_index(double degrees, double limit) {
  const double half_a_step = limit / finest_lines;
  const auto nearest =
      static_cast<std::int32_t>((degrees + (limit + half_a_step)) * (finest_lines / (2 * limit)));
  return std::min(nearest - (degrees < grid_line(nearest, limit) ? 1 : 0), finest_lines - 1);
}

inline constexpr std::uint8_t no_letter = 0xff;
inline constexpr auto letter_values = [] {
  std::array<std::uint8_t, 128> values{};
  values.fill(no_letter);
  std::uint8_t value = 0;
  for (const unsigned char letter : alphabet) {
    values[letter >= 'a' ? letter - 'a' + 'A' : letter] = value;
    values[letter] = value++;
  }
  return values;
}();

// Spelling two letters at a time halves the work.
inline constexpr auto letter_pairs = [] {
  std::array<std::array<char, 2>, alphabet.size() * alphabet.size()> pairs{};
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    pairs[i] = {alphabet[i / alphabet.size()], alphabet[i % alphabet.size()]};
  }
  return pairs;
}();

}  // namespace detail

// The point must be in range.
constexpr Cell encode(Point point, std::uint32_t precision) {
  using namespace detail;
  return cell_of((spread(grid_index(point.lon, 180)) << 1) | spread(grid_index(point.lat, 90)), precision);
}

// Exact. It serves any number of bits, whole letters or not.
constexpr Box prefix_bounds(std::uint64_t code, std::uint32_t bits) {
  using namespace detail;
  const std::int32_t row = gather(code);
  const std::int32_t column = gather(code >> 1);
  return {grid_line(row, 90), grid_line(column, 180), grid_line(row + (finest_lines >> (bits / 2)), 90),
          grid_line(column + (finest_lines >> ((bits + 1) / 2)), 180)};
}

constexpr Box bounds(Cell cell) { return prefix_bounds(cell.code, cell.precision * letter_bits); }

constexpr Point center(const Box& box) { return {(box.south + box.north) / 2, (box.west + box.east) / 2}; }

// North, north-east and on clockwise. Columns wrap at the antimeridian; rows end at the poles.
constexpr std::array<std::optional<Cell>, 8> neighbors(Cell cell) {
  using namespace detail;
  const std::uint64_t used = cell_of(row_mask | column_mask, cell.precision).code;
  const std::uint64_t rows = used & row_mask;
  const std::uint64_t columns = used & column_mask;
  const std::uint64_t row = cell.code & rows;
  const std::uint64_t column = cell.code & columns;
  // With the other bits set, a carry runs through them; with them clear, a borrow does.
  const std::uint64_t north = ((row | ~rows) + 1) & rows;
  const std::uint64_t south = (row - 1) & rows;
  const std::uint64_t east = ((column | ~columns) + 1) & columns;
  const std::uint64_t west = (column - 1) & columns;
  const auto at = [&](bool exists, std::uint64_t code) {
    return exists ? std::optional(Cell{code, cell.precision}) : std::nullopt;
  };
  const bool above = row != rows;
  const bool below = row != 0;
  return {at(above, north | column), at(above, north | east), at(true, row | east), at(below, south | east),
          at(below, south | column), at(below, south | west), at(true, row | west), at(above, north | west)};
}

constexpr Cell parent(Cell cell) { return cell_of(cell.code, cell.precision - 1); }

constexpr Cell child(Cell cell, std::uint32_t letter) {
  return {cell.code + (letter * codes_under((cell.precision + 1) * letter_bits)), cell.precision + 1};
}

// A hash as it is handed out. Only the first `length` letters count.
struct Text {
  std::array<char, max_precision> letters;
  std::uint32_t length;

  [[nodiscard]] constexpr std::string_view view() const { return {letters.data(), length}; }
};

inline void spell(Cell cell, Text& text) {
  using detail::letter_pairs;
  for (std::uint32_t i = 0; i < max_precision; i += 2) {
    const std::uint64_t pair = cell.code / codes_under((i + 2) * letter_bits) % letter_pairs.size();
    std::memcpy(&text.letters[i], letter_pairs[pair].data(), 2);
  }
  text.length = cell.precision;
}

// Takes either case. Of a text that is too long it reads nothing, so `units` need not hold it all.
template <class Unit>
Result<Cell> parse(const Unit* units, std::uint32_t length) {
  if (length == 0 || length > max_precision) return fail("GEOHASH_LENGTH", "hash", length);
  std::uint64_t code = 0;
  for (std::uint32_t i = 0; i < length; ++i) {
    const std::uint32_t unit = static_cast<std::make_unsigned_t<Unit>>(units[i]);
    const std::uint8_t value = detail::letter_values[std::min<std::uint32_t>(unit, 127)];
    if (value == detail::no_letter) return fail("GEOHASH_LETTER", "hash", i + 1, unit);
    code = (code << letter_bits) | value;
  }
  return Cell{code * codes_under(length * letter_bits), length};
}

}  // namespace hashlab::geohash
