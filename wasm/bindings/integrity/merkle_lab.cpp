// Recordings for the Merkle lab. The input area holds two trees of one size: the sent, then the received.
// optimize: size
#include <cstdint>
#include <vector>

#include "core/integrity/merkle_proof.hpp"
#include "core/integrity/merkle_search.hpp"
#include "wasm/bindings/support/module.hpp"

namespace {

using namespace hashlab;
using namespace hashlab::js;
using std::uint32_t;

const MerkleHash* sent() { return reinterpret_cast<const MerkleHash*>(input_area.data()); }
const MerkleHash* received(MerkleShape shape) { return sent() + shape.node_count(); }

}  // namespace

EMSCRIPTEN_BINDINGS(merkle_lab) {
  expose("levelStarts", [](uint32_t size) {
    const MerkleShape shape(size);
    std::vector<uint32_t> starts;
    for (uint32_t level = 0; level <= shape.root().level; ++level)
      starts.push_back(shape.position({level, 0}));
    return starts;
  });
  expose("traceSearch", [](uint32_t size) {
    const MerkleShape shape(size);
    std::vector<MerkleComparison> comparisons;
    auto record = [&](const MerkleComparison& comparison) { comparisons.push_back(comparison); };
    search_changes(shape, sent(), received(shape), shape.root(), record);
    return comparisons;
  });
  // Checks a received leaf with the sender's proof.
  expose("traceProof", [](uint32_t size, uint32_t index) {
    const MerkleShape shape(size);
    std::vector<MerkleHash> proof;
    shape.for_each_sibling({0, index},
                           [&](MerklePlace place) { proof.push_back(sent()[shape.position(place)]); });
    std::vector<MerkleJoin> joins;
    climb(shape, {0, index}, received(shape)[index], proof,
          [&](const MerkleJoin& join) { joins.push_back(join); });
    return joins;
  });
}
