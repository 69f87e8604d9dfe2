// A straight edge in the plane of longitude and latitude. Its tests are exact, whatever the rounding.
#pragma once

#include <algorithm>

#include <boost/geometry/core/access.hpp>
#include <boost/geometry/core/cs.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/strategy/cartesian/side_robust.hpp>

#include "core/geohash/cell.hpp"

namespace hashlab::geohash {

class Edge {
 public:
  Edge(Point a, Point b) : from_(a.lon <= b.lon ? a : b), to_(a.lon <= b.lon ? b : a) {}

  // Whether it has a point strictly inside the box.
  [[nodiscard]] bool enters(const Box& box) const {
    if (to_.lon <= box.west || from_.lon >= box.east || top() <= box.south || bottom() >= box.north) {
      return false;
    }
    if (is_level_or_upright()) return true;
    return side({box.north, rises() ? box.west : box.east}) > 0 &&
           side({box.south, rises() ? box.east : box.west}) < 0;
  }

  // Whether it has a point that the box owns, as a cell owns them.
  [[nodiscard]] bool touches(const Box& box) const {
    const bool owns_north = box.north == 90;
    const bool owns_east = box.east == 180;
    const auto before = [](double value, double limit, bool owned) {
      return owned ? value <= limit : value < limit;
    };
    if (to_.lon < box.west || top() < box.south || !before(from_.lon, box.east, owns_east) ||
        !before(bottom(), box.north, owns_north)) {
      return false;
    }
    // Most edges of a detailed outline end in the box, which spares the products.
    const auto holds = [&](Point end) {
      return end.lon >= box.west && end.lon < box.east && end.lat >= box.south && end.lat < box.north;
    };
    if (is_level_or_upright() || holds(from_) || holds(to_)) return true;
    // The line must pass between two opposite corners, or through one that the box owns.
    if (rises()) {
      return before(0, side({box.north, box.west}), owns_north) &&
             before(side({box.south, box.east}), 0, owns_east);
    }
    return before(0, side({box.north, box.east}), owns_north && owns_east) &&
           side({box.south, box.west}) <= 0;
  }

  // Whether it cuts the path between two points on one parallel or one meridian. Both count as moved a hair
  // east and far less north, so the path never starts on an edge or runs through a vertex.
  [[nodiscard]] bool separates(Point a, Point b) const {
    const bool straddles =
        a.lat == b.lat ? (from_.lat > a.lat) != (to_.lat > a.lat) : (from_.lon > a.lon) != (to_.lon > a.lon);
    return straddles && has_on_left(a) != has_on_left(b);
  }

 private:
  [[nodiscard]] double top() const { return std::max(from_.lat, to_.lat); }
  [[nodiscard]] double bottom() const { return std::min(from_.lat, to_.lat); }
  [[nodiscard]] bool rises() const { return to_.lat > from_.lat; }
  [[nodiscard]] bool is_level_or_upright() const { return from_.lat == to_.lat || from_.lon == to_.lon; }

  [[nodiscard]] bool has_on_left(Point point) const {
    const int where = side(point);
    return where == 0 ? !rises() : where > 0;
  }

  // 1 on the left, 0 on the line, -1 on the right.
  [[nodiscard]] int side(Point point) const {
    namespace geometry = boost::geometry;
    using Flat = geometry::model::point<double, 2, geometry::cs::cartesian>;
    using Side = geometry::strategy::side::side_robust<double, geometry::strategy::side::fp_equals_policy>;
    return Side::apply(Flat(from_.lon, from_.lat), Flat(to_.lon, to_.lat), Flat(point.lon, point.lat));
  }

  // From west to east.
  Point from_;
  Point to_;
};

}  // namespace hashlab::geohash
