#include <catch2/catch_test_macros.hpp>

#include "core/digest/fnv1a.hpp"
#include "core/digest/murmur3.hpp"
#include "core/digest/times33.hpp"
#include "core/digest/xxhash.hpp"

using namespace hashlab;

TEST_CASE("the small hashes give their published values") {
  CHECK(murmur3_32(bytes_of("foo")) == 4138058784U);
  CHECK(murmur3_128(bytes_of("hello")) ==
        std::array<std::uint64_t, 2>{0xcbd8a7b341bd9b02, 0x5b1e906a48ae1d19});
  CHECK(fnv1a32(bytes_of("foobar")) == 0xbf9cf968);
  CHECK(times33(bytes_of("a\xff")) == (((5381 * 33) + 97) * 33) + 255);
  CHECK(xxh32({}) == 0x02cc5d05);
  CHECK(xxh64({}) == 0xef46db3751d8e999);
  CHECK(xxh3({}) == 0x2d06800538d394c2);
}
