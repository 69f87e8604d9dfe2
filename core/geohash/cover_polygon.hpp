// The cover of a polygon with holes. Edges are straight in longitude and latitude, as in GeoJSON, and a point
// is inside if an odd number of rings surround it.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>

#include "core/geohash/cover.hpp"
#include "core/geohash/edge.hpp"

namespace hashlab::geohash {

// Keeps the edges that meet the current region, and whether the region's south-west corner is inside.
// A region that no edge meets is all as its corner is.
class PolygonPart {
 public:
  PolygonPart(std::span<Edge> edges, bool holds_south_pole, bool inside_only)
      : edges_(edges), corner_inside_(holds_south_pole), inside_only_(inside_only) {}

  [[nodiscard]] std::uint64_t effort() const { return edges_.size() + 1; }

  Overlap narrow(const Box& region) {
    const Point corner{region.south, region.west};
    if (corner.lat != corner_.lat || corner.lon != corner_.lon) {
      for (const Edge& edge : edges_) corner_inside_ ^= edge.separates(corner_, corner);
      corner_ = corner;
    }
    // Reordering in place leaves each larger region with the same set of edges.
    const auto others = std::ranges::partition(
        edges_, [&](const Edge& edge) { return inside_only_ ? edge.enters(region) : edge.touches(region); });
    edges_ = edges_.first(edges_.size() - others.size());
    if (!edges_.empty()) return Overlap::partial;
    return corner_inside_ ? Overlap::whole : Overlap::none;
  }

 private:
  std::span<Edge> edges_;
  // It starts south of every edge.
  Point corner_{-91, -180};
  bool corner_inside_;
  bool inside_only_;
};

// How an edge runs whose ends are over 180 degrees apart.
enum class LongEdges : std::uint8_t { refuse, wrap, straight };

class Polygon {
 public:
  explicit Polygon(LongEdges long_edges) : long_edges_(long_edges) {}

  // The outer ring comes first. A ring's last point repeats its first.
  Result<> add_ring(std::span<const Point> ring) {
    double eastward = 0;
    double northness = 0;
    for (std::size_t i = 0; i + 1 < ring.size(); ++i) {
      const Point a = ring[i];
      const Point b = ring[i + 1];
      const double span = std::abs(b.lon - a.lon);
      if (long_edges_ == LongEdges::refuse && span > 180 && span < 360) {
        return fail("AMBIGUOUS_EDGE", "shape", a.lon, b.lon);
      }
      const double shift = wraps(ring, i) ? std::copysign(360, a.lon) : 0;
      // An edge over the antimeridian is kept once for each end, so that no vertex moves by rounding.
      auto kept = edges_.push_back({a, {b.lat, b.lon + shift}}, "shape");
      if (kept && shift != 0) kept = edges_.push_back({{a.lat, a.lon - shift}, b}, "shape");
      if (!kept) return kept;
      eastward += b.lon + shift - a.lon;
      northness += (b.lon + shift - a.lon) * (a.lat + b.lat);
    }
    // A ring that goes round the world holds the nearer pole. With a second such ring, the band between is
    // meant.
    if (std::lround(eastward / 360) % 2 != 0) {
      if (rings_round_world_++ == 0) first_is_southern_ = northness * eastward < 0;
    }
    return {};
  }

  Result<> add_to(Cover& cover) {
    const bool holds_south_pole = rings_round_world_ % 2 == 1 && first_is_southern_;
    return cover.add(PolygonPart(edges_, holds_south_pole, cover.options().inside_only));
  }

 private:
  // From -180 to 180 is the side of a band if the ring goes on along the antimeridian, and else a step over
  // it.
  [[nodiscard]] bool wraps(std::span<const Point> ring, std::size_t index) const {
    const double from = ring[index].lon;
    const double to = ring[index + 1].lon;
    if (long_edges_ != LongEdges::wrap || std::abs(to - from) <= 180) return false;
    const std::size_t count = ring.size() - 1;
    // Repeats of a vertex say nothing about where the ring goes on.
    const auto runs_along = [&](std::size_t at, std::size_t step) {
      const Point end = ring[at];
      while (ring[at].lon == end.lon && ring[at].lat == end.lat) at = (at + step) % count;
      return ring[at].lon == end.lon;
    };
    return std::abs(to - from) < 360 || !(runs_along(index, count - 1) || runs_along(index + 1, 1));
  }

  LongEdges long_edges_;
  Buffer<Edge> edges_;
  std::uint32_t rings_round_world_ = 0;
  bool first_is_southern_ = false;
};

}  // namespace hashlab::geohash
