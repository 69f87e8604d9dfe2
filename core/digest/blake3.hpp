// BLAKE3, unkeyed, with 256 bits of output. It hashes 1 KiB chunks independently and joins them in a binary
// tree, so even one stream fills the lanes: with chunks first, then with the parents on each level.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "core/base/bytes.hpp"
#include "core/base/lanes.hpp"
#include "core/digest/block_buffer.hpp"
#include "core/digest/sha256.hpp"

namespace hashlab {

struct Blake3Rounds {
  static constexpr std::size_t block_size = 64;
  static constexpr std::array<std::uint32_t, 8> initial = Sha256Rounds::initial;
  static constexpr std::uint32_t chunk_start = 1;
  static constexpr std::uint32_t chunk_end = 2;
  static constexpr std::uint32_t parent = 4;
  static constexpr std::uint32_t root = 8;

  // The order in which each round reads the block's words.
  static constexpr auto schedule = [] {
    constexpr std::array<std::uint8_t, 16> permutation{2, 6, 3, 10, 7, 0, 4, 13, 1, 11, 12, 5, 9, 14, 15, 8};
    std::array<std::array<std::uint8_t, 16>, 7> rounds{};
    for (std::uint8_t i = 0; i < 16; ++i) {
      rounds[0][i] = i;
      for (std::size_t round = 1; round < rounds.size(); ++round)
        rounds[round][i] = permutation[rounds[round - 1][i]];
    }
    return rounds;
  }();

  // G on the four columns (slant 0) or diagonals (slant 1), a line at a time so that the four overlap.
  template <class Word>
  [[gnu::always_inline]] static void mix(std::array<Word, 16>& v, const std::array<Word, 16>& block,
                                         const std::uint8_t* order, std::size_t slant) {
    const auto at = [&](std::size_t row, std::size_t i) -> Word& {
      return v[(4 * row) + ((i + (row * slant)) % 4)];
    };
#pragma unroll
    for (std::size_t half = 0; half < 2; ++half) {
#pragma unroll
      for (std::size_t i = 0; i < 4; ++i) {
        at(0, i) = opaque<Word>(at(0, i) + block[order[(2 * i) + half]]) + at(1, i);
        at(3, i) = rotate_right(at(3, i) ^ at(0, i), half == 0 ? 16 : 8);
        at(2, i) += at(3, i);
        at(1, i) = rotate_right(at(1, i) ^ at(2, i), half == 0 ? 12 : 7);
      }
    }
  }

  // `context` is the counter's two halves, the block's length and the flags.
  template <class Word>
  [[gnu::noinline]] static void compress(std::array<Word, 8>& chain, const std::uint8_t* const* sources,
                                         std::size_t offset, const std::array<Word, 4>& context) {
    constexpr int turns = unroll_turns<Word>(7);
    std::array<Word, 16> block;
    load_block<std::endian::little>(block, sources, offset);
    std::array<Word, 16> v{chain[0],   chain[1],   chain[2],   chain[3],   chain[4],   chain[5],
                           chain[6],   chain[7],   initial[0], initial[1], initial[2], initial[3],
                           context[0], context[1], context[2], context[3]};
#pragma unroll turns
    for (const auto& order : schedule) {
      mix(v, block, order.data(), 0);
      mix(v, block, order.data() + 8, 1);
    }
#pragma unroll
    for (std::size_t i = 0; i < 8; ++i) chain[i] = v[i] ^ v[i + 8];
  }
};

class Blake3 {
 public:
  static constexpr std::size_t block_size = Blake3Rounds::block_size;
  using Node = std::array<std::uint32_t, 8>;

  static Node hash(Bytes message) {
    if (message.size() <= chunk_size) return hash_chunk(message, 0, Rounds::root);
    Blake3 hasher;
    hasher.update(message);
    return hasher.digest();
  }

  void update(Bytes bytes) {
    buffer_.update(bytes, [this](Bytes chunks) {
      // A lone chunk is the root, which is hashed with another flag.
      if (chunks_ == 0 && chunks.size() == chunk_size) lone_root_ = hash_chunk(chunks, 0, Rounds::root);
      while (!chunks.empty()) {
        const std::size_t size = std::min(chunks.size(), max_run * chunk_size);
        add_chunks(chunks.first(size));
        chunks = chunks.subspan(size);
      }
    });
  }

  [[nodiscard]] Node digest() const {
    const Bytes tail = buffer_.tail();
    if (chunks_ == 0) return hash_chunk(tail, 0, Rounds::root);
    if (chunks_ == 1 && tail.empty()) return lone_root_;

    // A bit of `waiting` is set for each level that has a left sibling.
    std::uint64_t waiting = chunks_ - 1;
    const auto join_next = [&](const Node& right, bool may_be_root) {
      const Node& left = left_siblings_[std::countr_zero(waiting)];
      waiting &= waiting - 1;
      return hash_parent(left, right, may_be_root && waiting == 0);
    };
    Node node = newest_;
    if (!tail.empty()) {
      for (int levels = std::countr_one(waiting); levels > 0; --levels) node = join_next(node, false);
      node = hash_parent(node, hash_chunk(tail, chunks_, 0), waiting == 0);
    }
    while (waiting != 0) node = join_next(node, true);
    return node;
  }

 private:
  using Rounds = Blake3Rounds;
  static constexpr std::size_t chunk_size = 1024;
  static constexpr std::size_t lanes = 8;
  static constexpr std::size_t max_run = 128;

  // How many of `count` nodes to hash on lanes: up to three left over are quicker one by one.
  static std::size_t worth_lanes(std::size_t count) {
    return count % lanes > 3 ? count : count - (count % lanes);
  }

  static Node hash_chunk(Bytes chunk, std::uint64_t counter, std::uint32_t root_flag) {
    Node node = Rounds::initial;
    std::array<std::uint32_t, 4> context{static_cast<std::uint32_t>(counter),
                                         static_cast<std::uint32_t>(counter >> 32), block_size,
                                         Rounds::chunk_start};
    for (; chunk.size() > block_size; chunk = chunk.subspan(block_size)) {
      const std::uint8_t* source = chunk.data();
      Rounds::compress(node, &source, 0, context);
      context[3] = 0;
    }
    std::array<std::uint8_t, block_size> last{};
    copy_short(last.data(), chunk);
    context[2] = chunk.size();
    context[3] |= Rounds::chunk_end | root_flag;
    const std::uint8_t* source = last.data();
    Rounds::compress(node, &source, 0, context);
    return node;
  }

  static Node hash_parent(const Node& left, const Node& right, bool is_root) {
    const std::array children{left, right};
    const auto* source = reinterpret_cast<const std::uint8_t*>(children.data());
    Node node = Rounds::initial;
    Rounds::compress<std::uint32_t>(node, &source, 0,
                                    {0, 0, block_size, Rounds::parent | (is_root ? Rounds::root : 0)});
    return node;
  }

  // Hashes inputs of `size` bytes each, which are chunks or else pairs of children, on lanes.
  static void hash_nodes(const std::uint8_t* inputs, std::size_t size, std::uint64_t counter,
                         std::span<Node> nodes) {
    using Word = Lanes<lanes>;
    const bool are_chunks = size == chunk_size;
    for (std::size_t first = 0; first < nodes.size(); first += lanes) {
      const std::size_t count = std::min(lanes, nodes.size() - first);
      std::array<const std::uint8_t*, lanes> sources;
      std::array<Word, 4> context{0, 0, block_size, Rounds::parent};
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        sources[lane] = inputs + ((first + std::min(lane, count - 1)) * size);
        const std::uint64_t index = are_chunks ? counter + first + lane : 0;
        context[0][lane] = static_cast<std::uint32_t>(index);
        context[1][lane] = static_cast<std::uint32_t>(index >> 32);
      }
      std::array<Word, 8> chain;
      std::ranges::copy(Rounds::initial, chain.begin());
      for (std::size_t offset = 0; offset < size; offset += block_size) {
        if (are_chunks) {
          context[3] =
              (offset == 0 ? Rounds::chunk_start : 0) | (offset + block_size == size ? Rounds::chunk_end : 0);
        }
        Rounds::compress(chain, sources.data(), offset, context);
      }
      for (std::size_t lane = 0; lane < count; ++lane) {
        for (std::size_t i = 0; i < 8; ++i) nodes[first + lane][i] = chain[i][lane];
      }
    }
  }

  // The newest chunk stays out of the tree until another follows, so no parent made here can be the root.
  void add_chunks(Bytes chunks) {
    const std::size_t added = chunks.size() / chunk_size;
    // Room for a left sibling, the former newest chunk, and the new ones.
    std::array<Node, 2 + max_run> row;
    const std::size_t on_lanes = worth_lanes(added);
    hash_nodes(chunks.data(), chunk_size, chunks_, std::span(row).subspan(2, on_lanes));
    for (std::size_t i = on_lanes; i < added; ++i) {
      row[2 + i] = hash_chunk(chunks.subspan(i * chunk_size, chunk_size), chunks_ + i, 0);
    }
    const bool is_first = chunks_ == 0;
    std::span<Node> nodes = std::span(row).subspan(is_first ? 2 : 1, is_first ? added - 1 : added);
    if (!is_first) row[1] = newest_;
    newest_ = row[1 + added];
    const std::uint64_t in_tree = is_first ? 0 : chunks_ - 1;
    chunks_ += added;

    for (std::size_t level = 0; !nodes.empty(); ++level) {
      if (((in_tree >> level) & 1) != 0) {
        nodes = {nodes.data() - 1, nodes.size() + 1};
        nodes[0] = left_siblings_[level];
      }
      if (nodes.size() % 2 == 1) left_siblings_[level] = nodes.back();
      // In place: a parent never overwrites a child that has yet to be read.
      const std::span<Node> parents = std::span(row).subspan(1, nodes.size() / 2);
      const std::size_t joined = worth_lanes(parents.size());
      hash_nodes(reinterpret_cast<const std::uint8_t*>(nodes.data()), block_size, 0, parents.first(joined));
      for (std::size_t i = joined; i < parents.size(); ++i)
        parents[i] = hash_parent(nodes[2 * i], nodes[(2 * i) + 1], false);
      nodes = parents;
    }
  }

  std::uint64_t chunks_ = 0;
  Node newest_;
  Node lone_root_;
  // One for each level of the tree over 2^64 bytes.
  std::array<Node, 54> left_siblings_;
  BlockBuffer<chunk_size> buffer_;
};

}  // namespace hashlab
