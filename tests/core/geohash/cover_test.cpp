#include <string>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include "core/base/random.hpp"
#include "core/geohash/cover_circle.hpp"
#include "core/geohash/cover_polygon.hpp"

using namespace hashlab;
using namespace hashlab::geohash;

namespace {

std::vector<std::string> cells_of(Cover& cover) {
  const std::uint64_t count = cover.finish().value();
  std::vector<std::string> cells;
  while (const auto cell = cover.next()) {
    Text text{};
    spell(*cell, text);
    cells.emplace_back(text.view());
  }
  CHECK(cells.size() == count);
  return cells;
}

}  // namespace

TEST_CASE("a box over the antimeridian has a cell on each side") {
  Cover cover({.precision = 2, .max_cells = 2});
  REQUIRE(add_box(cover, {10, 179, 11, -179}));
  CHECK(cells_of(cover) == std::vector<std::string>{"81", "xc"});
}

TEST_CASE("a rectangle has the same cover as a polygon and as a box") {
  Random random(11);
  for (int round = 0; round < 200; ++round) {
    const auto on_half_cell = [&](double limit) { return limit * ((random.below(129) / 64.0) - 1); };
    const auto [south, north] = std::minmax({on_half_cell(90), on_half_cell(90)});
    const auto [west, east] = std::minmax({on_half_cell(180), on_half_cell(180)});
    const CoverOptions options{2, round % 2 == 0, round % 4 < 2, 1024};
    Cover as_box(options);
    Cover as_polygon(options);
    Polygon polygon(LongEdges::straight);
    const std::vector<Point> ring{{south, west}, {south, east}, {north, east}, {north, west}, {south, west}};
    REQUIRE(add_box(as_box, {south, west, north, east}));
    REQUIRE(polygon.add_ring(ring));
    REQUIRE(polygon.add_to(as_polygon));
    CHECK(cells_of(as_box) == cells_of(as_polygon));
  }
}

TEST_CASE("a hemisphere round a pole holds the cells of its half") {
  Cover cover({.precision = 3, .inside_only = true, .merge = true, .max_cells = 16});
  REQUIRE(add_circle(cover, {-90, 0}, (earth_radius_meters * radians(90)) + 1));
  std::string letters;
  for (const auto& cell : cells_of(cover)) letters += cell;
  CHECK(letters == "01234567hjkmnpqr");
}

TEST_CASE("the world at precision 12 is refused at its first run") {
  Cover cover({.precision = 12, .max_cells = 1'000'000});
  CHECK(add_box(cover, {-90, -180, 90, 180}).error().code == "COVER_TOO_LARGE");
}
