// What only the geohash labs need.
// optimize: size
#include <string>
#include <vector>

#include "core/geohash/explain.hpp"
#include "core/geohash/town.hpp"
#include "wasm/bindings/support/module.hpp"

namespace {

using namespace hashlab;
using namespace hashlab::geohash;

struct Question {
  Box area;
  std::uint32_t people;
  Point me;
  double radius_meters;
  std::uint32_t precision;
};

struct Answers {
  // The latitude and longitude of each row.
  js::Packed<std::vector<double>> places{};
  Search own;
  Search nine;
  Search scan;
  // How many people share the first 1, 2, ... letters of my hash.
  std::vector<std::uint32_t> sharing{};
};

Answers search_town(const Question& question) {
  const auto& [area, people, me, meters, precision] = question;
  const Town town(area, people, 1);
  Answers answers{.own = town.search_cell(me, meters, precision),
                  .nine = town.search_nine_cells(me, meters, precision),
                  .scan = town.scan(me, meters)};
  for (const Point place : town.places())
    answers.places.numbers.append_range(std::array{place.lat, place.lon});
  for (std::uint32_t letters = 1; letters <= max_precision; ++letters) {
    const auto [first, end] = town.rows_in(encode(me, letters));
    answers.sharing.push_back(end - first);
  }
  return answers;
}

}  // namespace

EMSCRIPTEN_BINDINGS(geohash_lab) {
  js::expose("explain",
             [](const std::string& hash) { return parse(hash.data(), hash.size()).transform(explain); });
  js::expose("searchTown", [](const Question& question) { return search_town(question); });
}
