#include "core/analysis/avalanche.hpp"
#include "core/analysis/collision.hpp"
#include "core/digest/registry.hpp"
#include "wasm/bindings/support/module.hpp"

using namespace hashlab;
using namespace hashlab::js;

// TypeScript passes only the names of its own digests.
static const Algorithm& algorithm_named(std::string_view name) {
  static constexpr auto common = common_digests();
  static constexpr auto more = more_digests();
  const auto found = std::ranges::find(common, name, &Algorithm::name);
  return found != common.end() ? *found : *std::ranges::find(more, name, &Algorithm::name);
}

EMSCRIPTEN_BINDINGS(analysis_trials) {
  expose("avalancheMatrix", [](const std::string& name, std::uint16_t samples) {
    return Packed{avalanche_matrix(algorithm_named(name), samples)};
  });
  expose("findCollision", [](const std::string& name, std::uint32_t length, unsigned bits) {
    return find_collision(algorithm_named(name), text_of(input(length)), bits);
  });
}
