#include <cstddef>
#include <cstdint>

#include "core/bloom/guava_filter.hpp"
#include "tests/fuzz/bloom/round_trip.hpp"

using namespace hashlab;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto check = [](Bytes bytes) {
    check_round_trip(GuavaBloomFilter::load(SpanSource{bytes}), bytes, saved_bytes<GuavaBloomFilter>);
  };
  check({data, size});
  check(patched(saved_bytes(*GuavaBloomFilter::create({128, 3}, "bits")), {data, size}));
  return 0;
}
