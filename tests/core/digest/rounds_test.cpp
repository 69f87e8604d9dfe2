#include <algorithm>
#include <vector>

#include <boost/hash2/md5.hpp>
#include <boost/hash2/sha1.hpp>
#include <boost/hash2/sha2.hpp>
#include <catch2/catch_template_test_macros.hpp>
#include <catch2/catch_test_macros.hpp>

#include "core/digest/md5.hpp"
#include "core/digest/sha1.hpp"
#include "core/digest/sha256.hpp"
#include "tests/core/digest/samples.hpp"

using namespace hashlab;

namespace {

template <class OurRounds, class Oracle>
struct BesideBoost {
  using Rounds = OurRounds;

  static DigestOf<Rounds> expected(Bytes message) {
    Oracle oracle;
    oracle.update(message.data(), message.size());
    return std::bit_cast<DigestOf<Rounds>>(oracle.result());
  }
};

using Md5Pair = BesideBoost<Md5Rounds, boost::hash2::md5_128>;
using Sha1Pair = BesideBoost<Sha1Rounds, boost::hash2::sha1_160>;
using Sha256Pair = BesideBoost<Sha256Rounds, boost::hash2::sha2_256>;

template <class Rounds>
std::vector<typename Rounds::Step> steps_of_abc() {
  std::vector<typename Rounds::Step> steps;
  ChainState<Rounds> state = Rounds::initial;
  compress_blocks<Rounds>(state, Padding<Rounds>(bytes_of("abc"), 3).blocks(),
                          [&](const auto& step) { steps.push_back(step); });
  return steps;
}

}  // namespace

TEMPLATE_TEST_CASE("one message equals Boost's in every padding case", "", Md5Pair, Sha1Pair, Sha256Pair) {
  for (std::size_t size = 0; size < 200; ++size) {
    const auto message = sample_bytes(size);
    CAPTURE(size);
    REQUIRE(MerkleDamgard<typename TestType::Rounds>::hash(message) == TestType::expected(message));
  }
}

TEMPLATE_TEST_CASE("lanes equal Boost's for any count and mix of lengths", "", Md5Pair, Sha1Pair,
                   Sha256Pair) {
  using Rounds = TestType::Rounds;
  Random random(7);
  for (std::size_t count = 0; count < 70; ++count) {
    // Each in an allocation of its own, so that ASan sees a read past any of them.
    std::vector<std::vector<std::uint8_t>> owners(count);
    for (auto& owner : owners)
      owner = sample_bytes(random.below(random.below(5) == 0 ? 3000 : 130), random.next());
    const std::vector<Bytes> messages(owners.begin(), owners.end());
    std::vector<DigestOf<Rounds>> digests(count);
    hash_many<Rounds>(messages, digests.data());
    CAPTURE(count);
    REQUIRE(std::ranges::equal(digests, messages, {}, {}, TestType::expected));
  }
}

TEST_CASE("padding holds all 64 bits of the length") {
  const std::uint64_t length = 0x0020'0001'0000'0040;
  CHECK(load_le<std::uint64_t>(Padding<Md5Rounds>({}, length).blocks().data() + 56) == 0x0100'0008'0000'0200);
  CHECK(load_be<std::uint64_t>(Padding<Sha256Rounds>({}, length).blocks().data() + 56) ==
        0x0100'0008'0000'0200);
}

TEST_CASE("a tracer sees the steps of FIPS 180's worked examples") {
  const auto sha256_steps = steps_of_abc<Sha256Rounds>();
  REQUIRE(sha256_steps.size() == 64);
  CHECK(sha256_steps[0].word == 0x61626380);
  CHECK(sha256_steps[0].constant == 0x428a2f98);
  CHECK(sha256_steps[0].registers[0] == 0x5d6aebcd);
  CHECK(sha256_steps[0].registers[4] == 0xfa2a4622);
  CHECK(sha256_steps[17].word == 0x000f0000);
  CHECK(sha256_steps[63].registers[0] == 0x506e3058);
  CHECK(steps_of_abc<Sha1Rounds>().at(0).registers[0] == 0x0116fc33);
  // MD5 of abc starts 90 01 50 98: the last step's a, plus the initial one.
  CHECK(steps_of_abc<Md5Rounds>().at(63).registers[0] + Md5Rounds::initial[0] == 0x98500190);
}
