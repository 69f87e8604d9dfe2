// Gives the libraries' digests and the small hashes the form of a hasher (algorithm.hpp).
#pragma once

#include <cstdint>
#include <cstring>

#include "core/base/bytes.hpp"
#include "core/digest/block_buffer.hpp"
#include "core/digest/sha256.hpp"
#include "core/digest/xxhash.hpp"

namespace hashlab {

template <class Library>
class BoostHasher {
 public:
  static constexpr std::size_t block_size = Library::block_size;

  void update(Bytes bytes) { state_.update(bytes.data(), bytes.size()); }
  // Boost's result() changes the state, so it is taken from a copy.
  [[nodiscard]] auto digest() const { return Library(state_).result(); }

 private:
  Library state_;
};

// A hash whose result is its whole state.
template <auto Continue, std::uint32_t Start>
class RunningHasher {
 public:
  static constexpr std::uint32_t default_seed = Start;

  explicit RunningHasher(std::uint32_t seed) : value_(seed) {}
  void update(Bytes bytes) { value_ = Continue(bytes, value_); }
  [[nodiscard]] std::uint32_t digest() const { return value_; }

 private:
  std::uint32_t value_;
};

template <class State, auto Hash, auto Reset, auto Update, auto Digest>
class XxHasher {
 public:
  static auto hash(Bytes bytes, std::uint64_t seed) { return Hash(bytes.data(), bytes.size(), seed); }

  explicit XxHasher(std::uint64_t seed) { Reset(&state_, seed); }
  void update(Bytes bytes) { Update(&state_, bytes.data(), bytes.size()); }
  [[nodiscard]] auto digest() const { return Digest(&state_); }

 private:
  State state_{};
};

using Xxh32 = XxHasher<XXH32_state_t, XXH32, XXH32_reset, XXH32_update, XXH32_digest>;
using Xxh64 = XxHasher<XXH64_state_t, XXH64, XXH64_reset, XXH64_update, XXH64_digest>;
using Xxh3 = XxHasher<XXH3_state_t, XXH3_64bits_withSeed, XXH3_64bits_reset_withSeed, XXH3_64bits_update,
                      XXH3_64bits_digest>;

// SHA-256 from another start, less its last word.
class Sha224 {
 public:
  static constexpr std::size_t block_size = Sha256::block_size;

  void update(Bytes bytes) { state_.update(bytes); }

  [[nodiscard]] DigestBytes<28> digest() const {
    DigestBytes<28> digest;
    std::memcpy(digest.data(), state_.digest().data(), digest.size());
    return digest;
  }

 private:
  struct Rounds : Sha256Rounds {
    static constexpr std::array<std::uint32_t, 8> initial{0xc1059ed8, 0x367cd507, 0x3070dd17, 0xf70e5939,
                                                          0xffc00b31, 0x68581511, 0x64f98fa7, 0xbefa4fa4};
  };

  MerkleDamgard<Rounds> state_;
};

}  // namespace hashlab
