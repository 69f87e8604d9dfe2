// The cover of all points within a distance of a centre, on the sphere.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "core/geohash/cover_box.hpp"
#include "core/geohash/sphere.hpp"

namespace hashlab::geohash {

class CirclePart {
 public:
  // Rounding must never cost a cell, nor let one pass as wholly inside, so the circle gives way by 60 nm.
  CirclePart(Point centre, double radius_meters, const CoverOptions& options)
      : centre_(centre), sine_(std::sin(radians(centre.lat))), cosine_(std::cos(radians(centre.lat))) {
    const double slack = options.inside_only ? -1e-14 : 1e-14;
    const double angle = radius_meters / earth_radius_meters;
    reach_ = angle >= std::numbers::pi ? std::numeric_limits<double>::infinity()
                                       : haversine(std::max(0.0, angle + slack)) * (1 + (slack / 8));
  }

  // A handful of sines costs as much as this many edges of a polygon.
  [[nodiscard]] static std::uint64_t effort() { return 8; }

  [[nodiscard]] Overlap narrow(const Box& region) const {
    const double antipode = centre_.lon + (centre_.lon > 0 ? -180 : 180);
    const auto spans = [&](double lon) { return region.west <= lon && lon <= region.east; };
    const double to_west = degrees_to(region.west);
    const double to_east = degrees_to(region.east);
    // At every latitude the distance grows with the difference in longitude.
    if (along_meridian(region, spans(centre_.lon) ? 0 : std::min(to_west, to_east)).nearest > reach_) {
      return Overlap::none;
    }
    const double farthest =
        along_meridian(region, spans(antipode) ? 180 : std::max(to_west, to_east)).farthest;
    return farthest <= reach_ ? Overlap::whole : Overlap::partial;
  }

 private:
  // As haversines.
  struct Distances {
    double nearest;
    double farthest;
  };

  [[nodiscard]] double degrees_to(double lon) const {
    const double apart = std::abs(lon - centre_.lon);
    return std::min(apart, 360 - apart);
  }

  // The extremes lie at the region's ends, or where the meridian meets a great circle from the centre
  // squarely.
  [[nodiscard]] Distances along_meridian(const Box& region, double degrees_apart) const {
    const double across = haversine(radians(degrees_apart));
    const auto distance = [&](double lat) {
      return haversine(radians(lat - centre_.lat)) + (cosine_ * std::cos(radians(lat)) * across);
    };
    const double run = cosine_ * (1 - (2 * across));
    const double turn = std::atan2(run < 0 ? -sine_ : sine_, std::abs(run)) / radians(1);
    const auto [nearest, farthest] = std::minmax({distance(region.south), distance(region.north),
                                                  distance(std::clamp(turn, region.south, region.north))});
    return {nearest, farthest};
  }

  Point centre_;
  double sine_;
  double cosine_;
  double reach_;
};

inline Result<> add_circle(Cover& cover, Point centre, double radius_meters) {
  // A point has one cell, even on a border; only a pole is in many.
  if (radius_meters == 0 && std::abs(centre.lat) < 90) {
    return add_box(cover, {centre.lat, centre.lon, centre.lat, centre.lon});
  }
  return cover.add(CirclePart(centre, radius_meters, cover.options()));
}

}  // namespace hashlab::geohash
