// Every digest, under its exported name. Each list becomes one wasm module.
#pragma once

#include <array>

#include "core/digest/algorithm.hpp"
#include "core/digest/md5.hpp"
#include "core/digest/sha1.hpp"
#include "core/digest/sha256.hpp"

namespace hashlab {

// Functions, so that a module holds only the list that it asks for.
constexpr auto common_digests() {
  return std::array{
      algorithm_on_lanes<Md5Rounds>("md5"),
      algorithm_on_lanes<Sha1Rounds>("sha1"),
      algorithm_on_lanes<Sha256Rounds>("sha256"),
  };
}

}  // namespace hashlab
