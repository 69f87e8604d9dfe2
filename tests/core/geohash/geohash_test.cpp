#include <cmath>
#include <string>

#include <catch2/catch_test_macros.hpp>

#include "core/geohash/explain.hpp"
#include "core/geohash/town.hpp"

using namespace hashlab;
using namespace hashlab::geohash;

namespace {

// The definition: halve longitude and latitude in turn.
std::uint64_t bisect(Point point) {
  Box box{-90, -180, 90, 180};
  std::uint64_t code = 0;
  const auto halve = [&](double value, double& low, double& high) {
    const double middle = (low + high) / 2;
    (value >= middle ? low : high) = middle;
    code = (code << 1) | (value >= middle ? 1 : 0);
  };
  for (std::uint32_t i = 0; i < axis_bits; ++i) {
    halve(point.lon, box.west, box.east);
    halve(point.lat, box.south, box.north);
  }
  return code;
}

Cell parsed(std::string_view hash) { return parse(hash.data(), hash.size()).value(); }

}  // namespace

TEST_CASE("scaling agrees with bisection on borders and one ulp to each side") {
  Random random(7);
  int wrong = 0;
  for (int round = 0; round < 20'000; ++round) {
    const Box box = bounds(cell_of(random.next() >> 4, 1 + random.below(max_precision)));
    for (const Point corner : {Point{box.south, box.west}, Point{box.north, box.east}, center(box)}) {
      for (const double side : {-1.0, 0.0, 1.0}) {
        const Point point{std::clamp(std::nextafter(corner.lat, corner.lat + side), -90.0, 90.0),
                          std::clamp(std::nextafter(corner.lon, corner.lon + side), -180.0, 180.0)};
        wrong += encode(point, max_precision).code == bisect(point) ? 0 : 1;
      }
    }
  }
  CHECK(wrong == 0);
}

TEST_CASE("parsing takes the 32 letters in either case, and no other byte") {
  std::string accepted;
  for (int byte = 0; byte < 256; ++byte) {
    const char letter = static_cast<char>(byte);
    if (const auto cell = parse(&letter, 1)) {
      Text text{};
      spell(*cell, text);
      accepted += text.view();
    }
  }
  CHECK(accepted == "0123456789bcdefghjkmnpqrstuvwxyzbcdefghjkmnpqrstuvwxyz");
}

TEST_CASE("the halvings of 39.3817, 116.4 give its bits") {
  std::string latitude_bits;
  for (const Letter& letter : explain(encode({39.3817, 116.4}, 4))) {
    for (const Halving& halving : letter.halvings) {
      CHECK(halving.bit == ((halving.cuts_longitude ? 116.4 : 39.3817) >= halving.middle ? 1U : 0U));
      if (!halving.cuts_longitude) latitude_bits += halving.bit == 1 ? '1' : '0';
    }
  }
  CHECK(latitude_bits == "1011100000");
}

TEST_CASE("nine cells find whom a scan finds while the radius fits in a cell, and one cell does not") {
  const Box area = bounds(parsed("wx4g"));
  const Town town(area, 5000, 3);
  const Box home = bounds(parsed("wx4g7"));
  const Point me{home.south, home.west};
  const double meters = size_of(home).width_meters * 0.99;
  const Search scan = town.scan(me, meters);
  const Search nine = town.search_nine_cells(me, meters, 5);
  CHECK(scan.examined == 5000);
  CHECK(nine.examined < 5000 / 3);
  CHECK(std::ranges::equal(nine.found, scan.found, {}, &Match::row, &Match::row));
  CHECK(town.search_cell(me, meters, 5).found.size() < scan.found.size() / 2);
}
