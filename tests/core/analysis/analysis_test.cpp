#include <algorithm>
#include <map>

#include <boost/hash2/sha2.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "core/analysis/avalanche.hpp"
#include "core/analysis/collision.hpp"
#include "core/analysis/rounds.hpp"
#include "core/digest/hashers.hpp"
#include "core/digest/sha256.hpp"
#include "core/digest/times33.hpp"

using namespace hashlab;

static constexpr Algorithm sha256_algorithm = algorithm_on_lanes<Sha256Rounds>("sha256");

static auto boost_sha256(std::string_view text) {
  boost::hash2::sha2_256 hasher;
  hasher.update(text.data(), text.size());
  return hasher.result();
}

TEST_CASE("SHA-256 flips every bit about half the time") {
  // Five standard deviations of 400 fair coins.
  const auto [least, most] = std::ranges::minmax(avalanche_matrix(sha256_algorithm, 400));
  CHECK(least > 150);
  CHECK(most < 250);
}

TEST_CASE("times33 always flips the bit that changed, and none below it") {
  const auto flips = avalanche_matrix(Erased<RunningHasher<times33, times33_start>>::named("times33"), 50);
  for (std::size_t row = 0; row < avalanche_input_bits; ++row) {
    const std::size_t same_bit = 24 + (row % 8);
    CHECK(flips[(32 * row) + same_bit] == 50);
    for (std::size_t lower = same_bit + 1; lower < 32; ++lower) CHECK(flips[(32 * row) + lower] == 0);
  }
}

TEST_CASE("the collision found is the first that a plain map finds") {
  const unsigned bits = GENERATE(8, 13, 24, 27);
  std::map<std::uint64_t, std::uint32_t> seen;
  const auto found = find_collision(sha256_algorithm, "apple-", bits);
  REQUIRE(found);
  for (std::uint32_t number = 0;; ++number) {
    const auto digest = boost_sha256("apple-" + std::to_string(number));
    const auto [earlier, is_new] = seen.emplace(load_be<std::uint64_t>(digest.data()) >> (64 - bits), number);
    if (is_new) continue;
    CHECK(found->first == earlier->second);
    CHECK(found->second == number);
    break;
  }
}

// The registers after the first and last steps of NIST's worked example for "abc".
TEST_CASE("the recorded rounds are those of FIPS 180") {
  const auto steps = record_rounds<Sha256Rounds>(bytes_of("abc")).blocks.at(0).steps;
  REQUIRE(steps.size() == 64);
  CHECK(steps[0].word == 0x61626380);
  CHECK(steps[0].registers[0] == 0x5d6aebcd);
  CHECK(steps[0].registers[4] == 0xfa2a4622);
  CHECK(steps[63].registers[0] == 0x506e3058);
}

TEST_CASE("a recording ends in the digest, on either side of a block's border") {
  const std::string text(GENERATE(0, 55, 56, 64, 130), 'x');
  const auto recording = record_rounds<Sha256Rounds>(bytes_of(text));
  CHECK(recording.blocks.size() == ((text.size() + 8) / 64) + 1);
  CHECK(std::ranges::equal(recording.digest, boost_sha256(text)));
}
