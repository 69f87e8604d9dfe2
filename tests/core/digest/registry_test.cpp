#include "core/digest/registry.hpp"

#include <algorithm>
#include <vector>

#include <boost/hash2/hmac.hpp>
#include <catch2/catch_test_macros.hpp>

#include "core/digest/hmac.hpp"
#include "tests/core/digest/samples.hpp"

using namespace hashlab;

namespace {

using Output = DigestBytes<max_digest_size>;

std::vector<Algorithm> every_algorithm() {
  std::vector<Algorithm> all;
  std::ranges::copy(common_digests(), std::back_inserter(all));
  std::ranges::copy(more_digests(), std::back_inserter(all));
  return all;
}

// The specification's tree, one compression at a time.
Blake3::Node blake3_model(Bytes input, std::uint32_t first_chunk = 0,
                          std::uint32_t root = Blake3Rounds::root) {
  using Rounds = Blake3Rounds;
  Blake3::Node node = Rounds::initial;
  std::array<std::uint8_t, 64> block{};
  const std::uint8_t* source = block.data();
  if (input.size() > 1024) {
    const std::size_t left = std::bit_floor(input.size() - 1);
    block = std::bit_cast<decltype(block)>(
        std::array{blake3_model(input.first(left), first_chunk, 0),
                   blake3_model(input.subspan(left), first_chunk + (left / 1024), 0)});
    Rounds::compress<std::uint32_t>(node, &source, 0, {0, 0, 64, Rounds::parent | root});
    return node;
  }
  for (std::size_t at = 0; at == 0 || at < input.size(); at += 64) {
    const std::uint32_t size = std::min<std::size_t>(64, input.size() - at);
    block = {};
    std::ranges::copy(input.subspan(at, size), block.begin());
    const std::uint32_t flags =
        (at == 0 ? Rounds::chunk_start : 0) | (at + size == input.size() ? Rounds::chunk_end | root : 0);
    Rounds::compress<std::uint32_t>(node, &source, 0, {first_chunk, 0, size, flags});
  }
  return node;
}

}  // namespace

TEST_CASE("every digest streams to its one-shot value, with its state moved between updates") {
  Random random(3);
  for (const Algorithm& algorithm : every_algorithm()) {
    for (const std::size_t size : {0, 1, 63, 64, 65, 241, 1024, 1025, 5000, 30'000}) {
      const auto message = sample_bytes(size);
      HasherState state;
      algorithm.start(state, 5);
      for (Bytes rest = message; !rest.empty();) {
        const Bytes part = rest.first(random.below(rest.size() + 1));
        algorithm.update(state, part);
        rest = rest.subspan(part.size());
        HasherState moved{};
        std::copy_n(state.bytes.begin(), algorithm.state_size, moved.bytes.begin());
        state = moved;
      }
      Output streamed{};
      Output whole{};
      algorithm.finish(state, streamed.data());
      algorithm.hash(message, 5, whole.data());
      CAPTURE(algorithm.name, size);
      REQUIRE(streamed == whole);
    }
  }
}

TEST_CASE("BLAKE3 on lanes builds the specification's tree") {
  // The published digest of no bytes starts af 13 49 b9.
  REQUIRE(blake3_model({})[0] == 0xb94913af);
  const auto data = sample_bytes(301 * 1024);
  for (const std::size_t chunks :
       {1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 15, 16, 17, 33, 127, 128, 129, 130, 257, 300}) {
    for (const std::size_t size : {(chunks * 1024) - 1, chunks * 1024, (chunks * 1024) + 1}) {
      CAPTURE(size);
      REQUIRE(Blake3::hash(Bytes(data).first(size)) == blake3_model(Bytes(data).first(size)));
    }
  }
}

TEST_CASE("HMAC equals Boost's as keys repeat and change") {
  static constexpr auto algorithms = common_digests();
  const auto message = sample_bytes(100);
  Hmac hmac;
  for (const std::size_t key_size : {0, 0, 1, 20, 20, 63, 64, 65, 65, 200}) {
    const auto key = sample_bytes(key_size, 2);
    boost::hash2::hmac<boost::hash2::sha2_256> oracle(key.data(), key.size());
    oracle.update(message.data(), message.size());
    Sha256Digest code;
    hmac.start(algorithms[2], key);
    hmac.update(message);
    hmac.finish(code.data());
    CAPTURE(key_size);
    REQUIRE(std::ranges::equal(code, oracle.result()));
  }
}
