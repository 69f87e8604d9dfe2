// BF.SCANDUMP and BF.LOADCHUNK: a header with iterator 1, then the layers' bytes in chunks, each with the
// iterator 1 + the bytes sent so far. A dump has no checksum, but its header says most things twice.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "core/bloom/redis_filter.hpp"

namespace hashlab {

namespace redis_dump {

struct [[gnu::packed]] Chain {
  std::uint64_t items;
  std::uint32_t layers;
  std::uint32_t options;
  std::uint32_t expansion;
};

struct [[gnu::packed]] Link {
  std::uint64_t bytes;
  std::uint64_t bits;
  std::uint64_t items;
  double error_rate;
  double bits_per_item;
  std::uint32_t hashes;
  std::uint64_t capacity;
  std::uint8_t power_of_two;

  [[nodiscard]] RedisLayerPlan plan() const {
    return {static_cast<double>(capacity), error_rate, bits_per_item};
  }

  [[nodiscard]] bool is_sound() const {
    const bool is_rate = error_rate > 0 && error_rate < 1;
    if (!is_rate || capacity == 0 || items > capacity) return false;
    const double ratio = bits_per_item / RedisLayerPlan::of(1, error_rate).bits_per_item;
    if (!(std::abs(ratio - 1) < 1e-12)) return false;
    const FilterShape shape = plan().shape();
    return static_cast<double>(bits) == shape.bits && bytes == bits / 8 && hashes == shape.hashes &&
           power_of_two == 0;
  }

  [[nodiscard]] bool follows(const Link& full, std::uint32_t expansion) const {
    const RedisLayerPlan expected = full.plan().next(expansion);
    return full.items == full.capacity && plan().capacity == expected.capacity &&
           error_rate == expected.error_rate;
  }
};

// Sizes are not rounded to a power of two, and hashes have 64 bits.
inline constexpr std::uint32_t scaling_options = 5;
inline constexpr std::uint32_t non_scaling_options = 13;
inline constexpr std::uint32_t max_expansion = 32768;
inline constexpr std::size_t max_chunk = 16 << 20;

template <class Record>
std::span<std::uint8_t> record_bytes(Record& record) {
  return {reinterpret_cast<std::uint8_t*>(&record), sizeof record};
}

struct Header {
  Chain chain{};
  std::vector<Link> links;
};

Result<Header> read_header(const ByteSource auto& source) {
  Header header;
  Chain& chain = header.chain;
  if (source.size() < sizeof chain) return fail("NOT_A_REDIS_DUMP", "chunks");
  source.copy(0, record_bytes(chain));
  const bool scaling = chain.options == scaling_options;
  if ((!scaling && chain.options != non_scaling_options) || chain.layers == 0 ||
      source.size() != sizeof chain + (std::uint64_t{chain.layers} * sizeof(Link))) {
    return fail("NOT_A_REDIS_DUMP", "chunks");
  }
  if (chain.expansion > max_expansion || (scaling ? chain.expansion == 0 : chain.layers > 1)) {
    return fail("DAMAGED_FILTER", "chunks");
  }
  std::uint64_t items = 0;
  for (std::uint64_t i = 0; i < chain.layers; ++i) {
    Link link{};
    source.copy(sizeof chain + (i * sizeof link), record_bytes(link));
    if (!link.is_sound() || (i > 0 && !link.follows(header.links.back(), chain.expansion))) {
      return fail("DAMAGED_FILTER", "chunks");
    }
    items += link.items;
    header.links.push_back(link);
  }
  if (items != chain.items) return fail("DAMAGED_FILTER", "chunks");
  return header;
}

}  // namespace redis_dump

template <class Data>
struct DumpChunk {
  double iterator;
  Data data;
};

// Calls visit(DumpChunk<Bytes>) for each reply but the closing one.
void scan_dump(const RedisBloomFilter& filter, auto visit) {
  using namespace redis_dump;
  std::vector<std::uint8_t> header;
  const auto append = [&](auto record) {
    const Bytes bytes = record_bytes(record);
    header.insert(header.end(), bytes.begin(), bytes.end());
  };
  append(Chain{static_cast<std::uint64_t>(filter.info().items),
               static_cast<std::uint32_t>(filter.layers().size()),
               filter.scaling() ? scaling_options : non_scaling_options, filter.expansion()});
  for (const auto& [plan, items, layer] : filter.layers()) {
    append(Link{layer.bits().size() / 8, layer.bits().size(), items, plan.error_rate, plan.bits_per_item,
                layer.shape().hashes, static_cast<std::uint64_t>(plan.capacity), 0});
  }
  double iterator = 1;
  visit(DumpChunk<Bytes>{iterator, header});
  for (const RedisLayer& layer : filter.layers()) {
    for (Bytes rest = layer.filter.bits().bytes(); !rest.empty();) {
      const Bytes data = rest.first(std::min(rest.size(), max_chunk));
      iterator += static_cast<double>(data.size());
      visit(DumpChunk<Bytes>{iterator, data});
      rest = rest.subspan(data.size());
    }
  }
}

// `chunks` is a random-access range of DumpChunk<ByteSource>. Its lengths are checked before any allocation.
Result<RedisBloomFilter> load_dump(const auto& chunks) {
  if (chunks.empty() || chunks[0].iterator != 1) return fail("NOT_A_REDIS_DUMP", "chunks");
  const auto header = redis_dump::read_header(chunks[0].data);
  if (!header) return std::unexpected(header.error());
  double sent = 0;
  for (std::size_t i = 1; i < chunks.size(); ++i) {
    sent += static_cast<double>(chunks[i].data.size());
    if (chunks[i].iterator != 1 + sent)
      return fail("CHUNK_OUT_OF_PLACE", "chunks", i, 1 + sent, chunks[i].iterator);
  }
  double expected = 0;
  for (const auto& link : header->links) expected += static_cast<double>(link.bytes);
  if (sent != expected) return fail("WRONG_SAVED_LENGTH", "chunks", expected, sent);

  RedisBloomFilter filter(header->chain.expansion, header->chain.options == redis_dump::scaling_options);
  std::size_t next = 1;
  for (const auto& link : header->links) {
    if (auto added = filter.append(link.plan(), link.items, "chunks"); !added) {
      return std::unexpected(added.error());
    }
    for (std::span rest = filter.layers().back().filter.bits().bytes(); !rest.empty(); ++next) {
      const auto chunk = chunks[next];
      if (chunk.data.size() > rest.size()) return fail("DAMAGED_FILTER", "chunks");
      chunk.data.copy(0, rest.first(chunk.data.size()));
      rest = rest.subspan(chunk.data.size());
    }
  }
  return filter;
}

}  // namespace hashlab
