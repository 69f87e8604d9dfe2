#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include "core/base/random.hpp"
#include "core/simhash/index.hpp"
#include "core/simhash/survey.hpp"

using namespace hashlab;
using namespace hashlab::simhash;

namespace {

std::vector<Fingerprint> clustered_fingerprints(std::size_t count, std::uint32_t centres) {
  Random random(count);
  std::vector<Fingerprint> fingerprints(count);
  for (Fingerprint& fingerprint : fingerprints) {
    fingerprint = mix64(random.below(centres));
    for (std::uint32_t flips = random.below(7); flips > 0; --flips) fingerprint ^= 1ULL << random.below(64);
  }
  return fingerprints;
}

}  // namespace

TEST_CASE("an index of several pages agrees with a scan, before and after it rebuilds itself") {
  const auto fingerprints = clustered_fingerprints(10'000, 50);
  Index index(3);
  for (std::size_t i = 0; i < fingerprints.size(); ++i) {
    REQUIRE(index.add({bytes_of(std::to_string(i)), false}, fingerprints[i]) == true);
  }
  Buffer<Match> matches;
  std::size_t removed = 0;
  for (const std::size_t first : {0, 3000, 7000}) {
    for (; removed < first; ++removed) REQUIRE(index.remove({bytes_of(std::to_string(removed)), false}));
    for (std::uint32_t query = 0; query < 80; ++query) {
      const std::uint32_t reach = query % 8;
      std::vector<std::pair<std::uint32_t, std::size_t>> expected;
      for (std::size_t i = first; i < fingerprints.size(); ++i) {
        const std::uint32_t distance = hamming_distance(fingerprints[i], fingerprints[query]);
        if (distance <= reach) expected.emplace_back(distance, i);
      }
      std::ranges::sort(expected);
      REQUIRE(index.near(fingerprints[query], reach, matches));
      decltype(expected) found;
      for (const Match& match : matches) {
        found.emplace_back(match.distance, std::stoul(std::string(text_of(index.id(match.link).bytes))));
      }
      REQUIRE(found == expected);
    }
  }
}

TEST_CASE("a survey counts every pair, and its stretches are the clusters at any threshold") {
  const auto fingerprints = clustered_fingerprints(200, 20);
  const Survey result = survey(fingerprints);
  const auto& visits = result.visits;
  REQUIRE(visits.size() == fingerprints.size());
  std::array<std::uint32_t, fingerprint_bits + 1> pairs{};
  for (std::size_t later = 1; later < visits.size(); ++later) {
    const Fingerprint own = fingerprints[visits[later].item];
    REQUIRE(hamming_distance(own, fingerprints[visits[later].nearest]) == visits[later].gap);
    // No pair may be nearer than a gap between them, or some threshold would part a cluster.
    std::uint32_t widest_gap = 0;
    for (std::size_t earlier = later; earlier-- > 0;) {
      widest_gap = std::max(widest_gap, visits[earlier + 1].gap);
      const std::uint32_t distance = hamming_distance(own, fingerprints[visits[earlier].item]);
      ++pairs[distance];
      REQUIRE(distance >= widest_gap);
    }
  }
  CHECK(result.pairs == pairs);
  CHECK(survey({}).visits.empty());
}
