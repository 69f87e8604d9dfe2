#include "core/routing/ring.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include "core/base/random.hpp"

using namespace hashlab;
using namespace hashlab::routing;

TEST_CASE("a ring agrees with a search of its sorted points, on and beside each") {
  Random random(1);
  for (const std::uint32_t count : {1, 2, 3, 64, 1000}) {
    // The second mask crowds the points into one entry of the table, many at one position.
    for (const std::uint32_t mask : {0xffffffffU, 0xffU}) {
      std::vector<Point> points(count);
      for (std::uint32_t i = 0; i < count; ++i)
        points[i] = {static_cast<std::uint32_t>(random.next()) & mask, i};
      const Ring ring = Ring::of(points, std::less{}).value();
      std::ranges::stable_sort(points, {}, &Point::position);
      double covered = 0;
      for (std::size_t i = 0; i < count; ++i) {
        covered += ring.arc(i);
        for (const std::uint32_t at :
             {points[i].position - 1, points[i].position, points[i].position + 1, ~0U}) {
          const auto found = std::ranges::lower_bound(points, at, {}, &Point::position);
          REQUIRE(ring.owner(at) == (found == points.end() ? points.front() : *found).node);
        }
      }
      CHECK(covered == ring_size);
    }
  }
}

TEST_CASE("a point at the last position is not mistaken for the sentinel") {
  const std::vector<Point> points{{0xffffffff, 7}, {0, 3}};
  const Ring ring = Ring::of(points, std::less{}).value();
  CHECK(ring.owner(0) == 3);
  CHECK(ring.owner(1) == 7);
  CHECK(ring.owner(0xffffffff) == 7);
}
