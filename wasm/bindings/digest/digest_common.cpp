// MD5, SHA-1 and SHA-256, apart from the other digests so that the page's first screen stays small.
#include "core/digest/registry.hpp"
#include "wasm/bindings/digest/digest_module.hpp"
#include "wasm/bindings/integrity/merkle.hpp"

EMSCRIPTEN_BINDINGS(digest_common) {
  static constexpr auto list = hashlab::common_digests();
  hashlab::js::expose_digests(list);
  // Here it shares the SHA-256 kernels, which a module of its own would hold a second time.
  hashlab::js::expose_merkle();
}
