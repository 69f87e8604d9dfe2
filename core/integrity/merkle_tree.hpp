// The hashes of an RFC 6962 tree, on SIMD lanes. Leaves and inner nodes start with different bytes, so that
// neither can pass as the other.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "core/base/buffer.hpp"
#include "core/digest/sha256.hpp"
#include "core/integrity/merkle_shape.hpp"

// Nearly all the time goes into the SHA-256 kernels, so the code around them is compiled for size.
#define HASHLAB_SMALL [[clang::minsize, gnu::noinline]]

namespace hashlab {

using MerkleHash = Sha256Digest;

inline constexpr std::uint8_t merkle_leaf_prefix = 0;

// What an inner node hashes.
struct MerklePair {
  std::uint8_t prefix = 1;
  MerkleHash left;
  MerkleHash right;

  [[nodiscard]] Bytes bytes() const { return {reinterpret_cast<const std::uint8_t*>(this), sizeof *this}; }
};
static_assert(sizeof(MerklePair) == 65);

HASHLAB_SMALL inline MerkleHash hash_leaf(Bytes leaf) {
  Sha256 hasher;
  hasher.update({&merkle_leaf_prefix, 1});
  hasher.update(leaf);
  return hasher.digest();
}

HASHLAB_SMALL inline MerkleHash hash_pair(const MerkleHash& left, const MerkleHash& right) {
  return sha256(MerklePair{.left = left, .right = right}.bytes());
}

HASHLAB_SMALL inline Result<> hash_leaves(std::span<const Bytes> leaves, MerkleHash* hashes) {
  if (leaves.size() < Sha256Rounds::fewest_lanes) {
    std::ranges::transform(leaves, hashes, hash_leaf);
    return {};
  }
  // A lane reads one run of bytes, so each leaf is copied behind its prefix.
  std::uint64_t total = 0;
  for (const Bytes leaf : leaves) total += 1 + leaf.size();
  Buffer<std::uint8_t> prefixed;
  Buffer<Bytes> messages;
  if (auto room = prefixed.reserve(total, "leaves"); !room) return room;
  if (auto room = messages.resize(leaves.size(), "leaves"); !room) return room;
  std::uint8_t* next = prefixed.data();
  for (std::size_t i = 0; i < leaves.size(); ++i) {
    *next = merkle_leaf_prefix;
    copy_short(next + 1, leaves[i]);
    messages[i] = {next, 1 + leaves[i].size()};
    next += messages[i].size();
  }
  sha256_many(messages, hashes);
  return {};
}

HASHLAB_SMALL inline void hash_level(std::span<const MerkleHash> children, MerkleHash* parents) {
  constexpr std::size_t run = 64;
  std::array<MerklePair, run> pairs;
  std::array<Bytes, run> messages;
  while (children.size() >= 2) {
    const std::size_t count = std::min(run, children.size() / 2);
    for (std::size_t i = 0; i < count; ++i) {
      pairs[i].left = children[2 * i];
      pairs[i].right = children[(2 * i) + 1];
      messages[i] = pairs[i].bytes();
    }
    sha256_many(std::span(messages).first(count), parents);
    parents += count;
    children = children.subspan(2 * count);
  }
  if (!children.empty()) *parents = children.front();
}

// `nodes` has room for the whole tree, and starts with the leaves' hashes.
HASHLAB_SMALL inline void hash_levels(MerkleShape shape, MerkleHash* nodes) {
  for (std::uint32_t level = 0; level < shape.root().level; ++level) {
    const auto width = static_cast<std::size_t>(shape.width(level));
    hash_level({nodes, width}, nodes + width);
    nodes += width;
  }
}

}  // namespace hashlab
