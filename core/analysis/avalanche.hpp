// How often each output bit of a digest flips when one input bit does. An ideal digest gives 1/2 everywhere.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/base/random.hpp"
#include "core/digest/algorithm.hpp"

namespace hashlab {

inline constexpr std::size_t avalanche_input_bits = 64;

// Counts of flips over `samples` random 8-byte inputs: a row for each input bit, a column for each output
// bit, both from the first byte's top bit on.
inline std::vector<std::uint16_t> avalanche_matrix(const Algorithm& algorithm, std::uint16_t samples) {
  const std::size_t columns = std::size_t{8} * algorithm.size;
  std::vector<std::uint16_t> flips(avalanche_input_bits * columns);
  // Each input with one bit flipped, then the input itself.
  std::array<std::array<std::uint8_t, 8>, avalanche_input_bits + 1> inputs{};
  std::array<Bytes, inputs.size()> messages;
  std::vector<std::uint8_t> digests(inputs.size() * algorithm.size);
  const std::uint8_t* original = &digests[avalanche_input_bits * algorithm.size];

  Random random(1);
  for (std::uint16_t sample = 0; sample < samples; ++sample) {
    const std::uint64_t input = random.next();
    for (std::size_t row = 0; row < inputs.size(); ++row) {
      store_be(inputs[row].data(), row < avalanche_input_bits ? input ^ (1ULL << (63 - row)) : input);
      messages[row] = inputs[row];
    }
    algorithm.hash_many(messages, algorithm.default_seed, digests.data());
    for (std::size_t byte = 0; byte < avalanche_input_bits * algorithm.size; ++byte) {
      const unsigned changed = digests[byte] ^ original[byte % algorithm.size];
      for (unsigned bit = 0; bit < 8; ++bit) flips[(8 * byte) + bit] += (changed >> (7 - bit)) & 1;
    }
  }
  return flips;
}

}  // namespace hashlab
