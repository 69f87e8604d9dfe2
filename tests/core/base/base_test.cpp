#include <array>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include "core/base/buffer.hpp"
#include "core/base/bytes.hpp"
#include "core/base/hex.hpp"
#include "core/base/random.hpp"
#include "core/base/short_bytes.hpp"
#include "core/base/trace.hpp"

using namespace hashlab;

TEST_CASE("words are read in the stated byte order") {
  const std::array<std::uint8_t, 4> bytes{1, 2, 3, 4};
  CHECK(load_le<std::uint32_t>(bytes.data()) == 0x04030201);
  CHECK(load_be<std::uint32_t>(bytes.data()) == 0x01020304);
}

TEST_CASE("hex is spelled over its own bytes") {
  std::array<std::uint8_t, 16> bytes{0x01, 0x23, 0x45, 0x67, 0x89, 0xab, 0xcd, 0xef};
  spell_hex(bytes.data(), 8);
  CHECK(text_of(bytes) == "0123456789abcdef");
}

TEST_CASE("a padded word is what zeros after the item would give") {
  for (std::size_t size = 0; size <= 24; ++size) {
    std::array<std::uint8_t, 40> padded{};
    for (std::size_t i = 0; i < size; ++i) padded[i] = 0xff - i;
    const std::vector item(padded.data(), &padded[size]);
    for (std::size_t at = 0; at < padded.size(); at += 8) {
      CHECK(padded_word(item, at) == load_le<std::uint64_t>(&padded[at]));
    }
  }
}

TEST_CASE("a buffer that cannot grow keeps its items") {
  auto buffer = Buffer<std::uint64_t>::zeroed(3, "size");
  REQUIRE(buffer->push_back(7, "item"));
  const auto grown = buffer->resize(1ULL << 61, "size");
  REQUIRE_FALSE(grown);
  CHECK(grown.error().code == "OUT_OF_MEMORY");
  CHECK(std::ranges::equal(*buffer, std::array{0, 0, 0, 7}));
}

// java.util.SplittableRandom(0).nextLong(), OpenJDK 17.
TEST_CASE("Random is SplitMix64") {
  Random random(0);
  CHECK(random.next() == 0xe220a8397b1dcdaf);
  CHECK(random.next() == 0x6e789e6aa1b965f4);
}

TEST_CASE("a recorder stops at its limit and says so") {
  Recorder<int> recorder{.limit = 2};
  for (const int fact : {1, 2, 3}) recorder(fact);
  CHECK(recorder.facts.size() == 2);
  CHECK(recorder.truncated);
}
