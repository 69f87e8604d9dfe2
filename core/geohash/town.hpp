// "Who is near me?" as a database answers it: people sorted by geohash, so that a cell is one range of rows.
#pragma once

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <vector>

#include "core/base/random.hpp"
#include "core/geohash/sphere.hpp"

namespace hashlab::geohash {

struct Rows {
  std::uint32_t first;
  std::uint32_t end;
};

struct Match {
  std::uint32_t row;
  double meters;
};

struct Search {
  std::vector<Rows> read{};
  std::uint32_t examined = 0;
  // Nearest first.
  std::vector<Match> found{};
};

class Town {
 public:
  // Scatters people evenly. A larger count keeps the people of a smaller one.
  Town(const Box& area, std::uint32_t count, std::uint64_t seed) {
    Random random(seed);
    for (std::uint32_t i = 0; i < count; ++i) {
      const Point place{area.south + (random.unit() * (area.north - area.south)),
                        area.west + (random.unit() * (area.east - area.west))};
      people_.push_back({encode(place, max_precision).code, place});
    }
    std::ranges::sort(people_, {}, &Person::code);
  }

  [[nodiscard]] auto places() const { return people_ | std::views::transform(&Person::place); }

  [[nodiscard]] Rows rows_in(Cell cell) const {
    const auto row_of = [&](std::uint64_t code) {
      return static_cast<std::uint32_t>(std::ranges::lower_bound(people_, code, {}, &Person::code) -
                                        people_.begin());
    };
    return {row_of(cell.code), row_of(cell.code + codes_under(cell.precision * letter_bits))};
  }

  [[nodiscard]] Search search_cell(Point me, double meters, std::uint32_t precision) const {
    return search({rows_in(encode(me, precision))}, me, meters);
  }

  [[nodiscard]] Search search_nine_cells(Point me, double meters, std::uint32_t precision) const {
    const Cell own = encode(me, precision);
    std::vector ranges{rows_in(own)};
    for (const auto& cell : neighbors(own)) {
      if (cell) ranges.push_back(rows_in(*cell));
    }
    return search(std::move(ranges), me, meters);
  }

  [[nodiscard]] Search scan(Point me, double meters) const {
    return search({Rows{0, static_cast<std::uint32_t>(people_.size())}}, me, meters);
  }

 private:
  struct Person {
    std::uint64_t code;
    Point place;
  };

  [[nodiscard]] Search search(std::vector<Rows> ranges, Point me, double meters) const {
    Search result{.read = std::move(ranges)};
    for (const auto [first, end] : result.read) {
      for (std::uint32_t row = first; row < end; ++row, ++result.examined) {
        const double distance = meters_between(me, people_[row].place);
        if (distance <= meters) result.found.push_back({row, distance});
      }
    }
    std::ranges::sort(result.found, {}, &Match::meters);
    return result;
  }

  std::vector<Person> people_;
};

}  // namespace hashlab::geohash
