// Checks the inclusion and consistency proofs of RFC 6962, without the tree.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "core/base/trace.hpp"
#include "core/integrity/merkle_tree.hpp"

namespace hashlab {

using MerkleProof = std::span<const MerkleHash>;

// What a verifier trusts.
struct MerkleHead {
  std::uint64_t size;
  MerkleHash root;
};

// One hash of a proof was joined with the hash so far.
struct MerkleJoin {
  MerklePlace sibling;
  MerkleHash left;
  MerkleHash right;
  MerkleHash parent;
};

// The root that a proof leads to from one node; none if the proof has the wrong length for that place.
template <class Trace = NoTrace>
std::optional<MerkleHash> climb(MerkleShape shape, MerklePlace from, MerkleHash hash, MerkleProof proof,
                                Trace&& trace = {}) {
  std::size_t needed = 0;
  shape.for_each_sibling(from, [&](MerklePlace sibling) {
    if (needed++ >= proof.size()) return;
    const MerkleHash left = sibling.is_left_child() ? proof[needed - 1] : hash;
    const MerkleHash right = sibling.is_left_child() ? hash : proof[needed - 1];
    hash = hash_pair(left, right);
    trace(MerkleJoin{sibling, left, right, hash});
  });
  return needed == proof.size() ? std::optional(hash) : std::nullopt;
}

HASHLAB_SMALL inline bool verify_inclusion(const MerkleHead& head, std::uint64_t index,
                                           const MerkleHash& leaf, MerkleProof proof) {
  return index < head.size && climb(MerkleShape(head.size), {0, index}, leaf, proof) == head.root;
}

// The old tree must have at least one leaf.
HASHLAB_SMALL inline bool verify_consistency(const MerkleHead& head, const MerkleHead& old,
                                             MerkleProof proof) {
  if (old.size >= head.size) return old.size == head.size && old.root == head.root && proof.empty();
  if (proof.empty()) return false;
  const MerklePlace start = MerkleShape(old.size).last_full_subtree();
  const bool starts_at_old_root = start.index == 0;
  const MerkleHash first = starts_at_old_root ? old.root : proof.front();
  // The siblings on the left were all in the old tree, and make its root by themselves.
  MerkleHash old_root = first;
  const auto root = climb(MerkleShape(head.size), start, first, proof.subspan(starts_at_old_root ? 0 : 1),
                          [&](const MerkleJoin& join) {
                            if (join.sibling.is_left_child()) old_root = hash_pair(join.left, old_root);
                          });
  return root == head.root && old_root == old.root;
}

}  // namespace hashlab
