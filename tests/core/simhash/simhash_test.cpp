#include "core/simhash/simhash.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "core/base/random.hpp"

using namespace hashlab;
using namespace hashlab::simhash;

TEST_CASE("equal votes count as weighted ones do, across the byte counters' limit") {
  const int count = GENERATE(0, 1, 254, 255, 256, 1000);
  Random random(count);
  Tally weighted;
  Tally counted;
  EqualVotes votes(counted, 0.25);
  std::array<double, fingerprint_bits> expected{};
  for (int i = 0; i < count; ++i) {
    const std::uint64_t hash = random.next() | 1;
    weighted.add(hash, 0.25);
    votes.add(hash);
    for (std::size_t bit = 0; bit < expected.size(); ++bit)
      expected[bit] += (hash >> bit) % 2 == 1 ? 0.25 : 0;
  }
  votes.flush();
  CHECK(weighted.in_favour == expected);
  CHECK(counted.in_favour == expected);
  CHECK(counted.total == count * 0.25);
}

TEST_CASE("a tie gives 0") {
  Tally tally;
  tally.add(0b0011, 2);
  tally.add(0b0101, 2);
  CHECK(tally.fingerprint() == 0b0001);
}

TEST_CASE("Python's scheme gives the package's fingerprints") {
  TextReader reader;
  CHECK(reader.fingerprint({}, Scheme::python) == 0xe9800998ecf8427e);
  CHECK(reader.fingerprint(bytes_of("ΟΔΟΣ İstanbul Straße"), Scheme::python) == 0x0547eed593649871);
}

TEST_CASE("no character grows past the room that is made for it") {
  const auto& tables = unicode::Tables::get();
  const auto size_of = [](char32_t point) {
    std::array<std::uint8_t, 4> bytes;
    std::uint8_t* end = bytes.data();
    unicode::encode(point, end);
    const std::uint8_t* at = bytes.data();
    return unicode::decode(at) == point && at == end ? end - bytes.data() : -1;
  };
  std::vector<std::uint32_t> faulty;
  for (char32_t point = 1; point < unicode::code_points; ++point) {
    std::ptrdiff_t folded = 0;
    for (const char32_t part : tables.fold(point)) folded += part == 0 ? 0 : size_of(part);
    if (std::max(folded, size_of(tables.lower(point))) > unicode::max_growth * size_of(point))
      faulty.push_back(point);
  }
  CHECK(faulty.empty());
}

TEST_CASE("a text gives the fingerprint of its features, wherever it ends") {
  const auto scheme = GENERATE(Scheme::v1, Scheme::python);
  const std::array pieces{"a", "Supercalifragilistic", " ", "中", "한", "ΐ", "Σ", "𠀀", "\u0301", "7"};
  Random random(1);
  std::string text = "x";
  for (int round = 0; round < 400; ++round) {
    text += pieces[random.below(pieces.size())];
    // A new reader and an exact copy, so that the sanitizer sees any step past an end.
    TextReader reader;
    const std::vector<std::uint8_t> bytes(text.begin(), text.end());
    FeatureVote vote(scheme);
    REQUIRE(reader.for_each_feature(bytes, scheme,
                                    [&](Bytes feature, double weight) { vote.add(feature, weight); }));
    REQUIRE(reader.fingerprint(bytes, scheme) == vote.finish().fingerprint());
  }
}
