#include <cstdint>

#include "core/simhash/survey.hpp"
#include "wasm/bindings/support/module.hpp"

EMSCRIPTEN_BINDINGS(simhash_lab) {
  using namespace hashlab::js;
  using namespace hashlab::simhash;
  expose("survey", [](std::uint32_t length) {
    return survey({reinterpret_cast<const Fingerprint*>(input(length).data()), length / sizeof(Fingerprint)});
  });
}
