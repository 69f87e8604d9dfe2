#include "core/digest/crc32.hpp"

#include <boost/crc.hpp>
#include <catch2/catch_test_macros.hpp>

#include "tests/core/digest/samples.hpp"

using namespace hashlab;

TEST_CASE("CRC-32 equals Boost's on both sides of the folding's borders") {
  const auto data = sample_bytes(40'000);
  for (const std::size_t border : {0, 2400, 1200 + 8192, 1200 + (2 * 8192), 39'000}) {
    for (std::size_t size = border == 0 ? 0 : border - 20; size < border + 40; ++size) {
      const Bytes message = Bytes(data).subspan(size % 3, size);
      boost::crc_32_type oracle;
      oracle.process_bytes(message.data(), size);
      CAPTURE(size);
      REQUIRE(crc32(message) == oracle.checksum());
      REQUIRE(crc32_compact(message) == oracle.checksum());
      REQUIRE(crc32(message.subspan(size / 5), crc32(message.first(size / 5))) == oracle.checksum());
    }
  }
}
