#include <cmath>
#include <cstdint>
#include <string>

#include <catch2/catch_test_macros.hpp>

#include "core/base/random.hpp"
#include "core/bloom/bloom_filter.hpp"
#include "core/bloom/guava_filter.hpp"
#include "core/bloom/item_hashes.hpp"
#include "core/bloom/rounded_log.hpp"
#include "tests/core/bloom/span_source.hpp"

using namespace hashlab;

TEST_CASE("MurmurHash64A gives SMHasher's verification value") {
  ByteList key;
  ByteList hashes(8 * 256);
  for (std::size_t length = 0; length < 256; ++length) {
    store_le(&hashes[8 * length], murmur64a(key, 256 - length));
    key.push_back(length);
  }
  REQUIRE(static_cast<std::uint32_t>(murmur64a(hashes, 0)) == 0x1f0d3804);
}

TEST_CASE("the logarithm is the nearest double for the rates that people choose") {
  for (int step = 1; step <= 2500; ++step) {
    for (const double rate : {step / 1e4, step / 1e9, std::ldexp(step / 1e4, -60)}) {
      const long double exact = -std::log(static_cast<long double>(rate));
      const double ours = rounded_minus_log(rate);
      REQUIRE(std::abs(ours - exact) <= 0.501L * (std::nextafter(ours, 1e9) - ours));
    }
  }
}

TEST_CASE("a position is the documented 128-bit product, up to the largest filter") {
  Random random(1);
  for (const std::uint64_t bits :
       {std::uint64_t{1}, std::uint64_t{8}, std::uint64_t{1} << 32, max_filter_bits}) {
    for (int i = 0; i < 1000; ++i) {
      const std::uint64_t value = random.next();
      const __uint128_t scrambled = (value ^ (value >> 32)) * 0x9e3779b97f4a7c15;
      REQUIRE(scrambled_position(value, bits) == static_cast<std::uint64_t>(((scrambled >> 4) * bits) >> 60));
    }
  }
}

TEST_CASE("an item is found exactly when adding it would change nothing") {
  for (std::uint32_t hashes = 1; hashes <= 13; ++hashes) {
    auto filter = BloomFilter::create({1001, hashes}, 7, "bits");
    for (int i = 0; i < 500; ++i) {
      const HashPair hash = filter->hash(bytes_of(std::to_string(i)));
      const bool found = filter->contains(hash);
      REQUIRE(filter->insert(hash) == !found);
      REQUIRE(filter->contains(hash));
    }
  }
}

TEST_CASE("a saved filter with any bit flipped or any end cut off is refused") {
  auto filter = BloomFilter::create({77, 3}, 5, "bits");
  filter->insert(filter->hash(bytes_of("a")));
  const ByteList saved = saved_bytes(*filter);
  REQUIRE(BloomFilter::load(SpanSource{saved}));
  for (std::size_t bit = 0; bit < 8 * saved.size(); ++bit) {
    ByteList altered = saved;
    altered[bit / 8] ^= 1 << (bit % 8);
    REQUIRE_FALSE(BloomFilter::load(SpanSource{altered}));
    REQUIRE_FALSE(BloomFilter::load(SpanSource{Bytes(saved).first(bit / 8)}));
  }
}

TEST_CASE("Guava's header is checked against the length before anything is allocated") {
  const ByteList huge{1, 5, 0x7f, 0xff, 0xff, 0xff, 0, 0, 0, 0, 0, 0, 0, 0};
  REQUIRE(GuavaBloomFilter::load(SpanSource{huge}).error().code == "WRONG_SAVED_LENGTH");
}

TEST_CASE("a Redis chunk may have any size, but may not span layers") {
  auto filter = RedisBloomFilter::create({4, 0.01, {}, false});
  for (int i = 0; i < 10; ++i) REQUIRE(filter->insert(redis_bloom_hash(bytes_of(std::to_string(i)))));
  REQUIRE(filter->layers().size() == 2);
  const ByteList dump = dumped_bytes(*filter);
  const std::size_t header_size = 20 + (2 * 53);
  REQUIRE(dumped_bytes(*load_joined_dump(dump, header_size, 2)) == dump);
  REQUIRE(load_joined_dump(dump, header_size, 3).error().code == "DAMAGED_FILTER");
}
