// A digest behind plain function pointers, so that the bindings, HMAC and the tests are each written once.
//
// A hasher is trivially copyable, with update(Bytes) and a const digest(). It may also have a constructor
// from a seed, a `default_seed`, a `block_size` (for HMAC), and a static hash() that is quicker than a
// stream.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <new>
#include <span>
#include <string_view>
#include <type_traits>

#include "core/base/bytes.hpp"
#include "core/digest/many.hpp"

namespace hashlab {

inline constexpr std::size_t max_digest_size = 64;

// Room for any hasher. Its first `state_size` bytes may be copied away and back.
struct alignas(64) HasherState {
  std::array<std::uint8_t, 3072> bytes;
};

struct Algorithm {
  std::string_view name;
  std::uint32_t size;
  std::uint32_t block_size;
  std::uint32_t state_size;
  std::uint32_t default_seed;
  // wasm passes a span through memory, which a short key would notice.
  void (*hash_at)(const std::uint8_t* data, std::size_t size, std::uint64_t seed, std::uint8_t* digest);
  void (*start)(HasherState& state, std::uint64_t seed);
  void (*update)(HasherState& state, Bytes bytes);
  void (*finish)(const HasherState& state, std::uint8_t* digest);
  void (*hash_on_lanes)(std::span<const Bytes> messages, std::uint8_t* digests) = nullptr;

  void hash(Bytes message, std::uint64_t seed, std::uint8_t* digest) const {
    hash_at(message.data(), message.size(), seed, digest);
  }

  void hash_many(std::span<const Bytes> messages, std::uint64_t seed, std::uint8_t* digests) const {
    if (hash_on_lanes != nullptr) {
      hash_on_lanes(messages, digests);
      return;
    }
    for (std::size_t i = 0; i < messages.size(); ++i) hash(messages[i], seed, digests + (i * size));
  }
};

template <class Hasher>
class Erased {
 public:
  static constexpr Algorithm named(std::string_view name) {
    Algorithm algorithm{name, sizeof(Value), 0, sizeof(Hasher), 0, hash, start, update, finish};
    if constexpr (requires { Hasher::block_size; }) algorithm.block_size = Hasher::block_size;
    if constexpr (requires { Hasher::default_seed; }) algorithm.default_seed = Hasher::default_seed;
    return algorithm;
  }

 private:
  using Value = decltype(std::declval<const Hasher&>().digest());
  static_assert(std::is_trivially_copyable_v<Hasher> && sizeof(Hasher) <= sizeof(HasherState));
  static_assert(sizeof(Value) <= max_digest_size);

  // A number prints big-endian; an array is in its printed order already.
  static void store(const Value& value, std::uint8_t* digest) {
    if constexpr (std::integral<Value>) {
      store_be(digest, value);
    } else {
      std::memcpy(digest, &value, sizeof value);
    }
  }

  static void hash(const std::uint8_t* data, std::size_t size, std::uint64_t seed, std::uint8_t* digest) {
    const Bytes message{data, size};
    if constexpr (requires { Hasher::hash(message, seed); }) {
      store(Hasher::hash(message, seed), digest);
    } else if constexpr (requires { Hasher::hash(message); }) {
      store(Hasher::hash(message), digest);
    } else {
      HasherState state;
      start(state, seed);
      update(state, message);
      finish(state, digest);
    }
  }

  static void start(HasherState& state, std::uint64_t seed) {
    if constexpr (std::default_initializable<Hasher>) {
      new (&state) Hasher;
    } else {
      new (&state) Hasher(seed);
    }
  }

  [[gnu::noinline]] static void update(HasherState& state, Bytes bytes) {
    reinterpret_cast<Hasher&>(state).update(bytes);
  }

  [[gnu::noinline]] static void finish(const HasherState& state, std::uint8_t* digest) {
    store(reinterpret_cast<const Hasher&>(state).digest(), digest);
  }
};

template <class Rounds>
constexpr Algorithm algorithm_on_lanes(std::string_view name) {
  Algorithm algorithm = Erased<MerkleDamgard<Rounds>>::named(name);
  algorithm.hash_on_lanes = [](std::span<const Bytes> messages, std::uint8_t* digests) {
    hash_many<Rounds>(messages, reinterpret_cast<DigestOf<Rounds>*>(digests));
  };
  return algorithm;
}

}  // namespace hashlab
