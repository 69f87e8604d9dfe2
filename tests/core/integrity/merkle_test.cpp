#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <boost/hash2/sha2.hpp>
#include <catch2/catch_test_macros.hpp>

#include "core/integrity/merkle_proof.hpp"
#include "core/integrity/merkle_search.hpp"

using namespace hashlab;

namespace {

using Leaves = std::span<const std::string>;
using Hashes = std::vector<MerkleHash>;

// The oracle: RFC 6962's recursive definitions, over Boost's SHA-256.
std::string rfc_hash(const std::string& message) {
  boost::hash2::sha2_256 hasher;
  hasher.update(message.data(), message.size());
  const auto digest = hasher.result();
  return {digest.begin(), digest.end()};
}

std::string rfc_root(Leaves leaves) {
  if (leaves.size() == 1) return rfc_hash('\0' + leaves[0]);
  const std::size_t split = std::bit_floor(leaves.size() - 1);
  return rfc_hash('\1' + rfc_root(leaves.first(split)) + rfc_root(leaves.subspan(split)));
}

std::string rfc_path(std::size_t index, Leaves leaves) {
  if (leaves.size() == 1) return "";
  const std::size_t split = std::bit_floor(leaves.size() - 1);
  return index < split ? rfc_path(index, leaves.first(split)) + rfc_root(leaves.subspan(split))
                       : rfc_path(index - split, leaves.subspan(split)) + rfc_root(leaves.first(split));
}

std::string rfc_subproof(std::size_t old_size, Leaves leaves, bool known) {
  if (old_size == leaves.size()) return known ? "" : rfc_root(leaves);
  const std::size_t split = std::bit_floor(leaves.size() - 1);
  return old_size <= split
             ? rfc_subproof(old_size, leaves.first(split), known) + rfc_root(leaves.subspan(split))
             : rfc_subproof(old_size - split, leaves.subspan(split), false) + rfc_root(leaves.first(split));
}

// Leaf i is i bytes long, so the lengths cross the borders of padding and of blocks.
std::vector<std::string> sample_leaves(std::size_t size) {
  std::vector<std::string> leaves(size);
  for (std::size_t i = 0; i < size; ++i) leaves[i].assign(i, static_cast<char>('a' + (i % 26)));
  return leaves;
}

Hashes build(Leaves leaves) {
  const MerkleShape shape(leaves.size());
  std::vector<Bytes> views;
  for (const std::string& leaf : leaves) views.push_back(bytes_of(leaf));
  Hashes nodes(shape.node_count());
  REQUIRE(hash_leaves(views, nodes.data()));
  hash_levels(shape, nodes.data());
  return nodes;
}

std::string joined(const Hashes& hashes) {
  std::string text;
  for (const MerkleHash& hash : hashes) text += text_of(hash);
  return text;
}

// Every proof that differs by one flipped bit, or by one hash more or less.
std::vector<Hashes> spoiled(const Hashes& proof) {
  std::vector<Hashes> all(proof.size() + 1, proof);
  for (std::size_t i = 0; i < proof.size(); ++i) all[i][i][31] ^= 1;
  all.back().emplace_back();
  if (!proof.empty()) all.emplace_back(proof.begin(), proof.end() - 1);
  return all;
}

}  // namespace

TEST_CASE("roots follow RFC 6962 on both sides of each run of lanes") {
  for (const std::size_t size : {1, 2, 3, 4, 5, 7, 8, 9, 127, 128, 129, 130, 255, 257, 300}) {
    const auto leaves = sample_leaves(size);
    CHECK(joined({build(leaves).back()}) == rfc_root(leaves));
  }
}

TEST_CASE("inclusion proofs follow RFC 6962, and only they verify") {
  for (std::size_t size = 1; size <= 18; ++size) {
    const auto leaves = sample_leaves(size);
    const MerkleShape shape(size);
    const Hashes nodes = build(leaves);
    const MerkleHead head{size, nodes.back()};
    for (std::size_t index = 0; index < size; ++index) {
      Hashes proof;
      shape.for_each_sibling({0, index},
                             [&](MerklePlace place) { proof.push_back(nodes[shape.position(place)]); });
      CHECK(joined(proof) == rfc_path(index, leaves));
      for (std::size_t claimed = 0; claimed <= size; ++claimed) {
        CHECK(verify_inclusion(head, claimed, nodes[index], proof) == (claimed == index));
      }
      for (const Hashes& wrong : spoiled(proof))
        CHECK_FALSE(verify_inclusion(head, index, nodes[index], wrong));
    }
  }
}

TEST_CASE("consistency proofs follow RFC 6962, and only they verify") {
  for (std::size_t size = 1; size <= 18; ++size) {
    const auto leaves = sample_leaves(size);
    const MerkleShape shape(size);
    const Hashes nodes = build(leaves);
    const MerkleHead head{size, nodes.back()};
    for (std::size_t old_size = 1; old_size <= size; ++old_size) {
      const MerkleHead old{old_size, build(Leaves(leaves).first(old_size)).back()};
      Hashes proof;
      shape.for_each_in_consistency_proof(
          old_size, [&](MerklePlace place) { proof.push_back(nodes[shape.position(place)]); });
      CHECK(joined(proof) == rfc_subproof(old_size, leaves, true));
      CHECK(verify_consistency(head, old, proof));
      CHECK_FALSE(verify_consistency(head, {old_size, hash_leaf(bytes_of("other"))}, proof));
      for (const Hashes& wrong : spoiled(proof)) CHECK_FALSE(verify_consistency(head, old, wrong));
    }
  }
}

TEST_CASE("the search finds exactly the changed leaves, with two comparisons for each unequal parent") {
  for (std::size_t size = 1; size <= 7; ++size) {
    const MerkleShape shape(size);
    const Hashes sent = build(sample_leaves(size));
    for (unsigned changed = 0; changed < 1U << size; ++changed) {
      auto leaves = sample_leaves(size);
      for (std::size_t i = 0; i < size; ++i) leaves[i].append((changed >> i) & 1, '!');
      unsigned found = 0;
      unsigned comparisons = 0;
      unsigned unequal_parents = 0;
      auto note = [&](const MerkleComparison& comparison) {
        ++comparisons;
        if (comparison.equal) return;
        if (comparison.place.level == 0) found |= 1U << comparison.place.index;
        if (comparison.place.level > 0) ++unequal_parents;
      };
      search_changes(shape, sent.data(), build(leaves).data(), shape.root(), note);
      CHECK(found == changed);
      CHECK(comparisons == 1 + (2 * unequal_parents));
      CHECK(unequal_parents < size);
    }
  }
}
