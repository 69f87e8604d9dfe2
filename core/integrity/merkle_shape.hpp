// Where the nodes of an RFC 6962 tree are. Pairing nodes from the left, level by level, and carrying an odd
// last one up unchanged gives the same tree as the RFC's split at the largest power of two.
//
// A tree is one array: the leaves' hashes, then each level above them, ending with the root. A carried node
// appears on every level that it passes, so n leaves take under 2n + log2(n) entries.
#pragma once

#include <bit>
#include <cstdint>

namespace hashlab {

struct MerklePlace {
  std::uint32_t level;  // 0 for a leaf.
  std::uint64_t index;

  [[nodiscard]] constexpr bool is_left_child() const { return index % 2 == 0; }
};

class MerkleShape {
 public:
  // There must be at least one leaf.
  explicit constexpr MerkleShape(std::uint64_t leaves) : last_leaf_(leaves - 1) {}

  [[nodiscard]] constexpr MerklePlace root() const {
    return {static_cast<std::uint32_t>(std::bit_width(last_leaf_)), 0};
  }

  [[nodiscard]] constexpr std::uint64_t width(std::uint32_t level) const { return (last_leaf_ >> level) + 1; }

  [[nodiscard]] constexpr std::uint64_t position(MerklePlace place) const {
    // The widths of the levels below, summed: n + n/2 + n/4 + ..., each rounded down, is 2n less its 1 bits.
    const auto halvings = [](std::uint64_t n) { return (2 * n) - std::popcount(n); };
    return halvings(last_leaf_) - halvings(last_leaf_ >> place.level) + place.level + place.index;
  }

  [[nodiscard]] constexpr std::uint64_t node_count() const { return position(root()) + 1; }

  // Visits the siblings on the way from a node to the root. From a leaf, they are its inclusion proof.
  constexpr void for_each_sibling(MerklePlace from, auto visit) const {
    for (; from.level < root().level; from = {from.level + 1, from.index / 2}) {
      const MerklePlace sibling{from.level, from.index ^ 1};
      if (sibling.index < width(from.level)) visit(sibling);
    }
  }

  // The largest full subtree that ends with the last leaf. Appending leaves never changes it.
  [[nodiscard]] constexpr MerklePlace last_full_subtree() const {
    const auto level = static_cast<std::uint32_t>(std::countr_one(last_leaf_));
    return {level, last_leaf_ >> level};
  }

  // Visits the nodes which prove that this tree starts with the `old_size` leaves of an earlier one.
  constexpr void for_each_in_consistency_proof(std::uint64_t old_size, auto visit) const {
    if (old_size == width(0)) return;
    const MerklePlace start = MerkleShape(old_size).last_full_subtree();
    // At index 0 it is the old root, which the verifier has.
    if (start.index > 0) visit(start);
    for_each_sibling(start, visit);
  }

 private:
  std::uint64_t last_leaf_;
};

}  // namespace hashlab
