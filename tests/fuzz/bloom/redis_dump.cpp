#include <cstddef>
#include <cstdint>

#include "tests/fuzz/bloom/round_trip.hpp"

using namespace hashlab;

namespace {

// Two full layers, so that one more item adds a third.
ByteList sound_dump() {
  auto filter = RedisBloomFilter::create({2, 0.01, {}, false});
  for (const char* item : {"a", "b", "c", "d", "e", "f"}) {
    if (!filter->insert(redis_bloom_hash(bytes_of(item)))) std::abort();
  }
  return dumped_bytes(*filter);
}

}  // namespace

// The first two bytes choose the header's size and the chunks' size.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 2) return 0;
  const auto check = [&](Bytes bytes, std::size_t header_size) {
    check_round_trip(load_joined_dump(bytes, header_size, 1 + (data[1] % 16)), bytes, dumped_bytes);
  };
  const Bytes rest{data + 2, size - 2};
  check(rest, data[0]);
  static const ByteList sound = sound_dump();
  check(patched(sound, rest), sizeof(redis_dump::Chain) + (2 * sizeof(redis_dump::Link)));
  return 0;
}
