#include "core/routing/ring.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include "core/base/random.hpp"
#include "core/base/trace.hpp"
#include "core/routing/nginx.hpp"

using namespace hashlab;
using namespace hashlab::routing;

namespace {

Ring ring_of(const std::vector<Point>& points) {
  const auto generate = [&](auto place) { std::ranges::for_each(points, place); };
  return Ring::of(points.size(), generate, std::less{}).value();
}

}  // namespace

TEST_CASE("a ring agrees with a search of its sorted points, on and beside each") {
  Random random(1);
  for (const std::uint32_t count : {1, 2, 3, 64, 1000}) {
    // The second mask crowds the points past the last slot, many at one position.
    for (const std::uint32_t mask : {0U, 0xffffff00U}) {
      std::vector<Point> points(count);
      for (std::uint32_t i = 0; i < count; ++i)
        points[i] = {static_cast<std::uint32_t>(random.next()) | mask, i};
      const Ring ring = ring_of(points);
      std::ranges::stable_sort(points, {}, &Point::position);
      std::vector<Point> visited;
      double covered = 0;
      ring.for_each_arc([&](Point point, double positions) {
        visited.push_back(point);
        covered += positions;
      });
      CHECK(visited == points);
      for (std::size_t i = 0; i < count; ++i) {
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
  const Ring ring = ring_of(points);
  CHECK(ring.owner(0) == 3);
  CHECK(ring.owner(1) == 7);
  CHECK(ring.owner(0xffffffff) == 7);
}

TEST_CASE("nginx passes over a point that shares its position with a down server's") {
  Pool pool;
  for (const Node& node : {Node{"down", 1, true}, Node{"hidden"}, Node{"next"}}) REQUIRE(pool.add(node));
  CHECK(nginx::route_on_ring(pool, ring_of({{10, 0}, {10, 1}, {20, 2}}), 5, NoTrace{}) == 2);
}
