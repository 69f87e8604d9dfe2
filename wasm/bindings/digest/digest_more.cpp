// The digests other than MD5, SHA-1 and SHA-256.
#include "core/digest/registry.hpp"
#include "wasm/bindings/digest/digest_module.hpp"

EMSCRIPTEN_BINDINGS(digest_more) {
  static constexpr auto list = hashlab::more_digests();
  hashlab::js::expose_digests(list);
}
