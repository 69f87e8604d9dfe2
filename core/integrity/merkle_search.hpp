// Finds the leaves in which two trees of one shape differ. Equal hashes clear a whole subtree, so one
// changed leaf among n takes at most 1 + 2 ceil(log2 n) comparisons.
#pragma once

#include <cstdint>

#include "core/integrity/merkle_tree.hpp"

namespace hashlab {

struct MerkleComparison {
  MerklePlace place;
  bool equal;
};

// Reports each comparison, depth first from the left. The unequal leaves are the answer.
template <class Trace>
void search_changes(MerkleShape shape, const MerkleHash* ours, const MerkleHash* theirs, MerklePlace from,
                    Trace& trace) {
  // A carried node is its only child over again.
  while (from.level > 0 && (2 * from.index) + 1 == shape.width(from.level - 1)) {
    from = {from.level - 1, 2 * from.index};
  }
  const std::uint64_t position = shape.position(from);
  const bool equal = ours[position] == theirs[position];
  trace(MerkleComparison{from, equal});
  if (equal || from.level == 0) return;
  search_changes(shape, ours, theirs, {from.level - 1, 2 * from.index}, trace);
  search_changes(shape, ours, theirs, {from.level - 1, (2 * from.index) + 1}, trace);
}

}  // namespace hashlab
