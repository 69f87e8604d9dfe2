// Every digest, under its exported name. Each list becomes one wasm module.
#pragma once

#include <array>

#include <boost/hash2/blake2.hpp>
#include <boost/hash2/ripemd.hpp>
#include <boost/hash2/sha2.hpp>
#include <boost/hash2/sha3.hpp>

#include "core/digest/algorithm.hpp"
#include "core/digest/blake3.hpp"
#include "core/digest/crc32.hpp"
#include "core/digest/fnv1a.hpp"
#include "core/digest/hashers.hpp"
#include "core/digest/md5.hpp"
#include "core/digest/murmur3.hpp"
#include "core/digest/sha1.hpp"
#include "core/digest/sha256.hpp"
#include "core/digest/times33.hpp"

namespace hashlab {

// Functions, so that a module holds only the list that it asks for.
constexpr auto common_digests() {
  return std::array{
      algorithm_on_lanes<Md5Rounds>("md5"),
      algorithm_on_lanes<Sha1Rounds>("sha1"),
      algorithm_on_lanes<Sha256Rounds>("sha256"),
  };
}

constexpr auto more_digests() {
  namespace hash2 = boost::hash2;
  return std::array{
      Erased<Sha224>::named("sha224"),
      Erased<BoostHasher<hash2::sha2_384>>::named("sha384"),
      Erased<BoostHasher<hash2::sha2_512>>::named("sha512"),
      Erased<BoostHasher<hash2::sha3_256>>::named("sha3_256"),
      Erased<BoostHasher<hash2::sha3_512>>::named("sha3_512"),
      Erased<BoostHasher<hash2::blake2b_512>>::named("blake2b"),
      Erased<Blake3>::named("blake3"),
      Erased<BoostHasher<hash2::ripemd_160>>::named("ripemd160"),
      Erased<RunningHasher<crc32, 0>>::named("crc32"),
      Erased<Xxh32>::named("xxh32"),
      Erased<Xxh64>::named("xxh64"),
      Erased<Xxh3>::named("xxh3"),
      Erased<Murmur3<Murmur32Mixer>>::named("murmur3_32"),
      Erased<Murmur3<Murmur128Mixer>>::named("murmur3_128"),
      Erased<RunningHasher<fnv1a32, fnv1a32_start>>::named("fnv1a32"),
      Erased<RunningHasher<times33, times33_start>>::named("times33"),
  };
}

}  // namespace hashlab
