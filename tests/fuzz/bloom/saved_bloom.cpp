#include <cstddef>
#include <cstdint>

#include "core/bloom/bloom_filter.hpp"
#include "tests/fuzz/bloom/round_trip.hpp"

using namespace hashlab;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto check = [](Bytes bytes) {
    check_round_trip(BloomFilter::load(SpanSource{bytes}), bytes, saved_bytes<BloomFilter>);
  };
  check({data, size});
  ByteList edited =
      patched(saved_bytes(*BloomFilter::create({size % 2 == 0 ? 99.0 : 384.0, 3}, 0, "bits", size % 2 != 0)),
              {data, size});
  check(edited);
  const std::size_t checked = edited.size() - 4;
  store_le(&edited[checked], crc32(Bytes(edited).first(checked)));
  check(edited);
  return 0;
}
