// The cover of a box of latitudes and longitudes.
#pragma once

#include "core/geohash/cover.hpp"

namespace hashlab::geohash {

class BoxPart {
 public:
  // A box reaches into the cells of its corners and all between, so it grows to those cells' outer edges.
  BoxPart(const Box& box, const CoverOptions& options) : box_(box) {
    if (options.inside_only) return;
    const Box first = bounds(encode({box.south, box.west}, options.precision));
    const Box last = bounds(encode({box.north, box.east}, options.precision));
    box_ = {first.south, first.west, last.north, last.east};
  }

  [[nodiscard]] static std::uint64_t effort() { return 2; }

  [[nodiscard]] Overlap narrow(const Box& region) const {
    if (region.south >= box_.north || region.north <= box_.south || region.west >= box_.east ||
        region.east <= box_.west) {
      return Overlap::none;
    }
    const bool whole = region.south >= box_.south && region.north <= box_.north && region.west >= box_.west &&
                       region.east <= box_.east;
    return whole ? Overlap::whole : Overlap::partial;
  }

 private:
  Box box_;
};

// A box whose west is greater than its east crosses the antimeridian.
inline Result<> add_box(Cover& cover, const Box& box) {
  if (box.south > box.north) return fail("BOX_UPSIDE_DOWN", "shape.south", box.south, box.north);
  const auto add = [&](double west, double east) {
    return cover.add(BoxPart({box.south, west, box.north, east}, cover.options()));
  };
  if (box.west <= box.east) return add(box.west, box.east);
  return add(box.west, 180).and_then([&] { return add(-180, box.east); });
}

}  // namespace hashlab::geohash
