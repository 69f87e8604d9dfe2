// Distances on a sphere of the Earth's mean radius.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/geohash/cell.hpp"

namespace hashlab::geohash {

inline constexpr double earth_radius_meters = 6'371'008.8;

constexpr double radians(double degrees) { return degrees * (std::numbers::pi / 180); }

// It grows with the angle up to half a turn and, unlike the cosine, keeps its digits for small ones.
inline double haversine(double angle) {
  const double sine = std::sin(angle / 2);
  return sine * sine;
}

inline double haversine_between(Point a, Point b) {
  return haversine(radians(b.lat - a.lat)) +
         (std::cos(radians(a.lat)) * std::cos(radians(b.lat)) * haversine(radians(b.lon - a.lon)));
}

inline double meters_between(Point a, Point b) {
  return 2 * earth_radius_meters * std::asin(std::sqrt(std::min(1.0, haversine_between(a, b))));
}

struct Size {
  double width_meters;
  double height_meters;
};

// The width is measured along the box's middle parallel.
inline Size size_of(const Box& box) {
  return {earth_radius_meters * radians(box.east - box.west) * std::cos(radians(center(box).lat)),
          earth_radius_meters * radians(box.north - box.south)};
}

}  // namespace hashlab::geohash
