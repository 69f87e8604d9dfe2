// The exports behind MerkleTree. The module keeps no tree: JavaScript owns the nodes, so nothing has to be
// freed.
#pragma once

#include <cstdint>

#include "core/integrity/merkle_proof.hpp"
#include "wasm/bindings/support/module.hpp"

namespace hashlab::js {

using std::uint32_t;
using std::uint64_t;

// Turns the hex in the input area, which TypeScript has checked, into hashes in the same place.
HASHLAB_SMALL inline std::span<const MerkleHash> hashes_from_hex(uint32_t length) {
  const auto value = [](std::uint8_t digit) { return (digit & 15) + (9 * (digit >> 6)); };
  std::uint8_t* bytes = input_area.data();
  for (uint32_t i = 0; i < length / 2; ++i) bytes[i] = (16 * value(bytes[2 * i])) + value(bytes[(2 * i) + 1]);
  return {reinterpret_cast<const MerkleHash*>(bytes), length / (2 * sizeof(MerkleHash))};
}

// Lists the positions of the visited nodes in the output area, and returns their count.
uint32_t list_positions(MerkleShape shape, auto walk) {
  uint32_t count = 0;
  walk([&](MerklePlace place) { output<uint32_t>()[count++] = shape.position(place); });
  return count;
}

inline void expose_merkle() {
  expose("hashLeaf", [](uint32_t length) { *output<MerkleHash>() = hash_leaf(input(length)); });
  expose("hashLeaves", [](uint32_t count) { return hash_leaves(batch(count), output<MerkleHash>()); });
  expose("nodeCount", [](uint32_t size) { return static_cast<uint32_t>(MerkleShape(size).node_count()); });
  expose("hashLevels", [](uint32_t size) {
    hash_levels(MerkleShape(size), reinterpret_cast<MerkleHash*>(input_area.data()));
  });
  expose("listInclusion", [](uint32_t size, uint32_t index) {
    const MerkleShape shape(size);
    return list_positions(shape, [&](auto visit) { shape.for_each_sibling({0, index}, visit); });
  });
  expose("listConsistency", [](uint32_t size, uint32_t old_size) {
    const MerkleShape shape(size);
    return list_positions(shape, [&](auto visit) { shape.for_each_in_consistency_proof(old_size, visit); });
  });
  // The input is the root and the proof. The leaf's hash is where hashLeaf left it.
  expose("verifyInclusion", [](uint32_t length, double size, double index) {
    const auto hashes = hashes_from_hex(length);
    return verify_inclusion({static_cast<uint64_t>(size), hashes[0]}, static_cast<uint64_t>(index),
                            *output<MerkleHash>(), hashes.subspan(1));
  });
  // The input is the root, the old root and the proof.
  expose("verifyConsistency", [](uint32_t length, double size, double old_size) {
    const auto hashes = hashes_from_hex(length);
    return verify_consistency({static_cast<uint64_t>(size), hashes[0]},
                              {static_cast<uint64_t>(old_size), hashes[1]}, hashes.subspan(2));
  });
}

}  // namespace hashlab::js
