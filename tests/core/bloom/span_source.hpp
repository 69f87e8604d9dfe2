// Saved filters as plain bytes, for the tests and the fuzzers.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

#include "core/bloom/redis_dump.hpp"

namespace hashlab {

using ByteList = std::vector<std::uint8_t>;

struct SpanSource {
  Bytes bytes;

  [[nodiscard]] std::uint64_t size() const { return bytes.size(); }

  void copy(std::uint64_t offset, std::span<std::uint8_t> to) const {
    if (offset + to.size() > bytes.size()) std::abort();
    std::ranges::copy(bytes.subspan(offset, to.size()), to.begin());
  }
};

ByteList saved_bytes(const auto& filter) {
  ByteList bytes;
  filter.save([&](Bytes part) { bytes.insert(bytes.end(), part.begin(), part.end()); });
  return bytes;
}

// A dump's header and data, joined.
inline ByteList dumped_bytes(const RedisBloomFilter& filter) {
  ByteList bytes;
  scan_dump(filter,
            [&](DumpChunk<Bytes> chunk) { bytes.insert(bytes.end(), chunk.data.begin(), chunk.data.end()); });
  return bytes;
}

// Loads a joined dump again, with its data cut into chunks of `chunk_size` bytes.
inline Result<RedisBloomFilter> load_joined_dump(Bytes bytes, std::size_t header_size,
                                                 std::size_t chunk_size) {
  header_size = std::min(header_size, bytes.size());
  std::vector<DumpChunk<SpanSource>> chunks{{1, {bytes.first(header_size)}}};
  for (Bytes rest = bytes.subspan(header_size); !rest.empty();) {
    const Bytes data = rest.first(std::min(chunk_size, rest.size()));
    chunks.push_back({chunks.back().iterator + static_cast<double>(data.size()), {data}});
    rest = rest.subspan(data.size());
  }
  return load_dump(chunks);
}

}  // namespace hashlab
