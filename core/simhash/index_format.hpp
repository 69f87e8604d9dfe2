// The saved form of an index, as docs/simhash.md describes it. It holds the entries, not the tables.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include "core/base/buffer.hpp"
#include "core/base/bytes.hpp"
#include "core/digest/crc32.hpp"
#include "core/simhash/index.hpp"

namespace hashlab::simhash {

namespace saved {

inline constexpr std::uint32_t magic = 0x49534c48;  // "HLSI"
inline constexpr std::uint8_t version = 1;
// The magic, the version, the greatest distance and the number of entries.
inline constexpr std::size_t header_size = 4 + 1 + 1 + 4;
// The fingerprint, the id's type and the id's size.
inline constexpr std::size_t entry_head_size = 8 + 1 + 2;
inline constexpr std::size_t checksum_size = 4;

// A safe integer, and not -0, which would be a second way to write 0.
inline bool is_id_number(Bytes bytes) {
  if (bytes.size() != sizeof(double)) return false;
  const auto number = std::bit_cast<double>(load_le<std::uint64_t>(bytes.data()));
  return std::abs(number) < 0x1p53 && number == std::trunc(number) && (number != 0 || !std::signbit(number));
}

}  // namespace saved

inline Result<Buffer<std::uint8_t>> save(Index& index) {
  std::uint64_t size = saved::header_size + saved::checksum_size;
  index.for_each([&](Id id, Fingerprint) { size += saved::entry_head_size + id.bytes.size(); });
  auto bytes = Buffer<std::uint8_t>::zeroed(size, "this");
  if (!bytes) return bytes;
  std::uint8_t* at = bytes->data();
  store_le(at, saved::magic);
  at[4] = saved::version;
  at[5] = index.max_distance();
  store_le(at + 6, index.size());
  at += saved::header_size;
  index.for_each([&](Id id, Fingerprint fingerprint) {
    store_le(at, fingerprint);
    at[8] = id.is_number ? 1 : 0;
    store_le(at + 9, static_cast<std::uint16_t>(id.bytes.size()));
    at = std::ranges::copy(id.bytes, at + saved::entry_head_size).out;
  });
  store_le(at, crc32_compact({bytes->data(), at}));
  return bytes;
}

inline Result<Index> load(Bytes bytes) {
  if (bytes.size() < sizeof saved::magic || load_le<std::uint32_t>(bytes.data()) != saved::magic) {
    return fail("NOT_AN_INDEX", "bytes");
  }
  const auto damaged = [] { return fail("DAMAGED_INDEX", "bytes"); };
  if (bytes.size() < saved::header_size + saved::checksum_size) return damaged();
  if (bytes[4] != saved::version) return fail("UNKNOWN_INDEX_VERSION", "bytes", saved::version, bytes[4]);
  const Bytes checked = bytes.first(bytes.size() - saved::checksum_size);
  const auto checksum = load_le<std::uint32_t>(bytes.data() + checked.size());
  if (crc32_compact(checked) != checksum || bytes[5] > greatest_distance) return damaged();

  Index index(bytes[5]);
  for (Bytes rest = checked.subspan(saved::header_size); !rest.empty();) {
    if (rest.size() < saved::entry_head_size || rest[8] > 1) return damaged();
    const std::size_t size = saved::entry_head_size + load_le<std::uint16_t>(&rest[9]);
    if (rest.size() < size) return damaged();
    const Id id{rest.first(size).subspan(saved::entry_head_size), rest[8] == 1};
    if (id.is_number && !saved::is_id_number(id.bytes)) return damaged();
    const auto is_new = index.add(id, load_le<Fingerprint>(rest.data()));
    if (!is_new) return std::unexpected(is_new.error());
    if (!*is_new) return damaged();
    rest = rest.subspan(size);
  }
  if (index.size() != load_le<std::uint32_t>(&bytes[6])) return damaged();
  return index;
}

}  // namespace hashlab::simhash
