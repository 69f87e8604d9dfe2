// The shard of a document in OpenSearch 3.5.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "core/base/bytes.hpp"
#include "core/base/error.hpp"
#include "core/digest/murmur3.hpp"

namespace hashlab::routing {

struct IndexSettings {
  std::uint32_t shards;
  // 0 for the default.
  std::uint32_t routing_shards = 0;
  std::uint32_t partition_size = 1;
};

struct ShardRoute {
  std::int32_t hash;
  std::uint32_t offset;
  std::uint32_t routing_shards;
  std::uint32_t remainder;
  std::uint32_t factor;
  std::uint32_t shard;
};

// As many doublings as stay within 1,024, and one at least, so that the index can be split later.
inline std::uint32_t default_routing_shards(std::uint32_t shards) {
  const int log2_rounded_up = 32 - std::countl_zero(shards - 1);
  return shards << std::max(1, 10 - log2_rounded_up);
}

// Java's Math.floorMod of a word read as a signed int.
inline std::uint32_t floor_mod(std::uint32_t word, std::uint32_t modulus) {
  const std::int32_t remainder = static_cast<std::int32_t>(word) % static_cast<std::int32_t>(modulus);
  return remainder < 0 ? remainder + modulus : remainder;
}

// Texts are UTF-16LE. An empty routing value counts as none, as in OpenSearch.
inline Result<ShardRoute> opensearch_route(Bytes id, Bytes routing, IndexSettings index) {
  const std::uint32_t range =
      index.routing_shards == 0 ? default_routing_shards(index.shards) : index.routing_shards;
  const bool partitioned = index.partition_size > 1;
  if (id.empty()) return fail("EMPTY_NAME", "id");
  if (range % index.shards != 0) return fail("NOT_A_MULTIPLE", "routingShards", index.shards, range);
  if (partitioned && index.partition_size >= range) {
    return fail("OUT_OF_RANGE", "partitionSize", 1, std::max(1U, range - 1), index.partition_size);
  }
  if (partitioned && routing.empty()) return fail("ROUTING_REQUIRED", "routing");

  const std::uint32_t hash = murmur3_32(routing.empty() ? id : routing);
  const std::uint32_t offset = partitioned ? floor_mod(murmur3_32(id), index.partition_size) : 0;
  const std::uint32_t remainder = floor_mod(hash + offset, range);
  const std::uint32_t factor = range / index.shards;
  return ShardRoute{static_cast<std::int32_t>(hash), offset, range, remainder, factor, remainder / factor};
}

}  // namespace hashlab::routing
