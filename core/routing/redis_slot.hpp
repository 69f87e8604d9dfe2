// The hash slot of a key in Redis Cluster.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include <boost/crc.hpp>

#include "core/base/bytes.hpp"

namespace hashlab::routing {

inline constexpr std::uint32_t redis_slots = 16384;

struct RedisRoute {
  // The bytes that count: the hash tag, or else the whole key.
  std::uint32_t start;
  std::uint32_t length;
  std::uint32_t hash;
  std::uint32_t slot;
};

// tables[n][byte] is the CRC of that byte followed by n zero bytes, so that eight bytes take one step.
inline const auto& crc16_tables() {
  struct Tables : std::array<std::array<std::uint16_t, 256>, 8> {
    [[gnu::noinline]] Tables() : array() {
#pragma nounroll
      for (std::uint32_t byte = 0; byte < 256; ++byte) {
        boost::crc_basic<16> xmodem(0x1021);
        std::uint8_t next = byte;
#pragma nounroll
        for (auto& table : *this) {
          xmodem.process_byte(std::exchange(next, 0));
          table[byte] = xmodem.checksum();
        }
      }
    }
  };
  static const Tables tables;
  return tables;
}

// CRC-16/XMODEM.
inline std::uint32_t crc16(Bytes bytes) {
  const auto& tables = crc16_tables();
  std::uint32_t crc = 0;
  for (; bytes.size() >= 8; bytes = bytes.subspan(8)) {
    std::uint32_t rest = 0;
#pragma unroll
    for (std::size_t i = 2; i < 8; ++i) rest ^= tables[7 - i][bytes[i]];
    crc = rest ^ tables[7][bytes[0] ^ (crc >> 8)] ^ tables[6][bytes[1] ^ (crc & 0xff)];
  }
  for (const std::uint8_t byte : bytes) crc = ((crc << 8) & 0xffff) ^ tables[0][byte ^ (crc >> 8)];
  return crc;
}

inline Bytes redis_hashed_part(Bytes key) {
  const std::string_view text = text_of(key);
  const std::size_t open = text.find('{');
  if (open == std::string_view::npos) return key;
  const std::size_t close = text.find('}', open);
  return close == std::string_view::npos || close == open + 1 ? key : key.subspan(open + 1, close - open - 1);
}

inline RedisRoute redis_route(Bytes key) {
  const Bytes part = redis_hashed_part(key);
  const std::uint32_t hash = crc16(part);
  return {static_cast<std::uint32_t>(part.data() - key.data()), static_cast<std::uint32_t>(part.size()), hash,
          hash % redis_slots};
}

}  // namespace hashlab::routing
