// One cover at a time: start it, add its parts, count it, then read its cells a batch at a time.
#include <optional>

#include "core/geohash/cover_circle.hpp"
#include "core/geohash/cover_polygon.hpp"
#include "wasm/bindings/support/module.hpp"

namespace {

using namespace hashlab;
using namespace hashlab::geohash;

std::optional<Cover> cover;

// The input area holds each ring's number of points, then the points as latitude and longitude, all doubles.
Result<> add_polygon(std::uint32_t ring_count, LongEdges long_edges) {
  const std::span lengths(reinterpret_cast<const double*>(js::input_area.data()), ring_count);
  const auto* points = reinterpret_cast<const Point*>(lengths.data() + ring_count);
  Polygon polygon(long_edges);
  for (const double length : lengths) {
    const std::span ring(points, static_cast<std::size_t>(length));
    if (auto added = polygon.add_ring(ring); !added) return added;
    points += ring.size();
  }
  return polygon.add_to(*cover);
}

}  // namespace

EMSCRIPTEN_BINDINGS(geohash_cover) {
  using js::expose;
  using std::uint32_t;
  expose("start", [](uint32_t precision, bool inside_only, bool merge, uint32_t max_cells) {
    cover.emplace(CoverOptions{precision, inside_only, merge, max_cells});
  });
  expose("addBox", [](double south, double west, double north, double east) {
    return add_box(*cover, {south, west, north, east});
  });
  expose("addCircle",
         [](double lat, double lon, double meters) { return add_circle(*cover, {lat, lon}, meters); });
  expose("addPolygon", [](uint32_t ring_count, uint32_t long_edges) {
    return add_polygon(ring_count, static_cast<LongEdges>(long_edges));
  });
  expose("count",
         [] { return cover->finish().transform([](auto count) { return static_cast<uint32_t>(count); }); });
  // Fills the output area, and returns how many cells it holds.
  expose("read", [] {
    uint32_t count = 0;
    for (; count < js::max_batch; ++count) {
      const auto cell = cover->next();
      if (!cell) break;
      spell(*cell, js::output<Text>()[count]);
    }
    return count;
  });
  expose("clear", [] { cover.reset(); });
}
