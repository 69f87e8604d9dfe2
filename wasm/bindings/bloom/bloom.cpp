// The three filters behind one handle, so that TypeScript needs add and has only once.
// optimize: size
#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <variant>
#include <vector>

#include "core/base/bytes.hpp"
#include "core/base/short_bytes.hpp"

// Compiling for size inlines next to nothing, so all that runs for each item asks for it by attribute.
#pragma clang attribute push([[gnu::always_inline]], apply_to = function)
#include "core/digest/murmur3.hpp"
#pragma clang attribute pop

#include "core/bloom/bloom_filter.hpp"
#include "core/bloom/guava_filter.hpp"
#include "core/bloom/redis_dump.hpp"
#include "wasm/bindings/bloom/borrowed.hpp"
#include "wasm/bindings/support/module.hpp"

namespace {

using namespace hashlab;
using namespace hashlab::js;
using std::uint32_t;

using Filter = std::variant<BloomFilter, RedisBloomFilter, GuavaBloomFilter>;

template <class Kind>
Result<std::unique_ptr<Filter>> handle_of(Result<Kind> filter) {
  return hand_over(std::move(filter).transform([](Kind kind) { return Filter(std::move(kind)); }));
}

// Unlike std::visit, this makes no indirect call, so that hashing is inlined.
[[gnu::always_inline, gnu::flatten]] inline auto with(Filter& filter, auto use) {
  if (auto* own = std::get_if<BloomFilter>(&filter)) return use(*own);
  if (auto* redis = std::get_if<RedisBloomFilter>(&filter)) return use(*redis);
  return use(std::get<GuavaBloomFilter>(filter));
}

// For the two kinds that are saved as one run of bytes.
auto with_savable(Filter& filter, auto use) {
  if (auto* own = std::get_if<BloomFilter>(&filter)) return use(*own);
  return use(std::get<GuavaBloomFilter>(filter));
}

// 1 for a new item, 0 for a known one, and -1 with the error reported.
[[gnu::always_inline, gnu::flatten]] inline int insert(auto& filter, HashPair hash) {
  const auto is_new = filter.insert(hash);
  if constexpr (std::is_same_v<decltype(is_new), const bool>) {
    return is_new;
  } else {
    if (is_new) return *is_new;
    report(is_new.error());
    return -1;
  }
}

struct LayerInfo {
  double capacity;
  double items;
  double error_rate;
  double bits;
  uint32_t hashes;
};

void expose_items() {
  expose("add", [](Filter& filter, uint32_t length) {
    return with(filter, [&](auto& kind) { return insert(kind, kind.hash(input(length))); });
  });
  expose("has", [](Filter& filter, uint32_t length) {
    return with(filter, [&](auto& kind) { return kind.contains(kind.hash(input(length))) ? 1 : 0; });
  });
  // Each leaves a byte an item in the output area. Adding returns how many items were taken.
  expose("addMany", [](Filter& filter, uint32_t count) {
    return with(filter, [&](auto& kind) {
      uint32_t taken = 0;
      for_each_hash(kind, batch(count), [&](std::size_t index, HashPair hash) {
        const int reply = insert(kind, hash);
        if (reply < 0) return false;
        output()[index] = reply;
        ++taken;
        return true;
      });
      return taken;
    });
  });
  expose("hasMany", [](Filter& filter, uint32_t count) {
    with(filter, [&](auto& kind) {
      for_each_hash(kind, batch(count), [&](std::size_t index, HashPair hash) {
        output()[index] = kind.contains(hash) ? 1 : 0;
        return true;
      });
    });
  });
}

void expose_redis() {
  expose("createRedis",
         [](const RedisBloomOptions& options) { return handle_of(RedisBloomFilter::create(options)); });
  expose("loadRedis", [](const BorrowedDump& chunks) { return handle_of(load_dump(chunks)); });
  expose("scanDump", [](Filter& filter, const BorrowedDump& chunks) {
    scan_dump(std::get<RedisBloomFilter>(filter), [&](DumpChunk<Bytes> chunk) { chunks.push_copy(chunk); });
  });
  expose("redisInfo", [](Filter& filter) { return std::get<RedisBloomFilter>(filter).info(); });
  expose("redisLayers", [](Filter& filter) {
    std::vector<LayerInfo> layers;
    for (const auto& [plan, items, layer] : std::get<RedisBloomFilter>(filter).layers()) {
      layers.push_back({plan.capacity, static_cast<double>(items), plan.error_rate, layer.shape().bits,
                        layer.shape().hashes});
    }
    return layers;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(bloom) {
  expose_items();
  expose_redis();
  expose_free<Filter>("freeFilter");
  expose("shape", [](Filter& filter) { return with(filter, [](auto& kind) { return kind.shape(); }); });
  expose("estimatedCount",
         [](Filter& filter) { return with(filter, [](auto& kind) { return kind.estimated_count(); }); });
  expose("errorRate",
         [](Filter& filter) { return with(filter, [](auto& kind) { return kind.error_rate(); }); });

  expose("createSized", [](double capacity, double error_rate, uint32_t seed) {
    return handle_of(BloomFilter::sized(capacity, error_rate, seed));
  });
  expose("createShaped", [](double bits, uint32_t hashes, uint32_t seed) {
    return handle_of(BloomFilter::create({bits, hashes}, seed, "bits"));
  });
  expose("load", [](const BorrowedBytes& bytes) { return handle_of(BloomFilter::load(bytes)); });
  expose("unite", [](Filter& filter, Filter& other) {
    return std::get<BloomFilter>(filter).unite(std::get<BloomFilter>(other));
  });

  expose("createGuava", [](double capacity, double error_rate) {
    return handle_of(guava_shape(capacity, error_rate).and_then([](FilterShape shape) {
      return GuavaBloomFilter::create(shape, "capacity");
    }));
  });
  expose("loadGuava", [](const BorrowedBytes& bytes) { return handle_of(GuavaBloomFilter::load(bytes)); });
  expose("uniteGuava", [](Filter& filter, Filter& other) {
    return std::get<GuavaBloomFilter>(filter).merge(std::get<GuavaBloomFilter>(other));
  });

  expose("savedSize", [](Filter& filter) {
    return with_savable(filter, [](auto& kind) { return static_cast<double>(kind.saved_size()); });
  });
  expose("save", [](Filter& filter, const BorrowedBytes& bytes) {
    double offset = 0;
    const auto write = [&](Bytes part) {
      bytes.write(offset, part);
      offset += static_cast<double>(part.size());
    };
    with_savable(filter, [&](auto& kind) { kind.save(write); });
  });
}
