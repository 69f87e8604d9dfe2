// Every call is hot: a hash comes in as UTF-16 units in the output area, where the answer then replaces it.
#include "core/geohash/cell.hpp"
#include "core/geohash/sphere.hpp"
#include "wasm/bindings/support/module.hpp"

namespace {

using namespace hashlab;
using namespace hashlab::geohash;

// The export returns 0, with the error reported, if the hash is invalid.
template <class Answer>
void expose_for_cell(const char* name, Answer /*answer*/) {
  js::expose(name, [](std::uint32_t length) -> std::int32_t {
    const auto cell = parse(js::output<std::uint32_t>(), length);
    if (cell) {
      Answer{}(*cell);
    } else {
      js::report(cell.error());
    }
    return cell ? 1 : 0;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(geohash) {
  using js::output;
  js::expose("encode", [](double lat, double lon, std::uint32_t precision) {
    spell(encode({lat, lon}, precision), *output<Text>());
  });
  expose_for_cell("decode", [](Cell cell) { *output<Point>() = center(bounds(cell)); });
  expose_for_cell("bounds", [](Cell cell) { *output<Box>() = bounds(cell); });
  expose_for_cell("size", [](Cell cell) { *output<Size>() = size_of(bounds(cell)); });
  // A cell that does not exist has no letters.
  expose_for_cell("neighbors", [](Cell cell) {
    Text* text = output<Text>();
    for (const auto& neighbor : neighbors(cell)) spell(neighbor.value_or(Cell{}), *text++);
  });
  expose_for_cell("parent", [](Cell cell) { spell(parent(cell), *output<Text>()); });
  expose_for_cell("children", [](Cell cell) {
    if (cell.precision == max_precision) return;
    for (std::uint32_t letter = 0; letter < alphabet.size(); ++letter) {
      spell(child(cell, letter), output<Text>()[letter]);
    }
  });
}
