// The partition of a keyed Kafka record: by MurmurHash2 in the Java client, by CRC-32 in librdkafka.
#pragma once

#include <cstdint>

#include "core/base/bytes.hpp"
#include "core/digest/crc32.hpp"

namespace hashlab::routing {

inline std::uint32_t murmur2(Bytes bytes, std::uint32_t seed) {
  constexpr std::uint32_t multiplier = 0x5bd1e995;
  std::uint32_t hash = seed ^ static_cast<std::uint32_t>(bytes.size());
  for (; bytes.size() >= 4; bytes = bytes.subspan(4)) {
    const std::uint32_t word = load_le<std::uint32_t>(bytes.data()) * multiplier;
    hash = (hash * multiplier) ^ ((word ^ (word >> 24)) * multiplier);
  }
  for (std::size_t i = 0; i < bytes.size(); ++i) hash ^= std::uint32_t{bytes[i]} << (8 * i);
  if (!bytes.empty()) hash *= multiplier;
  hash = (hash ^ (hash >> 13)) * multiplier;
  return hash ^ (hash >> 15);
}

struct KafkaRoute {
  std::uint32_t hash;
  // What is divided by the count of partitions.
  std::uint32_t dividend;
  std::uint32_t partition;
};

inline KafkaRoute kafka_route(Bytes key, std::uint32_t partitions, bool by_crc32) {
  constexpr std::uint32_t java_seed = 0x9747b28c;
  const std::uint32_t hash = by_crc32 ? crc32_compact(key) : murmur2(key, java_seed);
  const std::uint32_t dividend = by_crc32 ? hash : hash & 0x7fffffff;
  return {hash, dividend, dividend % partitions};
}

}  // namespace hashlab::routing
